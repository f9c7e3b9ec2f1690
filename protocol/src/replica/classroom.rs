//! What a replica tells of its class, and does in it.

use super::class::{ActSigner, Finding, Judge};
use super::{Class, ClassAct, ClassRefusal, ClassStatus, Entry, Replica, Uncounted};
use crate::games::party::Kind;
use crate::games::{Game, Side};
use crate::limits::{MAX_POSTDATING, MAX_REQUESTS_SHOWN};
use crate::records::{MatchId, Nonce, Pick, RecordId, Verified};
use crate::{PlayerId, RealName, RecoveryCode, RoomId, SecretKey};

/// Someone who waits for a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applicant {
    /// Their key.
    pub player: PlayerId,
    /// Their account's label.
    pub account: String,
    /// The name that they ask under.
    pub name: RealName,
}

/// Someone at another machine who has picked a seat from the roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Picker {
    pub player: PlayerId,
    /// The seat's id.
    pub seat: Nonce,
    /// It rises each time that they pick.
    pub attempt: u32,
}

impl Replica {
    /// What a player is to the class. `None` outside one.
    pub fn standing(&self, player: PlayerId) -> Option<ClassStatus> {
        let class = self.class()?;
        let asked = self.class_records.times_asked(player);
        Some(match class.seat_ever_held(player).map(|seat| seat.former(player)) {
            _ if player == class.organiser => ClassStatus::Organiser,
            _ if class.hides(player) => ClassStatus::Removed,
            Some(None) => ClassStatus::Seated,
            Some(Some(former)) if asked <= former.asked => ClassStatus::Replaced,
            _ if asked > 0 => ClassStatus::Asking,
            _ => ClassStatus::Unseated,
        })
    }

    /// The name that a player last asked for a seat under.
    pub fn name_asked(&self, player: PlayerId) -> Option<&RealName> {
        self.class_records.requests.get(&player).map(|(_, request)| &request.name)
    }

    /// Those who wait for a seat, the earliest first. A flood of them is shown 1,000 at a time.
    pub fn applicants(&self) -> Vec<Applicant> {
        let mut requests = Vec::from_iter(self.class_records.requests.values());
        requests.retain(|(_, it)| !self.hides(it.player));
        requests.retain(|(_, it)| it.pick.is_none() && self.standing(it.player) == Some(ClassStatus::Asking));
        requests.sort_unstable_by_key(|(id, _)| *id);
        let applicants = requests.into_iter().filter_map(|(_, request)| {
            let player = request.player;
            // One who once had a seat is labelled with it, which wouldn't say which account asks.
            let account = self.roster.label_beside(player, self.class()?.appearances())?;
            Some(Applicant { player, account, name: request.name.clone() })
        });
        applicants.take(MAX_REQUESTS_SHOWN).collect()
    }

    /// Those who have picked a seat with that code, and haven't had it since, the earliest first.
    pub fn pickers(&self, code: &str) -> Vec<Picker> {
        let Some(class) = self.class() else { return Vec::new() };
        let mut requests = Vec::from_iter(self.class_records.requests.values());
        requests.sort_unstable_by_key(|(id, _)| *id);
        let pickers = requests.into_iter().filter_map(|(_, request)| {
            let (player, pick) = (request.player, request.pick?);
            let is_spent = matches!(self.standing(player)?, ClassStatus::Replaced | ClassStatus::Removed);
            let is_sound =
                pick == Pick::new(pick.seat, player, code) && class.seat_with_id(pick.seat).is_some();
            // An account of one seat would bring its past into another.
            let is_anothers = class.seat_ever_held(player).is_some_and(|seat| seat.id() != pick.seat);
            (is_sound && !is_spent && !is_anothers).then_some(Picker {
                player,
                seat: pick.seat,
                attempt: request.version,
            })
        });
        pickers.take(MAX_REQUESTS_SHOWN).collect()
    }

    /// Whoever now holds the seat that a player has held, or else that player.
    pub fn heir(&self, player: PlayerId) -> PlayerId {
        self.class().map_or(player, |class| class.heir(player))
    }

    /// Every account of a player's seat, the holder first and then the latest. With no seat, just that player.
    pub(crate) fn accounts(&self, player: PlayerId) -> Vec<PlayerId> {
        let seat = self.class().and_then(|class| class.seat_ever_held(player));
        let mut accounts = seat.map_or(vec![player], |seat| seat.accounts().collect());
        accounts[1..].reverse();
        accounts
    }

    /// Whether a player is the class's organiser.
    pub(crate) fn is_in_charge(&self, player: PlayerId) -> bool {
        self.class().is_some_and(|class| class.organiser == player)
    }

    /// Refuses a tournament that the class doesn't let that player open.
    pub(crate) fn check_event(&self, opened_by: PlayerId, game: Game) -> Result<(), ClassRefusal> {
        self.class().map_or(Ok(()), |class| class.check_event(opened_by, game))
    }

