//! The memory game in the terminal.

use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{Audience, Command, MatchView, Stage};
use parlor_protocol::games::memory::{Alphabet, Mode, Options, ROUNDS, Table};
use parlor_protocol::games::{Action, Game, Position, Setup, Side};
use ratatui::layout::Rect;

use super::view::{Controls, GameOption, GameView, Reaction};
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::clock::seconds_left;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::cells;
use crate::tui::widgets::match_status::{draw_interruption, draw_result};
use crate::tui::widgets::sequence;

pub(super) struct MemoryView;

impl GameView for MemoryView {
    fn game(&self) -> Game {
        Game::Memory
    }

    fn options(&self, lang: Lang, setup: Setup) -> Vec<GameOption> {
        let options = if let Setup::Memory(options) = setup { options } else { Options::default() };
        let modes = Mode::ALL.iter().copied().map(|mode| lang.mode_name(mode)).collect();
        let alphabets = Alphabet::ALL.iter().copied().map(|alphabet| lang.alphabet_name(alphabet)).collect();
        vec![
            GameOption { label: lang.mode(), values: modes, chosen: options.mode as usize },
            GameOption { label: lang.alphabet(), values: alphabets, chosen: options.alphabet as usize },
        ]
    }

    fn setup(&self, chosen: &[usize]) -> Setup {
        Setup::Memory(Options::new(Mode::ALL[chosen[0]], Alphabet::ALL[chosen[1]]))
    }

    fn controls(&self, position: &Position) -> Box<dyn Controls> {
        Box::new(RoundControls { answer: Field::new(24), typed_at: position.steps(), is_drafted: false })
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

struct RoundControls {
    answer: Field,
    /// The step of the match that `answer` is for.
    typed_at: usize,
    /// Whether the engine has been told what the slots hold.
    is_drafted: bool,
}

impl RoundControls {
    fn action(&self) -> Action {
        Action::Answer(self.answer.text().to_owned())
    }
}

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

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, own: &OwnMatch, chat: &ChatBox) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let state = &own.state;
        let (name, opponent) = (cx.shown_name(), lang.player_name(&state.opponent));
        let Position::Memory(table) = &state.position else { return };
        let players = [(&*name, state.side), (&*opponent, state.side.other())];
        let area = scores(canvas, area, table, players);
        let chat_height = if self.allows_chat(state) { 2 } else { 0 };
        let (area, lines) = rows(area, area.height - chat_height);
        chat.draw(cx, canvas, centred(lines, 76, lines.height), Audience::Opponent, Act::Tab);
        let (status, stage) = rows(area, 3);
        if let Some(ended) = own.ended {
            let (round, result) = rows(centred(area, area.width, 15), 8);
            last_round(canvas, round, table, players);
            return draw_result(cx, canvas, result, state, ended);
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
            Stage::Show => sequence::big(canvas, stage, prompt, theme.accent),
            _ => {
                let focus = Focus::when(state.stage == Stage::Answer);
                sequence::slots(canvas, stage, self.answer.text(), prompt.len(), focus);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, state: &MatchView, reaction: Reaction, act: Act) {
        let lang = cx.lang;
        match (state.stage, act) {
            (Stage::Answer, _) if cx.arrival.pasted => cx.say(lang.keys_came_at_once()),
            _ if cx.arrival.pasted => {}
            (Stage::Show, Act::Enter) => cx.send(Command::Hide),
            (Stage::Answer, Act::Enter) if sequence::is_slip(cx, self.answer.text()) => {
                cx.say(lang.type_before_sending())
            }
            (Stage::Answer, Act::Enter) if reaction == Reaction::InTime || !self.answer.text().is_empty() => {
                cx.send(Command::Act(self.action()));
            }
            (Stage::Answer, Act::Type(' ')) => {}
            (Stage::Answer, act) if self.answer.edit(act) => {
                cx.note.take_if(|(note, _)| *note == lang.type_before_sending());
                cx.send(Command::Draft(self.action()));
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, state: &MatchView) {
        if self.typed_at != state.position.steps() {
            self.typed_at = state.position.steps();
            self.answer.clear();
        }
        // A match that is resumed may hold an answer that was half typed, which the slots no longer show.
        if state.stage == Stage::Answer && !std::mem::replace(&mut self.is_drafted, true) {
            cx.send(Command::Draft(self.action()));
        }
    }

    /// Nothing may draw the eye from a sequence, or the keys from an answer.
    fn allows_chat(&self, state: &MatchView) -> bool {
        !matches!(state.stage, Stage::Show | Stage::Answer)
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
