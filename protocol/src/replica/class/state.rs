//! A class as its present organiser's rulings make it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::refusal::ClassRefusal;
use super::slots::ClassRecords;
use crate::games::Game;
use crate::games::party::Kind;
use crate::limits::LONGEST_LESSON;
use crate::records::{ClassRules, Former, Lesson, MatchId, Nonce, PartyId, PartyPlan, Says, Seating, Titles};
use crate::replica::roster::{Groups, tagged};
use crate::{Name, PlayerId, RealName};

const DAY: i64 = 24 * 60 * 60;

/// A class. It follows from the set of its records, and not from the order that they came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Its name, which is its room's.
    pub name: Name,
    /// Who is in charge now.
    pub organiser: PlayerId,
    /// The minutes that its days are ahead of UTC's.
    pub utc_offset: i16,
    /// When it was founded, by its founder's clock.
    pub(in crate::replica) founded: u32,
    /// Whether anyone but the organiser may chat.
    pub chat: bool,
    pub rules: ClassRules,
    pub titles: Titles,
    /// The earliest first.
    pub lessons: Vec<Lesson>,
    /// The ids of the seats on the roll, in its order.
    pub(super) roll: Vec<Nonce>,
    /// In the order of their holders' keys.
    pub seats: Vec<ClassSeat>,
    /// Those whose holders have been removed, kept so that a removal can be undone.
    pub(super) emptied: Vec<ClassSeat>,
    /// Those that were merged into another, kept for the same reason.
    pub(super) absorbed: Vec<ClassSeat>,
    /// The place in `seats` of each account that holds one, or has.
    places: BTreeMap<PlayerId, usize>,
    pub(super) removed: BTreeSet<PlayerId>,
    /// Those, and the former accounts of their seats.
    hidden: BTreeSet<PlayerId>,
    pub(super) void: BTreeSet<MatchId>,
    /// The parties of earlier organisers that this one has taken over, and whether each is void.
    inherited: BTreeMap<PartyId, bool>,
    by_appearance: Groups,
}

/// One student's place in a class, which outlasts their accounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassSeat {
    pub(super) seating: Seating,
    number: Option<usize>,
    label: String,
    spelling: String,
}

/// What a player is to a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassStatus {
    /// They are in charge, and have no seat.
    Organiser,
    /// They hold a seat.
    Seated,
    /// They have asked for one.
    Asking,
    /// They haven't.
    Unseated,
    /// Another account has taken their seat over.
    Replaced,
    /// The organiser has removed them.
    Removed,
}

impl ClassStatus {
    /// Whether they have a seat or the charge of the class, and so may be shown it.
    pub fn is_inside(self) -> bool {
        matches!(self, ClassStatus::Seated | ClassStatus::Organiser)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            ClassStatus::Organiser => "organiser",
            ClassStatus::Seated => "seated",
            ClassStatus::Asking => "asking",
            ClassStatus::Unseated => "unseated",
            ClassStatus::Replaced => "replaced",
            ClassStatus::Removed => "removed",
        }
    }
}

impl ClassSeat {
    fn new(seating: Seating) -> ClassSeat {
        ClassSeat {
            number: None,
            label: seating.name.to_string(),
            spelling: seating.name.spelling(),
            seating,
        }
    }

    /// Its name.
    pub fn name(&self) -> &RealName {
        &self.seating.name
    }

    /// It stays the same, whoever holds the seat.
    pub fn id(&self) -> Nonce {
        self.seating.id
    }

    /// Its place on the roll, from 1.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// Its name. If another seat's is the same or looks it, its number follows, or else the start of its holder's key.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The account that plays for it.
    pub fn holder(&self) -> PlayerId {
        self.seating.holder
    }

    /// Whether its chat is hidden from everyone.
    pub fn is_silenced(&self) -> bool {
        self.seating.silenced
    }

    /// Its holder, and then those before them.
    pub fn accounts(&self) -> impl Iterator<Item = PlayerId> {
        [self.holder()].into_iter().chain(self.seating.former.iter().map(|former| former.player))
    }

    pub(in crate::replica) fn former(&self, player: PlayerId) -> Option<&Former> {
        self.seating.former.iter().find(|former| former.player == player)
    }

    /// Whether what one of its accounts did at that time was done for it.
    pub(in crate::replica) fn owns(&self, player: PlayerId, at: u32, id: Option<MatchId>) -> bool {
        player == self.holder()
            || self.former(player).is_some_and(|former| at < former.until)
            || id.is_some_and(|id| self.seating.late.contains(&id))
    }
}

