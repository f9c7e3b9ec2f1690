//! A party on a player's phone. It shows all that the projector does, so that a room needs none.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::party::{Action, View};
use parlor_node::client::{PartyScene, Scene};
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::games::party::{Kind, Reply, Task};
use parlor_protocol::limits::MAX_ANSWER_CHARS;
use parlor_protocol::records::Marked;

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::paths::path;
use crate::web::taps::{doing, time_taken, typed};
use crate::web::widgets::party::{self as parts, choice, only, question, size_of};
use crate::web::widgets::people::avatar;
use crate::web::widgets::{sequence, tiles};

/// The best so many show under a player's own board.
const RACERS: usize = 3;

fn gathering(cx: &Context, shown: &PartyScene) -> Markup {
    html! {
        .middle {
            @if let Some(me) = cx.view().me() { (avatar(me, cx.label())) }
            h2 { (cx.lang.you_have_joined()) }
            @if let Some(leader) = shown.leader { p { (cx.lang.waiting_for_leader(leader)) } }
        }
    }
}

/// Why the player can't answer any more, unless the strip says so.
fn waiting(lang: Lang, view: &View) -> Markup {
    let line = match view.shown.party.has_answered() {
        true => Some(lang.answer_is_in()),
        false => view.shown.is_time_up().then(|| lang.time_is_up()),
    };
    html! { p #waiting role="status" { (line.unwrap_or_default()) } }
}

fn choices(lang: Lang, view: &View, choices: &[String]) -> Markup {
    let state = &view.shown.party.state;
    let longest = choices.iter().max_by_key(|text| text.len()).map_or("", String::as_str);
    html! {
        div class={ "choices " (size_of(longest, 30)) } {
            @for (at, text) in choices.iter().enumerate() {
                button class={ "tile s" (at) } disabled[!view.can_answer] data-key=(at + 1)
                    aria-pressed=(state.reply == Some(Reply::Choice(at)))
                    data-do=(doing(Action::Pick { round: state.round, choice: at, took: time_taken() })) {
                    (choice(lang, at, text))
                }
            }
        }
    }
}

/// The phone's keyboard mustn't correct a word that is being tested.
fn field(lang: Lang, view: &View) -> Markup {
    let state = &view.shown.party.state;
    let action = Action::Type { round: state.round, text: typed("answer"), took: time_taken() };
    html! {
        @if let Some(Reply::Text(given)) = &state.reply {
            p #given { (given) }
        } @else {
            form #typing data-do=(doing(action)) {
                input type="text" name="answer" maxlength=(MAX_ANSWER_CHARS) required autofocus autocomplete="off"
                    autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
                    placeholder=(lang.type_your_answer()) aria-label=(lang.type_your_answer());
                button .primary.large disabled[!view.can_answer] { (lang.send_answer()) }
            }
        }
    }
}

fn recalling(lang: Lang, view: &View, length: usize, alphabet: Option<Alphabet>) -> Markup {
    let state = &view.shown.party.state;
    let draft = if let Some(Reply::Text(given)) = &state.reply { given } else { view.draft };
    html! {
        h2 { (lang.tap_it_back()) }
        @if let Some(alphabet) = alphabet {
            (sequence::slots(lang, draft, length))
            @if view.can_answer {
                (sequence::keypad(lang, alphabet, |key| doing(Action::Key(state.round, key)), doing(Action::Recall(state.round))))
            }
        } @else {
            (field(lang, view))
        }
        (waiting(lang, view))
    }
}

fn racing(cx: &Context, view: &View) -> Markup {
    let (lang, Some(race)) = (cx.lang, view.race) else { return Markup::default() };
    html! {
        p #score { span .hint { (lang.column_score()) } " " strong { (race.board.score()) } }
        #race data-swipe {
            (tiles::grid_in_play(lang, race.board.grid(), &race.tiles))
            @if view.shown.party.has_answered() {
                .curtain #stuck role="alert" { p { (lang.stuck_in_race()) } }
            } @else if view.shown.is_time_up() {
                .curtain #time-up role="alert" { h2 { (lang.time_is_up()) } }
            } @else if !view.shown.is_running() {
                .curtain #stopped { h2 { (lang.party_is_paused()) } }
            }
        }
        (tiles::arrows(lang, None, |direction| doing(Action::Slide(direction))))
        (parts::racers(cx, &view.shown, RACERS))
    }
}

