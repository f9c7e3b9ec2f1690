//! Opening, entering and playing tournaments.
//!
//! Until it starts, a tournament lives in presences: the organiser's holds its plan, and each
//! entrant's their signed entry. The start puts them all in one record, and from then on
//! everything follows from records, so no node is needed in particular.

use std::collections::BTreeMap;

use super::{Engine, Event, NextMatch, Opening, Refusal, Status};
use crate::PlayerId;
use crate::games::Setup;
use crate::identity::{Domain, Signature};
use crate::limits::{ENTRANTS, MAX_FOLLOWED_TOURNAMENTS, MAX_OPENINGS};
use crate::records::{Fixture, Format, Plan, Ruling, Tournament, TournamentId};

#[derive(Debug, Default)]
pub(super) struct Tournaments {
    pub(super) hosting: Option<Plan>,
    pub(super) entry: Option<(TournamentId, Signature)>,
    /// Whether the lobby has changed in a way that may be news of a tournament.
    pub(super) stale: bool,
    /// Whether that may be news of an open one, which takes a look at every presence.
    openings_stale: bool,
    /// What the client was last told.
    openings: Vec<Opening>,
    next: Option<NextMatch>,
}

impl Tournaments {
    /// A plan, an entry or a name has come or gone.
    pub(super) fn recheck_openings(&mut self) {
        (self.stale, self.openings_stale) = (true, true);
    }
}

impl Engine {
    pub(super) fn open_tournament(&mut self, setup: Setup, format: Format) -> Result<(), Refusal> {
        let organiser = self.me.as_ref().ok_or(Refusal::SignedOut)?.player;
        if self.tournaments.hosting.is_some() {
            return Err(Refusal::Hosting);
        }
        self.tournaments.hosting =
            Some(Plan { setup, format, organiser, at: self.now.wall, nonce: self.nonce() });
        self.announce_tournaments();
        Ok(())
    }

    pub(super) fn cancel_tournament(&mut self) -> Result<(), Refusal> {
        self.tournaments.hosting.take().ok_or(Refusal::NoTournament)?;
        self.announce_tournaments();
        Ok(())
    }

    pub(super) fn enter_tournament(&mut self, id: TournamentId) -> Result<(), Refusal> {
        let opening =
            self.openings().into_iter().find(|opening| opening.id == id).ok_or(Refusal::NoTournament)?;
        if !opening.entered && opening.entrants.len() >= *ENTRANTS.end() {
            return Err(Refusal::TournamentFull);
        }
        self.tournaments.entry = self.me.as_ref().map(|me| (id, Tournament::entry(&me.key, id)));
        self.announce_tournaments();
        Ok(())
    }

    pub(super) fn leave_tournament(&mut self, id: TournamentId) -> Result<(), Refusal> {
        let me = self.me.as_ref().ok_or(Refusal::SignedOut)?.player;
        if self.replica.has_tournament(id) {
            return self.rule(id, me, true);
        }
        self.tournaments.entry.take_if(|(entered, _)| *entered == id).ok_or(Refusal::NoTournament)?;
        self.announce_tournaments();
        Ok(())
    }

    pub(super) fn start_tournament(&mut self) -> Result<(), Refusal> {
        let (Some(me), Some(plan)) = (&self.me, self.tournaments.hosting) else {
            return Err(Refusal::NoTournament);
        };
        let id = plan.id();
        let entries = self.entries().remove(&id).into_iter().flatten();
        let entries = entries.filter(|(player, entry)| player.signed(Domain::Entry, &id.0, entry));
        let entries = Vec::from_iter(entries.take(*ENTRANTS.end()));
        let record = Tournament::start(&me.key, plan, &entries).map_err(|_| Refusal::TooFewEntrants)?;
        self.publish(vec![record]);
        self.tournaments.hosting = None;
        // Its record tells everyone that it is no longer open. A presence could overtake that.
        self.tournaments.recheck_openings();
        self.refresh_tournaments();
        Ok(())
    }

    /// Rules a player absent, from the round that they should play next.
    pub(super) fn rule(
        &mut self,
        tournament: TournamentId,
        player: PlayerId,
        withdrawal: bool,
    ) -> Result<(), Refusal> {
        let me = self.me.as_ref().ok_or(Refusal::SignedOut)?;
        let bracket = self.replica.bracket(tournament).ok_or(Refusal::NoTournament)?;
        if !withdrawal && bracket.plan.organiser != me.player {
            return Err(Refusal::NotOrganiser);
        }
        let round = match withdrawal {
            true => bracket.unsettled(player).next().map(|(round, _)| round),
            false => bracket.opponents(player).next().map(|(round, _)| round),
        };
        let round = round.ok_or(Refusal::NoPairing)? as u8;
        let ruling = Ruling { signer: me.player, at: self.now.wall, tournament, player, round, withdrawal };
        let record = ruling.sign(&me.key).map_err(|_| Refusal::NoPairing)?;
        self.publish(vec![record]);
        Ok(())
    }

