//! The latest lines of chat, and a field for the next.

use maud::{Markup, html};
use parlor_node::app::{Action, Chat};
use parlor_protocol::limits::MAX_CHAT_CHARS;

use super::icons::{Icon, icon};
use super::people::player_link;
use crate::text::Lang;
use crate::web::taps::{doing, typed};

const LINES_SHOWN: usize = 40;

/// `with` tells one conversation's field from another's, so that half a line goes to nobody else.
pub(in crate::web) fn chat<A: Into<Action>>(
    lang: Lang,
    chat: &Chat,
    with: &str,
    say: impl FnOnce(String) -> A,
) -> Markup {
    let lines = &chat.lines[chat.lines.len().saturating_sub(LINES_SHOWN)..];
    html! {
        section #chat .card.chat {
            h2 { (lang.chat()) }
            .lines role="log" tabindex="0" aria-label=(lang.chat()) {
                div {
                    @if lines.is_empty() { p .hint { (lang.say_hello()) } }
                    @for (line, is_bots) in lines {
                        p { (player_link(line.player, &lang.tagged(Some(&line.name), *is_bots))) " " bdi { (line.text) } }
                    }
                }
            }
            @if !chat.can_say { p #hushed .hint { (lang.class_chat_is_off()) } }
            form id={ "say-" (with) } hidden[!chat.can_say] data-do=(doing(say(typed("text")))) data-empties {
                input type="text" name="text" maxlength=(MAX_CHAT_CHARS) autocomplete="off"
                    data-returned=[chat.returned.map(|line| format!("{} {}", line.number, line.text))]
                    enterkeyhint="send" aria-label=(lang.your_line()) placeholder=(lang.your_line());
                button aria-label=(lang.send()) { (icon(Icon::Send)) }
            }
        }
    }
}
