//! The lobby as clients are shown it: a row for each player, and the tournaments and parties that take entries.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::presences::Presences;
use crate::PlayerId;
use crate::engine::event::{Event, Opening, Player};
use crate::engine::io::{ClientId, To};
use crate::engine::outbox::Outbox;
use crate::engine::party::OpenParty;
use crate::identity::Signature;
use crate::limits::{MAX_OPENINGS, MAX_TITLE_CHARS};
use crate::records::{Claim, Format, MatchId, PartyId, TournamentId};
use crate::replica::Replica;
use crate::text::tidy;
use crate::wire::{Hosting, Status};

/// What the lobby follows from.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) presences: &'a Presences,
    pub(super) replica: &'a Replica,
    /// The players who are signed in here.
    pub(super) locals: &'a BTreeMap<PlayerId, Local>,
    pub(super) now: Duration,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Local {
    pub(super) client: ClientId,
    pub(super) since: Duration,
}

#[derive(Debug, Default)]
pub(in crate::engine) struct Lobby {
    /// What the clients were last told.
    shown: BTreeMap<PlayerId, Player>,
    /// The rows whose points may have changed since.
    scored: BTreeSet<PlayerId>,
    /// Whether any row may have, since one profile or ruling changes how all its namesakes show.
    renamed: bool,
    /// When we last looked for presences that had expired.
    expired_by: Duration,
    /// `None` once a plan, an entry or a name has come or gone.
    openings: Option<Vec<Opening>>,
    parties: Option<Arc<Vec<OpenParty>>>,
    /// Whether anything has changed that a client's tournaments may show.
    changed: bool,
}

impl Sources<'_> {
    /// A player as a client should see them. `None` if their account is deleted, removed or unknown.
    pub(super) fn describe(self, id: PlayerId) -> Option<Player> {
        if self.replica.hides(id) {
            return None;
        }
        let card = match self.replica.profile(id) {
            Some(profile) => profile.card.as_ref()?,
            None => self.presences.card(id)?,
        };
        let presence = self.presences.current(id, self.now);
        Some(Player {
            id,
            name: self.replica.label(id).unwrap_or_else(|| card.name.to_string()),
            bot: card.bot,
            status: presence.map_or(Status::Offline, |presence| presence.status),
            points: self.replica.tally(id, None, card.bot).points(),
            outside: self.replica.keeps_out(id),
        })
    }

    /// Who has entered each open tournament, with their signatures unchecked.
    pub(super) fn entries(self) -> BTreeMap<TournamentId, BTreeMap<PlayerId, Signature>> {
        let mut entries = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (player, presence) in self.presences.present(self.now) {
            if let Some((id, entry)) = presence.entry.filter(|_| !self.replica.keeps_out(player)) {
                entries.entry(id).or_default().insert(player, entry);
            }
        }
        entries
    }

    fn openings(self) -> Vec<Opening> {
        let mut open = Vec::from_iter(self.presences.present(self.now).filter_map(|(player, presence)| {
            presence.hosting.as_ref().filter(|hosting| hosting.plan.organiser == player)
        }));
        open.retain(|Hosting { plan, .. }| {
            !self.replica.has_tournament(plan.id())
                && !self.replica.keeps_out(plan.organiser)
                && self.replica.check_event(plan.organiser, plan.setup.game()).is_ok()
        });
        // Strangers can't crowd out our own players' tournaments.
        open.sort_by_key(|hosting| !self.locals.contains_key(&hosting.plan.organiser));
        let entries = self.entries();
        let name = |player: PlayerId| self.describe(player).map(|player| player.name);
        let openings = open.into_iter().filter_map(|hosting| {
            let (plan, id) = (hosting.plan, hosting.plan.id());
            let entrants = entries.get(&id).into_iter().flat_map(BTreeMap::keys).copied();
            let entrants = entrants.filter_map(name).collect();
            Some(Opening {
                id,
                plan,
                organiser: name(plan.organiser)?,
                entrants,
                entered: false,
                name: hosting.name.as_ref().and_then(|name| tidy(name, MAX_TITLE_CHARS)),
                length: hosting
                    .seconds
                    .filter(|_| plan.format == Format::Arena)
                    .map(|it| Duration::from_secs(it.into())),
            })
        });
        openings.take(MAX_OPENINGS).collect()
    }

    fn parties(self) -> Vec<OpenParty> {
        let (mut led, mut joined) = (Vec::new(), BTreeMap::<PartyId, Vec<PlayerId>>::new());
        for (player, presence) in self.presences.present(self.now) {
            led.extend(presence.leads.as_ref().filter(|leads| leads.plan.leader == player));
            if let Some(joins) = presence.joins {
                joined.entry(joins.party).or_default().push(player);
            }
        }
        led.retain(|leads| self.replica.check_party(leads.plan.leader, leads.plan.kind).is_ok());
        // Strangers can't crowd out our own players' parties.
        led.sort_by_key(|leads| !self.locals.contains_key(&leads.plan.leader));
        let parties = led.into_iter().filter_map(|leads| {
            let id = leads.plan.id();
            let players = joined.get(&id).into_iter().flatten().filter_map(|player| self.describe(*player));
            Some(OpenParty {
                id,
                plan: leads.plan,
                leader: self.describe(leads.plan.leader)?.name,
                title: leads.title.as_ref().and_then(|title| tidy(title, MAX_TITLE_CHARS)),
                rounds: leads.rounds,
                started: leads.started,
                players: players.filter(|it| it.bot || !it.outside).map(|it| (it.id, it.name)).collect(),
            })
        });
        parties.take(MAX_OPENINGS).collect()
    }
}

