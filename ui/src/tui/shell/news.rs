//! Taking in what the node reports.

use parlor_node::Event;
use parlor_node::client::Change;
use parlor_protocol::engine;

use super::app::App;
use crate::rescue::{self, warning_with_rescue};
use crate::tui::context::Context;
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::{hosting, own_match};

impl App {
    pub(super) fn hear(&mut self, event: Event) {
        let lang = self.cx.lang;
        let cx = &mut self.cx;
        // Only the lobby names them. A notice would let any machine interrupt a match or the projector.
        if let Event::OtherVersions(all) = event {
            cx.node_state.other_versions = all;
            return;
        }
        let is_gone = rescue::is_needed(&event);
        match warning_with_rescue(lang, event, cx.session.as_ref()) {
            // Even over a match, which can't go on anyway: a passing note would be missed.
            Ok(message) if is_gone => {
                cx.open(Dialog::notice(lang, message));
                cx.ring();
            }
            Ok(message) => cx.warn(message),
            Err(Event::Loaded) => cx.node_state.loaded = true,
            Err(Event::Interrupted(players)) => cx.node_state.interrupted = players,
            Err(Event::Addresses(addresses)) => cx.node_state.addresses = addresses,
            Err(Event::Peers(peers)) => cx.node_state.peers = peers,
            Err(Event::Joined(address, true)) => cx.say(lang.joined(address)),
            Err(Event::Joined(address, false)) => cx.warn(lang.doctor_silent(address)),
            Err(Event::Engine(event)) => hear_engine(cx, &event),
            Err(_) => {}
        }
        self.carry_out_orders();
    }

    /// Tells the host once of each guest who asks to come back, but not in the middle of a match.
    pub(super) fn hear_door(&mut self) {
        let asking = hosting::returning(&self.cx);
        if self.cx.view().is_playing() {
            return;
        }
        if let Some(guest) = asking.iter().find(|guest| !self.told_of.contains(&guest.id)) {
            self.cx.say(self.cx.lang.guest_asks_back(&guest.name));
            self.cx.ring();
        }
        self.told_of = asking.iter().map(|guest| guest.id).collect();
    }
}

fn hear_engine(cx: &mut Context, event: &engine::Event) {
    match event {
        engine::Event::Chat(_) if !cx.settings.chat => return,
        engine::Event::NoPath(no_path) => {
            cx.note = None;
            cx.warn(cx.lang.no_path(no_path));
        }
        engine::Event::Refused(refusal) => {
            if let Some(note) = cx.lang.refused(*refusal) {
                cx.say(note);
            }
        }
        _ => {}
    }
    if let Some(change) = cx.apply(event) {
        announce(cx, change);
    }
}

fn announce(cx: &mut Context, change: Change) {
    let lang = cx.lang;
    match change {
        Change::Invited => cx.ring(),
        Change::NewOpponent if !cx.view().is_playing() => cx.ring(),
        Change::AcceptedInVain => cx.say(lang.challenge_gone()),
        Change::Declined(invite, reason) => {
            if let Some(note) = lang.declined(reason, &invite.opponent.name) {
                cx.say(note);
            }
        }
        // The waiting page says it already.
        Change::ClassStatus(_) if !cx.is_outside() => {
            if let Some(membership) = cx.view().membership() {
                cx.say(lang.membership_line(membership));
            }
        }
        Change::MatchBegan => {
            cx.note = None;
            if let Some(why) = cx.view().own_match().and_then(|own| own.state.uncounted) {
                cx.say(lang.uncounted_line(why));
            }
            own_match::open(cx);
            cx.ring();
        }
        _ => {}
    }
}
