//! Races worth showing, for each puzzle. A test runs each and checks what its note says.

use search_core::{
    puzzle::{Board, Puzzle},
    race::Race,
};

const EIGHT: &str = "23415x768";

/// The race that a puzzle opens on.
pub fn first_race(puzzle: Puzzle) -> Race {
    let (start, goal) = match puzzle {
        Puzzle::EIGHT => (EIGHT, "ordered"),
        Puzzle::Magic => ("12345678", "26845731"),
        _ => {
            return Race::new(
                puzzle,
                puzzle.scramble(&puzzle.ordered(), 12, 1),
                puzzle.ordered(),
            );
        }
    };
    Race::read(Some(&puzzle.to_string()), start, Some(goal)).expect("the examples are tested")
}

/// A race to `goal` from a start that can reach it.
pub fn race_to(puzzle: Puzzle, goal: Board) -> Race {
    let first = first_race(puzzle);
    let fits = first.goal == goal || (puzzle == Puzzle::Magic && first.start != goal);
    let start = if fits {
        first.start
    } else {
        puzzle.scramble(&goal, 12, 1)
    };
    Race::new(puzzle, start, goal)
}
