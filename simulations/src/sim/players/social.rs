//! What a player does besides playing: tournaments, watching and chat.

use std::collections::BTreeSet;
use std::time::Duration;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{
    Audience, Command, Event, NextMatch, Opening, Ruling, RunningArena, Status, TournamentOptions,
};
use parlor_protocol::games::Setup;
use parlor_protocol::records::Format;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::hands::Hands;

#[derive(Default)]
pub(super) struct Social {
    openings: Vec<Opening>,
    next: Option<NextMatch>,
    playing: BTreeSet<PlayerId>,
    arenas: Vec<RunningArena>,
    pub(super) is_seeking: bool,
}

impl Social {
    pub(super) fn hear(&mut self, event: &Event) {
        match event {
            Event::Openings(openings) => self.openings.clone_from(openings),
            Event::Arenas(arenas) => self.arenas.clone_from(arenas),
            Event::Seeking(setup) => self.is_seeking = setup.is_some(),
            Event::NextMatch(next) => self.next.clone_from(next),
            Event::Player(row) if row.status == Status::Playing => drop(self.playing.insert(row.id)),
            Event::Player(row) => drop(self.playing.remove(&row.id)),
            _ => {}
        }
    }

    /// Whether a match could still begin with no command of its own.
    pub(super) fn is_busy(&self) -> bool {
        self.is_seeking || !self.arenas.is_empty()
    }

    /// Something that its tournament's organiser or entrants may rule.
    fn ruling(hands: &mut Hands) -> Option<Command> {
        let (replica, me) = (hands.engine.replica(), hands.key.player());
        let plan = *replica.tournaments(None).choose(hands.random)?;
        let (id, bracket) = (plan.id(), replica.bracket(plan.id())?);
        let player = bracket.entrants.choose(hands.random)?.player;
        Some(match hands.random.random_range(0..10) {
            0 if replica.class().is_some_and(|class| class.organiser == me) => Command::Rule(id, Ruling::End),
            _ if plan.organiser != me => {
                Command::Rule(id, Ruling::Vote { player, round: bracket.round_due(player)? })
            }
            0 => Command::Rule(id, Ruling::End),
            1..4 if hands.chance(0.7) => Command::Rule(id, Ruling::Remove { player }),
            1..4 => Command::Rule(id, Ruling::LetBack { player }),
            _ => {
                let (seed, round) = *bracket.walkovers.choose(hands.random)?;
                Command::Rule(id, Ruling::UndoWalkover { player: bracket.entrants[seed].player, round })
            }
        })
    }

    /// Its tournament match, which comes before any pastime.
    pub(super) fn duty(&self, hands: &mut Hands) -> Option<Command> {
        let next = self.next.as_ref().filter(|next| next.status == Status::Online && hands.chance(0.7))?;
        Some(Command::PlayPairing(next.tournament))
    }

    /// Something that can be done during a match too, or is refused there.
    pub(super) fn whim(&self, hands: &mut Hands) -> Option<Command> {
        let me = hands.key.player();
        let ours = self.openings.iter().find(|opening| opening.plan.organiser == me);
        Some(match hands.random.random_range(0..1000) {
            0..300 if ours.is_some_and(|ours| ours.plan.format.entrants().contains(&ours.entrants.len())) => {
                Command::StartTournament
            }
            300..600 if !self.openings.iter().any(|opening| opening.entered) => {
                Command::EnterTournament(self.openings.choose(hands.random)?.id)
            }
            600..610 if self.openings.is_empty() && self.next.is_none() => {
                let options = TournamentOptions::new(
                    "Cúp",
                    Some(Duration::from_secs(hands.random.random_range(10..60))),
                );
                Command::OpenTournament(hands.any_setup()?, *Format::ALL.choose(hands.random)?, options)
            }
            610..615 => ours.map(|_| Command::CancelTournament)?,
            615..620 => Command::LeaveTournament(self.openings.choose(hands.random)?.id),
            620..625 => Command::LeaveTournament(self.next.as_ref()?.tournament),
            625..650 => {
                let replica = hands.engine.replica();
                let id = replica.tournaments(None).iter().find(|plan| plan.organiser == me)?.id();
                let bracket = replica.bracket(id)?;
                let player = bracket.entrants.choose(hands.random)?.player;
                Command::Rule(id, Ruling::Walkover { player, round: bracket.round_due(player)? })
            }
            650..750 => Command::Watch(Some(*self.playing.iter().choose(hands.random)?)),
            750..755 => Command::Watch(None),
            755..795 => {
                let audience = *[Audience::Lobby, Audience::Opponent].choose(hands.random)?;
                // No two lines are alike, so the referee can tell a repeat.
                Command::Say(audience, format!("said {}", hands.random.random::<u64>()))
            }
            795..800 => Command::Mute(*self.playing.iter().choose(hands.random)?, hands.chance(0.3)),
            800..880 => Command::EnterTournament(self.arenas.choose(hands.random)?.id),
            880..890 => Command::Pause(self.arenas.choose(hands.random)?.id),
            890..895 => Command::LeaveTournament(self.arenas.choose(hands.random)?.id),
            895..915 => Command::Seek(Setup::TicTacToe, hands.random.random_range(1000..2000)),
            915..950 => Social::ruling(hands)?,
            _ => return None,
        })
    }
}
