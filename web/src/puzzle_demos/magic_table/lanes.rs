//! The table against one search for each query: two lanes on one clock and one scale.

use search_core::judge::{TableRace, Tally};

use crate::{
    draw::{Font, Hue, Look, Paint, Painter, Point, Rect},
    i18n::{Lang, decimal, number},
    player::{END, Track},
    puzzle_demos::show::{Fact, Moments},
    tr,
};

const RACE_SECONDS: f64 = 10.0;

pub struct Lane {
    /// The value of `data-lane`.
    pub name: &'static str,
    pub title: &'static str,
    pub now: Tally,
    pub end: Tally,
    hue: Hue,
    /// The expansions of each search that it makes.
    searches: Vec<u64>,
}

impl Lane {
    pub fn counts(&self, lang: Lang) -> String {
        let (generated, stored) = (number(self.now.generated), number(self.now.stored));
        tr!(
            lang,
            "generated {generated} · stored {stored}",
            "生成 {generated} · 存储 {stored}"
        )
    }

    pub fn progress(&self, lang: Lang) -> String {
        tr!(
            lang,
            "{} of {} answered",
            "已回答 {} / {}",
            self.now.answered,
            self.end.answered
        )
    }
}

pub fn lanes(race: &TableRace, at: u64, lang: Lang) -> [Lane; 2] {
    [
        Lane {
            name: "table",
            title: lang.pick("One BFS, then look up", "一次 BFS 打表，之后查表"),
            now: race.table_at(at),
            end: race.table_at(END),
            hue: Hue::Green,
            searches: vec![race.table_at(END).expanded],
        },
        Lane {
            name: "bfs",
            title: lang.pick("One BFS for each query", "每个询问各做一次 BFS"),
            now: race.searches_at(at),
            end: race.searches_at(END),
            hue: Hue::Blue,
            searches: race
                .searches
                .iter()
                .map(|(_, tally)| tally.expanded)
                .collect(),
        },
    ]
}

impl Moments for TableRace {
    fn track(&self) -> Track {
        Track::steady(length(self), RACE_SECONDS)
    }

    fn draw(&self, at: u64, painter: &mut dyn Painter, area: Rect, look: &Look) {
        draw(self, at, painter, area, look);
    }

    fn caption(&self, at: u64, lang: Lang) -> String {
        caption(self, at, lang)
    }

    fn facts(&self, at: u64, lang: Lang) -> Vec<(String, Fact)> {
        let mut facts = Vec::new();
        for Lane { title, now, .. } in lanes(self, at, lang) {
            for (name, count) in [
                (lang.pick("expanded", "已扩展"), now.expanded),
                (lang.pick("generated", "已生成"), now.generated),
                (lang.pick("stored", "已存储"), now.stored),
                (lang.pick("answered", "已回答"), now.answered as u64),
            ] {
                facts.push((
                    tr!(lang, "{title}: {name}", "{title}：{name}"),
                    Fact::Count(count),
                ));
            }
        }
        facts
    }

    fn landmarks(&self) -> Vec<u64> {
        let (table, searches) = (self.table_at(END).expanded, self.searches_at(END).expanded);
        let (first, last) = (table.min(searches), table.max(searches));
        let mut landmarks = vec![first / 2, first, first.midpoint(last), last];
        landmarks.dedup();
        landmarks
    }
}

fn length(race: &TableRace) -> u64 {
    race.table_at(END)
        .expanded
        .max(race.searches_at(END).expanded)
}

