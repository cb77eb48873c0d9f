// Bidirectional breadth-first search on the eight-puzzle.
// Usage: eight_dbfs [--trace] [23415x768 [12345678x]]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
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

// Follows the parent links: the path to the parent, and then one more move.
string path_to(const string& board, const Parents& parent) {
    const auto& [before, move] = parent.at(board);
    return before.empty() ? "" : path_to(before, parent) + move;
}

string dbfs(const string& start, const string& goal) {
    if (start == goal) return "";
    // Side 0 grows from the start, and side 1 from the goal.
    Parents parent[] = {{{start, {"", ' '}}}, {{goal, {"", ' '}}}};
    deque<pair<string, int>> waiting[] = {{{start, 0}}, {{goal, 0}}};
    stored = 2;
    while (!waiting[0].empty() && !waiting[1].empty()) {
        const int side = waiting[0].size() < waiting[1].size() ? 0 : 1;
        // A whole layer: node by node, the path may not be shortest.
        for (size_t left = waiting[side].size(); left > 0; left--) {
            const auto [board, g] = waiting[side].front();
            waiting[side].pop_front();
            expanded++;
            if (trace) printf("step %d: %s g=%d\n", expanded, board.c_str(), g);
            for (const char move : {'u', 'd', 'l', 'r'}) {
                const string child = slide(board, move);
                if (child.empty()) continue;
                generated++;  // Duplicates count too.
                if (parent[side].count(child)) continue;
                parent[side][child] = {board, move};
                if (parent[1 - side].count(child)) {
                    // The goal's half is walked backwards, undoing each move.
                    string back = path_to(child, parent[1]);
                    for (char& letter : back) letter = "durl"[string("udlr").find(letter)];
                    return path_to(child, parent[0]) + string(back.rbegin(), back.rend());
                }
                stored++;
                waiting[side].emplace_back(child, g + 1);
            }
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
    const string moves = dbfs(boards[0], boards[1]);
    printf("moves: %s\nlength: %d\n", moves.c_str(), int(moves.size()));
    printf("expanded: %d\ngenerated: %d\nstored: %d\n", expanded, generated, stored);
}
