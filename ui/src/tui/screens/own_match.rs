//! The player's own match, over the network. Its game's controls draw it and make the moves.

use std::time::{Duration, Instant};

use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{Audience, Command, Part, Stage};
use parlor_protocol::games::Setup;
use ratatui::layout::Rect;

use super::dialog::Dialog;
use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::Canvas;
use crate::tui::games::{Controls, Reaction, view_of};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::clock::seconds_left;

/// A key this soon after a change was meant for what came before it.
const REACTION_TIME: Duration = Duration::from_millis(600);

struct MatchScreen {
    setup: Setup,
    controls: Box<dyn Controls>,
    stage: Stage,
    stage_began: Instant,
    /// What a yes to the question about leaving does.
    asked: Option<Command>,
    chat: ChatBox,
}

/// Shows the match that has just begun, in place of any earlier one.
pub(crate) fn open(cx: &mut Context) {
    let Some(OwnMatch { state, .. }) = cx.view().own_match() else { return };
    let screen = MatchScreen {
        setup: state.setup,
        controls: view_of(state.setup.game()).controls(&state.position),
        stage: state.stage,
        stage_began: cx.now,
        asked: None,
        chat: ChatBox::default(),
    };
    cx.open(screen);
}

impl MatchScreen {
    fn reaction(&self, cx: &Context) -> Reaction {
        if cx.since(self.stage_began) < REACTION_TIME { Reaction::TooSoon } else { Reaction::InTime }
    }

    /// The question is asked afresh if leaving comes to mean something else, and goes when the match ends.
    fn ask_to_leave(&mut self, cx: &mut Context, own: &OwnMatch) {
        let (id, leaving) = (own.state.id, own.leaving());
        let (question, action) = cx.lang.leaving_question(leaving);
        let holds = move |cx: &Context| {
            cx.view().own_match().is_some_and(|own| own.ended.is_none() && own.leaving() == leaving)
        };
        self.asked = Some(Command::Leave(id, leaving));
        cx.open(Dialog::confirm(cx.lang, question, action, 'r').only_while(holds));
    }

    fn play_sequel(&self, cx: &mut Context) {
        let is_meant = cx.arrival.deliberate && self.reaction(cx) == Reaction::InTime;
        if is_meant
            && cx.view().can_play_sequel()
            && let Some(sequel) = cx.view().sequel()
        {
            cx.send(sequel.command());
        }
    }
}

impl Screen for MatchScreen {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let title = cx.view().own_match().map(|own| lang.match_title(lang.setup_name(self.setup), own));
        match cx.view().own_arena() {
            Some(arena) => {
                let left = cx.view().time_left(arena, cx.now).as_secs();
                // First, since a long title loses its end.
                format!("{} {} · {}", lang.arena(), text::clock(left), title.unwrap_or_default())
            }
            None => title.unwrap_or_default(),
        }
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Match
    }

    fn is_typing(&self, cx: &Context) -> bool {
        self.chat.is_open() || (cx.view().is_playing() && self.controls.is_typing())
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let Some(own) = cx.view().own_match() else { return Vec::new() };
        if self.chat.is_open() {
            return ChatBox::keys(lang);
        }
        let mut keys = Vec::new();
        if own.ended.is_some() {
            keys.extend([key('r', lang.sequel_label(cx.view().sequel())), bind(Act::Back, lang.back())]);
        } else {
            keys.extend(self.controls.keys(lang, &own.state));
            keys.push(bind(Act::Back, lang.resign()));
            if cx.view().own_arena().is_some_and(|arena| arena.part == Part::Playing)
                && !self.controls.is_typing()
            {
                keys.push(key('p', lang.pause_after_this()));
            }
        }
        if self.controls.allows_chat(&own.state) {
            keys.push(bind(Act::Tab, lang.chat()).quiet());
        }
        keys
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.rules_of(self.setup.game()), cx.lang.about_matches())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        if let Some(arena) = cx.view().own_arena() {
            seconds_left(canvas, cx.view().time_left(arena, cx.now));
        }
        if let Some(own) = cx.view().own_match() {
            self.controls.draw(cx, canvas, area, own, &self.chat);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(own) = cx.view().own_match().cloned() else { return cx.close() };
        if self.chat.act(cx, Audience::Opponent, act) {
            return;
        }
        match (act, own.ended) {
            (Act::Tab, _) if self.controls.allows_chat(&own.state) => self.chat.open(cx),
            (Act::Back, Some(_)) => cx.close(),
            (Act::Key('r'), Some(_)) => self.play_sequel(cx),
            (_, Some(_)) => {}
            (Act::Back | Act::Outdated, None) => self.ask_to_leave(cx, &own),
            (Act::Key('p'), None) => {
                if let Some(arena) = cx.view().own_arena() {
                    cx.send(Command::Pause(arena.id));
                }
            }
            (Act::Answer(_), None) => self.asked.take().into_iter().for_each(|command| cx.send(command)),
            (_, None) => {
                let reaction = self.reaction(cx);
                self.controls.act(cx, &own.state, reaction, act);
            }
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        let Some(own) = cx.view().own_match().cloned() else { return };
        if self.stage != own.state.stage {
            self.stage = own.state.stage;
            self.stage_began = cx.now;
        }
        self.controls.update(cx, &own.state);
        if !self.controls.allows_chat(&own.state) {
            self.chat.close();
        }
    }
}
