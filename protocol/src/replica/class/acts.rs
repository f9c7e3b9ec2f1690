//! What people do in a class, and the records that each act comes to.

use super::refusal::ClassRefusal;
use super::slots::ClassRecords;
use super::state::{Class, ClassSeat};
use crate::games::Side;
use crate::limits::{MAX_FORMER_ACCOUNTS, MAX_LATE_MATCHES, MAX_SEATS};
use crate::records::{ClassRules, ClassRuling, Former, Lesson, MatchId, Nonce, Pick, Request, Says, Seating};
use crate::records::{PartyId, Succession, Titles, Verified};
use crate::replica::party::PartyRecords;
use crate::replica::results::Results;
use crate::{PlayerId, RealName, RecoveryCode, RoomId, SecretKey};

/// Something done in a class. All but the first three are the organiser's.
#[derive(Clone, Debug)]
pub enum ClassAct {
    /// Asks for a seat under that name.
    Ask(RealName),
    /// Asks for the seat with that id, with the lesson's code.
    Pick(Nonce, String),
    /// Becomes the organiser, of the class as this machine knows it.
    Recover(RecoveryCode),
    /// Seats a player, whether or not they have asked. A new seat gets that name.
    Admit(PlayerId, RealName, WhichSeat),
    /// Seats each of these players under the name that they ask for, unless a seat's is like it.
    AdmitAll(Vec<PlayerId>),
    /// Renames the seat that a player holds.
    Rename(PlayerId, RealName),
    /// Removes a player, with any seat that they hold.
    Remove(PlayerId),
    /// Undoes that.
    Restore(PlayerId),
    /// Hides the chat of the seat that a player holds, or shows it again.
    Silence(PlayerId, bool),
    /// Makes these matches count for nothing, or count again.
    Void(Vec<MatchId>, bool),
    /// The same for a party that an earlier organiser led.
    VoidParty(PartyId, bool),
    /// Turns chat on or off for all but the organiser.
    Chat(bool),
    /// Gives a match that broke off to the player on that side, or with `None` takes that back.
    Award(MatchId, Option<Side>),
    /// Makes these the roll, in this order. Each player's seat gets that name, and is made if they have none.
    Enrol(Vec<(PlayerId, RealName)>),
    /// Splits off the seat with that id, which was merged into another.
    Unmerge(Nonce),
    /// Starts a lesson, or says how one stands now.
    Lesson(Lesson),
    Rules(ClassRules),
    Titles(Titles),
}

/// The seat that a player is admitted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WhichSeat {
    /// The one with that name, if there is one, and otherwise their own.
    Named,
    /// Their own, even if another has that name.
    Own,
    /// The one that this player holds.
    HeldBy(PlayerId),
}

/// Signs for one player, in a class as it stands.
pub(in crate::replica) struct ActSigner<'a> {
    pub(in crate::replica) class: &'a Class,
    pub(in crate::replica) records: &'a ClassRecords,
    pub(in crate::replica) results: &'a Results,
    pub(in crate::replica) parties: &'a PartyRecords,
    pub(in crate::replica) room: RoomId,
    pub(in crate::replica) key: &'a SecretKey,
    pub(in crate::replica) now: u32,
    pub(in crate::replica) nonce: &'a mut dyn FnMut() -> Nonce,
}

