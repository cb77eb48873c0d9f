//! How long an audit keeps a student waiting.

use anyhow::Result;
use search_core::{puzzle::Puzzle, race::Runner, workshop::Audit};

use crate::{
    boards::Boards,
    measure::{measure, print_figure, print_row},
};

pub fn run(_: &Boards) -> Result<()> {
    let longest = "zero".to_owned() + &"+1".repeat(498);
    for (puzzle, name, heuristic) in [
        (Puzzle::EIGHT, "2*manhattan", "2*manhattan"),
        (
            Puzzle::EIGHT,
            "max(conflict, pattern)",
            "max(conflict, pattern)",
        ),
        (Puzzle::EIGHT, "1,000 characters", &longest),
        (Puzzle::Magic, "misplaced", "misplaced"),
        (Puzzle::FIFTEEN, "2*manhattan", "2*manhattan"),
    ] {
        let audit = Audit {
            puzzle,
            goal: puzzle.ordered(),
            heuristic: heuristic.to_owned(),
            rival: "misplaced".to_owned(),
        };
        let (report, cost) = measure(|| audit.run(&mut Runner::default()));
        let work = format!("audit of {name} on {puzzle}");
        let figure = format!("{:.0} ms for {} states", cost.millis, report?.states);
        if puzzle == Puzzle::FIFTEEN {
            print_figure(&work, &figure);
        } else {
            print_row(&work, &figure, "1 s", cost.millis < 1000.0);
        }
    }
    Ok(())
}
