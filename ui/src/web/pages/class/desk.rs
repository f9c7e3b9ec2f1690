//! The organiser's desk, and what is done at it.

use maud::{Markup, html};
use parlor_node::Room;
use parlor_node::client::{BoardChoice, Roll};
use parlor_protocol::games::Side;
use parlor_protocol::replica::{ClassAct, WhichSeat};
use parlor_protocol::{PlayerId, RealName};

use super::lists;
use crate::failure::Failure;
use crate::web::context::{Act, Context};
use crate::web::widgets::downloads::{date_fields, downloads};

#[derive(Default)]
pub(super) struct Desk {
    /// The player whose row shows its controls.
    opened: Option<PlayerId>,
    /// Who was waiting when the list was last drawn. Someone who asks as the finger falls isn't admitted unseen.
    shown_waiting: std::cell::RefCell<Vec<PlayerId>>,
}

fn settings(cx: &Context, roll: &Roll) -> Markup {
    let lang = cx.lang;
    let class = &roll.class;
    html! {
        section #settings .card {
            h1 { (lang.class_named(&class.name)) }
            details #class-code {
                summary { (lang.show_the_code()) }
                @if cx.ticket.is_private {
                    p { (lang.give_students()) }
                    p .code { (class.name) br; (cx.door.node.room().and_then(Room::class_code).map(ToString::to_string).unwrap_or_default()) }
                    button .danger.wide data-do="ask-class-code" { (lang.replace_code()) }
                } @else {
                    p { (lang.code_stays_on_host()) }
                }
            }
            button #chat-switch data-do={ "chat " (!class.chat) } {
                @if class.chat { (lang.turn_chat_off()) } @else { (lang.turn_chat_on()) }
            }
        }
        section #sheets .card {
            h2 { (lang.save_sheet()) }
            (downloads(cx, BoardChoice::default(), Some(date_fields(lang, [None, None]))))
        }
    }
}

/// What a player is called on the desk.
fn name_of(cx: &Context, roll: &Roll, player: PlayerId) -> String {
    let asked = roll.waiting.iter().find(|waiting| waiting.applicant.player == player);
    let name = roll.class.seat(player).map(|seat| seat.label().to_owned());
    let name = name.or(asked.map(|waiting| waiting.applicant.name.to_string()));
    name.or(cx.view().lobby().get(&player).map(|row| row.name.clone()))
        .unwrap_or_else(|| cx.lang.unknown_player())
}

impl Desk {
    pub(super) fn draw(&self, cx: &Context, roll: &Roll) -> Markup {
        let shown = roll.waiting.iter().take(lists::WAITING_SHOWN);
        self.shown_waiting.replace(shown.map(|waiting| waiting.applicant.player).collect());
        html! {
            #desk .columns {
                .column {
                    (lists::waiting(cx, roll, self.opened))
                    (lists::seats(cx, roll, self.opened))
                }
                .column {
                    (settings(cx, roll))
                    (lists::to_check(cx, roll))
                    (lists::matches(cx, roll))
                    (lists::removed(cx.lang, roll))
                }
            }
        }
    }

    /// Gives what to do in the class, if the act comes to that.
    pub(super) fn act(
        &mut self,
        cx: &mut Context,
        roll: &Roll,
        act: &Act,
    ) -> Result<Option<ClassAct>, Failure> {
        let lang = cx.lang;
        let player: Option<PlayerId> = act.object();
        let flag = act.word(2) == "true";
        let suspect = roll
            .suspects
            .iter()
            .find(|it| Some(it.players) == player.zip(act.word(2).parse().ok()).map(Into::into));
        let waiting = roll.waiting.iter().find(|waiting| Some(waiting.applicant.player) == player);
        let wanted = match (act.verb(), player) {
            ("open", _) => {
                self.opened = player.filter(|player| self.opened != Some(*player));
                return Ok(None);
            }
            ("admit-all", _) => {
                if roll.waiting.iter().any(|waiting| !waiting.namesakes.is_empty()) {
                    cx.say(lang.admit_all_skips());
                }
                Some(ClassAct::AdmitAll(self.shown_waiting.borrow().clone()))
            }
            ("admit", _) => waiting
                .map(|waiting| waiting.admit(act.word(2).parse().map_or(WhichSeat::Own, WhichSeat::HeldBy))),
            ("seat", Some(player)) => {
                Some(ClassAct::Admit(player, RealName::new(act.field("name"))?, WhichSeat::Own))
            }
            ("rename", Some(player)) => Some(ClassAct::Rename(player, RealName::new(act.field("name"))?)),
            ("silence", Some(player)) => Some(ClassAct::Silence(player, flag)),
            ("ask-expel", Some(player)) => {
                cx.confirm(
                    lang.ask_remove_from_class(name_of(cx, roll, player)),
                    lang.remove(),
                    format!("expel {player}"),
                );
                return Ok(None);
            }
            ("expel", Some(player)) => Some(ClassAct::Remove(player)),
            ("restore", Some(player)) => Some(ClassAct::Restore(player)),
            ("void", _) => act.object().map(|id| ClassAct::Void(vec![id], flag)),
            ("award", _) => {
                let winner = act.word(2).parse().ok().and_then(|side: usize| Side::BOTH.get(side).copied());
                act.object().map(|id| ClassAct::Award(id, winner))
            }
            ("ask-void-pair", _) => {
                if let Some(suspect) = suspect {
                    let ([first, second], [one, other]) = (&suspect.names, suspect.players);
                    let count = suspect.matches().len();
                    let words = format!("void-pair {one} {other} {count}");
                    cx.confirm(lang.ask_void(count, first, second), lang.void(), words);
                }
                return Ok(None);
            }
            ("void-pair", _) => match suspect.map(|suspect| suspect.matches()) {
                Some(matches) if act.word(3).parse() == Ok(matches.len()) => {
                    Some(ClassAct::Void(matches, true))
                }
                _ => return Err(lang.moved_on().into()),
            },
            ("ask-class-code", _) if cx.ticket.is_private => {
                cx.confirm(lang.ask_replace_code(), lang.replace_code(), "class-code");
                None
            }
            ("class-code", _) if act.is_confirmed => {
                cx.replace_class_code();
                None
            }
            ("chat", _) => act.object().map(ClassAct::Chat),
            _ => None,
        };
        self.opened.take_if(|_| wanted.is_some());
        Ok(wanted)
    }
}