impl ActSigner<'_> {
    pub(in crate::replica) fn sign(mut self, act: ClassAct) -> Result<Vec<Verified>, ClassRefusal> {
        let rulings = match act {
            ClassAct::Ask(name) => return self.ask(name, None),
            ClassAct::Pick(seat, code) => {
                let name = self.class.seat_with_id(seat).ok_or(ClassRefusal::NoSeat)?.name().clone();
                return self.ask(name, Some(Pick::new(seat, self.key.player(), &code)));
            }
            ClassAct::Recover(code) => return self.recover(&code),
            _ if self.key.player() != self.class.organiser => return Err(ClassRefusal::NotOrganiser),
            ClassAct::Admit(player, ..) | ClassAct::Remove(player) if player == self.class.organiser => {
                return Err(ClassRefusal::Organiser);
            }
            ClassAct::Admit(player, name, which) => self.admit(player, name, which)?,
            ClassAct::AdmitAll(players) => self.admit_all(&players)?,
            ClassAct::Rename(player, name) => vec![seat(Seating { name, ..self.seating(player)? })],
            ClassAct::Remove(player) => vec![Says::Removed(player, true)],
            ClassAct::Restore(player) => {
                self.check_room_for(
                    self.class.emptied.iter().filter(|seat| seat.holder() == player).count(),
                )?;
                vec![Says::Removed(player, false)]
            }
            ClassAct::Silence(player, silenced) => vec![seat(Seating { silenced, ..self.seating(player)? })],
            ClassAct::Void(ids, _) if ids.iter().any(|id| self.results.game(*id).is_none()) => {
                return Err(ClassRefusal::NoMatch);
            }
            ClassAct::Void(ids, void) => ids.into_iter().map(|id| Says::Void(id, void)).collect(),
            ClassAct::VoidParty(id, void) => vec![Says::Party(id, void)],
            ClassAct::Chat(on) => vec![Says::Chat(on)],
            ClassAct::Award(id, winner) => vec![self.award(id, winner)?],
            ClassAct::Enrol(students) => self.enrol(students)?,
            ClassAct::Unmerge(id) => self.unmerge(id)?,
            ClassAct::Lesson(lesson) => vec![Says::Lesson(lesson.into())],
            ClassAct::Rules(rules) => vec![Says::Rules(rules.into())],
            ClassAct::Titles(titles) => vec![Says::Titles(titles.into())],
        };
        self.rule(rulings)
    }

    fn rule(&self, rulings: Vec<Says>) -> Result<Vec<Verified>, ClassRefusal> {
        let signer = self.key.player();
        let last = self.records.rulings_by(signer).map(|(_, ruling)| ruling.version).max().unwrap_or(0);
        let version = last.saturating_add(1);
        let sign = |says| {
            Verified::sign(&ClassRuling { signer, at: self.now, room: self.room, version, says }, self.key)
        };
        // Only a seat can outgrow a record.
        rulings.into_iter().map(sign).collect::<Result<_, _>>().map_err(|_| ClassRefusal::SeatWornOut)
    }

    fn ask(&self, name: RealName, pick: Option<Pick>) -> Result<Vec<Verified>, ClassRefusal> {
        let player = self.key.player();
        if player == self.class.organiser {
            return Err(ClassRefusal::Organiser);
        } else if self.class.hides(player) {
            return Err(ClassRefusal::Removed);
        } else if self.class.seat(player).is_some() && pick.is_none() {
            return Err(ClassRefusal::Seated);
        }
        let version = self.records.times_asked(player).saturating_add(1);
        let request = Request { player, at: self.now, room: self.room, version, name, pick };
        Ok(vec![Verified::sign(&request, self.key).expect("any name makes a valid request")])
    }

    /// The new organiser says again all that holds now. Nothing of the old one's counts after that,
    /// so it doesn't matter what their key goes on to sign, or how it dates it.
    fn recover(&self, code: &RecoveryCode) -> Result<Vec<Verified>, ClassRefusal> {
        let (class, organiser, recovery) = (self.class, self.key.player(), code.key());
        let earlier = self.records.organisers();
        let titles = Titles { organiser: None, ..class.titles.clone() };
        let rules = ClassRules { paused: false, activity: None, ..class.rules.clone() };
        let mut rulings = vec![Says::Chat(class.chat)];
        rulings.extend((!class.roll.is_empty()).then(|| Says::Roll(class.roll.clone())));
        rulings.extend((titles != Titles::default()).then(|| Says::Titles(titles.into())));
        rulings.extend((rules != ClassRules::default()).then(|| Says::Rules(rules.into())));
        rulings.extend(class.lessons.iter().map(|lesson| Says::Lesson(lesson.clone().into())));
        rulings.extend(class.seats.iter().chain(&class.emptied).map(|held| seat(held.seating.clone())));
        rulings.extend(class.removed.iter().map(|player| Says::Removed(*player, true)));
        rulings.extend(class.void.iter().map(|id| Says::Void(*id, true)));
        rulings.extend(self.records.awards().into_iter().map(|(id, winner)| Says::Award(id, Some(winner))));
        rulings.extend(self.parties.owned_by(class).map(|(id, void)| Says::Party(id, void)));
        let mut records = self.rule(rulings)?;
        let generation = earlier.last().map_or(0, |(generation, _)| *generation).saturating_add(1);
        let succession =
            Succession { recovery: recovery.player(), at: self.now, room: self.room, generation, organiser };
        records.push(Verified::sign(&succession, &recovery).expect("the recovery key is its signer"));
        Ok(records)
    }

    fn award(&self, id: MatchId, winner: Option<Side>) -> Result<Says, ClassRefusal> {
        let entry = self.results.entry(id).ok_or(ClassRefusal::NoMatch)?;
        if winner.is_some() && !entry.is_open() {
            return Err(ClassRefusal::Decided);
        }
        Ok(Says::Award(id, winner.map(|seat| self.results.player(entry, seat))))
    }

    fn seating(&self, player: PlayerId) -> Result<Seating, ClassRefusal> {
        Ok(self.class.seat(player).ok_or(ClassRefusal::NoSeat)?.seating.clone())
    }

    fn check_room_for(&self, more: usize) -> Result<(), ClassRefusal> {
        if more > 0 && self.class.seats.len() + more > MAX_SEATS { Err(ClassRefusal::Full) } else { Ok(()) }
    }

    fn new_seating(&mut self, holder: PlayerId, name: RealName) -> Seating {
        Seating { id: (self.nonce)(), name, holder, silenced: false, former: Vec::new(), late: Vec::new() }
    }

    fn admit(
        &mut self,
        player: PlayerId,
        name: RealName,
        which: WhichSeat,
    ) -> Result<Vec<Says>, ClassRefusal> {
        let class = self.class;
        let own = class.seats.iter().chain(&class.emptied).find(|seat| seat.holder() == player);
        let other = match (which, &class.seats_named(&name)[..]) {
            (WhichSeat::HeldBy(holder), _) => Some(class.seat(holder).ok_or(ClassRefusal::NoSeat)?),
            (WhichSeat::Own, _) | (_, []) => None,
            (_, namesakes) if namesakes.iter().any(|seat| seat.holder() == player) => None,
            (_, [namesake]) => Some(*namesake),
            _ => return Err(ClassRefusal::Namesakes),
        };
        let seating = match other.filter(|other| other.holder() != player) {
            Some(other) => self.hand_over(other, player, own)?,
            None => {
                self.check_room_for(class.seat(player).is_none().into())?;
                match own {
                    Some(own) => Seating { name, ..own.seating.clone() },
                    None => self.new_seating(player, name),
                }
            }
        };
        let mut rulings = vec![seat(seating)];
        rulings.extend(class.removed.contains(&player).then_some(Says::Removed(player, false)));
        Ok(rulings)
    }

    /// A seat with a new holder, who brings the past of any seat of their own.
    fn hand_over(
        &self,
        seat: &ClassSeat,
        to: PlayerId,
        own: Option<&ClassSeat>,
    ) -> Result<Seating, ClassRefusal> {
        let mut seating = seat.seating.clone();
        let old = std::mem::replace(&mut seating.holder, to);
        seating.former.retain(|former| former.player != to);
        seating.former.push(Former { player: old, until: self.now, asked: self.records.times_asked(old) });
        if let Some(own) = own {
            seating.former.extend(&own.seating.former);
            seating.late.extend(&own.seating.late);
        }
        let late = self.results.of(old).filter(|(entry, _)| entry.record.at() >= self.now);
        seating.late.extend(late.map(|(entry, _)| entry.id));
        seating.late.truncate(MAX_LATE_MATCHES);
        if seating.former.len() > MAX_FORMER_ACCOUNTS { Err(ClassRefusal::SeatWornOut) } else { Ok(seating) }
    }

    fn enrol(&mut self, students: Vec<(PlayerId, RealName)>) -> Result<Vec<Says>, ClassRefusal> {
        let class = self.class;
        let held = |player| class.seats.iter().chain(&class.emptied).find(|seat| seat.holder() == player);
        self.check_room_for(students.iter().filter(|(player, _)| held(*player).is_none()).count())?;
        let (mut rulings, mut roll) = (Vec::new(), Vec::new());
        for (player, name) in students {
            let before = held(player).map(|seat| &seat.seating);
            let seating = match before {
                Some(before) => Seating { name, ..before.clone() },
                None => self.new_seating(player, name),
            };
            roll.push(seating.id);
            rulings.extend((before != Some(&seating)).then(|| seat(seating)));
        }
        rulings.push(Says::Roll(roll));
        Ok(rulings)
    }

    /// Each of the two gets back the accounts that it had.
    fn unmerge(&self, id: Nonce) -> Result<Vec<Says>, ClassRefusal> {
        let (part, whole) =
            self.class.merged().find(|(part, _)| part.id() == id).ok_or(ClassRefusal::NoSeat)?;
        self.check_room_for(1)?;
        let is_the_parts = |player| part.accounts().any(|account| account == player);
        let mut rest = whole.seating.clone();
        rest.former.retain(|former| !is_the_parts(former.player));
        rest.late.retain(|id| !part.seating.late.contains(id));
        if is_the_parts(rest.holder) {
            rest.holder = rest.former.pop().ok_or(ClassRefusal::NoSeat)?.player;
        }
        Ok(vec![seat(part.seating.clone()), seat(rest)])
    }

    fn admit_all(&mut self, players: &[PlayerId]) -> Result<Vec<Says>, ClassRefusal> {
        let (class, records) = (self.class, self.records);
        let mut admitted = Vec::<(PlayerId, String, String)>::new();
        let mut rulings = Vec::new();
        for &player in players {
            let Some((_, Request { name, .. })) = records.requests.get(&player) else { continue };
            let is_new =
                player != class.organiser && !class.hides(player) && class.seat_ever_held(player).is_none();
            let (spelling, appearance) = (name.spelling(), name.appearance());
            let is_repeat =
                admitted.iter().any(|it| it.0 == player || it.1 == spelling || it.2 == appearance);
            if is_new && !is_repeat && class.seats_like(name).is_empty() {
                admitted.push((player, spelling, appearance));
                self.check_room_for(admitted.len())?;
                rulings.push(seat(self.new_seating(player, name.clone())));
            }
        }
        Ok(rulings)
    }
}

fn seat(seating: Seating) -> Says {
    Says::Seat(Box::new(seating))
}
