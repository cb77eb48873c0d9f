//! A faulty answer to HDU 1430, for `searchlab stress` to catch.
//!
//! Its bidirectional search chooses a side anew for each node and stops at the first contact,
//! so the path is not always the shortest, nor the alphabetically first.

use std::{
    collections::{HashMap, VecDeque},
    io,
};

type Board = [u8; 8];

/// The cell that each cell takes its tile from.
const MOVES: [(char, [usize; 8]); 3] = [
    ('A', [7, 6, 5, 4, 3, 2, 1, 0]),
    ('B', [3, 0, 1, 2, 5, 6, 7, 4]),
    ('C', [0, 6, 1, 3, 4, 2, 5, 7]),
];

fn search(start: Board, goal: Board) -> String {
    let mut queues = [start, goal].map(|root| VecDeque::from([root]));
    let mut paths = [start, goal].map(|root| HashMap::from([(root, String::new())]));
    if start == goal {
        return String::new();
    }
    loop {
        let side = usize::from(queues[1].len() <= queues[0].len());
        let board = queues[side].pop_front().expect("every board is reachable");
        for (letter, sources) in MOVES {
            let apply = |board: Board| sources.map(|source| board[source]);
            let (next, path) = match side {
                0 => (apply(board), format!("{}{letter}", paths[0][&board])),
                // Each move, made four times, changes nothing; so three times undoes it.
                _ => (
                    apply(apply(apply(board))),
                    format!("{letter}{}", paths[1][&board]),
                ),
            };
            if paths[side].contains_key(&next) {
                continue;
            }
            paths[side].insert(next, path);
            queues[side].push_back(next);
            if paths[1 - side].contains_key(&next) {
                return format!("{}{}", paths[0][&next], paths[1][&next]);
            }
        }
    }
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let board = |word: &str| word.as_bytes().try_into().expect("eight digits");
    let boards: Vec<Board> = input.split_whitespace().map(board).collect();
    for pair in boards.chunks(2) {
        println!("{}", search(pair[0], pair[1]));
    }
    Ok(())
}
