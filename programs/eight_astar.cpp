// A* on the eight-puzzle, with the Manhattan distance as h.
// Usage: eight_astar [--trace] [23415x768 [12345678x]]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
using namespace std;

using Parents = unordered_map<string, pair<string, char>>;  // The parent and the move.
bool trace = false;
int expanded = 0, generated = 0, stored = 1;

[[noreturn]] void fail(const char* message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

// Moves the blank, or gives "" at an edge.
string slide(string board, char move) {
    const int blank = int(board.find('x'));
    const int row = blank / 3 + (move == 'd') - (move == 'u');
    const int column = blank % 3 + (move == 'r') - (move == 'l');
    if (row < 0 || row > 2 || column < 0 || column > 2) return "";
    swap(board[blank], board[3 * row + column]);
    return board;
}

int manhattan(const string& board, const string& goal) {
    int h = 0;
    for (int cell = 0; cell < 9; cell++) {
        if (board[cell] == 'x') continue;  // Counting the blank would overestimate.
        const int home = int(goal.find(board[cell]));
        h += abs(cell / 3 - home / 3) + abs(cell % 3 - home % 3);
    }
    return h;
}

// Follows the parent links: the path to the parent, and then one more move.
string path_to(const string& board, const Parents& parent) {
    const auto& [before, move] = parent.at(board);
    return before.empty() ? "" : path_to(before, parent) + move;
}

string astar(const string& start, const string& goal) {
    Parents parent = {{start, {"", ' '}}};
    unordered_map<string, int> best_g = {{start, 0}};
    using Entry = tuple<int, int, int, string>;  // The least f is first, then the newest.
    priority_queue<Entry, vector<Entry>, greater<>> open;
    open.emplace(manhattan(start, goal), 0, 0, start);
    while (!open.empty()) {
        const auto [f, age, g, board] = open.top();
        open.pop();
        if (g > best_g[board]) continue;                  // A shorter path has replaced this entry.
        if (board == goal) return path_to(goal, parent);  // On leaving OPEN, not on entering it.
        expanded++;
        if (trace) printf("step %d: %s g=%d h=%d f=%d\n", expanded, board.c_str(), g, f - g, f);
        for (const char move : {'u', 'd', 'l', 'r'}) {
            const string child = slide(board, move);
            if (child.empty()) continue;
            generated++;  // Duplicates count too.
            if (!best_g.count(child)) stored++;
            else if (best_g[child] <= g + 1) continue;
            best_g[child] = g + 1;
            parent[child] = {board, move};
            open.emplace(g + 1 + manhattan(child, goal), -generated, g + 1, child);
        }
    }
    fail("no solution");
}

int main(int argc, char* argv[]) {
    string boards[] = {"23415x768", "12345678x"};
    for (int i = 1, given = 0; i < argc; i++) {
        string arg = argv[i];
        replace(arg.begin(), arg.end(), '0', 'x');
        const bool valid = arg.size() == 9 && is_permutation(arg.begin(), arg.end(), "12345678x");
        if (arg == "--trace") trace = true;
        else if (valid && given < 2) boards[given++] = arg;
        else fail("give a start, and perhaps a goal, such as 23415x768 12345678x");
    }
    const string moves = astar(boards[0], boards[1]);
    printf("moves: %s\nlength: %d\n", moves.c_str(), int(moves.size()));
    printf("expanded: %d\ngenerated: %d\nstored: %d\n", expanded, generated, stored);
}
