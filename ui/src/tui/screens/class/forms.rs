//! The forms of a class.

use parlor_node::app::class::Action;
use parlor_node::app::{self, waiting};
use parlor_node::classes::account_name;
use parlor_node::client::Waiting;
use parlor_node::{Error, Room};
use parlor_protocol::games::Side;
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use parlor_protocol::replica::{MatchResult, WhichSeat};
use parlor_protocol::{ClassCode, Name, PlayerId, RealName};

use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::screens::form::{Form, acting, later};
use crate::tui::screens::rooms;
use crate::tui::widgets::field::Field;

/// A code may be typed with a space between all its characters.
const CODE_FIELD: usize = 100;

pub(crate) fn join_form(lang: Lang) -> Form {
    let form = Form::new(lang.join_class(), lang.enter_room(), |form, cx| {
        // The projector shows the class's title, such as 10/3, of which its name has only the letters.
        let title = RealName::new(form.text(0))?;
        let name = Name::new(&String::from_iter(form.text(0).split_whitespace()))
            .unwrap_or_else(|_| account_name(&title));
        let code = ClassCode::read(&name, form.text(1))?;
        later(rooms::finding(cx, move || Room::of_class(name, &code)), rooms::enter)
    });
    form.field(lang.class_name(), Field::new(48))
        .field(lang.class_code(), Field::new(CODE_FIELD))
        .note(lang.about_join_class())
}

/// For a machine that is in the class already.
pub(crate) fn new_code_form(lang: Lang) -> Form {
    let form = Form::new(lang.new_code(), lang.confirm(), |form, cx| {
        let here = cx.class_room().ok_or(Error::Stopped)?;
        let (name, code) = (here.name().clone(), ClassCode::read(here.name(), form.text(0))?);
        if here.class_code() == Some(&code) {
            return Err(cx.lang.code_is_the_same().into());
        }
        later(rooms::finding(cx, move || Room::of_class(name, &code)), |cx, room| {
            match cx.node.take_new_code(&room) {
                Ok(true) => cx.say(cx.lang.new_code_taken()),
                Ok(false) => cx.warn(cx.lang.code_of_another_class()),
                Err(error) => cx.warn(error),
            }
        })
    });
    form.field(lang.class_code(), Field::new(CODE_FIELD)).note(lang.about_new_code())
}

fn name_form(
    lang: Lang,
    title: String,
    button: String,
    typed: &str,
    act: impl Fn(String) -> app::Action + 'static,
) -> Form {
    let form = Form::new(title, button, move |form, _| acting(act(form.text(0).into())));
    // A keyboard may send each diacritic by itself.
    form.field(lang.full_name(), Field::new(3 * MAX_REAL_NAME_CHARS).with(typed))
}

pub(super) fn ask_form(lang: Lang, asked: &str) -> Form {
    name_form(lang, lang.ask_for_seat(), lang.send(), asked, |name| waiting::Action::Ask(name).into())
        .note(lang.about_asking())
}

pub(super) fn rename_form(lang: Lang, player: PlayerId, name: &RealName) -> Form {
    name_form(lang, lang.rename(), lang.rename(), &name.to_string(), move |name| {
        Action::Rename { player, name }.into()
    })
}

/// For a player who hasn't asked. The seat is their own, since nobody has said whose else it is.
pub(super) fn admit_form(lang: Lang, player: PlayerId, account: &str) -> Form {
    name_form(lang, lang.admit_name(account), lang.admit(), "", move |name| {
        Action::Seat { player, name }.into()
    })
}

/// Neither answer is the default, since one hands a seat over and the other splits a term's points.
pub(super) fn namesake_form(lang: Lang, waiting: Waiting) -> Form {
    let mut options = vec![lang.choose_one()];
    match &waiting.namesakes[..] {
        [_] => options.push(lang.same_person()),
        several => options.extend(several.iter().map(|(_, seat)| lang.same_person_as(seat))),
    }
    options.push(lang.second_seat());
    let note = lang.about_namesake(&waiting.applicant.account);
    let title = lang.has_a_seat(waiting.namesakes.first().map_or("", |(_, seat)| seat));
    let form = Form::new(title, lang.admit(), move |form, _| {
        let chosen = form.chosen(0).checked_sub(1).ok_or_else(|| lang.say_which())?;
        let seat =
            waiting.namesakes.get(chosen).map_or(WhichSeat::Own, |(holder, _)| WhichSeat::HeldBy(*holder));
        acting(Action::Admit(waiting.applicant.player, seat))
    });
    form.choice(lang.who_is_this(), options, 0).note(note)
}

/// Nobody is the winner until the organiser has chosen.
pub(super) fn award_form(cx: &Context, result: &MatchResult) -> Form {
    let lang = cx.lang;
    let (id, names) = (result.id, lang.result_names(result));
    let about =
        [lang.game_name(result.game), cx.date(result.record.at()), lang.unsettled_line(result)].join(" · ");
    let form = Form::new(lang.award(), lang.award(), move |form, _| {
        let chosen = form.chosen(0).checked_sub(1).and_then(|at| Side::BOTH.get(at).copied());
        let winner = chosen.ok_or_else(|| lang.choose_the_winner())?;
        acting(Action::Award(id, Some(winner)))
    });
    let note = format!("{}\n{about}", names.join(" – "));
    form.choice(lang.winner(), [lang.choose_one()].into_iter().chain(names), 0).note(note)
}

pub(super) fn recovery_form(lang: Lang, seats: usize) -> Form {
    let form = Form::new(lang.take_class_back(), lang.take_back(), |form, _| {
        acting(waiting::Action::Recover(form.text(0).into()))
    });
    form.field(lang.recovery_code(), Field::new(CODE_FIELD)).note(lang.about_recovery(seats))
}