fn caption(race: &TableRace, at: u64, lang: Lang) -> String {
    let (table, searches) = (race.table_at(END).expanded, race.searches_at(END).expanded);
    if at < table.min(searches) {
        tr!(
            lang,
            "The table answers nothing until it holds every board. A search of its own stops at its goal, but the next query starts again.",
            "表要存下全部状态之后才能回答询问；单独的搜索一到目标就停，但下一个询问又得从头开始。"
        )
    } else if searches <= table {
        tr!(
            lang,
            "For these queries the table does not pay: their own searches expand {} nodes in all, and the table {}. Try more queries.",
            "对这些询问，打表并不划算：分别搜索共扩展 {} 个节点，打表要扩展 {} 个。试试增加询问的数量。",
            number(searches),
            number(table)
        )
    } else if at < searches {
        tr!(
            lang,
            "The table is full. From now on, any query costs a relabelling and a look-up, and no search.",
            "表已建好。此后任何询问都只需重新标号再查表，不必搜索。"
        )
    } else {
        let times = decimal(searches as f64 / table as f64, 2);
        tr!(
            lang,
            "Both give the same paths. A search for each query expanded {times} times as many nodes as the table, whose cost never grows.",
            "两种做法得到的路径完全相同。逐个搜索扩展的节点数是打表的 {times} 倍；询问再多，打表的代价也不变。"
        )
    }
}

fn draw(race: &TableRace, at: u64, painter: &mut dyn Painter, area: Rect, look: &Look) {
    let (lang, palette) = (look.lang, look.palette);
    for (index, lane) in lanes(race, at, lang).iter().enumerate() {
        let area = area.row(index, 2, 0.07 * area.height);
        let size = (area.height / 9.5)
            .min(area.width / 25.0)
            .min(1.3 * look.em);
        let area = Rect::around(area.center(), area.width, area.height.min(10.5 * size));
        let (left, right) = (Point::new(area.x, area.y), Point::new(area.right(), area.y));
        let (text, label) = (
            Font::new(1.1 * size, palette.text).bold(),
            Font::new(0.85 * size, palette.muted),
        );
        painter.text(
            left.offset(0.0, 0.8 * size),
            lane.title,
            text.colored(palette.ink(lane.hue)),
        );
        painter.text(left.offset(0.0, 2.5 * size), &lane.counts(lang), label);
        painter.text(
            right.offset(0.0, size),
            &number(lane.now.expanded),
            Font {
                size: 1.9 * size,
                ..text.right_aligned()
            },
        );
        painter.text(
            right.offset(0.0, 2.5 * size),
            lang.pick("expanded", "已扩展"),
            label.right_aligned(),
        );

        let bar = area.padded(3.5 * size, 0.0, 2.4 * size, 0.0);
        painter.rect(bar, 0.0, Paint::fill(palette.sunken));
        let x_of = |expanded: u64| {
            bar.width * expanded.min(lane.now.expanded) as f64 / length(race) as f64
        };
        let mut before = 0;
        for (order, &expanded) in lane.searches.iter().enumerate() {
            let block = Rect::new(
                bar.x + x_of(before),
                bar.y,
                x_of(before + expanded) - x_of(before),
                bar.height,
            );
            let fill = palette
                .surface
                .mix(palette.fill(lane.hue), [0.45, 0.25][order % 2]);
            if block.width > 0.0 {
                painter.rect(
                    block,
                    0.0,
                    Paint::fill(fill).outlined(palette.fill(lane.hue), 1.0),
                );
            }
            let (cost, font) = (number(expanded), label.centered().colored(palette.text));
            before += expanded;
            if before <= lane.now.expanded && font.width_of(&cost) < block.width {
                painter.text(block.center(), &cost, font);
            }
        }

        let middle = area.bottom() - size;
        painter.text(
            Point::new(area.x, middle),
            &lane.progress(lang),
            Font {
                size: 0.9 * size,
                ..text
            },
        );
        let marks = area.padded(0.0, 0.0, 0.0, 11.0 * size);
        let pitch = (marks.width / lane.end.answered as f64).min(1.5 * size);
        for query in 0..lane.end.answered {
            let paint = match query < lane.now.answered {
                true => Paint::fill(palette.fill(lane.hue)),
                false => Paint::fill(palette.surface)
                    .outlined(palette.strong_line, (0.1 * pitch).min(1.0)),
            };
            let center = Point::new(marks.x + pitch * (query as f64 + 0.5), middle);
            painter.rect(Rect::around(center, 0.72 * pitch, size), 0.2 * pitch, paint);
        }
    }
}
