// Breadth-first search on the magic board, read clockwise from the top left.
// Usage: magic_bfs [--trace] [12345678 [26845731]]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Where each cell's tile comes from. This order finds the alphabetically first answer.
const int SOURCES[3][8] = {
    {7, 6, 5, 4, 3, 2, 1, 0},  // A swaps the rows.
    {3, 0, 1, 2, 5, 6, 7, 4},  // B rotates both rows right.
    {0, 6, 1, 3, 4, 2, 5, 7},  // C turns the middle four clockwise.
};
const int STATES = 40320;
bool trace = false;
int expanded = 0, generated = 0, stored = 1;

[[noreturn]] void fail(const char* message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

// The Cantor rank: a different number below 8! for every board.
int cantor(const string& board) {
    int rank = 0;
    for (int cell = 0; cell < 8; cell++) {
        rank *= 8 - cell;
        for (int later = cell + 1; later < 8; later++) rank += board[later] < board[cell];
    }
    return rank;
}

// Follows the parent links: the path to the parent, and then one more move.
string path_to(int rank, const vector<int>& parent, const string& last_move) {
    return parent[rank] == rank ? "" : path_to(parent[rank], parent, last_move) + last_move[rank];
}

string bfs(const string& start, const string& goal) {
    if (start == goal) return "";
    vector<int> parent(STATES, -1);  // By rank; -1 until the board is seen.
    string last_move(STATES, ' ');
    parent[cantor(start)] = cantor(start);
    queue<pair<string, int>> waiting;
    for (waiting.emplace(start, 0); !waiting.empty(); waiting.pop()) {
        const auto [board, g] = waiting.front();
        expanded++;
        if (trace) printf("step %d: %s g=%d\n", expanded, board.c_str(), g);
        for (int move = 0; move < 3; move++) {
            string child = board;
            for (int cell = 0; cell < 8; cell++) child[cell] = board[SOURCES[move][cell]];
            generated++;  // Duplicates count too.
            const int rank = cantor(child);
            if (parent[rank] != -1) continue;
            parent[rank] = cantor(board);
            last_move[rank] = "ABC"[move];
            stored++;
            // Safe here, as every move costs the same.
            if (child == goal) return path_to(rank, parent, last_move);
            waiting.emplace(child, g + 1);
        }
    }
    fail("no solution");
}

int main(int argc, char* argv[]) {
    string boards[] = {"12345678", "12345678"};
    int given = 0;
    for (int i = 1; i < argc; i++) {
        const string arg = argv[i];
        const bool valid = arg.size() == 8 && is_permutation(arg.begin(), arg.end(), "12345678");
        if (arg == "--trace") trace = true;
        else if (valid && given < 2) boards[given++] = arg;
        else fail("give a start, and perhaps a goal, such as 12345678 26845731");
    }
    const string moves = bfs(boards[0], given ? boards[1] : "26845731");
    printf("moves: %s\nlength: %d\n", moves.c_str(), int(moves.size()));
    printf("expanded: %d\ngenerated: %d\nstored: %d\n", expanded, generated, stored);
}