impl Class {
    pub(in crate::replica) fn of(records: &ClassRecords) -> Option<Class> {
        let (_, charter) = records.charter.as_ref()?;
        let mut class = Class {
            name: charter.name.clone(),
            organiser: records.organiser()?,
            utc_offset: charter.utc_offset,
            founded: charter.at,
            chat: true,
            rules: ClassRules::default(),
            titles: Titles::default(),
            lessons: Vec::new(),
            roll: Vec::new(),
            absorbed: Vec::new(),
            seats: Vec::new(),
            emptied: Vec::new(),
            places: BTreeMap::new(),
            removed: BTreeSet::new(),
            hidden: BTreeSet::new(),
            void: BTreeSet::new(),
            inherited: BTreeMap::new(),
            by_appearance: Groups::default(),
        };
        let mut seatings = Vec::new();
        for (id, ruling) in records.rulings_by(class.organiser) {
            match &ruling.says {
                Says::Seat(seating) => seatings.push((Reverse(ruling.version), *id, &**seating)),
                Says::Removed(player, true) if *player != class.organiser => {
                    _ = class.removed.insert(*player)
                }
                Says::Void(id, true) => _ = class.void.insert(*id),
                Says::Party(id, is_void) => _ = class.inherited.insert(*id, *is_void),
                Says::Chat(on) => class.chat = *on,
                Says::Roll(roll) => class.roll.clone_from(roll),
                Says::Lesson(lesson) => class.lessons.push((**lesson).clone()),
                Says::Rules(rules) => class.rules = (**rules).clone(),
                Says::Titles(titles) => class.titles = (**titles).clone(),
                Says::Removed(..) | Says::Void(..) | Says::Award(..) => {}
            }
        }
        class.lessons.sort_unstable_by_key(|lesson| (lesson.from, lesson.until.is_none(), lesson.id));
        seatings.sort_unstable_by_key(|(version, id, _)| (*version, *id));
        class.fill(seatings.into_iter().map(|(.., seating)| seating));
        Some(class)
    }

