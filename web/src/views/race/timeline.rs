//! A recorded race, and what it looks like at any moment. Pure, so export uses it too.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use search_core::{
    explain::{NoRange, Range},
    job::{Job, Reply},
    search::Counts,
    trace::{DepthBars, Found, LaneTrace, Map, MapKind, Notes, Outcome, Progress, Sample, moments},
};

use crate::{
    pictures::{
        axis::Scale,
        chart::{ChartPicture, Series},
        depth::DepthPicture,
        map::{MapPicture, MapScale},
        tree::{DepthScale, LaneTree},
    },
    player::Track,
    subject::{LaneInfo, Lineup},
    views::workshop::Mark,
};

pub type Ranges = Rc<[Result<Range, NoRange>]>;

/// The replies to a race's job.
#[derive(Clone, Default)]
pub struct Replies {
    /// By their places in the race, as they come.
    pub lanes: BTreeMap<usize, Rc<LaneTrace>>,
    /// A best answer, where one is known.
    pub best: Option<Found>,
    pub progress: BTreeMap<usize, Progress>,
    /// For each lane, once [`Job::Ranges`] has been asked.
    pub ranges: Ranges,
}

impl Replies {
    /// The jobs that record the whole race, or else every moment near `around`.
    pub fn jobs(lineup: &Lineup, around: Option<u64>) -> Vec<Job> {
        let job = |race| match around {
            Some(around) => Job::Moments { race, around },
            None => Job::Race(race),
        };
        lineup.race.parts().into_iter().map(job).collect()
    }

    /// Either one job has every lane, or each has one.
    pub fn gather(&mut self, job: usize, reply: Reply) {
        match reply {
            Reply::Progress { lane, progress } => _ = self.progress.insert(job + lane, progress),
            Reply::Lane { lane, trace } => _ = self.lanes.insert(job + lane, trace.into()),
            Reply::Best(best) => self.best = self.best.take().or(best),
            Reply::Ranges(ranges) => self.ranges = ranges.into(),
            _ => {}
        }
    }
}

pub struct Timeline {
    pub lineup: Rc<Lineup>,
    lanes: Vec<Rc<LaneTrace>>,
    pub best: Option<Found>,
    /// Its stops are the moments that [`Timeline::moment`] always has.
    pub track: Track,
    pub trees: Vec<Rc<LaneTree>>,
    maps: Vec<Rc<Map>>,
    map_scale: MapScale,
    deepest: u64,
}

impl Timeline {
    /// `replies` is of a whole race.
    pub fn new(lineup: &Rc<Lineup>, replies: &Replies) -> Rc<Self> {
        let lanes: Vec<_> = replies.lanes.values().cloned().collect();
        let length = lanes
            .iter()
            .map(|lane| last_sample(lane).counts.expanded)
            .max()
            .unwrap_or(0);
        let stops: Rc<[u64]> = moments()
            .take_while(|&moment| moment < length)
            .chain([length])
            .collect();
        // Every lane has a sample at a stop, and one lies within 1% after any finish.
        let finishes = lanes.iter().map(|lane| last_sample(lane).counts.expanded);
        let holds = finishes.map(|finish| stops[stops.partition_point(|&stop| stop < finish)]);
        let holds = BTreeSet::from_iter(holds.filter(|&hold| 0 < hold && hold < length));
        let scale = DepthScale::of(lanes.iter().map(|lane| &**lane));
        let tree = |(lane, trace)| LaneTree::new(lineup, lane, trace, scale);
        Rc::new(Self {
            trees: lanes.iter().enumerate().map(tree).collect(),
            lineup: lineup.clone(),
            best: replies.best.clone(),
            track: Track {
                stops,
                key_moments: holds.iter().chain([&length]).map(|&at| (at, 0)).collect(),
                holds: holds.into_iter().collect(),
                ..Track::new(length)
            },
            maps: lanes.iter().map(|lane| Rc::new(lane.map.clone())).collect(),
            map_scale: MapScale::of(lanes.iter().map(|lane| &lane.map)),
            deepest: lanes.iter().map(|lane| far_end(lane)).max().unwrap_or(0),
            lanes,
        })
    }

    pub fn trace(&self, lane: usize) -> &LaneTrace {
        &self.lanes[lane]
    }

    /// This race as a point among others, if the depth of its solution is known.
    pub fn mark(&self) -> Option<Mark> {
        let solved = |lane: &Rc<LaneTrace>| {
            lane.outcome
                .as_ref()
                .filter(|end| end.answer.is_ok())
                .map(|end| end.counts.expanded)
        };
        Some(Mark {
            depth: self.best.as_ref()?.length()? as u32,
            expanded: self.lanes.iter().map(solved).collect(),
        })
    }

    pub fn map_kind(&self, lane: usize) -> MapKind {
        self.maps[lane].kind
    }

