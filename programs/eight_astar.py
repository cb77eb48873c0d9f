# A* on the eight-puzzle, with the Manhattan distance as h.
# Usage: python eight_astar.py [--trace] [23415x768 [12345678x]]
import sys
from heapq import heappop, heappush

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


def manhattan(board: str, goal: str) -> int:
    h = 0
    for cell, tile in enumerate(board):
        if tile != "x":  # Counting the blank would overestimate.
            home = goal.index(tile)
            h += abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)
    return h


# Follows the parent links back to the root, so the moves come last first.
def path_to(board: str, parent: dict[str, tuple[str, str]]) -> str:
    moves = ""
    while parent[board][0]:
        board, move = parent[board]
        moves += move
    return moves[::-1]


def astar(start: str, goal: str, trace: bool) -> tuple[str, int, int, int]:
    parent = {start: ("", "")}
    best_g = {start: 0}
    # The least f is first, then the newest.
    open_list = [(manhattan(start, goal), 0, 0, start)]
    expanded = generated = 0
    while open_list:
        f, _, g, board = heappop(open_list)
        if g > best_g[board]:  # A shorter path has replaced this entry.
            continue
        if board == goal:  # On leaving OPEN, not on entering it.
            return path_to(goal, parent), expanded, generated, len(parent)
        expanded += 1
        if trace:
            print(f"step {expanded}: {board} g={g} h={f - g} f={f}")
        for move, child in successors(board):
            generated += 1  # Duplicates count too.
            if child in best_g and best_g[child] <= g + 1:
                continue
            best_g[child] = g + 1
            parent[child] = (board, move)
            h = manhattan(child, goal)
            heappush(open_list, (g + 1 + h, -generated, g + 1, child))
    sys.exit("no solution")


if __name__ == "__main__":
    boards = [arg.replace("0", "x") for arg in sys.argv[1:] if arg != "--trace"]
    if len(boards) > 2 or any(sorted(board) != list("12345678x") for board in boards):
        sys.exit("give a start, and perhaps a goal, such as 23415x768 12345678x")
    start = boards[0] if boards else "23415x768"
    goal = boards[1] if len(boards) == 2 else "12345678x"
    moves, expanded, generated, stored = astar(start, goal, "--trace" in sys.argv)
    print(f"moves: {moves}\nlength: {len(moves)}")
    print(f"expanded: {expanded}\ngenerated: {generated}\nstored: {stored}")
