//! What the course's seven problems share: an input in a judge's format, and variants that race.

use super::{notation, refuse};
use crate::{
    contest::{Cause, Tokens},
    expression::Definition,
    run::{
        Given, RaceError, Referee, Repertoire, Run, Searchable, Soundness, Trail, Variant, Written,
    },
    trace::Outcome,
};

pub trait CourseProblem: Sized {
    /// The value of `puzzle=`.
    const NAME: &str;
    /// The input to begin with.
    const EXAMPLE: &str;
    /// If some may miss the right answer, the last exact one is quick.
    const VARIANTS: &[Variant];
    /// Whether the judge ends its input with a line of zeros.
    const ENDS_WITH_ZEROS: bool = false;

    /// The judge's format for a text in the notation of links, or `None` if it is not in that.
    fn from_notation(_text: &str) -> Option<String> {
        None
    }

    /// Reads one case in the judge's format.
    fn read_case(tokens: &mut Tokens) -> Result<Self, Cause>;

    /// The notation of links, which needs no percent escape.
    fn notation(&self) -> String;

    /// Runs one of the variants. Its states are [`Trail`]s.
    fn run(&self, run: Run) -> Outcome;

    /// What the judge would print for a settled outcome.
    fn printed(outcome: &Outcome) -> String {
        outcome.number().unwrap_or(0).to_string()
    }
}

impl<P: CourseProblem> Searchable for P {
    const NAMES: &[&str] = &[P::NAME];

    fn read(written: Written) -> Result<Self, RaceError> {
        let (start, goal) = (written.start.is_some(), written.goal.is_some());
        refuse(P::NAME, &[("start", start), ("goal", goal)])?;
        Ok(notation::case(written.input.unwrap_or(P::EXAMPLE))?)
    }

    fn given(&self) -> Given {
        Given::of_input(P::NAME.into(), self.notation())
    }

    fn repertoire(&self, definitions: &[Definition]) -> Result<Repertoire, RaceError> {
        refuse(P::NAME, &[("define", !definitions.is_empty())])?;
        Ok(Repertoire {
            problem: P::NAME.into(),
            variants: P::VARIANTS,
            ..Repertoire::default()
        })
    }

    fn start_state(&self) -> Vec<u8> {
        Trail::ROOT.0.to_le_bytes().to_vec()
    }

    fn search(&self, run: Run) -> Outcome {
        self.run(run)
    }

    fn referee(&self) -> Option<Referee> {
        let is_exact = |variant: &&Variant| variant.soundness == Soundness::Exact;
        P::VARIANTS.iter().find(|variant| !is_exact(variant))?;
        Some(Referee::any_optimal(
            P::VARIANTS.iter().rfind(is_exact)?.name,
        ))
    }

    fn judge_answer(&self, outcome: &Outcome) -> Option<String> {
        outcome.is_settled().then(|| P::printed(outcome))
    }
}
