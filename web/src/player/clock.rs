//! Where a run stands and whether it is playing. Pure: time arrives as ticks.

use std::rc::Rc;

use yew::{Callback, Reducible};

use super::Track;

/// A position at or past the end of every run.
pub const END: u64 = u64::MAX;

/// Gives the position, and the part of it, that lies so many steps from another.
pub type Stepper = Callback<((u64, u32), i64), (u64, u32)>;

/// What buttons, keys, a host page and views can ask of the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Plays on, or from the start if the run has ended.
    Play,
    Pause,
    Toggle,
    /// Pauses and moves this many steps.
    Step(i64),
    /// Pauses at this many expansions, or at [`END`].
    Seek(u64),
    /// Goes to the next key moment, and pauses there. If it is on its way to one, it first jumps there.
    Onward {
        plays: bool,
    },
    /// Pauses at the key moment before, or at `floor` if that is later.
    Back {
        floor: u64,
    },
    /// A multiple of the normal speed.
    Speed(f64),
    /// Takes so many of a view's own steps, and keeps playing if playing.
    Advance(Stepper, i64),
    /// Goes here, and keeps playing if playing.
    Show {
        position: u64,
        part: u32,
    },
    /// From the stage: a new scene begins.
    Cue {
        at: u64,
        playing: bool,
        bookmark: Option<u64>,
    },
    /// From [`super::use_track`].
    Load(Option<Track>),
    /// Seconds have passed.
    Tick(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub(super) track: Option<Track>,
    /// May lie past the end, as it can be set before the run's length is known.
    wanted: (u64, u32),
    pub(super) playing: bool,
    pub(super) speed: f64,
    /// Where the user left the run, which is what a link should restore.
    pub(super) bookmark: Option<u64>,
    /// How many new scenes have begun. A command sent before a scene's cue is lost.
    pub(crate) cues: u32,
    has_played_to_end: bool,
    /// The key moment that it is playing to.
    pub(super) until: Option<u64>,
    /// An [`Command::Onward`] that came before the run was known.
    owed: Option<Command>,
}

impl Clock {
    pub(super) fn new(at: u64, playing: bool, bookmark: Option<u64>) -> Self {
        Self {
            track: None,
            wanted: (at, 0),
            playing,
            speed: 1.0,
            bookmark,
            cues: 0,
            has_played_to_end: false,
            until: None,
            owed: None,
        }
    }

    fn moment(&self) -> (u64, u32) {
        let last = self
            .track
            .as_ref()
            .map(|track| (track.length, track.last_part));
        last.map_or(self.wanted, |last| self.wanted.min(last))
    }

    /// The number of expansions made.
    pub fn position(&self) -> u64 {
        self.moment().0
    }

    /// The part of that position that a stepper chose; otherwise 0.
    pub fn part(&self) -> u32 {
        self.moment().1
    }

    /// The run's length, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.track.as_ref().map(|track| track.length)
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_at_end(&self) -> bool {
        self.track
            .as_ref()
            .is_some_and(|track| self.wanted >= (track.length, track.last_part))
    }

    /// Whether it was playing, and not a jump, that brought it to the end.
    pub fn has_played_to_end(&self) -> bool {
        self.has_played_to_end
    }

    /// The position to come back to, once there is one.
    pub fn standing(&self) -> Option<u64> {
        let has_begun = self.track.is_some() && (self.position() > 0 || !self.playing);
        has_begun.then(|| {
            if self.is_at_end() {
                END
            } else {
                self.position()
            }
        })
    }

    /// Whether [`Command::Onward`] would do anything. A run that never comes takes only one.
    pub fn can_go_on(&self) -> bool {
        !self.is_at_end() && self.owed.is_none() && self.wanted.0 != END
    }

    fn go_on(&mut self, plays: bool, until: Option<u64>) {
        let Some(track) = &self.track else {
            self.owed = Some(Command::Onward { plays });
            return;
        };
        let from = until.map_or(self.moment(), |at| (at, 0));
        match track.key_moments.iter().copied().find(|&at| at > from) {
            Some((next, _)) if plays && next > from.0 + 1 => {
                (self.wanted, self.playing, self.bookmark, self.until) =
                    ((from.0, 0), true, None, Some(next));
            }
            next => self.rest_at(next.unwrap_or((END, 0))),
        }
    }

