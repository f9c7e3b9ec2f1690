//! Choosing the questions for a party: a file, or one of this machine's sets.

use parlor_node::app::question_sets::{Action, QuestionSets};
use parlor_node::app::{Place, parties};
use parlor_node::questions::Summary;

use super::account::{MAX_PATH, path};
use super::form::{Form, Next, later_or_why_not};
use super::menu::{Item, Menu, item};
use crate::failure::Failure;
use crate::reading;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::widgets::field::Field;

/// Someone who may not see this machine's sets can still ask the questions of a file.
pub(super) fn choose(cx: &mut Context) {
    if cx.keeps_questions() {
        return cx.go(Place::QuestionSets);
    }
    cx.open(file_form(cx.lang, |form, cx| {
        let (lang, file) = (cx.lang, path(form.text(0)));
        let title = reading::title(&file);
        let ask = |cx: &mut Context, questions| cx.act(parties::Action::Ask { title, questions });
        later_or_why_not(move || reading::questions_in(lang, &file), ask)
    }));
}

fn file_form(lang: Lang, submit: fn(&Form, &Context) -> Result<Next, Failure>) -> Form {
    let form = Form::new(lang.bring_in_questions(), lang.open(), submit);
    form.field(lang.file(), Field::new(MAX_PATH)).note(lang.about_question_files())
}

fn import_form(lang: Lang) -> Form {
    file_form(lang, |form, cx| {
        let (lang, file) = (cx.lang, path(form.text(0)));
        later_or_why_not(
            move || reading::sets_in(lang, &file),
            |cx, import| keep(cx, Action::Read(Ok(import))),
        )
    })
}

/// No form is open by then to show why a set can't be kept.
fn keep(cx: &mut Context, action: Action) {
    cx.act(action);
    if let Some(problem) = cx.problem().and_then(|(_, notice)| cx.lang.notice(notice)) {
        cx.warn(problem);
    }
}

fn items(cx: &Context) -> Vec<Item> {
    let lang = cx.lang;
    let mut items = vec![
        item('f', lang.choose_question_file(), |cx| cx.open(import_form(cx.lang))),
        item('t', lang.open_starter_set(), |cx| {
            keep(cx, Action::Starter { is_vietnamese: cx.lang == Lang::Vi })
        }),
    ];
    let Some(listing) = cx.view_of::<QuestionSets>() else { return items };
    for &Summary { id, ref name, questions, .. } in &listing.sets {
        let set = item(None, name.clone(), move |cx| cx.go(Place::QuestionSet(id)));
        items.push(set.detail(lang.questions_in_set(questions)));
    }
    for problem in listing.unreadable.iter().map(|error| lang.failure(error)) {
        items.push(item(None, problem.clone(), move |cx| cx.warn(problem.clone())));
    }
    items
}

pub(super) fn menu() -> Menu {
    Menu::new(Lang::question_sets, items).at(Place::QuestionSets)
}