    /// Refuses a party whose leader has no part here, or may not lead one.
    pub(crate) fn check_party(&self, leader: PlayerId, kind: Kind) -> Result<(), ClassRefusal> {
        if self.keeps_out(leader) {
            return Err(if self.hides(leader) { ClassRefusal::Removed } else { ClassRefusal::Outside });
        }
        self.class().map_or(Ok(()), |class| class.check_party(leader, kind))
    }

    /// Whether that code can make a player the organiser.
    pub fn check_recovery(&self, player: PlayerId, code: &RecoveryCode) -> Result<(), ClassRefusal> {
        let (class, (_, charter)) =
            self.class().zip(self.class_records.charter.as_ref()).ok_or(ClassRefusal::NoClass)?;
        if charter.recovery != code.key().player() {
            return Err(ClassRefusal::WrongRecoveryCode);
        }
        // Whoever has a former organiser's key must stay out.
        let has_organised = self.class_records.organisers().iter().any(|(_, earlier)| *earlier == player);
        if has_organised
            || class.seat_ever_held(player).is_some()
            || class.hides(player)
            || self.copies.roams(player)
        {
            return Err(ClassRefusal::NeedsNewAccount);
        }
        Ok(())
    }

    /// The charter, and any succession, that together say who the organiser is.
    pub fn organisers_title(&self) -> Option<(RecordId, Option<RecordId>)> {
        Some((self.charter()?, self.class_records.last_succession()))
    }

    /// The organiser, with the generation of the succession that names them. The founder's is 0.
    pub fn organiser_in_line(&self) -> Option<(u32, PlayerId)> {
        self.class_records.organisers().pop()
    }

    pub(crate) fn charter(&self) -> Option<RecordId> {
        self.class_records.charter.as_ref().map(|(id, _)| *id)
    }

    /// The records that an act comes to, signed with that key.
    pub(crate) fn sign_act(
        &self,
        room: RoomId,
        key: &SecretKey,
        now: u32,
        nonce: &mut dyn FnMut() -> Nonce,
        act: ClassAct,
    ) -> Result<Vec<Verified>, ClassRefusal> {
        let class = self.class().ok_or(ClassRefusal::NoClass)?;
        let mut records = Vec::new();
        if let ClassAct::Recover(code) = &act {
            self.check_recovery(key.player(), code)?;
            records = self.close_again(key);
        }
        let (results, parties) = (&self.results, &self.party_records);
        let signer =
            ActSigner { class, records: &self.class_records, results, parties, room, key, now, nonce };
        records.extend(signer.sign(act)?);
        Ok(records)
    }

    /// The matches of a player, and of every other account of their seat, as they were played. Each
    /// comes with the side that the account was on.
    fn matches_around(&self, class: &Class, player: PlayerId) -> Vec<(&Entry, Side)> {
        let accounts = class.seat_ever_held(player).map_or(vec![player], |seat| seat.accounts().collect());
        let mut matches = Vec::from_iter(accounts.into_iter().flat_map(|account| self.results.of(account)));
        matches.sort_by_key(|(entry, _)| entry.order());
        matches.dedup_by_key(|(entry, _)| entry.id);
        matches
    }

    /// Those, each with what the class makes of it.
    pub(super) fn judged(&self, class: &Class, player: PlayerId) -> Vec<(&Entry, Side, Finding)> {
        let mut judge = Judge::new(class);
        let judged = |(entry, side)| (entry, side, judge.next(entry, self.results.players(entry)));
        self.matches_around(class, player).into_iter().map(judged).collect()
    }

    /// Why a recorded match earns no class points. `None` if it does, or this is no class.
    pub fn uncounted(&self, id: MatchId) -> Option<Uncounted> {
        let judged = self.judged(self.class()?, self.players_of(id)?[0]);
        judged.into_iter().find(|(entry, ..)| entry.id == id)?.2.uncounted
    }

    /// The same for a match that is yet to be played, or is under way as `id`.
    pub(crate) fn foresee(
        &self,
        id: Option<MatchId>,
        players: [PlayerId; 2],
        game: Game,
        at: u32,
    ) -> Option<Uncounted> {
        let class = self.class()?;
        let mut judge = Judge::new(class);
        for (entry, _) in self.matches_around(class, players[0]) {
            if entry.record.at() <= at && Some(entry.id) != id {
                judge.next(entry, self.results.players(entry));
            }
        }
        judge.foresee(players, game, at).uncounted
    }

    /// When to date a challenge. In a class that is after the pair's last match, though it began in
    /// the same second or by a clock a little ahead, so that their first three are the first three.
    pub(crate) fn date_for(&self, [ours, theirs]: [PlayerId; 2], now: u32) -> u32 {
        if self.class().is_none() {
            return now;
        }
        let together =
            self.results.of(ours).filter(|(entry, side)| self.results.player(entry, side.other()) == theirs);
        let after = together.map(|(entry, _)| entry.record.at().saturating_add(1));
        after.filter(|at| *at <= now.saturating_add(MAX_POSTDATING)).fold(now, u32::max)
    }
}
