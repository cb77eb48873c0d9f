//! A race: its key moments as a deck, its playing as a GIF, its pictures and its counts.

use std::rc::Rc;

use search_core::job::Job;

use super::{boards, lane_card::LaneCard, playing, screen_label, topic};
use crate::{
    demo,
    draw::{Font, Look, Painter, Picture, Point, Rect},
    export::{
        formats::Cell,
        offer::{Content, Figure, Frame, Offer, Series, script, series},
        slide::Slide,
        task::{Made, Task},
    },
    i18n::{Lang, number},
    race::{Count, Display, Moment, Recording, Timeline},
    scene::Scene,
    subject::{LaneInfo, Subject},
    tr,
};

pub struct RaceSource {
    subject: Subject,
    lanes: Vec<LaneInfo>,
    display: Display,
    title: String,
    /// On screen.
    now: Moment,
    end: Moment,
    lang: Lang,
}

async fn record(job: Job, task: &Task) -> Made<Recording> {
    let mut recording = Recording::default();
    for reply in task.ask(job).await? {
        recording.gather(reply);
    }
    Ok(recording)
}

/// A moment that the race did not sample is replayed, so that its counts are exact.
async fn moment(subject: &Subject, timeline: &Rc<Timeline>, at: u64, task: &Task) -> Made<Moment> {
    if let Some(moment) = timeline.moment(at, &[]) {
        return Ok(moment);
    }
    let nearby = record(subject.job(Some(at)), task).await?;
    timeline
        .moment(at, &nearby.lanes)
        .ok_or_else(|| task.incomplete())
}

/// Where each lane finishes, and round numbers that are not close to any of those.
fn key_moments(finishes: &[u64]) -> Vec<u64> {
    let length = finishes.iter().copied().max().unwrap_or(0);
    let round: Vec<u64> = match length {
        ..300 => vec![1, 2, 5, 10, 20, 50, 100, 200],
        _ => (0..=length.ilog10())
            .map(|power| 10_u64.pow(power))
            .collect(),
    };
    let is_apart =
        |&at: &u64| at < length && finishes.iter().all(|&finish| 4 * finish.abs_diff(at) > at);
    let mut moments: Vec<u64> = round.into_iter().filter(is_apart).collect();
    moments.extend(finishes);
    moments.sort_unstable();
    moments.dedup();
    moments
}

impl RaceSource {
    pub async fn load(scene: &Scene, at: u64, task: &Task) -> Made<Self> {
        let (subject, lang) = (scene.subject(), task.lang);
        let timeline = Timeline::new(&record(subject.job(None), task).await?);
        let lanes = subject.lanes(lang);
        let names: Vec<String> = lanes.iter().map(|lane| lane.title.clone()).collect();
        let title = match (&scene.title, &scene.demo) {
            (None, None) => tr!(
                lang,
                "{}: {}",
                "{}：{}",
                topic(scene, lang),
                lang.list(&names)
            ),
            _ => topic(scene, lang),
        };
        Ok(Self {
            now: moment(&subject, &timeline, at, task).await?,
            end: moment(&subject, &timeline, timeline.track.length, task).await?,
            display: Display::of(scene),
            subject,
            lanes,
            title,
            lang,
        })
    }

    pub fn sequences(self: &Rc<Self>) -> Vec<Offer> {
        let lang = self.lang;
        let film = script(self, |this, _| async { this.film() });
        let results = script(self, |this, _| async { this.table(false) });
        let history = script(self, |this, _| async { this.table(true) });
        let mut offers = vec![
            Offer::new(
                lang.pick("Key moments, then the chart", "关键时刻，以及最后的图表"),
                "race",
                Content::Deck(script(self, Self::deck)),
            ),
            Offer::new(
                lang.pick("The race", "竞速全程"),
                "race",
                Content::Film(film),
            ),
            Offer::new(
                lang.pick("Final counts", "最终计数"),
                "counts",
                Content::Table(results),
            ),
            Offer::new(
                lang.pick("Counts over the race", "全程计数"),
                "counts-over-time",
                Content::Table(history),
            ),
        ];
        for (lane, info) in self.lanes.iter().enumerate() {
            let moves = self
                .end
                .outcome(lane)
                .and_then(|outcome| outcome.answer.as_ref().ok());
            offers.extend(boards::solution(&self.subject, info, moves, lang));
        }
        offers
    }