impl Lobby {
    pub(in crate::engine) fn rows(&self) -> impl Iterator<Item = &Player> {
        self.shown.values()
    }

    pub(super) fn refresh_row(&mut self, out: &mut Outbox, sources: Sources, id: PlayerId) {
        let to = sources.locals.get(&id).map_or(To::Everyone, |local| To::AllBut(local.client));
        match sources.describe(id) {
            Some(row) if self.shown.get(&id) != Some(&row) => {
                self.shown.insert(id, row.clone());
                out.tell(to, Event::Player(row));
                self.changed = true;
            }
            None if self.shown.remove(&id).is_some() => out.tell(to, Event::PlayerDeleted(id)),
            _ => {}
        }
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.shown.remove(&player);
        self.scored.remove(&player);
    }

    /// Notes what a new record can change, so that a result needn't redo the whole lobby.
    pub(super) fn note_record(&mut self, replica: &Replica, claim: &Claim) {
        match claim {
            Claim::Profile(_) | Claim::Charter(_) | Claim::Succession(_) | Claim::ClassRuling(_) => {
                self.note_renaming()
            }
            Claim::Tournament(_) => self.recheck_openings(),
            Claim::Match(_)
            | Claim::Forfeit(_)
            | Claim::Attendance(_)
            | Claim::Run(_)
            | Claim::TournamentRuling(_)
            | Claim::ArenaEntry(_)
            | Claim::Request(_)
            | Claim::Roaming(_)
            | Claim::Party(_)
            | Claim::Round(_) => {}
        }
        if let Some(id) = claim.match_id() {
            self.note_result(replica, id);
        }
    }

    pub(super) fn note_renaming(&mut self) {
        self.renamed = true;
        self.recheck_openings();
    }

    pub(super) fn note_result(&mut self, replica: &Replica, id: MatchId) {
        let players = replica.players_of(id).into_iter().flatten();
        let scorers = players.map(|player| replica.heir(player));
        self.scored.extend(scorers.filter(|player| self.shown.contains_key(player)));
    }

    /// Brings up to date the rows that records have changed.
    pub(super) fn refresh(&mut self, out: &mut Outbox, sources: Sources) {
        let mut changed = std::mem::take(&mut self.scored);
        if std::mem::take(&mut self.renamed) {
            changed.extend(sources.presences.players());
        }
        for player in changed {
            self.refresh_row(out, sources, player);
        }
    }

    pub(super) fn note_expiries(&mut self, out: &mut Outbox, sources: Sources) {
        let since = std::mem::replace(&mut self.expired_by, sources.now);
        for (player, seen) in sources.presences.all() {
            if since < seen.expires && seen.expires <= sources.now {
                self.recheck_openings();
                self.refresh_row(out, sources, player);
            }
        }
    }

    pub(super) fn recheck_openings(&mut self) {
        self.openings = None;
        self.parties = None;
        self.changed = true;
    }

    /// The open tournaments, as someone sees them who has entered none.
    pub(super) fn openings(&mut self, sources: Sources) -> &[Opening] {
        self.openings.get_or_insert_with(|| sources.openings())
    }

    pub(super) fn parties(&mut self, sources: Sources) -> Arc<Vec<OpenParty>> {
        self.parties.get_or_insert_with(|| sources.parties().into()).clone()
    }

    pub(super) fn note_change(&mut self) {
        self.changed = true;
    }

    pub(super) fn has_changed(&self) -> bool {
        self.changed
    }

    pub(super) fn mark_told(&mut self) {
        self.changed = false;
    }
}
