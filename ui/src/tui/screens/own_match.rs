//! The player's own match, over the network. Its game's controls draw it and make the moves.

use std::time::{Duration, Instant};

use parlor_node::app::Place;
use parlor_node::app::own_match::{Action, Match, View};
use ratatui::layout::Rect;

use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::Canvas;
use crate::tui::games::{Controls, view_of};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::clock::seconds_left;

/// A key this soon after the result was meant for the match.
const REACTION_TIME: Duration = Duration::from_millis(600);

pub(crate) struct MatchScreen {
    controls: Box<dyn Controls>,
    ended_at: Option<Instant>,
    chat: ChatBox,
}

fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<Match>()?
}

impl MatchScreen {
    pub(crate) fn new(cx: &Context) -> Option<MatchScreen> {
        let state = &cx.view().own_match()?.state;
        let controls = view_of(state.setup.game()).controls(&state.position);
        Some(MatchScreen { controls, ended_at: None, chat: ChatBox::default() })
    }

    fn pause(&self, view: &View) -> Option<Action> {
        let pause = view.offers.iter().find(|offer| matches!(offer, Action::Pause(_)));
        pause.filter(|_| !self.controls.is_typing()).cloned()
    }
}

impl Screen for MatchScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Match)
    }

    fn title(&self, cx: &Context) -> String {
        let Some(view) = view(cx) else { return String::new() };
        let title = cx.lang.match_title(view.own);
        match view.arena_left {
            // First, since a long title loses its end.
            Some(left) => format!("{} {} · {title}", cx.lang.arena(), text::clock(left.as_secs())),
            None => title,
        }
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Match
    }

    fn is_typing(&self, cx: &Context) -> bool {
        self.chat.is_open() || (cx.view().is_playing() && self.controls.is_typing())
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(view)) = (cx.lang, view(cx)) else { return Vec::new() };
        if self.chat.is_open() {
            return ChatBox::keys(lang);
        }
        let mut keys = Vec::new();
        if view.own.ended.is_some() {
            keys.extend([key('r', lang.sequel_label(view.sequel)), bind(Act::Back, lang.back())]);
        } else {
            keys.extend(self.controls.keys(lang, &view.own.state));
            keys.push(bind(Act::Back, lang.resign()));
            keys.extend(self.pause(&view).map(|_| key('p', lang.pause_after_this())));
        }
        keys.extend(view.allows_chat.then(|| bind(Act::Tab, lang.chat()).quiet()));
        keys
    }

    fn help(&self, cx: &Context) -> String {
        let rules = view(cx).map(|view| cx.lang.rules_of(view.own.state.setup.game()));
        format!("{}\n\n{}", rules.unwrap_or_default(), cx.lang.about_matches())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(view) = view(cx) else { return };
        if let Some(left) = view.arena_left {
            seconds_left(canvas, left);
        }
        self.controls.draw(cx, canvas, area, &view, &self.chat);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(view) = view(cx) else { return cx.close() };
        let (state, has_ended, allows_chat) =
            (view.own.state.clone(), view.own.ended.is_some(), view.allows_chat);
        let (answer, pause) = (view.answer.to_owned(), self.pause(&view));
        if self.chat.act(cx, act, |text| Action::Say { to: state.opponent.id, text }.into()) {
            return;
        }
        let has_seen_result = self.ended_at.is_some_and(|at| cx.since(at) >= REACTION_TIME);
        let action = match act {
            Act::Tab if allows_chat => return self.chat.open(cx),
            Act::Back if has_ended => return cx.close(),
            Act::Key('r') if has_ended => {
                (cx.arrival.deliberate && has_seen_result).then_some(Action::Sequel(state.id))
            }
            _ if has_ended => None,
            Act::Back => Some(Action::Leave(state.id)),
            Act::Key('p') => pause,
            _ => self.controls.act(cx, &state, &answer, act),
        };
        if let Some(action) = action {
            cx.act(action);
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        let Some(view) = view(cx) else { return };
        if view.own.ended.is_some() {
            self.ended_at.get_or_insert(cx.now);
        }
        self.chat.follow(&view.chat);
        if !view.allows_chat {
            self.chat.close();
        }
    }
}
