//! What is around each scene of a party, and the scenes that every screen draws alike.

use maud::{Markup, html};
use parlor_node::app::frame;
use parlor_node::client::{PartyScene, Scene};
use parlor_protocol::engine::{OpenParty, PartyStage};
use parlor_protocol::games::memory::Alphabet;

use super::choices::size_of;
use crate::text::Lang;
use crate::web::assets;
use crate::web::context::Context;
use crate::web::taps::doing;
use crate::web::widgets::clock::{Running, clock, seconds, time_bar};
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::sequence;

/// Only the pages of parties load these.
pub(in crate::web) fn styles() -> Markup {
    html! { link #party-styles rel="stylesheet" href=(assets::path("party.css")); }
}

/// A party that is on, with the way into it.
pub(in crate::web) fn joinable(cx: &Context, open: &OpenParty) -> Markup {
    let lang = cx.lang;
    html! {
        section .card.callout id=(format!("party-{:.12}", open.id)) {
            (icon(Icon::Party))
            div { span .name { (lang.party_name(open.plan.kind, open.title.as_deref())) } small { (lang.open_party_line(open)) } }
            @if cx.view().can_join_party(open.id) {
                button .primary data-do=(doing(frame::Action::JoinParty(open.id))) { (lang.join_party()) }
            }
        }
    }
}

fn scene_name(shown: &PartyScene) -> &'static str {
    match shown.scene {
        Scene::Gathering(_) => "gathering",
        Scene::Ready => "counting",
        Scene::Showing { .. } => "showing",
        Scene::Recalling { .. } => "recalling",
        Scene::Asking { .. } => "asking",
        Scene::Racing => "racing",
        Scene::Marking => "marking",
        Scene::Results { .. } => "results",
        Scene::Podium(_) => "finish",
        Scene::CalledOff => "off",
    }
}

/// It is another whenever the party has something else to show.
pub(in crate::web) fn moment(shown: &PartyScene) -> String {
    format!("{}-{}", scene_name(shown), shown.party.state.round)
}

/// Each scene is a new element, so that it enters afresh and keeps nothing that was typed into the last.
pub(in crate::web) fn stage(shown: &PartyScene, scene: Markup) -> Markup {
    html! { div id=(moment(shown)) class={ "scene " (scene_name(shown)) } { (scene) } }
}

/// The strip along the top: how far the party has got, `rest`, its clock and the switch for sound.
pub(in crate::web) fn strip(lang: Lang, shown: &PartyScene, rest: Markup) -> Markup {
    let running = if shown.is_running() { Running::Yes } else { Running::No };
    let is_open = shown.party.state.stage == PartyStage::Open;
    let name = lang.party_name(shown.party.state.plan.kind, shown.title);
    html! {
        header #strip {
            h1 { (lang.party_progress(shown).unwrap_or(name)) }
            div { (rest) }
            span #party-clock { @if let Some((left, _)) = shown.time.filter(|_| is_open) { (clock(left, running)) } }
            button #sound .quiet aria-label=(lang.sound()) title=(lang.sound()) { (icon(Icon::Sound)) }
            @if let Some((left, whole)) = shown.time {
                span id={ "time-" (moment(shown)) } data-timed[is_open] { (time_bar(left, whole, running)) }
            }
        }
        @if let Some(hold) = lang.party_hold(shown) { p #hold role="alert" { (hold) } }
    }
}

pub(in crate::web) fn ready(lang: Lang, shown: &PartyScene) -> Markup {
    html! {
        .middle {
            h2 { (lang.party_ready()) }
            @if let Some((left, _)) = shown.time.filter(|_| shown.is_running()) { p .countdown { (seconds(left)) } }
        }
    }
}

/// What is to be remembered. A pause hides it, or that would be time to learn it in.
pub(in crate::web) fn showing(
    lang: Lang,
    shown: &PartyScene,
    text: &str,
    alphabet: Option<Alphabet>,
) -> Markup {
    let left = shown.time.filter(|_| shown.is_running()).map(|(left, _)| left);
    html! {
        h2 { @if alphabet.is_some() { (lang.remember_this()) } @else { (lang.remember_word()) } }
        @match (left, alphabet) {
            (None, _) => {}
            (Some(left), Some(_)) => (sequence::prompt(text, left)),
            (Some(left), None) => {
                p #prompt class={ "word " (size_of(text, 20)) } role="alert" data-fleeting data-left=(left.as_millis())
                    data-running { (text) }
            }
        }
    }
}

/// A scene that is only a line.
pub(in crate::web) fn only(line: String) -> Markup {
    html! { .middle { h2 role="status" { (line) } } }
}