    /// The match that we and a player should play now: its fixture, its game, and whether we
    /// move first.
    pub(super) fn pairing(&self, id: TournamentId, opponent: PlayerId) -> Option<(Fixture, Setup, bool)> {
        let (me, bracket) = (self.me.as_ref()?.player, self.replica.bracket(id)?);
        let (fixture, first) = bracket.fixture([me, opponent])?;
        Some((fixture, bracket.plan.setup, first == me))
    }

    pub(super) fn play_pairing(&mut self, id: TournamentId) -> Result<(), Refusal> {
        let opponent = self.next_in(id).ok_or(Refusal::NoPairing)?.opponent;
        let (fixture, setup, _) = self.pairing(id, opponent).ok_or(Refusal::NoPairing)?;
        self.challenge(opponent, setup, None, Some(fixture))
    }

    /// Our earliest pairing whose opponent is here, or failing that, our earliest.
    fn next_in(&self, id: TournamentId) -> Option<NextMatch> {
        let (me, bracket) = (self.me.as_ref()?.player, self.replica.bracket(id)?);
        let status = |player| self.describe(player).map_or(Status::Offline, |player| player.status);
        let (round, entrant) =
            bracket.opponents(me).min_by_key(|(_, entrant)| status(entrant.player) == Status::Offline)?;
        let (setup, opponent, name) = (bracket.plan.setup, entrant.player, entrant.name.clone());
        Some(NextMatch { tournament: id, setup, round: round + 1, opponent, name, status: status(opponent) })
    }

    fn announce_tournaments(&mut self) {
        self.announce();
        self.tournaments.recheck_openings();
        self.refresh_tournaments();
    }

    fn entries(&self) -> BTreeMap<TournamentId, BTreeMap<PlayerId, Signature>> {
        let ours = self.me.as_ref().map(|me| (me.player, self.tournaments.entry));
        let theirs = self.lobby.sightings.present(self.now.steady).map(|(player, it)| (player, it.entry));
        let mut entries = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (player, (id, entry)) in theirs.chain(ours).filter_map(|(player, entry)| Some((player, entry?))) {
            entries.entry(id).or_default().insert(player, entry);
        }
        entries
    }

    fn openings(&self) -> Vec<Opening> {
        let theirs = self.lobby.sightings.present(self.now.steady).filter_map(|(player, presence)| {
            presence
                .plan()
                .filter(|plan| plan.organiser == player && self.config.games.contains(&plan.setup.game()))
        });
        let name = |player: PlayerId| self.describe(player).map(|player| player.name);
        let open = self.tournaments.hosting.into_iter().chain(theirs).map(|plan| (plan.id(), plan));
        let entries = self.entries();
        let opening = |(id, plan): (TournamentId, Plan)| {
            let entrants = entries.get(&id).into_iter().flat_map(BTreeMap::keys).copied();
            let entrants = entrants.filter_map(name).collect();
            let entered = self.tournaments.entry.is_some_and(|(entered, _)| entered == id);
            Some(Opening { id, plan, organiser: name(plan.organiser)?, entrants, entered })
        };
        open.filter(|(id, _)| !self.replica.has_tournament(*id))
            .filter_map(opening)
            .take(MAX_OPENINGS)
            .collect()
    }

    /// The next match shows whether its opponent is here.
    pub(super) fn on_row_change(&mut self) {
        self.tournaments.stale |= self.tournaments.next.is_some();
    }

    pub(super) fn refresh_tournaments(&mut self) {
        self.tournaments.stale = false;
        let openings = std::mem::take(&mut self.tournaments.openings_stale).then(|| self.openings());
        if let Some(openings) = openings.filter(|openings| *openings != self.tournaments.openings) {
            self.tournaments.openings = openings.clone();
            self.emit(Event::Openings(openings));
        }
        let entered =
            self.me.as_ref().map(|me| self.replica.tournaments(Some(me.player))).unwrap_or_default();
        let next = entered.iter().take(MAX_FOLLOWED_TOURNAMENTS).find_map(|plan| self.next_in(plan.id()));
        if next != self.tournaments.next {
            self.tournaments.next = next.clone();
            self.emit(Event::NextMatch(next));
        }
        self.drop_settled_challenges();
    }
}
