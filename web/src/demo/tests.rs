use std::rc::Rc;

use search_core::{
    demo::{Demo, Kind},
    job::{Engine, Reply},
};

use super::about;
use crate::{
    draw::{Look, Palette, to_svg},
    i18n::Lang,
    race::{self, Timeline},
    scene::{Action, Scene},
    step::{self, Moment},
    theme::Theme,
};

fn scene(link: &str) -> Scene {
    let (scene, errors) = Scene::from_link(link);
    assert_eq!(errors, [], "{link}");
    scene
}

fn record(scene: &Scene, lane: usize) -> Rc<step::Recording> {
    let mut recording = None;
    let mut hear = |reply| {
        if let Reply::Steps { outline, trace } = reply {
            recording = Some(step::Recording::new(
                scene,
                lane,
                outline.into(),
                trace.into(),
            ));
        }
    };
    Engine::default().run(step::Recording::job(scene, lane, 0), &|| 0.0, &mut hear);
    Rc::new(recording.unwrap())
}

fn moments(recording: &Rc<step::Recording>) -> impl Iterator<Item = Moment> {
    (0..recording.trace.step_count()).map(|step| Moment::new(recording.clone(), step, true))
}

#[test]
fn every_step_has_a_line_a_sentence_and_a_picture_and_every_line_is_reached() {
    let smallest = ["1", "0:", "1", "7", "0:SD", "1", "A"];
    let look = Look {
        lang: Lang::Zh,
        palette: Palette::of(Theme::Light),
        em: 16.0,
    };
    for (&kind, smallest) in Kind::ALL.iter().zip(smallest) {
        let variants: Vec<&str> = about(kind)
            .variants
            .iter()
            .map(|variant| variant.code)
            .collect();
        assert_eq!(variants, kind.variants().collect::<Vec<_>>());
        let (name, algos) = (kind.about().name, variants.join(","));
        let maze_edges = ["2:SD,..", "2:S...D"]
            .into_iter()
            .filter(|_| kind == Kind::Maze);
        let examples = about(kind).examples.iter().map(|example| example.0);
        let inputs: Vec<&str> = examples.chain([smallest]).chain(maze_edges).collect();
        for (lane, variant) in variants.iter().enumerate() {
            let mut unreached = None;
            for input in &inputs {
                let scene = scene(&format!(
                    "puzzle={name}&input={input}&algos={algos}&max-nodes=400"
                ));
                assert_eq!(scene.demo.as_ref().unwrap().input, *input);
                let recording = record(&scene, lane);
                let rows = recording.listing(Lang::En);
                let unreached = unreached.get_or_insert_with(|| recording.listing(Lang::En));
                for moment in moments(&recording) {
                    let is_lit = |row: &step::Row| row.is_at(&recording, moment.frame());
                    assert!(
                        rows.iter().any(is_lit),
                        "{name} {variant}: {:?}",
                        moment.frame().line()
                    );
                    unreached.retain(|row| !row.lines.is_empty() && !is_lit(row));
                    assert!(step::sentence(&moment, Lang::En).ends_with('.'));
                    assert!(step::sentence(&moment, Lang::Zh).ends_with('。'));
                    if moment.step % 50 == 0 || moment.frame().is_end() {
                        let demo = recording.demo.as_ref().unwrap();
                        let picture = demo.step_picture(&moment, None, Lang::Zh).0;
                        assert!(!to_svg(&picture, 300.0, 200.0, &look).contains("NaN"));
                    }
                }
            }
            let unreached: Vec<String> =
                unreached.unwrap().into_iter().map(|row| row.text).collect();
            // With the parity right at the start, it is right at every step.
            let allowed = usize::from(*variant == "parity");
            assert!(
                unreached.len() <= allowed,
                "{name} {variant}: {unreached:?}"
            );
        }
    }
}

#[test]
fn a_sentence_gives_the_figures_behind_a_cut() {
    let recording = record(&scene("puzzle=triangle&algos=bound"), 0);
    let said = moments(&recording).map(|moment| step::sentence(&moment, Lang::En));
    let cuts: Vec<String> = said.filter(|said| said.ends_with("prune.")).collect();
    assert_eq!(
        cuts,
        [
            "Even with each lower row's largest number, 28 + 39 cannot beat 70: prune.",
            "Even with each lower row's largest number, 55 + 24 cannot beat 86: prune."
        ]
    );
}

fn verdict(link: &str, lang: Lang) -> String {
    let (subject, mut recording) = (scene(link).subject(), race::Recording::default());
    Engine::default().run(subject.job(None), &|| 0.0, &mut |reply| {
        recording.gather(reply)
    });
    let timeline = Timeline::new(&recording);
    let end = timeline.moment(timeline.track.length, &[]).unwrap();
    subject.verdict(&end.outcomes(), timeline.best.as_deref(), lang)
}

#[test]
fn the_verdict_is_plain() {
    assert_eq!(
        verdict("puzzle=queens&input=4&algos=test-at-end,pruned", Lang::En),
        "Both found 2 solutions. Test at the end expanded 5.7 times as many nodes as Pruned."
    );
    assert_eq!(
        verdict("puzzle=triangle&algos=memo-min", Lang::En),
        "Faulty min found a sum of 49, but the best is 86."
    );
    assert_eq!(
        verdict("puzzle=triangle&algos=greedy,recursion,memo", Lang::Zh),
        "贪心得出路径和 63，而最优解是 86。朴素递归和记忆化得出路径和 86。朴素递归扩展的节点数是记忆化的 1.5 倍。"
    );
}

#[test]
fn links_are_plain_and_restore_the_scene() {
    for &kind in Kind::ALL {
        let opened = Scene::default().with(Action::Demo(Demo::new(kind)));
        assert!(!opened.link().contains("b64."), "{}", opened.link());
        assert_eq!(scene(&opened.link()), opened);
    }
    let judge_text = scene("puzzle=maze&input=2+2+3%0ASD%0AX.&algos=parity");
    assert_eq!(judge_text.link(), "?puzzle=maze&input=3:SD,X.&algos=parity");
}

#[test]
fn a_bad_link_keeps_its_good_parts_and_names_the_rest() {
    let (scene, errors) = Scene::from_link("puzzle=queens&input=99&algos=stack,astar");
    assert_eq!(scene.link(), "?puzzle=queens&input=6&algos=stack");
    let messages: Vec<String> = errors.iter().map(|error| error.message(Lang::En)).collect();
    assert_eq!(
        messages,
        [
            "in input, the number of queens must be a whole number from 1 to 14, not \"99\"",
            "queens has no variant \"astar\" (it has test-at-end, pruned, stack)"
        ]
    );
}
