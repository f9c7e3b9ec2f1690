//! What a projector shows: one organiser's tournaments, a live match, and between events the lobby.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Opening, Spectacle, Status};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{Bracket, Replica};

use super::view::View;

const PODIUM_TIME: Duration = Duration::from_secs(120);
/// A result stays this long, and a match that can't be watched is asked for no more often.
const RESULT_TIME: Duration = Duration::from_secs(3);
/// How long each part shows of what doesn't fit.
const PAGE_TIME: Duration = Duration::from_secs(6);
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

/// What a [`Programme`] needs of the replica.
#[derive(Debug, Default)]
pub struct Lineup {
    /// The newest first.
    brackets: Vec<Bracket>,
    class_organiser: Option<PlayerId>,
}

/// The state of one projector.
#[derive(Debug, Default)]
pub struct Programme {
    follows: Follows,
    lineup: Lineup,
    /// Those that have ended, and needn't be read again.
    past: BTreeSet<TournamentId>,
    /// Those that were seen to take entries, and so are today's whatever their dates.
    seen_open: BTreeSet<TournamentId>,
    shown: Option<TournamentId>,
    /// Whether someone chose that one by hand.
    is_chosen: bool,
    over_since: Option<Instant>,
    /// The names on the screen, the latest to arrive first.
    names: Vec<String>,
    /// The names of the bots that are here.
    bots: BTreeSet<String>,
    turns: usize,
    turned_at: Option<Instant>,
    /// It stays until the next arrives, so that the screen doesn't jump.
    spectacle: Option<Spectacle>,
    /// Since when there has been no live match to show.
    idle_since: Option<Instant>,
}

struct Candidate {
    id: TournamentId,
    organiser: PlayerId,
    is_open: bool,
    is_recent: bool,
}

impl Programme {
    /// Whether the replica must be read now: the tournament that was taking entries has started or gone.
    pub fn is_behind(&self, view: &View) -> bool {
        self.shown.is_some() && matches!(self.feature(view), Feature::Lobby)
    }

    /// The read whose result [`Programme::take`] takes.
    pub fn reader(&self) -> impl FnOnce(&Replica) -> Lineup + Send + use<> {
        let past = self.past.clone();
        move |replica| {
            let ids = replica.tournaments(None).into_iter().map(|plan| plan.id());
            let brackets = ids.filter(|id| !past.contains(id)).filter_map(|id| replica.bracket(id)).collect();
            Lineup { brackets, class_organiser: replica.class().map(|class| class.organiser) }
        }
    }

    /// Takes in what was read.
    pub fn take(&mut self, view: &View, mut lineup: Lineup) {
        lineup.brackets = lineup.brackets.into_iter().map(|bracket| view.timed(bracket)).collect();
        // An arena's clock may not have arrived yet, so only a close says that it is past.
        let is_past = |it: &Bracket| it.closed || (it.is_over() && it.plan.format != Format::Arena);
        let past = lineup.brackets.iter().filter(|it| is_past(it) && Some(it.id) != self.shown);
        self.past.extend(past.map(|bracket| bracket.id));
        self.lineup = lineup;
    }

    /// What is on.
    pub fn feature<'a>(&'a self, view: &'a View) -> Feature<'a> {
        let bracket = self.lineup.brackets.iter().find(|bracket| Some(bracket.id) == self.shown);
        match (bracket, view.openings().iter().find(|opening| Some(opening.id) == self.shown)) {
            (Some(bracket), _) if bracket.is_over() => Feature::Podium(bracket),
            (Some(bracket), _) => Feature::Play(bracket),
            (None, Some(opening)) => Feature::Entries(opening),
            (None, None) => Feature::Lobby,
        }
    }

    /// Who has entered the tournament that takes entries, or else who is here, the latest first.
    /// Each comes with whether it is a bot's.
    pub fn names(&self) -> impl Iterator<Item = (&str, bool)> {
        self.names.iter().map(|name| (name.as_str(), self.bots.contains(name)))
    }

    /// How many times the pages have turned, of whatever doesn't fit on one.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The match to show.
    pub fn spectacle(&self) -> Option<&Spectacle> {
        self.spectacle.as_ref()
    }

    /// Whether [`Programme::turn`] has anything else to turn to.
    pub fn has_choice(&self, view: &View) -> bool {
        self.shown.is_some() || !self.candidates(view, 0).is_empty()
    }

