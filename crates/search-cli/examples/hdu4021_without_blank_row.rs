//! A faulty answer to HDU 4021, for `searchlab stress` to catch.
//!
//! It compares the inversions of the two 4×4 cores, and forgets that with an even width the
//! blank's row counts too. With `--mended` it remembers.

use std::{env, io};

/// Each dead end, and the cell of the core beside it.
const DEAD_ENDS: [(usize, usize); 8] = [
    (0, 3),
    (1, 6),
    (2, 3),
    (7, 6),
    (16, 17),
    (21, 20),
    (22, 17),
    (23, 20),
];

/// What no move changes: the tiles in the dead ends, and a parity.
fn invariant(board: &[usize], mended: bool) -> ([usize; 8], usize) {
    let mut board = board.to_vec();
    if let Some(&(end, core)) = DEAD_ENDS.iter().find(|(end, _)| board[*end] == 0) {
        board.swap(end, core);
    }
    let in_core = |cell: &usize| DEAD_ENDS.iter().all(|(end, _)| end != cell);
    let core: Vec<usize> = (0..24).filter(in_core).map(|cell| board[cell]).collect();
    let mut total = 0;
    for (cell, &tile) in core.iter().enumerate() {
        total += core[cell..]
            .iter()
            .filter(|&&later| 0 < later && later < tile)
            .count();
        if tile == 0 && mended {
            total += cell / 4;
        }
    }
    (DEAD_ENDS.map(|(end, _)| board[end]), total % 2)
}

fn main() -> io::Result<()> {
    let mended = env::args().any(|argument| argument == "--mended");
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().flat_map(str::parse).collect();
    for case in numbers[1..].chunks(48) {
        let reachable = invariant(&case[..24], mended) == invariant(&case[24..], mended);
        println!("{}", if reachable { "N" } else { "Y" });
    }
    Ok(())
}
