//! Taking in what the node reports.

use parlor_node::Event;
use parlor_protocol::engine;

use super::app::App;
use crate::rescue::{self, warning_with_rescue};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::hosting;

impl App {
    pub(super) fn hear(&mut self, event: Event) {
        let lang = self.cx.lang;
        let cx = &mut self.cx;
        let event = match event {
            Event::Engine(engine::Event::Chat(_)) if !cx.settings.chat => return,
            Event::Engine(event) => {
                cx.app.hear(&event);
                cx.obey();
                return self.carry_out_orders();
            }
            // Only the lobby names them. A notice would let any machine interrupt a match or the projector.
            Event::OtherVersions(all) => return cx.node_state.other_versions = all,
            other => other,
        };
        let is_gone = rescue::is_needed(&event);
        match (warning_with_rescue(lang, &event, cx.session.as_ref()), event) {
            // Even over a match, which can't go on anyway: a passing note would be missed.
            (Some(message), _) if is_gone => {
                cx.open(Dialog::notice(lang, message));
                cx.ring();
            }
            (Some(message), _) => cx.warn(message),
            (None, Event::Loaded) => cx.is_loaded = true,
            (None, Event::Interrupted(players)) => cx.node_state.interrupted = players,
            (None, Event::Addresses(addresses)) => cx.node_state.addresses = addresses,
            (None, Event::Peers(peers)) => cx.node_state.peers = peers,
            (None, Event::Joined(address, true)) => cx.say(lang.joined(address)),
            (None, Event::Joined(address, false)) => cx.warn(lang.doctor_silent(address)),
            (None, _) => {}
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
