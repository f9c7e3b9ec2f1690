//! A class, as its page shows it.

use std::sync::Arc;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Player, Status};
use parlor_protocol::replica::{
    Applicant, Class, ClassAct, ClassSeat, MatchFilter, MatchResult, Suspect, WhichSeat,
};

use super::boards::is_found;
use super::given_names::alphabetical;
use super::view::View;
use crate::{Error, Node, wall_clock};

/// The matches on one page of those that the organiser can void. Suspects come with all of theirs.
const RESULTS: usize = 100;

/// Which of a class's matches to list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchSearch {
    /// Each word must be in a player's name.
    pub names: String,
    /// From 0, the newest first.
    pub page: usize,
}

/// A class's seats, and what waits for its organiser.
#[derive(Clone, Debug)]
pub struct Roll {
    /// The class.
    pub class: Arc<Class>,
    /// The seats' places in the class's list, in the order of the roll and then of their names.
    by_name: Vec<usize>,
    /// Those who ask for a seat, the earliest first.
    pub waiting: Vec<Waiting>,
    /// For the organiser: pairs whose results look thrown or misdated.
    pub suspects: Vec<Suspect>,
    /// For the organiser: a page of matches, the newest first.
    pub results: Vec<MatchResult>,
    pub has_older_results: bool,
    /// For the organiser: the disputed and unfinished matches, and those that were awarded, the newest first.
    pub unsettled: Vec<MatchResult>,
}

/// Someone who asks for a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// Who, and under what name.
    pub applicant: Applicant,
    /// The holder and the label of each seat with a name like it. The organiser must then say whether
    /// this is the same person.
    pub namesakes: Vec<(PlayerId, String)>,
}

impl Waiting {
    /// What admits them to that seat.
    pub fn admit(&self, seat: WhichSeat) -> ClassAct {
        ClassAct::Admit(self.applicant.player, self.applicant.name.clone(), seat)
    }
}

impl Roll {
    /// Reads it as that player sees it, and blocks meanwhile. `None` outside a class.
    pub fn read(node: &Node, viewer: Option<PlayerId>) -> Result<Option<Roll>, Error> {
        Roll::search(node, viewer, &MatchSearch::default())
    }

    /// The same, with other matches than the latest.
    pub fn search(
        node: &Node,
        viewer: Option<PlayerId>,
        search: &MatchSearch,
    ) -> Result<Option<Roll>, Error> {
        let read = node.query(move |replica| {
            let class = replica.class()?.clone();
            let ledger = (viewer == Some(class.organiser)).then(|| replica.ledger());
            Some((class, replica.applicants(), ledger))
        })?;
        let Some((class, applicants, ledger)) = read else { return Ok(None) };
        let waiting = |applicant: Applicant| {
            let seats = class.seats_like(&applicant.name).into_iter();
            Waiting {
                namesakes: seats.map(|seat| (seat.holder(), seat.label().to_owned())).collect(),
                applicant,
            }
        };
        let mut by_name = Vec::from_iter(0..class.seats.len());
        by_name.sort_by_cached_key(|place| {
            let seat = &class.seats[*place];
            (seat.number().unwrap_or(usize::MAX), alphabetical(seat.label()))
        });
        let skipped = search.page.saturating_mul(RESULTS);
        let wanted = if search.names.is_empty() { skipped.saturating_add(RESULTS + 1) } else { usize::MAX };
        let is_sought = |result: &MatchResult| {
            let has = |word| result.names.iter().flatten().any(|name| is_found(name, word));
            search.names.split_whitespace().all(has)
        };
        let all = ledger.iter().flat_map(|ledger| ledger.results(MatchFilter::default(), wanted)).rev();
        let mut found = all.filter(is_sought).skip(skipped);
        let results = found.by_ref().take(RESULTS).collect();
        let has_older_results = found.next().is_some();
        drop(found);
        Ok(Some(Roll {
            by_name,
            waiting: applicants.into_iter().map(waiting).collect(),
            unsettled: ledger.iter().flat_map(|ledger| ledger.unsettled()).collect(),
            suspects: ledger.map_or(Vec::new(), |ledger| ledger.suspects(wall_clock())),
            results,
            has_older_results,
            class,
        }))
    }

    /// What admits all who wait, but for those whose name has a seat.
    pub fn admit_all(&self) -> ClassAct {
        ClassAct::AdmitAll(self.waiting.iter().map(|waiting| waiting.applicant.player).collect())
    }

    /// The players in the lobby who have no seat, and haven't asked for one.
    pub fn strangers<'a>(&self, view: &'a View) -> Vec<&'a Player> {
        let mut players = Vec::from_iter(view.lobby().values());
        players.retain(|player| {
            let is_waiting = self.waiting.iter().any(|waiting| waiting.applicant.player == player.id);
            let is_known =
                is_waiting || player.id == self.class.organiser || self.class.seat(player.id).is_some();
            player.status != Status::Offline && !is_known
        });
        players.sort_by_key(|player| (player.bot, &player.name));
        players
    }

    /// The seats, in that order.
    pub fn seats(&self) -> impl Iterator<Item = &ClassSeat> {
        self.by_name.iter().map(|place| &self.class.seats[*place])
    }

    /// Those who were removed, each by their seat's name, or else by the start of their key.
    pub fn removed(&self) -> Vec<(PlayerId, String)> {
        let named = self.class.removed().into_iter();
        named
            .map(|(player, name)| (player, name.map_or_else(|| format!("#{player:.4}"), ToString::to_string)))
            .collect()
    }
}
