//! A student at a terminal picks their name from the roll, and needs no account of their own.

use std::sync::Arc;

use parlor_protocol::PlayerId;
use parlor_protocol::replica::{Class, ClassAct, ClassSeat};
use serde::{Deserialize, Serialize};

use crate::app::context::{Context, Effect};
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::classes::in_roll_order;
use crate::guests::Guests;
use crate::hosting::read_code;
use crate::{Error, Session, wall_clock};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Gives the lesson's code, which is on the projector.
    Code(String),
    /// Picks the seat that this player holds.
    Pick(PlayerId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether the student has that name.
    IsYou(String),
}

#[derive(Default)]
pub struct Picking {
    code: String,
    /// While a lesson is open under that code.
    class: Option<Arc<Class>>,
}

/// A lab's computer that was left signed in would otherwise attend every later lesson.
pub(in crate::app) fn sign_out_after_lesson(cx: &mut Context) {
    let Some(lesson) = cx.session.as_ref().and_then(|session| session.picked_in) else { return };
    let open = cx.query(|replica| Some(replica.class()?.open_lesson(wall_clock())?.id));
    if open.is_some_and(|open| open != Some(lesson)) && !cx.view().is_playing() {
        cx.effects.push_back(Effect::SignedOut);
        cx.say(Notice::LessonIsOver);
    }
}

impl Picking {
    fn look(&mut self, cx: &Context) -> Result<(), Notice> {
        self.class = None;
        let class = cx.query(|replica| replica.class().cloned()).flatten().ok_or(Notice::NoLesson)?;
        if !class.open_lesson(wall_clock()).ok_or(Notice::NoLesson)?.takes(&self.code) {
            return Err(Notice::WrongLessonCode);
        }
        self.class = Some(class);
        Ok(())
    }

    fn seat(&self, holder: PlayerId) -> Option<&ClassSeat> {
        self.class.as_ref()?.seat_ever_held(holder).filter(|seat| seat.number().is_some())
    }

    /// Opens this machine's account for a seat, and asks the desk for the seat if another holds it.
    fn pick(&self, cx: &mut Context, seat: &ClassSeat) -> Result<Session, Error> {
        let open = |guests: &Guests| guests.open_with_spare(guests.for_seat(seat)?);
        let mut session = match &cx.door {
            Some(door) => open(&door.guests)?,
            None => open(&Guests::open(&cx.node)?.0)?,
        };
        session.picked_in =
            self.class.as_ref().and_then(|class| class.lessons.last()).map(|lesson| lesson.id);
        if session.account().player != seat.holder() {
            cx.send(session.class_command(ClassAct::Pick(seat.id(), self.code.clone()))?);
        }
        Ok(session)
    }
}

impl Model for Picking {
    type Action = Action;
    type Question = Question;
    /// The seats on the roll. There are none without the code.
    type View<'a> = Vec<&'a ClassSeat>;

    fn view<'a>(&'a self, _: &'a Context) -> Vec<&'a ClassSeat> {
        let seats = self.class.iter().flat_map(|class| in_roll_order(class));
        seats.filter(|seat| seat.number().is_some()).collect()
    }

    fn allows(&self, _: &Context, action: &Action) -> bool {
        match action {
            Action::Code(_) => true,
            Action::Pick(holder) => self.seat(*holder).is_some(),
        }
    }

    fn asks(&self, _: &Context, action: &Action) -> Option<Question> {
        match action {
            Action::Code(_) => None,
            Action::Pick(holder) => self.seat(*holder).map(|seat| Question::IsYou(seat.label().to_owned())),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Code(typed) => {
                self.code = read_code(&typed);
                let looked = self.look(cx);
                cx.read(Form::LessonCode, looked);
            }
            Action::Pick(holder) => {
                let picked = self.seat(holder).map(|seat| self.pick(cx, seat));
                if let Some(session) = picked.and_then(|picked| cx.check(picked)) {
                    cx.effects.push_back(Effect::Picked(session.into()));
                }
            }
        }
    }

    /// The names go when the lesson ends.
    fn update(&mut self, cx: &mut Context) {
        if self.class.is_some() {
            drop(self.look(cx));
        }
    }
}
