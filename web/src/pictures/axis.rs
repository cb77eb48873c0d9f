//! Scales for counts, and the ticks that label them.

use crate::draw::{Look, Painter, Point, Rect, Stroke};

/// Counts from 0 to `most`, as shares of a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub most: u64,
    pub logarithmic: bool,
}

impl Scale {
    /// On a logarithmic scale, 1 stands a little above the 0 at the foot.
    pub fn share(self, count: u64) -> f64 {
        let height = |count: u64| match count {
            1.. if self.logarithmic => (count as f64).log10() + 0.3,
            _ => count as f64,
        };
        height(count) / height(self.most.max(1))
    }

    /// At most `room` round counts above 0.
    pub fn ticks(self, room: usize) -> Vec<u64> {
        let room = room.max(1);
        if self.logarithmic {
            let decades = self.most.max(1).ilog10() as usize + 1;
            let powers = (0..decades as u32).rev().step_by(decades.div_ceil(room));
            return powers.rev().map(|power| 10_u64.pow(power)).collect();
        }
        let step = round_step(self.most, room);
        (1..=self.most / step).map(|index| index * step).collect()
    }

    /// Rules `plot` at each tick, with its label to the left.
    pub fn draw_grid(self, painter: &mut dyn Painter, plot: Rect, look: &Look) {
        for tick in self.ticks((plot.height / (1.5 * look.em)) as usize) {
            let left = Point::new(plot.x, plot.bottom() - self.share(tick) * plot.height);
            painter.line(
                left,
                left.offset(plot.width, 0.0),
                Stroke::new(look.palette.line, 1.0),
            );
            let label = look.lang.short_number(tick);
            painter.text(
                left.offset(-0.3 * look.em, 0.0),
                &label,
                look.label().right_aligned(),
            );
        }
        let foot = Point::new(plot.x, plot.bottom());
        painter.line(
            foot,
            foot.offset(plot.width, 0.0),
            Stroke::new(look.palette.strong_line, 1.0),
        );
    }
}

/// The least of 1, 2, 5, 10, 20… that has at most `room` multiples from itself to `most`.
pub fn round_step(most: u64, room: usize) -> u64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps
        .find(|step| most / step <= room.max(1) as u64)
        .unwrap_or(most)
}

/// Numbers the foot of `plot` from 0 to `most`, and ends the row with `title` if it fits.
pub fn draw_foot(
    painter: &mut dyn Painter,
    plot: Rect,
    look: &Look,
    title: &str,
    most: u64,
    x_of: &dyn Fn(u64) -> f64,
) {
    let (font, y) = (look.label(), plot.bottom() + 0.7 * look.em);
    let mut end = plot.right() + look.em;
    if font.width_of(title) < 0.6 * plot.width {
        painter.text(Point::new(plot.right(), y), title, font.right_aligned());
        end = plot.right() - font.width_of(title) - 0.5 * look.em;
    }
    let step = round_step(most, (plot.width / (3.0 * look.em)) as usize);
    for tick in (0..=most / step).map(|index| index * step) {
        let label = look.lang.short_number(tick);
        let half = font.width_of(&label) / 2.0;
        let x = x_of(tick).max(plot.x + half);
        if x + half < end {
            painter.text(Point::new(x, y), &label, font.centered());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_few() {
        let ticks = |most, logarithmic| Scale { most, logarithmic }.ticks(3);
        assert_eq!(ticks(21_971, false), [10_000, 20_000]);
        assert_eq!(ticks(21_971, true), [1, 100, 10_000]);
        assert_eq!(ticks(3, false), [1, 2, 3]);
        assert!(ticks(0, false).is_empty());
    }
}
