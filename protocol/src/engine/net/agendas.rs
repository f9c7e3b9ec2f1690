//! Each player's agenda as it is on the disk, for when they sign in again.

use std::collections::BTreeMap;

use crate::PlayerId;
use crate::engine::io::Write;
use crate::engine::outbox::Outbox;

pub(in crate::engine) struct Agendas(BTreeMap<PlayerId, Vec<u8>>);

impl Agendas {
    pub(super) fn new(stored: BTreeMap<PlayerId, Vec<u8>>) -> Agendas {
        Agendas(stored)
    }

    pub(in crate::engine) fn get(&self, player: PlayerId) -> Option<&[u8]> {
        self.0.get(&player).map(Vec::as_slice)
    }

    pub(in crate::engine) fn save(&mut self, out: &mut Outbox, player: PlayerId, agenda: Option<Vec<u8>>) {
        match agenda.clone() {
            Some(agenda) => self.0.insert(player, agenda),
            None => self.0.remove(&player),
        };
        out.write(Write::Agenda(player, agenda));
    }
}
