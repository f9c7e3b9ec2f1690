//! What every screen's model is.

use super::context::Context;

/// The state of one screen for one player, whichever windows show it.
///
/// A client can send any action at any time, since it may be out of date, or not ours. The
/// [`App`](super::App) drops one that the model doesn't allow just then. If the model has a question about
/// it, the app has the client ask that, and acts only on a yes to the question as it still stands.
pub trait Model: Send + 'static {
    /// What can be done on the screen. Each names what it was offered for.
    type Action;
    /// What it may ask before an action. It holds every fact that the answer could turn on.
    type Question;
    /// What the screen shows, and what it offers just now.
    type View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> Self::View<'a>;

    fn allows(&self, _cx: &Context, _action: &Self::Action) -> bool {
        true
    }

    /// What to ask before an action that is allowed.
    fn asks(&self, _cx: &Context, _action: &Self::Action) -> Option<Self::Question> {
        None
    }

    /// Does an action that is allowed, and that the player has said yes to.
    fn act(&mut self, cx: &mut Context, action: Self::Action);

    /// Called whenever a window comes to the screen, as it does after a reload.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Called before each drawing, while a window shows the screen.
    fn update(&mut self, _cx: &mut Context) {}

    /// Called when no window shows it any more. The model stays, so it should drop what is large.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Whether it is still at work on a form that was sent.
    fn is_busy(&self) -> bool {
        false
    }

    /// Those of these actions that are allowed just now.
    fn offers(&self, cx: &Context, actions: impl IntoIterator<Item = Self::Action>) -> Vec<Self::Action> {
        actions.into_iter().filter(|action| self.allows(cx, action)).collect()
    }
}