    pub fn figures(self: &Rc<Self>) -> Vec<Offer> {
        let (lang, this) = (self.lang, self.clone());
        let chart = Figure::wide(move |painter, area, look| {
            this.draw_chart(&this.now, painter, area, look)
        });
        let mut offers = vec![
            Offer::new(
                screen_label(lang),
                "race",
                Content::Figure(self.slide(&self.now, self.display).painted()),
            ),
            Offer::new(lang.pick("Chart", "图表"), "chart", chart),
        ];
        for (lane, info) in self.lanes.iter().enumerate() {
            let mut offer = |what: &str, name: &str, content| {
                let label = tr!(lang, "{}: {what}", "{}：{what}", info.title);
                offers.push(Offer::new(
                    &label,
                    &format!("{}-{name}", info.algo),
                    content,
                ));
            };
            let picture = |map| {
                let (this, display) = (
                    self.clone(),
                    Display {
                        map,
                        ..self.display
                    },
                );
                Figure::wide(move |painter, area, look| {
                    this.card(&this.now, lane, display)
                        .draw_picture(painter, area, look)
                })
            };
            if self.subject.demo().is_some() {
                offer(lang.pick("picture", "图示"), "picture", picture(false));
                continue;
            }
            if self.card(&self.now, lane, self.display).has_map() {
                offer(lang.pick("state map", "状态空间图"), "map", picture(true));
            }
            offer(
                lang.pick("nodes by depth", "各层节点"),
                "depths",
                picture(false),
            );
            let state = self.now.states(lane, &self.subject).swap_remove(0);
            offer(
                lang.pick("board", "当前棋盘"),
                "board",
                boards::board(&self.subject, state, Some(info.hue)),
            );
        }
        offers.extend(boards::ends(&self.subject, lang));
        offers
    }

    fn card<'a>(&'a self, moment: &'a Moment, lane: usize, display: Display) -> LaneCard<'a> {
        LaneCard {
            subject: &self.subject,
            moment,
            lane,
            info: &self.lanes[lane],
            display,
        }
    }

    fn verdict(&self, moment: &Moment) -> String {
        self.subject.verdict(
            &moment.outcomes(),
            moment.timeline.best.as_deref(),
            self.lang,
        )
    }

    /// The race as the screen shows it.
    fn slide(self: &Rc<Self>, moment: &Moment, display: Display) -> Slide {
        let describe = |lane| self.card(moment, lane, display).describe(self.lang);
        let alt = (0..self.lanes.len())
            .map(describe)
            .collect::<Vec<_>>()
            .join(" ");
        let (this, shown) = (self.clone(), moment.clone());
        let picture = Picture::new(move |painter, area, look| {
            let count = this.lanes.len();
            for lane in 0..count {
                let column = area.column(lane, count, 0.7 * look.em);
                this.card(&shown, lane, display).draw(painter, column, look);
            }
        });
        Slide {
            title: self.title.clone(),
            picture,
            alt,
            sentence: self.verdict(moment),
        }
    }

    /// Each lane's title and count: "BFS 21,971".
    fn tally(&self, moment: &Moment, count: Count) -> Vec<String> {
        let entry = |(lane, info): (usize, &LaneInfo)| {
            format!(
                "{} {}",
                info.title,
                number(self.card(moment, lane, self.display).count(count))
            )
        };
        self.lanes.iter().enumerate().map(entry).collect()
    }

