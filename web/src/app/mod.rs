//! The app shell: the page's own stage, with its header, its view and its address.

mod address;
mod appearance;
mod header;
mod scrolling;

use yew::prelude::*;

use crate::{
    base::{browser, theme::Appearance},
    document::draft,
    embed, lecture,
    scene::{AnyView, LinkError, Navigator, Scene, Stage, View, use_scene},
    tr,
    ui::Alert,
    views,
};

/// Mounts the page in `#app`.
pub fn start() {
    let root = browser::document()
        .get_element_by_id("app")
        .expect("the page has #app");
    root.set_text_content(None);
    yew::Renderer::<App>::with_root(root).render();
}

fn edits_draft(scene: &Scene) -> bool {
    scene.states.lesson.lesson.as_deref() == Some(draft::NAME) && !scene.present
}

/// The view that the nearest stage's scene asks for.
#[component]
fn CurrentView() -> Html {
    let scene = use_scene();
    match scene.view {
        View::Race => html! { <views::race::RaceView /> },
        View::Step => html! { <views::step::StepView /> },
        View::Lesson if edits_draft(&scene) => html! { <lecture::Editor /> },
        View::Lesson => html! { <views::lesson::LessonView /> },
        View::Judge => html! { <views::judge::JudgeView /> },
        View::Diagnosis => html! { <views::judge::DiagnosisView /> },
        View::Workshop => html! { <views::workshop::WorkshopView /> },
        View::Explainer => html! { <views::explainer::ExplainerView /> },
    }
}

#[component]
fn App() -> Html {
    let (scene, errors) = (*use_memo((), |()| address::read())).clone();
    html! { <Stage main=true class="page" {scene}><Shell {errors} /></Stage> }
}

#[derive(Properties, PartialEq)]
struct ShellProps {
    errors: Vec<LinkError>,
}

#[component]
fn Shell(props: &ShellProps) -> Html {
    let scene = use_scene();
    let appearance = appearance::use_page_appearance(&scene);
    let lang = appearance.lang;
    let errors = use_state_eq(|| props.errors.clone());
    // They are of the link that opened the page.
    let first_link = use_memo((), |()| scene.link());
    use_effect_with(scene.link() != *first_link, {
        let errors = errors.setter();
        move |&has_changed| {
            if has_changed {
                errors.set(Vec::new());
            }
        }
    });
    let navigate = scrolling::use_navigation(&scene);
    let complaint = |error: &LinkError| {
        let cause = error.message(lang);
        html! { <p>{ tr!(lang, "Part of this link was not used: {cause}.", "链接中有部分内容未生效：{cause}。") }</p> }
    };
    let dismiss = {
        let errors = errors.setter();
        Callback::from(move |()| errors.set(Vec::new()))
    };
    html! {
        <ContextProvider<Appearance> context={appearance}>
            <ContextProvider<Navigator> context={Navigator(navigate)}>
                if !(scene.embed || scene.present) {
                    <header::Header />
                }
                <main class={classes!("view", format!("view-{}", scene.view.code()))}>
                    if !errors.is_empty() {
                        <Alert onclose={dismiss}>{ for errors.iter().map(complaint) }</Alert>
                    }
                    <embed::Heading />
                    <ContextProvider<AnyView> context={AnyView(html! { <CurrentView /> })}><CurrentView /></ContextProvider<AnyView>>
                </main>
                <embed::Surroundings />
                <address::Address is_faulty={!props.errors.is_empty()} />
            </ContextProvider<Navigator>>
        </ContextProvider<Appearance>>
    }
}
