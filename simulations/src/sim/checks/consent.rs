//! Nobody is matched with a player, or at a game, that they didn't choose.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Cue, Event, Part};
use parlor_protocol::games::Setup;
use parlor_protocol::records::TournamentId;

use crate::sim::findings::{Findings, Rule};

#[derive(Default)]
pub(super) struct Consent {
    /// The games that each player has asked for or been offered, by opponent, or with `None` sought.
    games: BTreeMap<(PlayerId, Option<PlayerId>), Vec<Setup>>,
    arenas: BTreeSet<(PlayerId, TournamentId)>,
}

impl Consent {
    pub(super) fn watch(&mut self, findings: &mut Findings, player: PlayerId, event: &Event) {
        match event {
            Event::Challenging(invite) | Event::Invited(invite) => {
                self.games.entry((player, Some(invite.opponent.id))).or_default().push(invite.setup);
            }
            Event::Seeking(Some(setup)) => self.games.entry((player, None)).or_default().push(*setup),
            Event::Arenas(arenas) => {
                let joined = arenas.iter().filter(|arena| arena.part == Part::Playing);
                self.arenas.extend(joined.map(|arena| (player, arena.id)));
            }
            Event::Match(Cue::Started, view) => {
                let chose =
                    |with| self.games.get(&(player, with)).is_some_and(|all| all.contains(&view.setup));
                match view.fixture {
                    Some(fixture) if self.arenas.contains(&(player, fixture.tournament)) => {
                        findings.count("arena match")
                    }
                    _ if chose(Some(view.opponent.id)) => {}
                    None if chose(None) => findings.count("quick pairing"),
                    _ => {
                        let detail = format!("{player:.8} plays {:.8} at {:?}", view.opponent.id, view.setup);
                        findings.fail(Rule::SeatsAreChosen, detail);
                    }
                }
            }
            _ => {}
        }
    }
}