    fn draw_chart(&self, moment: &Moment, painter: &mut dyn Painter, area: Rect, look: &Look) {
        let Display {
            count, logarithmic, ..
        } = self.display;
        let mut chart = moment.chart(&self.lanes, count.getter(), logarithmic);
        for (series, name) in chart.series.iter_mut().zip(self.tally(moment, count)) {
            series.name = name;
        }
        let look = &Look {
            em: 1.25 * look.em,
            ..*look
        };
        let font = Font {
            color: look.palette.text,
            ..look.label()
        };
        painter.text(
            Point::new(area.x, area.y + 0.5 * look.em),
            count.name(look.lang),
            font,
        );
        chart.draw(painter, area.padded(1.2 * look.em, 0.0, 0.0, 0.0), look);
    }

    /// The task, each key moment, the maps, and the chart with the verdict.
    async fn deck(self: Rc<Self>, task: Task) -> Made<Series<Slide>> {
        let finishes: Vec<u64> = (0..self.lanes.len())
            .map(|lane| self.end.sample(lane).counts.expanded)
            .collect();
        let mut moments = vec![moment(&self.subject, &self.end.timeline, 0, &task).await?];
        for at in key_moments(&finishes) {
            moments.push(moment(&self.subject, &self.end.timeline, at, &task).await?);
        }
        let has_maps =
            (0..self.lanes.len()).all(|lane| self.card(&self.end, lane, self.display).has_map());
        let count =
            moments.len() + 1 + usize::from(has_maps && !self.display.map && self.end.at > 0);
        series(count, move |index| match moments.get(index) {
            Some(start) if index == 0 => self.opening(start),
            Some(moment) => self.key_slide(moment),
            None if index + 1 < count => self.maps(),
            None => self.closing(),
        })
    }

    fn opening(self: &Rc<Self>, start: &Moment) -> Slide {
        let slide = self.slide(start, self.display);
        match &self.subject {
            Subject::Demo(demo) => Slide {
                sentence: demo::statement(demo.demo.kind, self.lang).into(),
                ..slide
            },
            Subject::Puzzle(race) => {
                let (picture, alt) = boards::task(race, self.lang);
                Slide {
                    picture,
                    alt,
                    ..slide
                }
            }
        }
    }

    fn key_slide(self: &Rc<Self>, moment: &Moment) -> Slide {
        let (lang, slide, at) = (
            self.lang,
            self.slide(moment, self.display),
            number(moment.at),
        );
        let finishes = |&lane: &usize| {
            moment
                .outcome(lane)
                .is_some_and(|outcome| outcome.counts.expanded == moment.at)
        };
        let finished = (0..self.lanes.len())
            .filter(finishes)
            .map(|lane| self.lanes[lane].title.clone());
        let finished: Vec<String> = finished.collect();
        let expansions = if moment.at == 1 {
            "expansion"
        } else {
            "expansions"
        };
        let title = tr!(lang, "After {at} {expansions}", "扩展 {at} 次之后");
        if finished.is_empty() {
            let [generated, stored] = [Count::Generated, Count::Stored]
                .map(|count| self.tally(moment, count).join(lang.pick(", ", "，")));
            let sentence = tr!(
                lang,
                "Nodes generated so far: {generated}. Most states stored at once: {stored}.",
                "已生成的节点数：{generated}。同时存储的状态数最多为：{stored}。"
            );
            return Slide {
                title,
                sentence,
                ..slide
            };
        }
        let (who, verb) = (
            lang.list(&finished),
            if finished.len() == 1 {
                "finishes"
            } else {
                "finish"
            },
        );
        Slide {
            title: tr!(lang, "{title}: {who} {verb}", "{title}：{who} 结束"),
            ..slide
        }
    }

    fn maps(self: &Rc<Self>) -> Slide {
        let lang = self.lang;
        Slide {
            title: tr!(lang, "Where each search went", "各算法搜索了哪些状态"),
            sentence: tr!(
                lang,
                "The map places each state by its distance from the start and to the goal. The coloured states are those that the search reached.",
                "状态空间图按到起点和到目标的距离排列各个状态，着色部分是搜索到达过的状态。"
            ),
            ..self.slide(
                &self.end,
                Display {
                    map: true,
                    ..self.display
                },
            )
        }
    }

