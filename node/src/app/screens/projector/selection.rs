//! Which tournament a projector has on.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Opening, Status};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{Bracket, Replica};

use crate::app::context::Context;
use crate::app::reading::Reading;
use crate::client::View;

const PODIUM_TIME: Duration = Duration::from_secs(120);
/// A projector opens on the podium of a tournament whose last match began within so many seconds.
const JUST_ENDED: u32 = 15 * 60;
/// A tournament that was under way before the projector is taken up if it is dated within so many seconds.
const RECENT: u32 = 6 * 60 * 60;

/// Whose tournaments a projector takes up by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Follows {
    /// The class's organiser, or outside a class whoever comes first.
    #[default]
    Default,
    /// The one who came first, for as long as they are here.
    First(PlayerId),
    Chosen(PlayerId),
    Nobody,
}

/// What a projector has on.
#[derive(Clone, Copy, Debug)]
pub enum Feature<'a> {
    /// No tournament.
    Lobby,
    /// One that takes entries.
    Entries(&'a Opening),
    /// One that is under way.
    Play(&'a Bracket),
    /// One that has ended.
    Podium(&'a Bracket),
}

/// What a projector needs of the replica.
#[derive(Clone, Debug, Default)]
struct Lineup {
    /// The newest first.
    brackets: Vec<Bracket>,
    class_organiser: Option<PlayerId>,
    /// The one of those that was last played in, if that was a moment ago.
    latest: Option<TournamentId>,
}

#[derive(Default)]
pub(super) struct Selection {
    follows: Follows,
    reading: Reading<Lineup>,
    /// What was read, by this node's clock.
    lineup: Option<Lineup>,
    /// Those that have ended, and needn't be read again.
    past: BTreeSet<TournamentId>,
    /// Those that were seen to take entries, and so are today's whatever their dates.
    seen_open: BTreeSet<TournamentId>,
    shown: Option<TournamentId>,
    /// Whether someone chose that one by hand.
    is_chosen: bool,
    /// Whether it was last seen to take entries.
    was_open: bool,
    over_since: Option<Instant>,
}

struct Candidate {
    id: TournamentId,
    organiser: PlayerId,
    is_open: bool,
    is_recent: bool,
}

/// `looks_back_from` is the time in seconds since 1970, for a projector that has just been opened.
fn read(replica: &Replica, past: &BTreeSet<TournamentId>, looks_back_from: Option<u32>) -> Lineup {
    let ids = replica.tournaments(None).into_iter().map(|plan| plan.id());
    let brackets = Vec::from_iter(ids.filter(|id| !past.contains(id)).filter_map(|id| replica.bracket(id)));
    let latest = looks_back_from.and_then(|wall| {
        let last_played = |it: &Bracket| Some((replica.tournament_results(it).last()?.record.at(), it.id));
        let recent = brackets.iter().filter(|bracket| bracket.plan.at.abs_diff(wall) < RECENT);
        recent
            .filter_map(last_played)
            .max()
            .filter(|(at, _)| at.abs_diff(wall) < JUST_ENDED)
            .map(|(_, id)| id)
    });
    Lineup { brackets, class_organiser: replica.class().map(|class| class.organiser), latest }
}

impl Selection {
    /// Only the choice of an organiser outlasts closing the projector.
    pub(super) fn for_next_time(&self) -> Selection {
        let follows =
            if matches!(self.follows, Follows::Chosen(_)) { self.follows } else { Follows::Default };
        Selection { follows, ..Selection::default() }
    }

    /// Catches up with the replica and the time. Gives whether another tournament is on.
    pub(super) fn update(&mut self, cx: &mut Context) -> bool {
        let (before, wall) = (self.shown, (cx.surroundings.wall_clock)());
        // The one that was taking entries has started or gone, and only the replica says which.
        let is_open = cx.view().openings().iter().any(|opening| Some(opening.id) == self.shown);
        if std::mem::replace(&mut self.was_open, is_open) && !is_open {
            self.reading.outdate();
        }
        let is_new = self.reading.renew(cx, |_| {
            let (past, looks_back_from) = (self.past.clone(), self.lineup.is_none().then_some(wall));
            move |node| node.query(move |replica| read(replica, &past, looks_back_from))
        });
        if let Some(lineup) = self.reading.get().filter(|_| is_new) {
            self.take(cx.view(), lineup.clone());
        }
        self.seen_open.extend(cx.view().openings().iter().map(|opening| opening.id));
        if !self.reading.is_pending() || is_new {
            self.choose(cx.view(), cx.now, wall);
        }
        if let Some(left) = self.over_since.and_then(|since| PODIUM_TIME.checked_sub(cx.since(since))) {
            cx.wake_after(left);
        }
        self.shown != before
    }

    fn take(&mut self, view: &View, mut lineup: Lineup) {
        lineup.brackets = lineup.brackets.into_iter().map(|bracket| view.timed(bracket)).collect();
        let latest = lineup.brackets.iter().find(|bracket| Some(bracket.id) == lineup.latest);
        if let Some(ended) = latest.filter(|it| it.is_over() && self.is_followed(it.plan.organiser, &lineup))
        {
            self.shown = Some(ended.id);
        }
        // An arena's clock may not have arrived yet, so only a close says that it is past.
        let is_past = |it: &Bracket| it.closed || (it.is_over() && it.plan.format != Format::Arena);
        let past = lineup.brackets.iter().filter(|it| is_past(it) && Some(it.id) != self.shown);
        self.past.extend(past.map(|bracket| bracket.id));
        self.lineup = Some(lineup);
    }

    fn is_followed(&self, organiser: PlayerId, lineup: &Lineup) -> bool {
        match self.follows {
            Follows::Default => lineup.class_organiser.is_none_or(|it| it == organiser),
            Follows::First(followed) | Follows::Chosen(followed) => followed == organiser,
            Follows::Nobody => false,
        }
    }

    fn brackets(&self) -> impl Iterator<Item = &Bracket> {
        self.lineup.iter().flat_map(|lineup| &lineup.brackets)
    }

    pub(super) fn feature<'a>(&'a self, view: &'a View) -> Feature<'a> {
        let bracket = self.brackets().find(|bracket| Some(bracket.id) == self.shown);
        match (bracket, view.openings().iter().find(|opening| Some(opening.id) == self.shown)) {
            (Some(bracket), _) if bracket.is_over() => Feature::Podium(bracket),
            (Some(bracket), _) => Feature::Play(bracket),
            (None, Some(opening)) => Feature::Entries(opening),
            (None, None) => Feature::Lobby,
        }
    }

    /// Whether [`Selection::turn`] has anything else to turn to.
    pub(super) fn has_choice(&self, view: &View) -> bool {
        self.shown.is_some() || !self.candidates(view, 0).is_empty()
    }

    /// The tournaments that are open or have someone here to play in them.
    fn candidates(&self, view: &View, wall: u32) -> Vec<Candidate> {
        let is_here = |player| view.me() == Some(player) || view.status_of(player) != Status::Offline;
        let started = self.brackets().filter_map(|bracket| {
            let runs = view.arena(bracket.id).is_some();
            let mut players = bracket.entrants.iter().map(|entrant| entrant.player);
            let is_live =
                runs || players.any(|player| is_here(player) && bracket.unsettled(player).next().is_some());
            let is_recent =
                runs || self.seen_open.contains(&bracket.id) || bracket.plan.at.abs_diff(wall) < RECENT;
            is_live.then_some(Candidate {
                id: bracket.id,
                organiser: bracket.plan.organiser,
                is_open: false,
                is_recent,
            })
        });
        let open = view.openings().iter().filter(|opening| self.brackets().all(|it| it.id != opening.id));
        let open = open.map(|it| Candidate {
            id: it.id,
            organiser: it.plan.organiser,
            is_open: true,
            is_recent: true,
        });
        started.chain(open).collect()
    }

    /// Turns to the next tournament, and from then on follows its organiser. After the last comes none.
    pub(super) fn turn(&mut self, view: &View) {
        let candidates = self.candidates(view, 0);
        let at = candidates.iter().position(|candidate| Some(candidate.id) == self.shown);
        let next = candidates.get(at.map_or(0, |at| at + 1));
        self.shown = next.map(|next| next.id);
        self.follows = next.map_or(Follows::Nobody, |next| Follows::Chosen(next.organiser));
        self.is_chosen = true;
    }

    fn choose(&mut self, view: &View, now: Instant, wall: u32) {
        let is_over = matches!(self.feature(view), Feature::Podium(_));
        self.over_since = is_over.then(|| self.over_since.unwrap_or(now));
        let is_cheered = self.over_since.is_some_and(|since| now < since + PODIUM_TIME);
        let candidates = self.candidates(view, wall);
        let current = candidates.iter().find(|candidate| Some(candidate.id) == self.shown);
        if let Follows::First(organiser) = self.follows
            && current.is_none()
            && !is_cheered
            && view.me() != Some(organiser)
            && view.status_of(organiser) == Status::Offline
        {
            self.follows = Follows::Default;
        }
        let Some(lineup) = &self.lineup else { return };
        let is_followed = |candidate: &&Candidate| self.is_followed(candidate.organiser, lineup);
        let followed = || candidates.iter().filter(is_followed).filter(|candidate| candidate.is_recent);
        // An organiser who opens another has done with the last, unless that still has a clock running.
        let next = match current {
            Some(current) if self.is_chosen || view.arena(current.id).is_some() => Some(current),
            Some(current) => {
                followed().find(|it| it.is_open && it.organiser == current.organiser).or(Some(current))
            }
            None => followed().next(),
        };
        let next = next.map(|next| (next.id, next.organiser));
        if let (Some((_, organiser)), Follows::Default, None) = (next, self.follows, lineup.class_organiser) {
            self.follows = Follows::First(organiser);
        }
        let shown = next.map(|(id, _)| id).or(self.shown.filter(|_| is_cheered));
        self.is_chosen &= shown == self.shown;
        self.shown = shown;
    }
}