    /// The tournaments that are open or have someone here to play in them.
    fn candidates(&self, view: &View, wall: u32) -> Vec<Candidate> {
        let is_here = |player| view.me() == Some(player) || view.status_of(player) != Status::Offline;
        let started = self.lineup.brackets.iter().filter_map(|bracket| {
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
        let open = view
            .openings()
            .iter()
            .filter(|opening| self.lineup.brackets.iter().all(|it| it.id != opening.id));
        let open = open.map(|it| Candidate {
            id: it.id,
            organiser: it.plan.organiser,
            is_open: true,
            is_recent: true,
        });
        started.chain(open).collect()
    }

    /// Turns to the next tournament, and from then on follows its organiser. After the last comes none.
    pub fn turn(&mut self, view: &View) {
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
        let is_followed = |candidate: &&Candidate| match self.follows {
            Follows::Default => self.lineup.class_organiser.is_none_or(|it| it == candidate.organiser),
            Follows::First(organiser) | Follows::Chosen(organiser) => organiser == candidate.organiser,
            Follows::Nobody => false,
        };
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
        if let (Some((_, organiser)), Follows::Default, None) =
            (next, self.follows, self.lineup.class_organiser)
        {
            self.follows = Follows::First(organiser);
        }
        let shown = next.map(|(id, _)| id).or(self.shown.filter(|_| is_cheered));
        self.is_chosen &= shown == self.shown;
        self.shown = shown;
    }

    fn note_names(&mut self, view: &View) {
        let here = view.lobby().values().filter(|player| player.status != Status::Offline && !player.outside);
        let now: BTreeSet<&String> =
            match view.openings().iter().find(|opening| Some(opening.id) == self.shown) {
                Some(opening) => opening.entrants.iter().collect(),
                None => here.map(|player| &player.name).collect(),
            };
        self.names.retain(|name| now.contains(name));
        let known = BTreeSet::from_iter(&self.names);
        let new = Vec::from_iter(now.difference(&known).map(|name| name.to_string()));
        self.names.splice(..0, new);
        self.bots = view.lobby().values().filter(|it| it.bot).map(|bot| bot.name.clone()).collect();
    }

    fn turn_pages(&mut self, now: Instant) {
        if now >= *self.turned_at.get_or_insert(now) + PAGE_TIME {
            self.turned_at = Some(now);
            self.turns += 1;
        }
    }

    /// The best placed of those who are playing.
    fn best_to_watch(&self, view: &View) -> Option<PlayerId> {
        let players = match self.feature(view) {
            Feature::Play(bracket) => {
                bracket.ranking.iter().map(|seed| bracket.entrants[*seed].player).collect()
            }
            Feature::Lobby => {
                view.players().into_iter().filter(|player| !player.outside).map(|player| player.id).collect()
            }
            _ => Vec::new(),
        };
        players.into_iter().find(|player| view.can_watch(*player))
    }

    /// Stays with a match to its end, and then turns to another, or to none.
    fn follow_play(&mut self, view: &View, now: Instant) -> Option<Command> {
        if let Some(watching) = view.watching() {
            let spectacle = self.spectacle.insert(watching.spectacle.clone()?);
            if !spectacle.over {
                self.idle_since = None;
                return None;
            }
            self.idle_since.get_or_insert(now);
        }
        if self.idle_since.is_some_and(|since| now < since + RESULT_TIME) {
            return None;
        }
        let next = self.best_to_watch(view);
        self.idle_since = next.map(|_| now);
        self.spectacle.take_if(|_| next.is_none());
        (next.is_some() || view.watching().is_some()).then_some(Command::Watch(next))
    }

    /// Catches up with the view. `wall` is in seconds since 1970. Gives any command to send.
    pub fn update(&mut self, view: &View, now: Instant, wall: u32) -> Option<Command> {
        self.seen_open.extend(view.openings().iter().map(|opening| opening.id));
        let before = self.shown;
        self.choose(view, now, wall);
        self.note_names(view);
        self.turn_pages(now);
        if self.shown != before && view.watching().is_some() {
            self.spectacle = None;
            self.idle_since = Some(now);
            return Some(Command::Watch(None));
        }
        self.follow_play(view, now)
    }

    /// How soon to update it again, if nothing else happens.
    pub fn wakes_in(&self, now: Instant) -> Option<Duration> {
        let times = [
            self.idle_since.map(|at| at + RESULT_TIME),
            self.over_since.map(|at| at + PODIUM_TIME),
            self.turned_at.map(|at| at + PAGE_TIME),
        ];
        times.into_iter().flatten().filter(|at| now < *at).min().map(|at| at - now)
    }
}
