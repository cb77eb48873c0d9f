//! Time, memory, and how a figure is printed beside its target.

use std::{hint::black_box, time::Instant};

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[derive(Clone, Copy)]
pub struct Cost {
    pub millis: f64,
    /// The most heap that was allocated at once, in millions of bytes.
    pub megabytes: f64,
}

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    HEAP.reset_peak_usage();
    let (before, began) = (HEAP.current_usage(), Instant::now());
    let result = black_box(work());
    let millis = began.elapsed().as_secs_f64() * 1000.0;
    (
        result,
        Cost {
            millis,
            megabytes: HEAP.peak_usage().saturating_sub(before) as f64 / 1e6,
        },
    )
}

/// The best of several rounds for each of two ways to get one result. They take turns, so that
/// a busy machine slows both.
pub fn duel<T: PartialEq + std::fmt::Debug>(
    rounds: usize,
    mut ours: impl FnMut() -> T,
    mut peer: impl FnMut() -> T,
) -> [Cost; 2] {
    let mut best = [Cost {
        millis: f64::INFINITY,
        megabytes: 0.0,
    }; 2];
    for _ in 0..rounds {
        let runs = [measure(&mut ours), measure(&mut peer)];
        assert_eq!(runs[0].0, runs[1].0, "the engine and the peer disagree");
        for (best, (_, cost)) in best.iter_mut().zip(runs) {
            *best = Cost {
                millis: best.millis.min(cost.millis),
                ..cost
            };
        }
    }
    best
}

/// A row with no target.
pub fn print_figure(work: &str, figure: &str) {
    println!("{work:<52} {figure}");
}

pub fn print_row(work: &str, figure: &str, target: &str, is_met: bool) {
    println!(
        "{work:<52} {figure:<48} target {target:<14} {}",
        if is_met { "met" } else { "MISSED" }
    );
}

/// A row for a quantity that should be at least `target` times smaller than the peer's.
pub fn print_ratio(work: &str, [ours, peer]: [f64; 2], unit: &str, target: f64) {
    let ratio = peer / ours;
    print_row(
        work,
        &format!("{ours:.2} {unit}, pathfinding {peer:.2} {unit}: {ratio:.1}x"),
        &format!("{target}x"),
        ratio >= target,
    );
}
