//! A problem as a program outside the crate would write one. Unlike the built-in graph, it estimates
//! the way from the start too, and does not number its states.

use search_core::{
    expression::Definition,
    race::{Race, Runner},
    run::{
        Given, HeuristicChoice, Method, PathProblem, RaceError, Repertoire, Run, Searchable,
        Written,
    },
    search::{HashSeen, Problem, Reversible},
    trace::{Move, Outcome},
};

pub type Place = u8;

#[derive(Clone, Debug)]
pub struct Graph {
    /// From, to and cost. A move is an edge's number, and a place's name is its own.
    pub edges: Vec<(Place, Place, u32)>,
    pub goal: Place,
    /// For each place, an estimate of its cost to the goal, and from the start. 0 if left out.
    pub estimates: [Vec<u32>; 2],
}

impl Graph {
    pub const START: Place = 0;

    pub fn new(edges: &[(Place, Place, u32)], goal: Place) -> Self {
        let (edges, estimates) = (edges.to_vec(), Default::default());
        Self {
            edges,
            goal,
            estimates,
        }
    }

    pub fn race(&self, algo: &str) -> Race<Self> {
        let (algos, max_nodes) = (vec![algo.into()], Some(5_000));
        Race {
            algos,
            max_nodes,
            ..Race::on(self.clone())
        }
    }

    /// Runs a lane, and replays any answer to the goal, at the cost that it claims.
    pub fn run(&self, algo: &str) -> Outcome {
        let race = self.race(algo);
        let outcome = Runner::default().run(&race, &race.lanes().unwrap()[0]);
        if let Some(moves) = outcome.moves() {
            let (end, cost) = moves.iter().fold((Self::START, 0), |(place, sum), by| {
                let (from, to, cost) = self.edges[by.0 as usize];
                assert_eq!(from, place, "{algo}");
                (to, sum + u64::from(cost))
            });
            assert_eq!((end, Some(cost)), (self.goal, outcome.cost()), "{algo}");
        }
        outcome
    }

    fn numbered(&self) -> impl Iterator<Item = (Move, &(Place, Place, u32))> {
        (0..).map(Move).zip(&self.edges)
    }
}

impl Problem for Graph {
    type State = Place;
    type Move = Move;
    type Seen = HashSeen;

    fn start(&self) -> Place {
        Self::START
    }

    fn is_goal(&self, place: Place) -> bool {
        place == self.goal
    }

    fn successors(&self, place: Place) -> impl Iterator<Item = (Move, Place)> {
        (self.numbered())
            .filter_map(move |(by, &(from, to, _))| (from == place).then_some((by, to)))
    }

    fn cost(&self, from: Place, by: Move, to: Place) -> u32 {
        let edge = self.edges[by.0 as usize];
        assert_eq!(
            (edge.0, edge.1),
            (from, to),
            "a cost is asked the way that its move goes"
        );
        edge.2
    }

    fn name_rank(&self, place: Place) -> u32 {
        place.into()
    }
}

impl Reversible for Graph {
    fn goal(&self) -> Place {
        self.goal
    }

    fn predecessors(&self, place: Place) -> impl Iterator<Item = (Move, Place)> {
        (self.numbered())
            .filter_map(move |(by, &(from, to, _))| (to == place).then_some((by, from)))
    }
}

impl PathProblem for Graph {
    fn write(&self, place: Place, bytes: &mut [u8]) {
        bytes[0] = place;
    }
}

impl Searchable for Graph {
    const NAMES: &[&str] = &[];

    fn read(_: Written) -> Result<Self, RaceError> {
        Err(RaceError::NoStart)
    }

    fn given(&self) -> Given {
        Given::default()
    }

    fn repertoire(&self, _: &[Definition]) -> Result<Repertoire, RaceError> {
        let given = HeuristicChoice {
            name: "given".into(),
            formula: None,
            is_admissible: true,
            is_consistent: true,
            is_listed: true,
        };
        Ok(Repertoire {
            methods: Method::all().into(),
            heuristics: vec![given],
            default_heuristic: "given",
            costs: search_core::run::Costs::of(1, self.edges.iter().map(|edge| edge.2)),
            ..Repertoire::default()
        })
    }

    fn start_state(&self) -> Vec<u8> {
        vec![Self::START]
    }

    fn search(&self, mut run: Run) -> Outcome {
        let [to_goal, from_start] = (self.estimates.each_ref())
            .map(|all| |place: Place| all.get(usize::from(place)).copied().unwrap_or(0));
        run.find_path_between(self, &to_goal, &from_start)
    }
}