    fn go_back(&mut self, floor: u64, until: Option<u64>) {
        let (from, moments) = (until.map_or(self.moment(), |at| (at, 0)), self.track.iter());
        let before = moments
            .flat_map(|track| &*track.key_moments)
            .rfind(|&&at| at < from);
        self.rest_at(before.copied().unwrap_or_default().max((floor, 0)));
    }

    fn rest_at(&mut self, moment: (u64, u32)) {
        self.wanted = moment;
        self.playing = false;
        self.bookmark = Some(if self.is_at_end() { END } else { moment.0 });
    }
}

/// A clock and, while it plays, the time since the run began.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Playback {
    pub clock: Clock,
    pub seconds: Option<f64>,
}

impl Playback {
    fn apply(&mut self, command: Command) {
        let clock = &mut self.clock;
        let (seconds, until, owed) = (self.seconds.take(), clock.until.take(), clock.owed.take());
        if matches!(
            command,
            Command::Tick(_) | Command::Speed(_) | Command::Load(_)
        ) {
            (clock.until, clock.owed) = (until, owed);
        }
        match command {
            Command::Onward { plays } => clock.go_on(plays, until),
            Command::Back { floor } => clock.go_back(floor, until),
            Command::Toggle if clock.playing => clock.rest_at(clock.wanted),
            Command::Pause if clock.playing => clock.rest_at(clock.wanted),
            Command::Pause => {}
            Command::Play | Command::Toggle => {
                if clock.is_at_end() || clock.wanted.0 == END {
                    clock.wanted = (0, 0);
                }
                (clock.playing, clock.bookmark) = (true, None);
            }
            // Nothing is known to lie before the end of a run that is still being computed.
            Command::Step(_) if clock.position() == END => {}
            Command::Step(steps) => {
                clock.rest_at((clock.position().saturating_add_signed(steps), 0))
            }
            Command::Seek(position) => clock.rest_at((position, 0)),
            Command::Speed(speed) => (clock.speed, self.seconds) = (speed, seconds),
            Command::Advance(stepper, steps) => {
                let (position, part) = stepper.emit((clock.moment(), steps));
                return self.apply(Command::Show { position, part });
            }
            Command::Show { position, part } if clock.playing => clock.wanted = (position, part),
            Command::Show { position, part } => clock.rest_at((position, part)),
            Command::Cue {
                at,
                playing,
                bookmark,
            } => {
                (clock.wanted, clock.playing, clock.bookmark) = ((at, 0), playing, bookmark);
                (clock.cues, clock.has_played_to_end) = (clock.cues + 1, false);
                // The track may still be the last scene's, whose end means nothing here.
                return;
            }
            Command::Load(track) => {
                clock.track = track;
                if let Some(owed) = clock.owed.take_if(|_| clock.track.is_some()) {
                    return self.apply(owed);
                }
            }
            Command::Tick(elapsed) => {
                if let Some(track) = clock.track.as_ref().filter(|_| clock.playing) {
                    let before = seconds.unwrap_or_else(|| {
                        track.pace.resume_time(clock.position()) + track.held_by(clock.position())
                    });
                    let now = before + elapsed * clock.speed;
                    clock.wanted = (track.stop_at(now).max(clock.position()), track.last_part);
                    self.seconds = Some(now);
                }
                if let Some(until) = clock.until.take_if(|until| *until <= clock.wanted.0) {
                    clock.rest_at((until, 0));
                }
            }
        }
        let is_at_end = clock.is_at_end();
        clock.has_played_to_end = is_at_end && (clock.playing || clock.has_played_to_end);
        clock.playing &= !is_at_end;
    }
}

impl Reducible for Playback {
    type Action = Command;

