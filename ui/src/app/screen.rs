//! What every screen is.

use parlor_protocol::engine;
use ratatui::layout::Rect;

use super::{Act, Binding, Context};
use crate::draw::Canvas;

pub(crate) trait Screen {
    /// Its name in the header. A screen with none gets that row for itself.
    fn title(&self, cx: &Context) -> String;

    /// Its keys, the most useful first. A letter that isn't here never reaches it.
    fn keys(&self, cx: &Context) -> Vec<Binding>;

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect);

    fn act(&mut self, cx: &mut Context, act: Act);

    /// What `?` explains.
    fn help(&self, _cx: &Context) -> String {
        String::new()
    }

    /// Whether characters are text just now, and not commands.
    fn is_typing(&self, _cx: &Context) -> bool {
        false
    }

    fn role(&self) -> Role {
        Role::Page
    }

    /// Called before every frame, on covered screens too.
    fn update(&mut self, _cx: &mut Context, _on_top: bool) {}

    /// Called on every screen, after the context has taken the event in.
    fn hear(&mut self, _cx: &mut Context, _event: &engine::Event) {}

    /// Called as it goes, for whatever reason.
    fn close(&mut self, _cx: &mut Context) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Page,
    /// Drawn over the screen below it.
    Overlay,
    /// The page of the player's own match. There is one at most.
    Match,
}