fn standing(lang: Lang, shown: &PartyScene) -> Markup {
    let line =
        shown.own.zip(shown.party.table()).map(|(own, table)| lang.party_standing(own, table.rows.len()));
    html! { @if let Some(line) = line { p #standing { (line) } } }
}

fn verdict(lang: Lang, shown: &PartyScene, task: &Task, own: Option<&Marked>) -> Markup {
    let is_right = own.is_some_and(|own| own.mark.is_right);
    let given = match (own.and_then(|own| own.reply.as_ref()), task) {
        (Some(Reply::Text(text)), _) => Some(text),
        (Some(Reply::Choice(at)), Task::Question { question, .. }) => question.choices().get(*at),
        _ => None,
    };
    html! {
        #verdict .won[is_right] role="alert" {
            h2 { (lang.party_verdict(own)) @if let Some(own) = own.filter(|_| is_right) { " +" (own.mark.points) } }
            @if let Some(given) = given.filter(|_| !is_right) { p { (lang.you_answered(given)) } }
            (standing(lang, shown))
        }
    }
}

fn scene(cx: &Context, view: &View) -> Markup {
    let (lang, shown) = (cx.lang, &view.shown);
    html! {
        @match &shown.scene {
            Scene::Gathering(_) => (gathering(cx, shown)),
            Scene::Ready => { (parts::ready(lang, shown)) (standing(lang, shown)) }
            Scene::Showing { text, alphabet } => {
                button #hide disabled[!view.can_answer] data-do=(doing(Action::Hide(shown.party.state.round))) data-key="Enter" {
                    (lang.hide_now())
                }
                .middle { (parts::showing(lang, shown, text, *alphabet)) }
            }
            Scene::Recalling { length, alphabet } => (recalling(lang, view, *length, *alphabet)),
            Scene::Asking { text, choices: [] } => { (question(text)) (field(lang, view)) (waiting(lang, view)) }
            Scene::Asking { text, choices: all } => { (question(text)) (choices(lang, view, all)) (waiting(lang, view)) }
            Scene::Racing => (racing(cx, view)),
            Scene::Marking => (only(lang.one_moment())),
            Scene::Results { round, spread, own } => {
                (verdict(lang, shown, &round.task, *own))
                (parts::spread(lang, round, spread))
                (parts::top(cx, shown))
            }
            Scene::Podium(table) => { (standing(lang, shown)) (parts::final_table(cx, table)) }
            Scene::CalledOff => (only(lang.party_was_called_off())),
        }
    }
}

pub(super) fn page(cx: &Context, view: &View) -> Markup {
    let (lang, shown) = (cx.lang, &view.shown);
    let state = &shown.party.state;
    let short = |name| cx.naming.names().short(name);
    let who = match &view.sharers[..] {
        [] => short(cx.label()),
        sharers => lang.answering_for(Vec::from_iter(sharers.iter().copied().map(short)).join(", ")),
    };
    let cue = match &shown.scene {
        Scene::Results { own, .. } if !own.is_some_and(|own| own.mark.is_right) => {
            format!("wrong-{}", state.round)
        }
        _ => parts::moment(shown),
    };
    let has_answers = matches!(shown.scene, Scene::Podium(_)) && state.plan.kind != Kind::Race;
    html! {
        (parts::styles())
        #party .party.own data-cue=(cue) {
            (parts::strip(lang, shown, Markup::default()))
            (parts::stage(shown, scene(cx, view)))
            footer #party-foot {
                @if has_answers {
                    a #report .button href=(path(Place::PartyReport(state.id))) { (lang.see_own_answers()) }
                } @else {
                    span #who { (who) }
                }
                button #leave class=(if shown.party.is_over() { "primary" } else { "quiet" }) data-do=(doing(Action::Leave)) {
                    (lang.party_action(shown, &Action::Leave))
                }
            }
        }
    }
}
