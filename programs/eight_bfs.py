# Breadth-first search on the eight-puzzle.
# Usage: python eight_bfs.py [--trace] [23415x768 [12345678x]]
import sys
from collections import deque

MOVES = [("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)]  # Of the blank.


def successors(board: str) -> list[tuple[str, str]]:
    blank = board.index("x")
    children = []
    for move, down, right in MOVES:
        row, column = blank // 3 + down, blank % 3 + right
        if 0 <= row < 3 and 0 <= column < 3:
            cells = list(board)
            cells[blank], cells[3 * row + column] = cells[3 * row + column], "x"
            children.append((move, "".join(cells)))
    return children


# Follows the parent links back to the root, so the moves come last first.
def path_to(board: str, parent: dict[str, tuple[str, str]]) -> str:
    moves = ""
    while parent[board][0]:
        board, move = parent[board]
        moves += move
    return moves[::-1]


def bfs(start: str, goal: str, trace: bool) -> tuple[str, int, int, int]:
    if start == goal:
        return "", 0, 0, 1
    parent = {start: ("", "")}  # Also the test for duplicates.
    queue = deque([(start, 0)])
    expanded = generated = 0
    while queue:
        board, g = queue.popleft()
        expanded += 1
        if trace:
            print(f"step {expanded}: {board} g={g}")
        for move, child in successors(board):
            generated += 1  # Duplicates count too.
            if child in parent:
                continue
            parent[child] = (board, move)
            if child == goal:  # Safe here, as every move costs the same.
                return path_to(goal, parent), expanded, generated, len(parent)
            queue.append((child, g + 1))
    sys.exit("no solution")


if __name__ == "__main__":
    boards = [arg.replace("0", "x") for arg in sys.argv[1:] if arg != "--trace"]
    if len(boards) > 2 or any(sorted(board) != list("12345678x") for board in boards):
        sys.exit("give a start, and perhaps a goal, such as 23415x768 12345678x")
    start = boards[0] if boards else "23415x768"
    goal = boards[1] if len(boards) == 2 else "12345678x"
    moves, expanded, generated, stored = bfs(start, goal, "--trace" in sys.argv)
    print(f"moves: {moves}\nlength: {len(moves)}")
    print(f"expanded: {expanded}\ngenerated: {generated}\nstored: {stored}")
