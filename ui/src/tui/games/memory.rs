//! The memory game in the terminal.

use parlor_node::app::own_match::{Action, View};
use parlor_protocol::engine::{MatchView, Stage};
use parlor_protocol::games::memory::{Mode, ROUNDS, Table};
use parlor_protocol::games::{Game, Position, Side};
use ratatui::layout::Rect;

use super::view::{Controls, GameView};
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::clock::seconds_left;
use crate::tui::widgets::list::cells;
use crate::tui::widgets::match_status::{draw_interruption, draw_result};
use crate::tui::widgets::sequence;

pub(super) struct MemoryView;

impl GameView for MemoryView {
    fn game(&self) -> Game {
        Game::Memory
    }

    fn controls(&self, _: &Position) -> Box<dyn Controls> {
        Box::new(RoundControls)
    }

    fn draw_for_onlooker(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        position: &Position,
        names: [&str; 2],
        _: Option<Side>,
    ) -> Rect {
        let Position::Memory(table) = position else { return area };
        let players = [(names[0], Side::First), (names[1], Side::Second)];
        let below = scores(canvas, area, table, players);
        let (round, words) = rows(centred(below, below.width, 16), 10);
        last_round(canvas, round, table, players);
        centred(words, 50, words.height)
    }
}

struct RoundControls;

impl Controls for RoundControls {
    fn is_typing(&self) -> bool {
        true
    }

    fn keys(&self, lang: Lang, state: &MatchView) -> Vec<Binding> {
        match state.stage {
            Stage::Show => vec![bind(Act::Enter, lang.hide_now())],
            Stage::Answer => vec![bind(Act::Enter, lang.send_answer())],
            _ => Vec::new(),
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, view: &View, chat: &ChatBox) {
        let own = view.own;
        let lang = cx.lang;
        let theme = canvas.theme;
        let state = &own.state;
        let (name, opponent) = (cx.shown_name(), lang.player_name(&state.opponent));
        let Position::Memory(table) = &state.position else { return };
        let players = [(&*name, state.side), (&*opponent, state.side.other())];
        let area = scores(canvas, area, table, players);
        let chat_height = if view.allows_chat { 2 } else { 0 };
        let (area, lines) = rows(area, area.height - chat_height);
        chat.draw(cx, canvas, centred(lines, 76, lines.height), &view.chat, Act::Tab);
        let (status, stage) = rows(area, 3);
        if let Some(ended) = own.ended {
            let (round, result) = rows(centred(area, area.width, 15), 8);
            last_round(canvas, round, table, players);
            return draw_result(canvas, result, view, ended);
        }
        let left = own.left(cx.now);
        let prompt = table.sequence().unwrap_or("");
        let line = match state.stage {
            Stage::Review => lang.round_result(table.rounds().len()),
            Stage::Countdown => lang.get_ready(table.rounds().len() + 1, prompt.len()),
            Stage::Show => lang.remember_this(),
            Stage::Answer => lang.type_it_back(seconds_left(canvas, left)),
            _ => lang.their_answer(&state.opponent.name),
        };
        if !draw_interruption(cx, canvas, status, own) {
            canvas.line(status, 1, &line, theme.strong(theme.text), Align::Centre);
        }
        let stage = match state.stage {
            Stage::Countdown | Stage::Answered => stage,
            _ => sequence::time_bar(canvas, rows(stage, stage.height - 1).0, left, state.allowed),
        };
        match state.stage {
            Stage::Review => last_round(canvas, stage, table, players),
            Stage::Countdown => {
                let seconds = seconds_left(canvas, left).max(1).to_string();
                sequence::big(canvas, centred(stage, 14, 8), &seconds, theme.line);
            }
            Stage::Show if view.shows_sequence => sequence::big(canvas, stage, prompt, theme.accent),
            _ => {
                let focus = Focus::when(state.stage == Stage::Answer);
                sequence::slots(canvas, stage, view.answer, prompt.len(), focus);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, state: &MatchView, answer: &str, act: Act) -> Option<Action> {
        match (state.stage, act) {
            (Stage::Answer, _) if cx.arrival.pasted => cx.say(cx.lang.keys_came_at_once()),
            _ if cx.arrival.pasted => {}
            (Stage::Show, Act::Enter) => return Some(Action::Hide),
            (Stage::Answer, Act::Enter) if sequence::is_slip(cx, answer) => {
                cx.say(cx.lang.type_before_sending())
            }
            (_, Act::Enter) => return Some(Action::Answer),
            _ => return sequence::key(act).map(Action::Key),
        }
        None
    }
}

/// The last completed round of a match, with the players in the order given.
fn last_round(canvas: &mut Canvas, area: Rect, table: &Table, players: [(&str, Side); 2]) {
    if let Some(round) = table.rounds().next_back() {
        sequence::marked(
            canvas,
            area,
            round.sequence,
            &players.map(|(name, side)| (name, &round.answers[side as usize])),
        );
    }
}

/// Both players' rounds so far, at the top of an area. Gives the area below.
fn scores(canvas: &mut Canvas, area: Rect, table: &Table, players: [(&str, Side); 2]) -> Rect {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let (top, below) = rows(area, 5);
    let inner = canvas.panel(centred(top, 78, 5), "", Focus::Off);
    let columns = [&[(0, Align::Left)][..], &[(6, Align::Right); ROUNDS], &[(8, Align::Right); 2]].concat();
    let playing = table.sequence().map(|_| table.rounds().len());
    let numbers = (0..ROUNDS).map(|round| match playing == Some(round) {
        true => (format!("►{}", round + 1), theme.strong(theme.accent)),
        false => ((round + 1).to_string(), theme.faint()),
    });
    let ends = [lang.right_total(), lang.column_points()].map(|name| (name, theme.faint()));
    cells(canvas, inner, &columns, [(lang.round(), theme.faint())].into_iter().chain(numbers).chain(ends));
    for ((name, side), line) in players.into_iter().zip(inner.rows().skip(1)) {
        let answers = Vec::from_iter(table.rounds().map(|round| &round.answers[side as usize]));
        let rounds = (0..ROUNDS).map(|round| match answers.get(round) {
            Some(recall) if recall.exact => (format!("√{}", recall.correct), theme.strong(theme.good)),
            Some(recall) => (recall.correct.to_string(), theme.plain()),
            None => ("·".to_owned(), theme.faint()),
        });
        let decides =
            if table.options().mode == Mode::Ladder { theme.strong(theme.text) } else { theme.faint() };
        let totals = [
            (answers.iter().map(|recall| recall.correct).sum::<usize>().to_string(), decides),
            (answers.iter().map(|recall| recall.points).sum::<u32>().to_string(), theme.plain()),
        ];
        cells(
            canvas,
            line,
            &columns,
            [(name.to_owned(), theme.strong(theme.text))].into_iter().chain(rounds).chain(totals),
        );
    }
    below
}
