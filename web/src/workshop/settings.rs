//! The experiment's settings: reading them from the scene, and the controls that change them.

use search_core::{
    heuristic::Builtin,
    race::{MAX_LANES, Race, RaceError},
    workshop::{
        Experiment, ExperimentError, MAX_DEPTH, MAX_DEPTHS, MAX_SAMPLES, read_depths, read_samples,
        read_seed,
    },
};
use yew::prelude::*;

use super::{alert, draft::Draft, slot, textbook};
use crate::{
    browser,
    i18n::Lang,
    scene::{Action, Scene, use_scene},
    theme::use_lang,
    tr,
    ui::TextInput,
    words,
};

fn setting<'a>(scene: &'a Scene, name: &str) -> &'a str {
    scene.parameter(name).unwrap_or(match name {
        "depths" if scene.race.puzzle.cells() > 9 => "4,6,8,10,12",
        "depths" if scene.race.puzzle.cells() == 4 => "1-6",
        "depths" => "4,8,12,16,20",
        "samples" => "100",
        _ => "1",
    })
}

pub fn read(scene: &Scene) -> Result<Experiment, ExperimentError> {
    // Only what bears on the result is kept, so that no other change starts the job anew.
    let mut race = Draft::of(scene).race;
    let lanes = race.lanes()?;
    let used = || {
        lanes
            .iter()
            .filter_map(|algo| Some(algo.heuristic.as_ref()?.name()))
    };
    race.definitions
        .retain(|definition| used().any(|name| name == definition.name));
    (race.start, race.search_anyway) = (race.goal.clone(), false);
    Ok(Experiment {
        race,
        depths: read_depths(setting(scene, "depths"))?,
        samples: read_samples(setting(scene, "samples"))?,
        seed: read_seed(setting(scene, "seed"))?,
    })
}

pub fn error_message(error: &ExperimentError, lang: Lang) -> String {
    match error {
        _ if lang == Lang::En => error.to_string(),
        ExperimentError::Race(error) => words::race_error(error, lang),
        ExperimentError::Depth(text) => {
            format!("深度应为 1 到上限 {MAX_DEPTH} 之间的整数，或 2-12 这样的范围，而不是“{text}”")
        }
        ExperimentError::DepthCount => format!("深度至少要有 1 个，上限为 {MAX_DEPTHS} 个"),
        ExperimentError::Samples => format!("样本数应为 1 到上限 {MAX_SAMPLES} 之间的整数"),
        ExperimentError::Seed => format!("随机种子应为 0 到上限 {} 之间的整数", u64::MAX),
    }
}

/// The usual algorithms, then any others that the race has.
fn candidates(draft: &Draft) -> Vec<String> {
    let race = &draft.race;
    let usual = [
        "bfs",
        "dbfs",
        "iddfs",
        "astar:misplaced",
        "astar",
        "astar:conflict",
        "idastar",
        "greedy",
    ];
    let mut algos: Vec<String> = usual.map(String::from).into();
    algos.push(draft.algo());
    algos.retain(|algo| race.read_algo(algo).is_ok());
    for chosen in &race.algos {
        match algos
            .iter_mut()
            .find(|algo| race.read_algo(algo) == race.read_algo(chosen))
        {
            Some(same) if !race.algos.contains(same) || same == chosen => same.clone_from(chosen),
            _ => algos.push(chosen.clone()),
        }
    }
    algos
}

#[component]
pub fn Settings() -> Html {
    let (scene, lang) = (use_scene(), use_lang());
    let draft = Draft::of(&scene);
    // A race that was typed and refused stays in its fields, to be mended.
    let refused = use_state_eq(|| None::<([String; 2], RaceError)>);
    use_effect_with(scene.race.clone(), {
        let refused = refused.setter();
        move |_| refused.set(None)
    });
    let max_nodes = draft.race.max_nodes.map(|nodes| nodes.to_string());
    let typed = match &*refused {
        Some((typed, _)) => typed.clone(),
        None => [draft.race.algos.join(","), max_nodes.unwrap_or_default()],
    };
    let retype = |index: usize| {
        let (typed, race) = (typed.clone(), draft.race.clone());
        let (refused, dispatch) = (refused.setter(), scene.dispatch.clone());
        Callback::from(move |text| {
            let mut typed = typed.clone();
            typed[index] = text;
            let changed = retyped(&race, &typed);
            refused.set(changed.clone().err().map(|error| (typed, error)));
            if let Ok(race) = changed {
                dispatch.emit(Action::Race(race));
            }
        })
    };
    let parameter = |name: &'static str, label| {
        let onchange = scene
            .dispatch
            .reform(move |text| Action::Parameter(name, Some(text)));
        field(name, label, setting(&scene, name), onchange)
    };
    let offered = Race {
        algos: candidates(&draft),
        ..draft.race.clone()
    };
    let chip = |algo: &String| {
        let mut race = draft.race.clone();
        let is_chosen = race.algos.contains(algo);
        race.algos.retain(|other| other != algo);
        race.algos.extend((!is_chosen).then(|| algo.clone()));
        let disabled = !(1..=MAX_LANES).contains(&race.algos.len());
        let onclick = scene.dispatch.reform(move |_| Action::Race(race.clone()));
        html! {
            <button type="button" class="button small" aria-pressed={is_chosen.to_string()} {disabled} {onclick}>
                { words::algo_title(&offered, algo, lang) }
            </button>
        }
    };
    let rebuild = {
        let scene = scene.clone();
        move |_| textbook::rebuild(&scene)
    };
    let example = Builtin::default_for(scene.race.puzzle).name();
    html! {
        <div class="card stack">
            <div class="row wrap workshop-chips" role="group" aria-label={lang.pick("Algorithms", "算法")}>
                { for offered.algos.iter().map(chip) }
            </div>
            <div class="row wrap workshop-fields">
                { parameter("depths", tr!(lang, "Solution depths", "解的深度")) }
                { parameter("samples", tr!(lang, "Boards at each", "每个深度的样本数")) }
                <span class="grow" />
                <button type="button" class="button" onclick={rebuild}>
                    { lang.pick("Rebuild the textbook table", "重现教材里的表格") }
                </button>
            </div>
            <details>
                <summary>{ lang.pick("More settings", "更多设置") }</summary>
                <div class="row wrap workshop-fields">
                    { field("algos", tr!(lang, "Algorithms, such as astar:{example}:weight=2", "算法，例如 astar:{example}:weight=2"), &typed[0], retype(0)) }
                    { field("limit", tr!(lang, "Node limit", "节点上限"), &typed[1], retype(1)) }
                    { parameter("seed", tr!(lang, "Seed", "随机种子")) }
                </div>
            </details>
            { slot(refused.iter().map(|(_, error)| alert(words::race_error(error, lang)))) }
        </div>
    }
}

fn retyped(race: &Race, [algos, max_nodes]: &[String; 2]) -> Result<Race, RaceError> {
    let max_nodes = Some(max_nodes.trim()).filter(|text| !text.is_empty());
    let race = Race {
        algos: Race::split_algos(algos),
        max_nodes: max_nodes
            .map(str::parse)
            .transpose()
            .map_err(|_| RaceError::MaxNodes)?,
        ..race.clone()
    };
    race.lanes().map(|_| race)
}

fn field(name: &str, label: String, value: &str, onchange: Callback<String>) -> Html {
    let onchange = onchange.reform(|event: Event| browser::value_of(&event));
    html! {
        <label class={classes!("field", format!("workshop-{name}"))}>
            <span>{ label }</span>
            <TextInput value={value.to_owned()} {onchange} />
        </label>
    }
}