    fn closing(self: &Rc<Self>) -> Slide {
        let (lang, this, count) = (self.lang, self.clone(), self.display.count);
        let (name, tally) = (count.name(lang), lang.list(&self.tally(&self.end, count)));
        Slide {
            title: tr!(lang, "The result", "结果"),
            picture: Picture::new(move |painter, area, look| {
                this.draw_chart(&this.end, painter, area, look)
            }),
            alt: tr!(
                lang,
                "A chart of each lane over the race. At the end, {name}: {tally}.",
                "各赛道在竞速过程中的计数图表。结束时{name}：{tally}。"
            ),
            sentence: self.verdict(&self.end),
        }
    }

    /// One of the track's stops, which are always sampled.
    fn stop(&self, at: u64) -> Moment {
        self.end
            .timeline
            .moment(at, &[])
            .unwrap_or_else(|| self.end.clone())
    }

    fn film(self: Rc<Self>) -> Made<Series<Frame>> {
        let frames = playing(&self.end.timeline.track);
        series(frames.len(), move |index| {
            let (at, centiseconds) = frames[index];
            Frame {
                slide: self.slide(&self.stop(at), self.display),
                centiseconds,
            }
        })
    }

    /// A row for each lane at its end or, `over_time`, at each sampled moment up to its end.
    fn table(self: Rc<Self>, over_time: bool) -> Made<Series<Vec<Cell>>> {
        let (lang, mut rows) = (self.lang, Vec::new());
        for lane in 0..self.lanes.len() {
            let finish = self.end.sample(lane).counts.expanded;
            let stops = self.end.timeline.track.stops.iter();
            rows.extend(
                stops
                    .take_while(|&&at| over_time && at < finish)
                    .map(|&at| (lane, at)),
            );
            rows.push((lane, self.end.at));
        }
        let compares = self.lanes.iter().any(|lane| lane.counts_comparisons);
        let counts = &Count::ALL[..Count::ALL.len() - usize::from(!compares)];
        series(rows.len() + 1, move |index| {
            let Some(&(lane, at)) = rows.get(index.wrapping_sub(1)) else {
                let mut names = vec![lang.pick("lane", "赛道"), lang.pick("algorithm", "算法")];
                names.extend(counts.iter().map(|count| count.name(lang)));
                names.extend(lang.pick(["result", "length", "moves"], ["结果", "步数", "走法"]));
                names.truncate(names.len() - if self.subject.demo().is_some() { 2 } else { 0 });
                return names.into_iter().map(Cell::text).collect();
            };
            let moment = self.stop(at);
            let card = self.card(&moment, lane, self.display);
            let mut cells = vec![Cell::text(&card.info.title), Cell::text(&card.info.algo)];
            cells.extend(counts.iter().map(|&count| Cell::count(card.count(count))));
            let outcome = moment.outcome(lane);
            cells.push(outcome.map_or(Cell::default(), |_| Cell::text(&card.standing(lang))));
            if self.subject.demo().is_none() {
                let moves = outcome.and_then(|outcome| outcome.answer.as_ref().ok());
                cells.push(moves.map_or(Cell::default(), |moves| Cell::count(moves.len() as u64)));
                // Excel spills a longer cell into rows of its own.
                cells.push(
                    moves
                        .filter(|moves| moves.len() <= 32_000)
                        .map_or(Cell::default(), |moves| Cell::text(moves)),
                );
            }
            cells
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn key_moments_are_the_finishes_and_round_numbers_apart_from_them() {
        assert_eq!(
            key_moments(&[21_971, 621, 374]),
            [1, 10, 100, 374, 621, 1_000, 10_000, 21_971]
        );
        assert_eq!(key_moments(&[34, 9, 9]), [1, 2, 5, 9, 20, 34]);
        assert_eq!(key_moments(&[0, 0]), [0]);
    }
}