    fn reduce(mut self: Rc<Self>, command: Command) -> Rc<Self> {
        let mut next = Playback::clone(&self);
        next.apply(command);
        if next != *self {
            self = Rc::new(next);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::{Command::*, *};

    fn after(commands: impl IntoIterator<Item = Command>) -> (u64, bool, Option<u64>) {
        let clock = Clock::new(0, true, None);
        let mut playback = Playback {
            clock,
            seconds: None,
        };
        commands
            .into_iter()
            .for_each(|command| playback.apply(command));
        let clock = playback.clock;
        (clock.position(), clock.playing, clock.bookmark)
    }

    fn load() -> Command {
        let stops = Rc::new([0, 1, 2, 100, 1000]);
        Load(Some(Track {
            stops,
            ..Track::new(1000)
        }))
    }

    #[test]
    fn playing_keeps_to_the_stops_and_ends_without_a_bookmark() {
        assert_eq!(after([load(), Tick(4.0), Tick(4.0)]), (100, true, None));
        assert_eq!(after([load(), Tick(11.0)]), (1000, false, None));
    }

    #[test]
    fn playing_holds_for_a_beat_and_then_goes_on() {
        let track = Track {
            holds: Rc::new([100]),
            ..Track::new(1000)
        };
        let arrival = track.pace.time_of(100);
        let at = |seconds| track.stop_at(arrival + seconds);
        assert!(at(-0.1) < 100 && at(1.6) > 100);
        assert_eq!(
            [at(0.01), at(1.3), track.stop_at(track.seconds() + 0.01)],
            [100, 100, 1000]
        );
        assert!(after([Load(Some(track.clone())), Seek(100), Play, Tick(0.1)]).0 > 100);
    }

    #[test]
    fn steps_are_exact_and_stay_inside_the_run() {
        assert_eq!(after([load(), Seek(100), Step(1)]), (101, false, Some(101)));
        assert_eq!(after([load(), Step(-1)]), (0, false, Some(0)));
        assert_eq!(
            after([load(), Seek(END), Step(-1)]),
            (999, false, Some(999))
        );
    }

    #[test]
    fn a_views_own_steps_add_up_without_a_render_between_them() {
        let by_tens = Stepper::from(|((position, _), steps)| (position + 10 * steps as u64, 0));
        let step = Advance(by_tens, 1);
        assert_eq!(
            after([load(), Pause, step.clone(), step]),
            (20, false, Some(20))
        );
    }

    #[test]
    fn playing_from_between_stops_never_goes_back() {
        assert_eq!(
            after([load(), Seek(150), Play, Tick(0.01)]),
            (150, true, None)
        );
    }

    #[test]
    fn commands_before_the_run_is_known_are_kept() {
        assert_eq!(after([Seek(5000), load()]), (1000, false, Some(5000)));
        assert_eq!(after([Pause, load(), Tick(1.0)]), (0, false, Some(0)));
        assert_eq!(
            after([Seek(END), Step(-1), load()]),
            (1000, false, Some(END))
        );
    }

    #[test]
    fn a_clicker_plays_to_each_key_moment_and_retraces_them() {
        let mut playback = Playback {
            clock: Clock::new(0, false, None),
            seconds: None,
        };
        let mut after = |commands: &[Command]| {
            commands
                .iter()
                .for_each(|command| playback.apply(command.clone()));
            (playback.clock.position(), playback.clock.is_playing())
        };
        let (on, back) = (Command::Onward { plays: true }, Command::Back { floor: 0 });
        let track = Command::Load(Some(Track::with_chapters(900, &[0, 30, 200, 900])));
        assert_eq!(after(&[on.clone(), track]), (0, true));
        assert_eq!(after(&[Command::Tick(60.0)]), (30, false));
        assert_eq!(after(&[on.clone(), on.clone()]), (200, true));
        assert_eq!(after(std::slice::from_ref(&back)), (200, false));
        assert_eq!(after(&[on.clone(), on]), (900, false));
        assert_eq!(after(&[back.clone(), back]), (30, false));
        assert_eq!(after(&[Command::Back { floor: 7 }]), (7, false));
    }

    #[test]
    fn play_at_the_end_starts_again() {
        assert_eq!(after([load(), Seek(END), Play]), (0, true, None));
    }
}
