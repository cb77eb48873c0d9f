# Breadth-first search on the magic board, read clockwise from the top left.
# Usage: python magic_bfs.py [--trace] [12345678 [26845731]]
import sys
from collections import deque

# Where each cell's tile comes from. This order finds the alphabetically first answer.
OPERATIONS = [
    ("A", [7, 6, 5, 4, 3, 2, 1, 0]),  # A swaps the rows.
    ("B", [3, 0, 1, 2, 5, 6, 7, 4]),  # B rotates both rows right.
    ("C", [0, 6, 1, 3, 4, 2, 5, 7]),  # C turns the middle four clockwise.
]
STATES = 40320


# The Cantor rank: a different number below 8! for every board.
def cantor(board: str) -> int:
    rank = 0
    for cell, tile in enumerate(board):
        smaller = sum(later < tile for later in board[cell + 1 :])
        rank = rank * (8 - cell) + smaller
    return rank


# Follows the parent links back to the root, so the moves come last first.
def path_to(rank: int, parent: list[int], last_move: list[str]) -> str:
    moves = ""
    while parent[rank] != rank:
        moves += last_move[rank]
        rank = parent[rank]
    return moves[::-1]


def bfs(start: str, goal: str, trace: bool) -> tuple[str, int, int, int]:
    if start == goal:
        return "", 0, 0, 1
    parent = [-1] * STATES  # By rank; -1 until the board is seen.
    last_move = [""] * STATES
    parent[cantor(start)] = cantor(start)
    queue = deque([(start, 0)])
    expanded, generated, stored = 0, 0, 1
    while queue:
        board, g = queue.popleft()
        expanded += 1
        if trace:
            print(f"step {expanded}: {board} g={g}")
        for move, sources in OPERATIONS:
            child = "".join(board[source] for source in sources)
            generated += 1  # Duplicates count too.
            rank = cantor(child)
            if parent[rank] != -1:
                continue
            parent[rank], last_move[rank] = cantor(board), move
            stored += 1
            if child == goal:  # Safe here, as every move costs the same.
                return path_to(rank, parent, last_move), expanded, generated, stored
            queue.append((child, g + 1))
    sys.exit("no solution")


if __name__ == "__main__":
    boards = [arg for arg in sys.argv[1:] if arg != "--trace"]
    boards = boards or ["12345678", "26845731"]
    if len(boards) > 2 or any(sorted(board) != list("12345678") for board in boards):
        sys.exit("give a start, and perhaps a goal, such as 12345678 26845731")
    goal = boards[1] if len(boards) == 2 else "12345678"
    moves, expanded, generated, stored = bfs(boards[0], goal, "--trace" in sys.argv)
    print(f"moves: {moves}\nlength: {len(moves)}")
    print(f"expanded: {expanded}\ngenerated: {generated}\nstored: {stored}")
