//! Letting in those who pick their name, and keeping the register of a lesson.

use std::sync::Arc;

use parlor_protocol::PlayerId;
use parlor_protocol::replica::{Class, ClassAct, ClassSeat, Picker, WhichSeat};

use super::door::Door;
use super::lock::lock;
use super::register::Register;
use crate::classes::in_roll_order;
use crate::client::Client;
use crate::guests::{Pass, Source};
use crate::{Error, wall_clock};

/// A browser that has picked a name.
pub struct Tapper {
    /// The pass that it is to have.
    pub pass: Pass,
    pub source: Source,
    /// Whether someone else is signed in there too.
    pub shares: bool,
}

fn hand_over(seat: &ClassSeat, to: PlayerId) -> ClassAct {
    ClassAct::Admit(to, seat.name().clone(), WhichSeat::HeldBy(seat.holder()))
}

/// For the pages before the lobby.
impl Door {
    /// The class, while a lesson is open under the door's code. It never blocks for long.
    pub fn class_in_lesson(&self) -> Option<Arc<Class>> {
        let (class, code) = (lock(&self.register).class.clone()?, self.code()?);
        class.open_lesson(wall_clock())?.takes(&code).then_some(class)
    }

    /// Whether the class has a roll, and no lesson in which to pick from it.
    pub fn awaits_lesson(&self) -> bool {
        let class = lock(&self.register).class.clone();
        class.is_some_and(|class| class.has_roll() && class.open_lesson(wall_clock()).is_none())
    }

    /// The seats whose names can be tapped: those on the roll, and those of this host's guests.
    pub fn offered<'a>(&self, class: &'a Class) -> Vec<&'a ClassSeat> {
        let mut seats = in_roll_order(class);
        seats.retain(|seat| self.guests.get(seat.holder()).map_or(seat.number().is_some(), |it| !it.removed));
        seats
    }

    /// How many are connected, in browsers or, during a lesson, in terminals.
    pub fn students_here(&self) -> usize {
        self.connected().max(lock(&self.register).here.len())
    }

    pub fn has_joined(&self, seat: &ClassSeat) -> bool {
        lock(&self.register).joined.contains_key(&seat.id())
    }

    /// Lets a browser play in a seat, and gives `false` if that has joined already. It may block.
    pub fn tap(&self, seat: &ClassSeat, tapper: Tapper) -> Result<bool, Error> {
        let _turn = lock(&self.tapping);
        // A form that is sent twice gives the same pass twice.
        if self.guests.holder(&tapper.pass).is_some() {
            return Ok(true);
        } else if self.has_joined(seat) {
            return Ok(false);
        }
        self.let_play(seat, tapper).map(|()| true)
    }

    /// The same, whoever has joined. Any other browser that has tapped the name is signed out.
    pub fn let_play(&self, seat: &ClassSeat, Tapper { pass, source, shares }: Tapper) -> Result<(), Error> {
        let player = self.guests.for_seat(seat)?;
        self.guests.give_tapped_pass(player, &pass, source)?;
        let displaced = Some(seat.holder()).filter(|holder| *holder != player);
        {
            let mut register = lock(&self.register);
            register.joined.insert(seat.id(), displaced);
            register.here.remove(&(seat.id(), player));
            register.expected.extend(displaced.map(|_| player));
            register.sharing.extend(shares.then_some(pass));
        }
        if displaced.is_some() {
            let pick = ClassAct::Pick(seat.id(), self.code().unwrap_or_default());
            Client::new(&self.node).send(self.guests.open_with_spare(player)?.class_command(pick)?);
        }
        // A review wakes every visitor, and a whole class taps at once.
        if self.lately().iter().any(|caller| caller.player == player) {
            self.review();
        }
        Ok(())
    }
}

/// For the desk. Each gives what the organiser must then do in the class.
impl Door {
    /// Forgets who has joined, and changes the code, as the start and the end of a lesson do.
    pub(crate) fn clear_register(&self) -> Result<(), Error> {
        let sharing = {
            let mut register = lock(&self.register);
            let class = register.class.take();
            std::mem::replace(&mut *register, Register { class, ..Register::default() }).sharing
        };
        sharing.iter().try_for_each(|pass| self.guests.sign_out(pass))?;
        self.change_code()
    }

    /// Notes those who have come since the last call, and seats those who have picked a free name.
    pub(crate) fn take_register(
        &self,
        class: Option<Arc<Class>>,
        pickers: Vec<Picker>,
        is_here: impl Fn(PlayerId) -> bool,
    ) -> Vec<ClassAct> {
        let code = self.code().unwrap_or_default();
        let register = &mut *lock(&self.register);
        register.class.clone_from(&class);
        register.contested.clear();
        let Some(class) = class else { return Vec::new() };
        let Some(noted) = class.open_lesson(wall_clock()) else { return Vec::new() };
        let (mut lesson, mut acts) = (noted.clone(), Vec::new());
        lesson.set_code(&code);
        let here = Vec::from_iter(class.seats.iter().filter(|seat| is_here(seat.holder())));
        for seat in here.iter().filter(|seat| !register.here.contains(&(seat.id(), seat.holder()))) {
            register.joined.entry(seat.id()).or_default();
            if !class.attended(seat, &lesson) {
                lesson.present.insert(seat.holder());
            }
        }
        register.here = here.iter().map(|seat| (seat.id(), seat.holder())).collect();
        for picker in pickers.into_iter().filter(|picker| !register.turned_away.contains(picker)) {
            let Some(seat) = class.seat_with_id(picker.seat).filter(|it| it.holder() != picker.player) else {
                continue;
            };
            if register.expected.remove(&picker.player) || !register.joined.contains_key(&seat.id()) {
                register.joined.insert(seat.id(), Some(seat.holder()));
                acts.push(hand_over(seat, picker.player));
            } else {
                register.contested.push(picker);
            }
        }
        acts.extend((lesson != *noted).then_some(ClassAct::Lesson(lesson)));
        acts
    }

    pub(crate) fn class(&self) -> Option<Arc<Class>> {
        lock(&self.register).class.clone()
    }

    pub(crate) fn contested(&self) -> Vec<Picker> {
        lock(&self.register).contested.clone()
    }

    /// Answers a terminal that has picked a name which has joined already.
    pub(crate) fn decide(&self, player: PlayerId, is_let_in: bool) {
        let register = &mut *lock(&self.register);
        if is_let_in {
            register.expected.insert(player);
        } else {
            register.turned_away.extend(register.contested.iter().filter(|it| it.player == player));
        }
    }

    /// Signs out whoever has tapped a name, and makes it free again.
    pub(crate) fn undo_tap(&self, class: &Class, seat: &ClassSeat) -> Result<Vec<ClassAct>, Error> {
        if self.guests.take_tapped_passes(seat.holder())? {
            self.node.sign_out(seat.holder());
        }
        let displaced = lock(&self.register).joined.remove(&seat.id()).flatten();
        self.review();
        let heir = displaced.or_else(|| self.guests.of_seat(seat)).filter(|heir| *heir != seat.holder());
        let mut acts = Vec::from_iter(heir.map(|heir| hand_over(seat, heir)));
        if let Some(mut lesson) = class.open_lesson(wall_clock()).cloned() {
            lesson.present.retain(|player| seat.accounts().all(|account| account != *player));
            acts.push(ClassAct::Lesson(lesson));
        }
        Ok(acts)
    }
}
