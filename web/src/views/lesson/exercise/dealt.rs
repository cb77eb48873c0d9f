//! Making a class's sheets one at a time, so that the page answers meanwhile.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Timeout;
use search_core::exercise::{Dealer, Sheet, Student};
use yew::prelude::*;

use crate::base::i18n::Lang;

#[derive(Default)]
struct Dealt {
    dealer: OnceCell<Dealer>,
    /// Each with its student's id.
    sheets: RefCell<Vec<(u64, Rc<Sheet>)>>,
}

/// The sheets that have been made so far, each with its student's place in `students`.
///
/// Drawing a sheet takes as long as making it, so another language begins anew too.
#[hook]
pub(super) fn use_dealt(seed: u64, students: &[Student], lang: Lang) -> Vec<(usize, Rc<Sheet>)> {
    let (dealt, update) = (
        use_memo((seed, lang), |_| Dealt::default()),
        use_force_update(),
    );
    let mut sheets = dealt.sheets.borrow_mut();
    sheets.retain(|(id, _)| students.iter().any(|own| own.id == *id));
    let of = |student: &Student| Some(sheets.iter().find(|own| own.0 == student.id)?.1.clone());
    let found: Vec<_> = students.iter().map(of).collect();
    drop(sheets);
    let missing = found.iter().position(Option::is_none);
    let next = missing.map(|at| students[at].id);
    use_effect_with((next, seed, lang), move |_| {
        let timer = next.map(|id| {
            Timeout::new(0, move || {
                let sheet = dealt.dealer.get_or_init(|| Dealer::new(seed)).deal(id);
                dealt.sheets.borrow_mut().push((id, Rc::new(sheet)));
                update.force_update();
            })
        });
        move || drop(timer)
    });
    let found = found.into_iter().enumerate();
    found.filter_map(|(at, sheet)| Some((at, sheet?))).collect()
}