    /// The race after exactly `at` expansions, if it or the replayed `nearby` lanes sampled that.
    pub fn moment(self: &Rc<Self>, at: u64, nearby: Option<&Replies>) -> Option<Moment> {
        let sampled = |lane: usize| {
            let mut traces = [&self.lanes[lane]]
                .into_iter()
                .chain(nearby.and_then(|nearby| nearby.lanes.get(&lane)));
            traces.find_map(|trace| Some((trace.clone(), trace.index_at(at)?)))
        };
        Some(Moment {
            timeline: self.clone(),
            at: at.min(self.track.length),
            samples: (0..self.lanes.len()).map(sampled).collect::<Option<_>>()?,
            ranges: Ranges::default(),
        })
    }
}

fn last_sample(trace: &LaneTrace) -> &Sample {
    trace.samples.last().expect("a trace is never empty")
}

/// The depth of a lane's goal or, with none, of its deepest node.
fn far_end(trace: &LaneTrace) -> u64 {
    let reach = |side: &DepthBars| side.bars.len() as u64 * u64::from(side.span);
    let [forward, backward] = last_sample(trace).depths.each_ref().map(reach);
    let length = trace.outcome.as_ref().and_then(Outcome::length);
    match length {
        Some(length) => (length as u64).max(forward.saturating_sub(1)),
        None => forward.max(backward),
    }
}

/// Every lane at one tick of the shared clock.
#[derive(Clone)]
pub struct Moment {
    pub timeline: Rc<Timeline>,
    pub at: u64,
    samples: Rc<[(Rc<LaneTrace>, usize)]>,
    /// Empty unless they are on show.
    pub(super) ranges: Ranges,
}

impl PartialEq for Moment {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.timeline, &other.timeline)
            && (self.at, &self.ranges) == (other.at, &other.ranges)
    }
}

impl Moment {
    pub fn with_ranges(self, ranges: &Ranges) -> Self {
        Self {
            ranges: ranges.clone(),
            ..self
        }
    }

    pub fn sample(&self, lane: usize) -> &Sample {
        let (trace, index) = &self.samples[lane];
        &trace.samples[*index]
    }

    pub fn notes(&self, lane: usize) -> Notes<'_> {
        let (trace, index) = &self.samples[lane];
        trace.notes(*index)
    }

    /// How a lane ended, if it has by now.
    pub fn outcome(&self, lane: usize) -> Option<&Outcome> {
        self.timeline.lanes[lane].outcome_at(self.at)
    }

    pub fn outcomes(&self) -> Vec<Option<&Outcome>> {
        (0..self.samples.len())
            .map(|lane| self.outcome(lane))
            .collect()
    }

    /// What a lane shows: the state that each side is expanding, or the goal that it has reached.
    pub fn states(&self, lane: usize) -> Vec<Vec<u8>> {
        let [forward, backward] = self.sample(lane).states.clone();
        if !backward.is_empty() {
            return vec![forward, backward];
        }
        let reached = self
            .outcome(lane)
            .and_then(Outcome::moves)
            .zip(self.timeline.lineup.subject.route());
        vec![reached.map_or(forward, |(moves, route)| {
            route.goal().unwrap_or_else(|| route.state_after(moves))
        })]
    }

    pub fn depths(&self, lane: usize, logarithmic: bool) -> DepthPicture {
        let sides = (0..self.samples.len()).flat_map(|lane| &self.sample(lane).depths);
        let most = sides.flat_map(|side| &side.bars).copied().fold(4, u64::max);
        let sample = self.sample(lane);
        // A second side is drawn from the goal, whose depth only a solution tells.
        let end = match sample.states[1].is_empty() {
            true => self.outcome(lane),
            false => self.timeline.lanes[lane].outcome.as_ref(),
        };
        let goal_depth = end.and_then(Outcome::length).map(|length| length as u64);
        DepthPicture {
            depths: sample.depths.clone(),
            hue: self.timeline.lineup.hue(lane),
            deepest: self.timeline.deepest,
            scale: Scale { most, logarithmic },
            goal_depth,
        }
    }

    pub fn map(&self, lane: usize) -> MapPicture {
        let (trace, index) = &self.samples[lane];
        MapPicture {
            lineup: self.timeline.lineup.clone(),
            map: self.timeline.maps[lane].clone(),
            lit: trace.lit(*index).into(),
            hue: self.timeline.lineup.hue(lane),
            scale: self.timeline.map_scale,
            two_sided: !self.sample(lane).states[1].is_empty(),
            ringed: None,
            pointed: None,
        }
    }

    pub fn chart(
        &self,
        lanes: &[LaneInfo],
        count: fn(&Counts) -> u64,
        logarithmic: bool,
    ) -> ChartPicture {
        let series = |(lane, info): (usize, &LaneInfo)| {
            let now = self.sample(lane);
            let earlier = self.timeline.lanes[lane].samples.iter();
            let samples = earlier
                .take_while(|sample| sample.counts.expanded < now.counts.expanded)
                .chain([now]);
            Series {
                name: info.title.clone(),
                hue: info.hue,
                points: samples
                    .map(|sample| (sample.counts.expanded, count(&sample.counts)))
                    .collect(),
            }
        };
        ChartPicture {
            series: lanes.iter().enumerate().map(series).collect(),
            now: self.at,
            length: self.timeline.track.length,
            logarithmic,
        }
    }
}

#[cfg(test)]
mod tests;
