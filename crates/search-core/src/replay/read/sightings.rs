//! Tells the steps from the other states that a program prints, by the words beside each.

use rustc_hash::FxHashSet;

use super::{
    tokens::{Find, Kind, Token},
    words::Role,
};

type Label = Option<(Role, &'static str)>;

pub struct Sighting {
    /// Its first and last line, from 1.
    pub lines: [usize; 2],
    /// `None` where it is damaged.
    pub state: Option<Vec<u8>>,
    label: Label,
}

#[derive(Default)]
pub struct Sightings {
    all: Vec<Sighting>,
    /// What a line without a state said of the states to come.
    heading: Label,
    /// Each word for an answer, after so many sightings.
    answers: Vec<(usize, &'static str)>,
}

impl Sightings {
    pub fn add_line(&mut self, number: usize, tokens: &[Token], finds: Vec<Find>) {
        let Some(last) = finds.last() else {
            self.note_answers(tokens);
            self.heading = label(tokens, true).or(self.heading);
            return;
        };
        let (tail, is_alone) = (last.tokens.end, finds.len() == 1);
        let starts: Vec<usize> = finds.iter().map(|find| find.tokens.start).collect();
        let (mut from, mut before) = (0, None);
        for (index, find) in finds.into_iter().enumerate() {
            let leading = &tokens[from..find.tokens.start];
            let trailing =
                &tokens[find.tokens.end..starts.get(index + 1).copied().unwrap_or(tokens.len())];
            let after = label(trailing, true)
                .filter(|it| index == 0 && (is_alone || it.0 == Role::Expanded));
            let own = match (label(leading, false), after) {
                (_, Some((Role::Passed, _))) | (None, _) => after.or(before),
                (leading, _) => leading,
            };
            self.note_answers(leading);
            let lines = [number - find.lines_above, number];
            self.all.push(Sighting {
                lines,
                state: find.state,
                label: own.or(self.heading),
            });
            (from, before) = (find.tokens.end, own);
        }
        self.note_answers(&tokens[tail..]);
        // Only a list's heading holds for more than one line.
        self.heading.take_if(|heading| {
            before.is_some() || !matches!(heading.0, Role::Aside | Role::Answer)
        });
    }

    fn note_answers(&mut self, tokens: &[Token]) {
        let words = tokens
            .iter()
            .filter_map(|it| it.role)
            .filter(|it| it.0 == Role::Answer);
        self.answers.extend(words.map(|it| (self.all.len(), it.1)));
    }

    pub fn into_steps(self, start: &[u8]) -> Vec<Sighting> {
        let mut steps = self.one_a_line(self.labelled_as_steps(start), start);
        // A word that stands between the first two steps is part of each. Any other begins the answer.
        if let [first, second, ..] = steps[..] {
            let between = self
                .answers
                .iter()
                .filter(|it| first < it.0 && it.0 <= second);
            let usual: Vec<&str> = between
                .map(|it| it.1)
                .collect::<FxHashSet<_>>()
                .into_iter()
                .collect();
            let answer = self
                .answers
                .iter()
                .find(|it| it.0 > second && !usual.contains(&it.1));
            steps.retain(|&step| answer.is_none_or(|answer| step < answer.0));
        }
        let mut steps = steps.into_iter().peekable();
        let all = self.all.into_iter().enumerate();
        all.filter_map(|(index, it)| steps.next_if_eq(&index).map(|_| it))
            .collect()
    }

    /// Goes by the clearest kind of label that the start has.
    fn labelled_as_steps(&self, start: &[u8]) -> Vec<usize> {
        let with = |holds: &dyn Fn(Label) -> bool| -> Vec<usize> {
            (0..self.all.len())
                .filter(|&it| holds(self.all[it].label))
                .collect()
        };
        let role = |label: Label| label.map(|it| it.0);
        let is_start = |it: &Sighting| it.state.as_deref() == Some(start);
        let plain = with(&|it| matches!(role(it), None | Some(Role::Step | Role::Expanded)));
        let but_ends = self.all.iter().find(|it| role(it.label) != Some(Role::End));
        let first_label = but_ends.or(self.all.last()).and_then(|it| it.label);
        let kinds = [
            with(&|it| role(it) == Some(Role::Expanded)),
            with(&|it| role(it) == Some(Role::Step)),
            plain.clone(),
            with(&|it| it == first_label),
            // A search from both ends may name its sides so.
            with(&|it| role(it) == Some(Role::End) && self.all.len() > 2 && but_ends.is_none()),
        ];
        let begins_well =
            |kind: &&Vec<usize>| kind.iter().take(2).any(|&it| is_start(&self.all[it]));
        let order = if but_ends.is_none() {
            [4, 3, 2, 1, 0]
        } else {
            [0, 1, 2, 3, 4]
        };
        let mut fitting = order
            .map(|it| &kinds[it])
            .into_iter()
            .filter(begins_well)
            .filter(|kind| kind.len() > 1);
        match fitting.next() {
            Some(kind) => kind.clone(),
            None if plain.is_empty() => kinds[3].clone(),
            None if kinds[0].len() == 1
                && is_start(&self.all[kinds[0][0]])
                && plain.last() == kinds[0].last() =>
            {
                kinds[0].clone()
            }
            None => plain,
        }
    }

    /// Several states on a line are a list of steps, a step and its children, or a path to the step.
    fn one_a_line(&self, steps: Vec<usize>, start: &[u8]) -> Vec<usize> {
        let lines: Vec<&[usize]> = steps
            .chunk_by(|&a, &b| self.all[a].lines == self.all[b].lines)
            .collect();
        let state = |step: usize| self.all[step].state.as_deref();
        if lines.len() == 1 || lines.len() == steps.len() {
            return steps;
        }
        if lines.iter().all(|line| state(line[0]) == Some(start)) {
            return lines.iter().map(|line| line[line.len() - 1]).collect();
        }
        let mut seen = FxHashSet::default();
        let is_list = lines[0].len() > 1
            && self.all[lines[1][0]].label.is_none()
            && steps.iter().all(|&step| seen.insert(state(step)));
        match is_list {
            true => steps,
            false => lines.iter().map(|line| line[0]).collect(),
        }
    }
}

/// Where no state follows, a word before a number only counts something, as in "open: 12".
fn label(tokens: &[Token], may_count: bool) -> Label {
    let counts = |at: usize| {
        let mut rest = tokens[at + 1..].iter().take(6);
        rest.any(|it| matches!(it.kind, Kind::Digits | Kind::Figure))
    };
    let labels = tokens
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((at, it.role?)));
    let is_telling = |&(at, (role, _)): &(usize, (Role, &str))| {
        let has_figure = tokens[at + 1..]
            .iter()
            .take(2)
            .any(|it| it.kind == Kind::Figure);
        matches!(role, Role::Step | Role::Expanded) || !(has_figure || may_count && counts(at))
    };
    labels
        .filter(is_telling)
        .map(|it| it.1)
        .max_by_key(|it| it.0)
}
