//! The latest lines of chat, and a field for the next.

use maud::{Markup, html};
use parlor_protocol::engine::Audience;
use parlor_protocol::limits::MAX_CHAT_CHARS;

use super::icons::{Icon, icon};
use super::people::player_link;
use crate::web::context::Context;

const LINES_SHOWN: usize = 40;

pub(in crate::web) fn chat(cx: &Context, audience: Audience) -> Markup {
    let lang = cx.lang;
    let lines = Vec::from_iter(cx.view().chat(audience).rev().take(LINES_SHOWN));
    let to = if audience == Audience::Lobby { "lobby" } else { "opponent" };
    html! {
        section #chat .card.chat {
            h2 { (lang.chat()) }
            .lines role="log" tabindex="0" aria-label=(lang.chat()) {
                div {
                    @if lines.is_empty() { p .hint { (lang.say_hello()) } }
                    @for line in lines.iter().rev() {
                        @let is_bot = cx.view().lobby().get(&line.player).is_some_and(|player| player.bot);
                        p { (player_link(line.player, &lang.tagged(Some(&line.name), is_bot))) " " bdi { (line.text) } }
                    }
                }
            }
            @if !cx.view().can_chat() { p #hushed .hint { (lang.class_chat_is_off()) } }
            form hidden[!cx.view().can_chat()] data-do={ "say " (to) } data-round=(cx.lines_said) {
                input type="text" name="text" maxlength=(MAX_CHAT_CHARS) autocomplete="off"
                    enterkeyhint="send" aria-label=(lang.your_line()) placeholder=(lang.your_line());
                button aria-label=(lang.send()) { (icon(Icon::Send)) }
            }
        }
    }
}
