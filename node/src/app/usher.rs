//! What the organiser's desk does in a class by itself, and the start and the end of a lesson.

use std::sync::Arc;

use parlor_protocol::engine::{Command, Lead, Ruling, Status};
use parlor_protocol::records::{ClassRules, Lesson, Nonce, Plan};
use parlor_protocol::replica::{Class, ClassAct};

use super::context::Context;
use super::place::Station;
use crate::wall_clock;

/// The class as it is after every command so far, if this is its organiser's desk.
pub(super) fn class(cx: &Context) -> Option<Arc<Class>> {
    let me = cx.view.me().filter(|_| cx.station == Station::HostsPage)?;
    cx.query(|replica| replica.class().cloned())?.filter(|class| class.organiser == me)
}

pub(super) fn change_rules(cx: &mut Context, change: impl FnOnce(&mut ClassRules)) {
    let Some(class) = class(cx) else { return };
    let mut rules = class.rules.clone();
    change(&mut rules);
    if rules != class.rules {
        cx.in_class(ClassAct::Rules(rules));
    }
}

/// Has the class go by the titles that the teacher has given to it and to herself.
pub(super) fn give_titles(cx: &mut Context) {
    let titles = cx.door.as_ref().and_then(|door| door.teaching.as_ref()?.titles(cx.node.room()?));
    if let Some(titles) = titles.filter(|titles| class(cx).is_some_and(|class| class.titles != *titles)) {
        cx.in_class(ClassAct::Titles(titles));
    }
}

pub(super) fn take_register(cx: &mut Context) {
    let Some(door) = cx.door.clone().filter(|_| cx.station == Station::HostsPage) else { return };
    let (class, code) = (class(cx), door.code().unwrap_or_default());
    let pickers = cx.query(move |replica| replica.pickers(&code)).unwrap_or_default();
    for act in door.take_register(class, pickers, |player| cx.view.status_of(player) != Status::Offline) {
        cx.in_class(act);
    }
}

pub(super) fn start_lesson(cx: &mut Context) {
    let Some(door) = cx.door.clone() else { return };
    if cx.check(door.clear_register()).is_some() {
        let lesson = Lesson::new(Nonce(rand::random()), wall_clock(), &door.code().unwrap_or_default());
        cx.in_class(ClassAct::Lesson(lesson));
        take_register(cx);
    }
}

/// Ends any lesson and any pause.
pub(super) fn end_lesson(cx: &mut Context) {
    change_rules(cx, |rules| rules.paused = false);
    let lesson = class(cx).and_then(|class| class.open_lesson(wall_clock()).cloned());
    if let Some((mut lesson, door)) = lesson.zip(cx.door.clone()) {
        lesson.until = Some(wall_clock());
        cx.in_class(ClassAct::Lesson(lesson));
        cx.check(door.clear_register());
        take_register(cx);
    }
}

/// The class's activity, while it takes entries or is under way.
pub(super) fn activity(cx: &Context) -> Option<Plan> {
    let id = class(cx)?.rules.activity?;
    let open = cx.view.openings().iter().find(|opening| opening.id == id).map(|opening| opening.plan);
    let started =
        || cx.node.bracket(id).ok()?.filter(|bracket| !bracket.is_over()).map(|bracket| bracket.plan);
    open.or(cx.view.arena(id).map(|arena| arena.plan)).or_else(started)
}

pub(super) fn end_activity(cx: &mut Context) {
    if cx.view.live_party().is_some_and(|party| party.can_lead(Lead::End)) {
        cx.lead(Lead::End);
    }
    if cx.view.organised_opening().is_some() {
        cx.send(Command::CancelTournament);
    } else if let Some(plan) = activity(cx) {
        cx.send(Command::Rule(plan.id(), Ruling::End));
    }
}
