//! The player's own match, from its first step to what follows it.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, Leaving, Line, Part, Stage};
use parlor_protocol::games::{self, Position};
use parlor_protocol::records::{MatchId, TournamentId};
use serde::{Deserialize, Serialize};

use crate::app::chat::Chat;
use crate::app::context::Context;
use crate::app::keypad::Key;
use crate::app::model::Model;
use crate::app::notice::Notice;
use crate::client::{OwnMatch, Sequel};

/// An empty answer this soon after the sequence has gone is Enter, pressed twice.
const REACTION_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Makes a move on the board.
    Play(MatchId, games::Action),
    /// Hides the round's sequence early.
    Hide,
    Key(Key),
    /// Sends what has been typed.
    Answer,
    Leave(MatchId),
    /// Asks for [`View::sequel`].
    Sequel(MatchId),
    /// Takes a break in the arena once this match has ended.
    Pause(TournamentId),
    Say {
        to: PlayerId,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to leave, given what that amounts to.
    Leave(Leaving),
}

#[derive(Debug)]
pub struct View<'a> {
    pub own: &'a OwnMatch,
    /// What has been typed in this round.
    pub answer: &'a str,
    /// Whether the round's sequence is to be shown.
    pub shows_sequence: bool,
    /// What follows the match, once it has ended.
    pub sequel: Option<Sequel>,
    /// The time left in the arena that the player is in.
    pub arena_left: Option<Duration>,
    /// Which of `Leave`, `Sequel` and `Pause` are possible.
    pub offers: Vec<Action>,
    pub is_opponent_muted: bool,
    /// Whether chat may take the player's eyes and keys. Nothing may draw them from a sequence or an answer.
    pub allows_chat: bool,
    pub chat: Chat<'a>,
}

#[derive(Default)]
pub struct Match {
    round: Round,
    /// The stage that the match was last seen in, and since when.
    stage: Option<(Stage, Instant)>,
    /// The last line of the opponent's that the player has been told of.
    announced: Option<Line>,
    /// Whether they have been told to wait for their move, which is untrue once it comes.
    was_too_early: bool,
}

/// What holds for one step of one match.
#[derive(Default)]
struct Round {
    of: Option<(MatchId, usize)>,
    answer: String,
    /// Whether the engine has been told `answer`. After a restart it may hold another.
    is_drafted: bool,
    /// The engine may not have confirmed that yet.
    is_hidden: bool,
}

fn allows_chat(own: &OwnMatch) -> bool {
    own.ended.is_some() || !matches!(own.state.stage, Stage::Show | Stage::Answer)
}

fn sequence_length(position: &Position) -> usize {
    if let Position::Memory(table) = position { table.sequence().map_or(0, str::len) } else { 0 }
}

impl Match {
    /// Starts afresh if the match has gone on to another step or stage.
    fn follow(&mut self, cx: &Context) {
        let Some(OwnMatch { state, .. }) = cx.view().own_match() else { return };
        let step = Some((state.id, state.position.steps()));
        if self.round.of != step {
            self.round = Round { of: step, ..Round::default() };
        }
        if self.stage.is_none_or(|(stage, _)| stage != state.stage) {
            self.stage = Some((state.stage, cx.now));
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        self.round.is_hidden = true;
        cx.send(Command::Hide);
    }

    fn draft(&mut self, cx: &mut Context) {
        self.round.is_drafted = true;
        cx.send(Command::Draft(games::Action::Answer(self.round.answer.clone())));
    }

    fn answer(&self, cx: &mut Context) {
        let is_too_soon = self.stage.is_some_and(|(_, began)| cx.since(began) < REACTION_TIME);
        if !(self.round.answer.is_empty() && is_too_soon) {
            cx.send(Command::Act(games::Action::Answer(self.round.answer.clone())));
        }
    }

    fn announce_chat(&mut self, cx: &mut Context, opponent: PlayerId) {
        let latest = cx.view().chat(Audience::Opponent).rfind(|line| line.player == opponent);
        if latest != self.announced.as_ref() {
            self.announced = latest.cloned();
            if let Some(line) = self.announced.clone() {
                cx.say(Notice::Chat(line));
            }
        }
    }
}

impl Model for Match {
    type Action = Action;
    type Question = Question;
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let (own, arena) = (cx.view().own_match()?, cx.view().own_arena());
        let actions = [Action::Leave(own.state.id), Action::Sequel(own.state.id)];
        Some(View {
            own,
            answer: &self.round.answer,
            shows_sequence: own.state.stage == Stage::Show && !self.round.is_hidden,
            sequel: cx.view().sequel(),
            arena_left: arena.map(|arena| cx.view().time_left(arena, cx.now)),
            offers: self.offers(cx, actions.into_iter().chain(arena.map(|arena| Action::Pause(arena.id)))),
            is_opponent_muted: cx.is_muted(own.state.opponent.id),
            allows_chat: allows_chat(own),
            chat: cx.chat(Audience::Opponent),
        })
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        let Some(OwnMatch { state, ended, .. }) = cx.view().own_match() else { return false };
        match action {
            Action::Say { to, .. } => *to == state.opponent.id,
            Action::Sequel(id) => *id == state.id && cx.view().can_play_sequel(),
            _ if ended.is_some() => false,
            Action::Play(id, _) | Action::Leave(id) => *id == state.id,
            Action::Hide => state.stage == Stage::Show,
            Action::Key(_) | Action::Answer => state.stage == Stage::Answer,
            Action::Pause(id) => cx.view().arena(*id).is_some_and(|arena| arena.part == Part::Playing),
        }
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        match action {
            Action::Leave(_) => Some(Question::Leave(cx.view().own_match()?.leaving())),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        self.follow(cx);
        let Some(own) = cx.view().own_match() else { return };
        match action {
            Action::Play(_, step) if own.state.stage == Stage::OurTurn => cx.send(Command::Act(step)),
            Action::Play(..) => {
                self.was_too_early = true;
                cx.say(Notice::NotYourMove);
            }
            Action::Hide => self.hide(cx),
            Action::Key(key) => {
                key.edit(&mut self.round.answer, sequence_length(&own.state.position));
                cx.hush();
                self.draft(cx);
            }
            Action::Answer => self.answer(cx),
            Action::Leave(id) => cx.send(Command::Leave(id, own.leaving())),
            Action::Sequel(_) => {
                if let Some(sequel) = cx.view().sequel() {
                    cx.send(sequel.command());
                }
            }
            Action::Pause(id) => cx.send(Command::Pause(id)),
            Action::Say { text, .. } => cx.speak(Audience::Opponent, text),
        }
    }

    /// A reload mustn't show a sequence again.
    fn enter(&mut self, cx: &mut Context) {
        self.follow(cx);
        self.round.is_drafted = false;
        if self.allows(cx, &Action::Hide) {
            self.hide(cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let stage_before = self.stage.map(|(stage, _)| stage);
        self.follow(cx);
        let Some(own) = cx.view().own_match() else { return cx.close() };
        let (stage, opponent, allows_chat) = (own.state.stage, own.state.opponent.id, allows_chat(own));
        if self.allows(cx, &Action::Answer) && !self.round.is_drafted {
            self.draft(cx);
        }
        // On a short screen a note would cover the sequence.
        let has_shown_sequence = stage == Stage::Show && stage_before != Some(stage);
        if has_shown_sequence || (stage == Stage::OurTurn && std::mem::take(&mut self.was_too_early)) {
            cx.hush();
        }
        if allows_chat {
            self.announce_chat(cx, opponent);
        }
    }
}
