//! Prime Ring Problem (HDU 1016): the rings of 1…n, starting with 1, whose neighbours sum to primes.

use crate::{
    demo::{
        About, Problem, Trail,
        run::{Run, Step},
    },
    judge::{Cause, Field, Tokens},
    search::Failure,
    trace::steps::Layering,
};

const NUMBER_BITS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrimeRing(pub usize);

impl PrimeRing {
    pub const LARGEST: usize = 19;

    /// The numbers placed so far, the 1 included.
    pub fn numbers(trail: Trail) -> Vec<usize> {
        [vec![1], trail.choices(NUMBER_BITS)].concat()
    }

    /// For any sum of two numbers of a ring.
    pub fn is_prime(sum: usize) -> bool {
        matches!(sum, 2 | 3 | 5 | 7 | 11 | 13 | 17 | 19 | 23 | 29 | 31 | 37)
    }

    /// The first neighbours in a full ring whose sum is not prime.
    pub fn flaw(ring: &[usize]) -> Option<(usize, usize)> {
        let pair = |place: usize| (ring[place], *ring.get(place + 1).unwrap_or(&ring[0]));
        (0..ring.len())
            .map(pair)
            .find(|(first, second)| !Self::is_prime(first + second))
    }

    fn fill(&self, ring: &mut Vec<usize>, used: u32, prunes: bool, run: &mut Run) -> Step {
        if ring.len() == self.0 {
            return run.test(Self::flaw(ring).is_none());
        }
        run.expand()?;
        for number in (2..=self.0).filter(|number| used & 1 << number == 0) {
            run.choose(number, ' ')?;
            if prunes && !Self::is_prime(ring[ring.len() - 1] + number) {
                run.prune(0)?;
                continue;
            }
            ring.push(number);
            self.fill(ring, used | 1 << number, prunes, run)?;
            ring.pop();
        }
        run.backtrack()
    }
}

impl Problem for PrimeRing {
    const ABOUT: About = About {
        name: "prime-ring",
        variants: &["test-at-end", "pruned"],
        faulty: &[],
        referee: None,
        example: "8",
        layering: Layering::Branch,
        ends_with_zeros: false,
    };

    fn from_notation(_: &str) -> Option<String> {
        None
    }

    fn read(tokens: &mut Tokens) -> Result<Self, Cause> {
        tokens.number(Field::RingSize, 1..=Self::LARGEST).map(Self)
    }

    fn notation(&self) -> String {
        self.0.to_string()
    }

    fn search(&self, variant: &str, run: &mut Run) -> Result<String, Failure> {
        run.start(NUMBER_BITS)?;
        self.fill(&mut vec![1], 0, variant == "pruned", run)?;
        run.finish(run.solutions())
    }
}
