//! A party as a whole room sees it, on the projector or on its leader's page.

use maud::{Markup, html};
use parlor_node::client::{PartyScene, Scene};
use parlor_protocol::limits::{PARTY_PLAYERS, PUBLIC_PLACES};

use super::{
    choice, final_table, moment, only, question, racers, ready, showing, size_of, spread, stage, strip,
    styles, top,
};
use crate::web::context::Context;
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::sequence;

/// Up to so many names are drawn large.
const FEW_NAMES: usize = 20;
const NAMES_SHOWN: usize = 55;

fn gathering(cx: &Context, names: &[&str]) -> Markup {
    let lang = cx.lang;
    html! {
        (invitation(lang, &cx.door))
        section #arrivals {
            h2 role="status" { (lang.players_here(names.len())) }
            @if names.len() < *PARTY_PLAYERS.start() { p .empty { (lang.party_needs(PARTY_PLAYERS.start())) } }
            ul .crowd.few[names.len() <= FEW_NAMES] {
                @for name in names.iter().take(NAMES_SHOWN) {
                    li .name.person id={ "e-" (name) } { (cx.naming.names().short(name)) }
                }
            }
            @if names.len() > NAMES_SHOWN { p .empty { (lang.and_others(names.len() - NAMES_SHOWN)) } }
        }
    }
}

fn scene(cx: &Context, shown: &PartyScene) -> Markup {
    let lang = cx.lang;
    html! {
        @match &shown.scene {
            Scene::Gathering(names) => (gathering(cx, names)),
            Scene::Ready => (ready(lang, shown)),
            Scene::Showing { text, alphabet } => .middle { (showing(lang, shown, text, *alphabet)) },
            Scene::Recalling { length, .. } => .middle { h2 { (lang.tap_it_back()) } (sequence::slots(lang, "", *length)) },
            Scene::Asking { text, choices } => {
                (question(text))
                @if let Some(longest) = choices.iter().max_by_key(|text| text.len()) {
                    ul class={ "choices " (size_of(longest, 30)) } {
                        @for (at, text) in choices.iter().enumerate() { li class={ "tile s" (at) } { (choice(lang, at, text)) } }
                    }
                } @else {
                    p .empty { (lang.type_your_answer()) }
                }
            }
            Scene::Racing => { h2 { (lang.race_is_on()) } (racers(cx, shown, PUBLIC_PLACES)) }
            Scene::Marking => (only(lang.one_moment())),
            Scene::Results { round, spread: fell, .. } => { (spread(lang, round, fell)) (top(cx, shown)) }
            Scene::Podium(table) => (final_table(cx, table)),
            Scene::CalledOff => (only(lang.party_was_called_off())),
        }
    }
}

/// `controls` are the leader's. A screen without them is the projector, whose sound is on at first.
pub(in crate::web) fn screen(cx: &Context, shown: &PartyScene, controls: Option<Markup>) -> Markup {
    let lang = cx.lang;
    let cue = match &shown.scene {
        Scene::Gathering(names) => format!("gathering-{}", names.len()),
        _ => moment(shown),
    };
    let count = html! { @if let Some(count) = lang.party_count(shown) { span #answered { (count) } } };
    let takes_latecomers = !matches!(shown.scene, Scene::Gathering(_)) && !shown.party.is_over();
    html! {
        (styles())
        #party .party.big data-cue=(cue) data-loud[controls.is_none()] {
            (strip(lang, shown, count))
            (stage(shown, scene(cx, shown)))
            footer #party-foot {
                div #latecomers { @if takes_latecomers { (invitation(lang, &cx.door)) } }
                @if let Some(controls) = controls { (controls) }
            }
        }
    }
}
