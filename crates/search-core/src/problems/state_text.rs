//! A subject's states as a user writes them.

use super::{Subject, jugs::Jugs};
use crate::{puzzle::Board, trace::state_number};

impl Subject {
    /// A board as in links, a graph's node by its name, a cell as `row,column`. A demonstration's
    /// states are choices half made, which have no notation.
    pub fn state_text(&self, state: &[u8]) -> Option<String> {
        let number = || state_number(state).map(|number| number as usize);
        let listed = |amounts: Vec<String>| amounts.join(",");
        Some(match self {
            Self::Puzzle(_) | Self::Permutation(_) => Board(state.to_vec()).to_string(),
            Self::Graph(graph) => graph.sketch().nodes.get(number()?)?.name.clone(),
            Self::Grid(grid) => grid.terrain().place(number()?).to_string(),
            Self::Jugs(jugs) => {
                let levels = &Jugs::unpack(state)[..jugs.capacities.len()];
                listed(levels.iter().map(u16::to_string).collect())
            }
            Self::River(_) => listed(state.iter().map(u8::to_string).collect()),
            Self::Oil(_) | Self::Supplies(_) | Self::Queens(_) | Self::Triangle(_) => return None,
            Self::Maze(_) | Self::PrimeRing(_) | Self::Dna(_) => return None,
        })
    }

    /// Whether that text is short enough to be a state's name in a list.
    pub fn names_its_states(&self) -> bool {
        matches!(
            self,
            Self::Graph(_) | Self::Grid(_) | Self::Jugs(_) | Self::River(_)
        )
    }
}