    /// An account belongs to the newest seat that names it. An older seat that it held is no more.
    fn fill<'a>(&mut self, newest_first: impl Iterator<Item = &'a Seating>) {
        let mut taken = BTreeSet::from([self.organiser]);
        self.hidden.clone_from(&self.removed);
        for seating in newest_first {
            if !taken.insert(seating.holder) {
                self.absorbed.push(ClassSeat::new(seating.clone()));
                continue;
            }
            let mut seating = seating.clone();
            seating.former.retain(|former| taken.insert(former.player));
            let seat = ClassSeat::new(seating);
            if self.removed.contains(&seat.holder()) {
                self.hidden.extend(seat.accounts());
                self.emptied.push(seat);
            } else {
                self.seats.push(seat);
            }
        }
        self.seats.sort_unstable_by_key(ClassSeat::holder);
        let numbers = BTreeMap::from_iter(self.roll.iter().zip(1..));
        self.seats.iter_mut().for_each(|seat| seat.number = numbers.get(&seat.id()).copied());
        let appearances = Vec::from_iter(self.seats.iter().map(|seat| seat.name().appearance()));
        let mut by_spelling = Groups::default();
        for (place, seat) in self.seats.iter().enumerate() {
            self.places.extend(seat.accounts().map(|account| (account, place)));
            self.by_appearance.add(&appearances[place], seat.holder());
            by_spelling.add(&seat.spelling, seat.holder());
        }
        for (seat, appearance) in self.seats.iter_mut().zip(appearances) {
            let with_namesake = by_spelling.shared_digits(&seat.spelling, seat.holder());
            let with_lookalike = self.by_appearance.shared_digits(&appearance, seat.holder());
            seat.label = match (with_namesake.max(with_lookalike), seat.number) {
                (Some(_), Some(number)) => format!("{} ({number})", seat.label),
                (shared, _) => tagged(&seat.label, seat.holder(), shared),
            };
        }
    }

    /// What it is called on screens.
    pub fn title(&self) -> String {
        self.titles.class.as_ref().map_or_else(|| self.name.to_string(), ToString::to_string)
    }

    pub fn has_roll(&self) -> bool {
        self.seats.iter().any(|seat| seat.number.is_some())
    }

    /// The lesson that is going on at that time.
    pub fn open_lesson(&self, now: u32) -> Option<&Lesson> {
        self.lessons.last().filter(|it| it.until.is_none() && now.abs_diff(it.from) < LONGEST_LESSON)
    }

    /// Whether any account of a seat came to a lesson.
    pub fn attended(&self, seat: &ClassSeat, lesson: &Lesson) -> bool {
        seat.accounts().any(|account| lesson.present.contains(&account))
    }

    /// The seats that were merged into another, each with the one that it is now part of.
    pub fn merged(&self) -> impl Iterator<Item = (&ClassSeat, &ClassSeat)> {
        self.absorbed.iter().filter_map(|seat| Some((seat, self.seat_ever_held(seat.holder())?)))
    }

    pub fn seat_with_id(&self, id: Nonce) -> Option<&ClassSeat> {
        self.seats.iter().find(|seat| seat.id() == id)
    }

    /// The seat that a player holds.
    pub fn seat(&self, player: PlayerId) -> Option<&ClassSeat> {
        self.seat_ever_held(player).filter(|seat| seat.holder() == player)
    }

    /// The seat that a player holds, or once did.
    pub fn seat_ever_held(&self, player: PlayerId) -> Option<&ClassSeat> {
        Some(&self.seats[*self.places.get(&player)?])
    }

    /// Whoever now holds the seat that a player has held, or else that player.
    pub(crate) fn heir(&self, player: PlayerId) -> PlayerId {
        self.seat_ever_held(player).map_or(player, ClassSeat::holder)
    }

    /// When an account stopped holding its seat, if it has.
    pub(crate) fn replaced_at(&self, player: PlayerId) -> Option<u32> {
        Some(self.seat_ever_held(player)?.former(player)?.until)
    }

    /// The id of the seat that an account had before that was merged into another.
    pub(in crate::replica) fn merged_from(&self, player: PlayerId) -> Option<Nonce> {
        self.absorbed.iter().rfind(|seat| seat.accounts().any(|it| it == player)).map(ClassSeat::id)
    }

    /// The place in `seats` of the seat that a player did something for at that time.
    pub(in crate::replica) fn place_for(
        &self,
        player: PlayerId,
        at: u32,
        id: Option<MatchId>,
    ) -> Option<usize> {
        self.places.get(&player).copied().filter(|place| self.seats[*place].owns(player, at, id))
    }

    /// The seats with this name, whatever its case, its spacing and the vowels that its tones are on.
    pub fn seats_named(&self, name: &RealName) -> Vec<&ClassSeat> {
        let spelling = name.spelling();
        self.seats.iter().filter(|seat| seat.spelling == spelling).collect()
    }

    /// Those, and the seats whose names only look like it.
    pub fn seats_like(&self, name: &RealName) -> Vec<&ClassSeat> {
        let (spelling, alike) = (name.spelling(), self.by_appearance.members(&name.appearance()));
        self.seats.iter().filter(|seat| seat.spelling == spelling || alike.contains(&seat.holder())).collect()
    }

    pub(in crate::replica) fn appearances(&self) -> &Groups {
        &self.by_appearance
    }

    /// Whether a player's name and chat are kept off every screen.
    pub(crate) fn hides(&self, player: PlayerId) -> bool {
        self.hidden.contains(&player)
    }

    /// The players who have been removed, each with the name of any seat that they held.
    pub fn removed(&self) -> Vec<(PlayerId, Option<&RealName>)> {
        let name = |player| self.emptied.iter().find(|seat| seat.holder() == player).map(ClassSeat::name);
        self.removed.iter().map(|player| (*player, name(*player))).collect()
    }

    /// Whether a player is the organiser, or holds a seat.
    pub fn admits(&self, player: PlayerId) -> bool {
        player == self.organiser || self.seat(player).is_some()
    }

    /// Refuses a game that is barred, unless it is the organiser who wants it played.
    pub fn check_game(&self, wanted_by: PlayerId, game: Game) -> Result<(), ClassRefusal> {
        let is_barred = wanted_by != self.organiser && self.rules.barred.contains(game.name());
        if is_barred { Err(ClassRefusal::Barred) } else { Ok(()) }
    }

    /// Refuses a player who may open no tournament and no party.
    pub fn check_opener(&self, player: PlayerId) -> Result<(), ClassRefusal> {
        let may_open = player == self.organiser || self.rules.open_events;
        if may_open { Ok(()) } else { Err(ClassRefusal::EventsClosed) }
    }

    /// Refuses a tournament in that game, unless that player may open one.
    pub fn check_event(&self, opened_by: PlayerId, game: Game) -> Result<(), ClassRefusal> {
        self.check_opener(opened_by)?;
        self.check_game(opened_by, game)
    }

    /// The same for a party. Memory and 2048 are barred under their own names.
    pub fn check_party(&self, leader: PlayerId, kind: Kind) -> Result<(), ClassRefusal> {
        self.check_opener(leader)?;
        let is_barred = leader != self.organiser && self.rules.barred.contains(kind.name());
        if is_barred { Err(ClassRefusal::Barred) } else { Ok(()) }
    }

    /// Whether what a player says is shown.
    pub fn hears(&self, player: PlayerId) -> bool {
        player == self.organiser || (self.chat && self.seat(player).is_some_and(|seat| !seat.is_silenced()))
    }

    pub(in crate::replica) fn has_voided(&self, id: MatchId) -> bool {
        self.void.contains(&id)
    }

    /// Whether a party is the class's own. A leader knows the answers, so a student who led one could
    /// otherwise write a friend's marks.
    pub fn owns_party(&self, plan: PartyPlan) -> bool {
        plan.leader == self.organiser || self.has_inherited(plan.id())
    }

    /// Whether an earlier organiser led it. If so the present one voids it, and its leader no longer can.
    pub fn has_inherited(&self, party: PartyId) -> bool {
        self.inherited.contains_key(&party)
    }

    /// Whether an inherited party is void. `None` for any other.
    pub(in crate::replica) fn voids_party(&self, party: PartyId) -> Option<bool> {
        self.inherited.get(&party).copied()
    }

    /// The number of the class's day that a time falls in.
    pub(in crate::replica) fn day(&self, at: u32) -> i64 {
        (i64::from(at) + 60 * i64::from(self.utc_offset)).div_euclid(DAY)
    }
}
