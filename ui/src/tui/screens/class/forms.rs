//! The forms of a class.

use parlor_node::client::Waiting;
use parlor_node::{Error, Room};
use parlor_protocol::games::Side;
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use parlor_protocol::replica::{ClassAct, MatchResult, WhichSeat};
use parlor_protocol::{ClassCode, Name, PlayerId, RealName, RecoveryCode};

use crate::text;
use crate::tui::context::Context;
use crate::tui::games::game_name;
use crate::tui::screens::form::{Form, later, now};
use crate::tui::screens::rooms;
use crate::tui::widgets::field::Field;

/// A code may be typed with a space between all its characters.
const CODE_FIELD: usize = 100;

pub(crate) fn join_form() -> Form {
    let form = Form::new(text::join_class(), text::enter_room(), |form, cx| {
        let name = Name::new(&String::from_iter(form.text(0).split_whitespace()))?;
        let code = ClassCode::read(&name, form.text(1))?;
        later(rooms::finding(cx, move || Room::of_class(name, &code)), rooms::enter)
    });
    form.field(text::class_name(), Field::new(48))
        .field(text::class_code(), Field::new(CODE_FIELD))
        .note(text::about_join_class())
}

/// For a machine that is in the class already.
pub(crate) fn new_code_form() -> Form {
    let form = Form::new(text::new_code(), text::confirm(), |form, cx| {
        let here = cx.class_room().ok_or(Error::Stopped)?;
        let (name, code) = (here.name().clone(), ClassCode::read(here.name(), form.text(0))?);
        if here.class_code() == Some(&code) {
            return Err(text::code_is_the_same().into());
        }
        later(rooms::finding(cx, move || Room::of_class(name, &code)), |cx, room| {
            match cx.node.take_new_code(&room) {
                Ok(true) => cx.say(text::new_code_taken()),
                Ok(false) => cx.warn(text::code_of_another_class()),
                Err(error) => cx.warn(error),
            }
        })
    });
    form.field(text::class_code(), Field::new(CODE_FIELD)).note(text::about_new_code())
}

fn name_form(
    title: String,
    button: String,
    typed: &str,
    act: impl Fn(RealName) -> ClassAct + 'static,
) -> Form {
    let form = Form::new(title, button, move |form, _| {
        let act = act(RealName::new(form.text(0))?);
        now(|cx| cx.in_class(act))
    });
    // A keyboard may send each diacritic by itself.
    form.field(text::full_name(), Field::new(3 * MAX_REAL_NAME_CHARS).with(typed))
}

pub(super) fn ask_form(cx: &Context) -> Form {
    let asked = cx.view().membership().and_then(|membership| membership.name.as_deref());
    name_form(text::ask_for_seat(), text::send(), asked.unwrap_or_default(), ClassAct::Ask)
        .note(text::about_asking())
}

pub(super) fn rename_form(player: PlayerId, name: &RealName) -> Form {
    name_form(text::rename(), text::rename(), &name.to_string(), move |name| ClassAct::Rename(player, name))
}

/// For a player who hasn't asked. The seat is their own, since nobody has said whose else it is.
pub(super) fn admit_form(player: PlayerId, account: &str) -> Form {
    name_form(text::admit_name(account), text::admit(), "", move |name| {
        ClassAct::Admit(player, name, WhichSeat::Own)
    })
}

/// Neither answer is the default, since one hands a seat over and the other splits a term's points.
pub(super) fn namesake_form(waiting: Waiting) -> Form {
    let mut options = vec![text::choose_one()];
    match &waiting.namesakes[..] {
        [_] => options.push(text::same_person()),
        several => options.extend(several.iter().map(|(_, seat)| text::same_person_as(seat))),
    }
    options.push(text::second_seat());
    let note = text::about_namesake(&waiting.applicant.account);
    let title = text::has_a_seat(waiting.namesakes.first().map_or("", |(_, seat)| seat));
    let form = Form::new(title, text::admit(), move |form, _| {
        let chosen = form.chosen(0).checked_sub(1).ok_or_else(text::say_which)?;
        let act = waiting.admit(
            waiting.namesakes.get(chosen).map_or(WhichSeat::Own, |(holder, _)| WhichSeat::HeldBy(*holder)),
        );
        now(|cx| cx.in_class(act))
    });
    form.choice(text::who_is_this(), options, 0).note(note)
}

/// Nobody is the winner until the organiser has chosen.
pub(super) fn award_form(cx: &Context, result: &MatchResult) -> Form {
    let (id, names) = (result.id, text::result_names(result));
    let about =
        [game_name(result.game), cx.date(result.record.at()), text::unsettled_line(result)].join(" · ");
    let form = Form::new(text::award(), text::award(), move |form, _| {
        let chosen = form.chosen(0).checked_sub(1).and_then(|at| Side::BOTH.get(at).copied());
        let winner = chosen.ok_or_else(text::choose_the_winner)?;
        now(move |cx| cx.in_class(ClassAct::Award(id, Some(winner))))
    });
    let note = format!("{}\n{about}", names.join(" – "));
    form.choice(text::winner(), [text::choose_one()].into_iter().chain(names), 0).note(note)
}

pub(super) fn recovery_form(seats: usize) -> Form {
    let form = Form::new(text::take_class_back(), text::take_back(), |form, cx| {
        let code = RecoveryCode::read(form.text(0))?;
        let (player, typed) = (cx.view().me(), code.clone());
        if let Some(Some(Err(refusal))) =
            cx.query(move |replica| Some(replica.check_recovery(player?, &typed)))
        {
            return Err(text::class_refusal(refusal).into());
        }
        now(|cx| cx.in_class(ClassAct::Recover(code)))
    });
    form.field(text::recovery_code(), Field::new(CODE_FIELD)).note(text::about_recovery(seats))
}
