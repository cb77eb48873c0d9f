//! A race: its key moments as a deck, its playing as a GIF, its pictures and its counts.

mod deck;
mod lane_card;
mod table;

use std::rc::Rc;

use search_core::job::Job;

use self::lane_card::LaneCard;
use super::{boards, playing, screen_label, topic};
use crate::{
    draw::{Font, Look, Painter, Picture, Point, Rect},
    export::{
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
        chart.draw(painter, area.padded(1.2 * look.em, look.em, 0.0, 0.0), look);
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
}
