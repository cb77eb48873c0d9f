//! The worksheet's page: one sheet for everyone, or with a class list one for each student.

use std::rc::Rc;

use search_core::{
    exercise::{Sheet, Student},
    seed,
};
use yew::prelude::*;

use super::{
    class_list::{ClassList, use_class_list},
    dealt::use_dealt,
    key,
    paper::{Paper, use_searched},
};
use crate::{
    base::{browser, kept::use_kept, theme::use_lang},
    tr,
    ui::{Icon, Select, labels},
};

#[derive(Properties, PartialEq)]
pub(super) struct WorksheetProps {
    /// The seed, as it was typed.
    pub written: AttrValue,
    /// The seed's controls.
    pub children: Html,
}

#[component]
pub(super) fn Worksheet(props: &WorksheetProps) -> Html {
    let (lang, written) = (use_lang(), &props.written);
    let (seed, shown) = (seed::read(written), AttrValue::from(seed::shown(written)));
    let list = use_class_list();
    let (chosen, choose) = use_kept::<Option<u64>>("class/student".into());
    let students = list.students();
    let chosen = students.iter().position(|own| Some(own.id) == chosen);
    let wanted = chosen.map_or(students, |at| &students[at..=at]);
    let common = use_memo(seed, |&seed| Sheet::new(seed));
    let dealt = use_dealt(seed, wanted, lang);
    let is_dealt = dealt.len() == wanted.len();
    let dealt = if students.is_empty() {
        vec![(0, common)]
    } else {
        dealt
    };
    let sheets = Vec::from_iter(dealt.iter().map(|(_, sheet)| sheet.clone()));
    let searched = use_searched(if is_dealt { &sheets } else { &[] });
    let is_ready = searched.is_done() && list.is_usable();

    let is_everyone = !students.is_empty() && chosen.is_none();
    let paper = |(at, sheet): (usize, Rc<Sheet>)| {
        let student = wanted.get(at).cloned();
        // A board that stayed would slide from one sheet's tiles to another's.
        let key = format!("{seed} {}", student.as_ref().map_or(0, |own| own.id));
        let searched = (!is_everyone).then(|| searched.value.first().cloned().unwrap_or_default());
        html! { <Paper {key} {sheet} seed={&shown} {student} {searched} /> }
    };
    let papers: Html = dealt.into_iter().map(paper).collect();
    let save_key = {
        let (list, seed, searched) = (list.clone(), written.clone(), searched.value.clone());
        let sheets = sheets.clone();
        move |_| key::save(list.students(), &sheets, &searched, &seed, lang)
    };
    let (count, made) = (students.len(), sheets.len());
    let whole = lang.pick("Everyone", "全班").to_owned();
    let options = labels(
        [whole]
            .into_iter()
            .chain(students.iter().map(Student::label)),
    );
    let onchoose = choose.reform({
        let list = list.clone();
        move |at: usize| Some(list.students().get(at.checked_sub(1)?)?.id)
    });
    html! {
        <div class="worksheet">
            <ClassList list={list.clone()} />
            <div class="row wrap worksheet-tools">
                { props.children.clone() }
                if count > 0 {
                    <Select label={lang.pick("Whose sheet", "选择学生")} {options} selected={chosen.map_or(0, |at| at + 1)} onchange={onchoose} />
                }
                if is_everyone {
                    <button type="button" class="button" disabled={!is_ready} onclick={save_key}>
                        { Icon::DOWNLOAD.html() }{ lang.pick("Key as CSV", "答案 CSV") }
                    </button>
                }
                <button type="button" class="button primary" disabled={!is_ready} onclick={|_| _ = browser::window().print()}>
                    { lang.pick("Print", "打印") }
                </button>
            </div>
            { searched.trouble(lang) }
            if is_everyone {
                <p class={classes!("hint", (!is_dealt).then_some("progress"))}>
                    { match searched.is_done() {
                        true => tr!(lang, "Sheets: {count}, of three pages each. Print them on one side. The first is below.", "共 {count} 份，每份 3 页，请单面打印。下面是第一份。"),
                        false => tr!(lang, "Making the sheets: {made} of {count}…", "正在出题：{made}/{count}…"),
                    } }
                </p>
            }
            <div class={classes!("pile", is_everyone.then_some("everyone"), (!is_dealt).then_some("unready"))}>{ papers }</div>
        </div>
    }
}
