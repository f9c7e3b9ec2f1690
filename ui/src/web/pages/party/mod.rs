//! The party that the player leads or plays in.

mod playing;

use maud::{Markup, html};
use parlor_node::app::party::{Action, Party, View};
use parlor_node::app::{self, Place, Station};
use parlor_node::client::Scene;
use parlor_protocol::engine::PartyRole;
use parlor_protocol::games::twenty48::Direction;

use crate::web::context::{Context, Layout, Page};
use crate::web::paths::{PROJECTOR_PATH, path};
use crate::web::taps::doing;
use crate::web::widgets::choices::selects;
use crate::web::widgets::party::screen;

pub(super) struct PartyPage;

/// The one that moves the party on comes last, and a presenter's clicker presses it.
fn offers(cx: &Context, view: &View) -> Markup {
    let is_onward = |action: &&Action| matches!(action, Action::Start | Action::Next(..));
    let button = |action: &Action, id: &str| {
        let keys = is_onward(&action).then_some("ArrowRight PageDown");
        html! {
            button id=(id) .primary[is_onward(&action)] data-do=(doing(action.clone())) data-key=[keys] {
                (cx.lang.party_action(&view.shown, action))
            }
        }
    };
    html! {
        @for action in view.offers.iter().filter(|action| !is_onward(action)) {
            @match action {
                Action::Skip(_) => (button(action, "skip")),
                Action::Pause(_) => (button(action, "pause")),
                Action::End => (button(action, "end")),
                _ => (button(action, "leave")),
            }
        }
        @if let Some(action) = view.offers.iter().find(is_onward) { (button(action, "onward")) }
    }
}

fn controls(cx: &Context, view: &View) -> Markup {
    let (lang, party) = (cx.lang, view.shown.party);
    html! {
        #controls {
            (selects(lang, &view.form, Action::Choose))
            .buttons #offers {
                @if cx.station == Station::HostsPage && !party.is_over() {
                    a #to-desk .button.quiet href="/" { (lang.desk()) }
                    a #to-projector .button.quiet href=(PROJECTOR_PATH) target="projector" data-load { (lang.projector()) }
                }
                (offers(cx, view))
                @if matches!(view.shown.scene, Scene::Podium(_)) {
                    a #report .button.primary href=(path(Place::PartyReport(party.state.id))) { (lang.see_party_report()) }
                }
            }
        }
    }
}

impl Page for PartyPage {
    fn place(&self) -> Place {
        Place::Party
    }

    fn title(&self, cx: &Context) -> String {
        let view = cx.view_of::<Party>(self).flatten();
        view.map_or_else(
            || cx.lang.parties(),
            |it| cx.lang.party_name(it.shown.party.state.plan.kind, it.shown.title),
        )
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(view) = cx.view_of::<Party>(self).flatten() else { return Markup::default() };
        if view.shown.party.state.role == PartyRole::Leader {
            screen(cx, &view.shown, Some(controls(cx, &view)))
        } else {
            playing::page(cx, &view)
        }
    }

    fn swipe(&self, direction: Direction) -> Option<app::Action> {
        Some(Action::Slide(direction).into())
    }

    fn subject(&self, cx: &Context) -> String {
        cx.view().party().map(|party| party.state.id.to_string()).unwrap_or_default()
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }

    /// Only the leader's page shows who arrives.
    fn follows_lobby(&self, cx: &Context) -> bool {
        cx.view().party().is_none_or(|party| party.state.role == PartyRole::Leader)
    }
}
