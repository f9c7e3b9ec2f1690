//! One tournament, from its first entry to its champion.

use parlor_node::client::{BoardChoice, current_round};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Opening, Part, Ruling};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{Bracket, Entrant};
use ratatui::layout::Rect;

use super::dialog::Dialog;
use super::player::PlayerPage;
use super::{sheets, watch};
use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, LastRead, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::bracket;
use crate::tui::widgets::clock::seconds_left;
use crate::tui::widgets::list::Selection;

/// From this width, a round robin's table and pairings stand side by side.
const WIDE: u16 = 110;

/// Whether the player enters the tournament that they are opening.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Organiser {
    Plays,
    #[default]
    LooksOn,
}

#[derive(Default)]
pub(crate) struct TournamentScreen {
    /// `None` until the tournament that we wait for shows up.
    id: Option<TournamentId>,
    organiser: Organiser,
    bracket: Option<Bracket>,
    read: LastRead,
    /// Whether the other view is up: the table of a knockout, the pairings of a round robin.
    flipped: bool,
    /// The round that the player has turned to, and how far they have scrolled in it.
    round: Option<usize>,
    scroll: usize,
    selection: Selection,
    /// The selection stays on this player as the table is sorted anew.
    selected: Option<PlayerId>,
    /// What a yes to the open question does.
    asked: Option<Command>,
}

/// The rows of the table, and after them those who were removed.
fn listed(bracket: &Bracket) -> impl Iterator<Item = &Entrant> {
    bracket.ranking.iter().map(|seed| &bracket.entrants[*seed]).chain(&bracket.removed)
}

fn draw_opening(cx: &Context, canvas: &mut Canvas, area: Rect, opening: &Opening) {
    let lang = cx.lang;
    let theme = canvas.theme;
    let count = opening.entrants.len();
    let inner = canvas.panel(centred(area, 100, area.height), &lang.entrants(count), Focus::Off);
    canvas.line(inner, 0, &lang.billing(opening), theme.plain(), Align::Centre);
    let can_start = cx.view().organises(&opening.plan) && count >= *opening.plan.format.entrants().start();
    let advice = if can_start { lang.start_when_ready() } else { lang.opening_line(opening) };
    canvas.line(inner, 1, &advice, theme.strong(theme.accent), Align::Centre);
    let (names, width) = (rows(inner, 3).1, inner.width / 4);
    for (name, at) in opening.entrants.iter().zip(0..) {
        let column = Rect { x: names.x + at % 4 * width, width: width - 1, ..names };
        canvas.line(column, at / 4, &lang.tagged_here(cx.view(), name), theme.plain(), Align::Left);
    }
}

/// The champion, the arena's clock, or what the player has to do. Gives the area below.
fn draw_state(cx: &Context, canvas: &mut Canvas, area: Rect, bracket: &Bracket) -> Rect {
    let lang = cx.lang;
    let (theme, view) = (canvas.theme, cx.view());
    if bracket.is_over() {
        let banner = centred(rows(area, 1).0, 50, 1);
        let line = bracket
            .champion()
            .map(|entrant| lang.entrant_name(entrant))
            .map_or_else(|| lang.no_champion(), |name| lang.champion_is(name));
        canvas.style(banner, theme.ground(theme.good));
        canvas.line(banner, 0, &line, theme.strong(theme.back), Align::Centre);
        return rows(area, 1).1;
    }
    let own = match view.arena(bracket.id) {
        Some(arena) => {
            let left = seconds_left(canvas, view.time_left(arena, cx.now));
            Some(format!("{} · {}", text::clock(left), lang.arena_line(arena)))
        }
        None => view
            .next_match()
            .filter(|next| next.tournament == bracket.id)
            .map(|next| lang.next_match_line(next)),
    };
    canvas.line(area, 0, &own.unwrap_or_default(), theme.strong(theme.accent), Align::Centre);
    let held_up = lang.holding_up_line(view, bracket).filter(|_| view.organises(&bracket.plan));
    let Some(line) = bracket.polls.first().map(|poll| lang.poll_line(bracket, poll)).or(held_up) else {
        return rows(area, 1).1;
    };
    canvas.line(area, 1, &line, theme.plain(), Align::Centre);
    rows(area, 2).1
}

/// The keys of an entrant, or of someone who could be one.
fn own_keys(cx: &Context, bracket: &Bracket) -> Vec<Binding> {
    let lang = cx.lang;
    let (view, leave) = (cx.view(), key('d', lang.withdraw_from()));
    let Some(me) = view.me() else { return Vec::new() };
    match view.arena(bracket.id).map(|arena| arena.part) {
        Some(Part::Outside | Part::Left) => vec![key('x', lang.join_tournament())],
        Some(Part::Playing) => vec![key('p', lang.take_a_break()), leave],
        Some(Part::Paused) => vec![key('x', lang.play_on()), leave],
        _ if bracket.opponents(me).next().is_some() => vec![key('x', lang.play_now()), leave],
        _ if bracket.unsettled(me).next().is_some() => vec![leave],
        _ => Vec::new(),
    }
}

fn ruling_keys(cx: &Context, bracket: &Bracket) -> Vec<Binding> {
    let lang = cx.lang;
    let (is_arena, is_on) = (bracket.plan.format == Format::Arena, !bracket.is_over());
    if !cx.view().organises(&bracket.plan) {
        let is_entrant = bracket.entrants.iter().any(|entrant| Some(entrant.player) == cx.view().me());
        let votes = is_entrant && is_on && !is_arena;
        return votes.then(|| key('v', lang.vote())).into_iter().collect();
    }
    let undoes = !bracket.closed && !bracket.walkovers.is_empty();
    let keys = [
        (is_on && !is_arena).then(|| key('w', lang.walkover())),
        undoes.then(|| key('u', lang.undo_walkover())),
        (is_on && is_arena).then(|| key('r', lang.remove())),
        is_on.then(|| key('c', lang.end_now())),
    ];
    keys.into_iter().flatten().collect()
}

impl TournamentScreen {
    pub(crate) fn new(id: TournamentId) -> TournamentScreen {
        TournamentScreen { id: Some(id), ..Default::default() }
    }

    pub(crate) fn being_opened(organiser: Organiser) -> TournamentScreen {
        TournamentScreen { organiser, ..Default::default() }
    }

    fn opening<'a>(&self, cx: &'a Context) -> Option<&'a Opening> {
        cx.view().openings().iter().find(|opening| Some(opening.id) == self.id && self.bracket.is_none())
    }

    fn shows_table(&self, bracket: &Bracket) -> bool {
        bracket.plan.format == Format::Arena || (bracket.plan.format == Format::Knockout) == self.flipped
    }

    fn selected<'a>(&self, bracket: &'a Bracket) -> Option<&'a Entrant> {
        listed(bracket).nth(self.selection.at).filter(|_| self.shows_table(bracket))
    }

    fn confirm(&mut self, cx: &mut Context, question: String, answer: String, command: Command) {
        self.asked = Some(command);
        cx.open(Dialog::confirm(cx.lang, question, answer, 'y'));
    }

    fn draw_bracket(&self, cx: &Context, canvas: &mut Canvas, area: Rect, bracket: &Bracket) {
        let body = draw_state(cx, canvas, area, bracket);
        let inner = canvas.panel(body, "", Focus::Off);
        let (table, pairings) = if bracket.plan.format == Format::RoundRobin && inner.width >= WIDE {
            let (left, right) = columns(centred(inner, 130, inner.height), inner.width.min(130) / 2, 4);
            (Some(left), Some(right))
        } else if self.shows_table(bracket) {
            (Some(centred(inner, 76, inner.height)), None)
        } else {
            (None, Some(inner))
        };
        if let Some(area) = table {
            bracket::table(
                cx,
                canvas,
                area,
                bracket,
                &self.selection,
                Focus::when(self.shows_table(bracket)),
            );
        }
        let Some(area) = pairings else { return };
        if bracket.plan.format == Format::Knockout {
            let from = self.round.unwrap_or_else(|| bracket::first_round_that_fits(bracket, area));
            let hidden =
                bracket::tree_height(bracket, from).saturating_sub(usize::from((area.height - 1) / 2 * 2));
            bracket::tree(cx, canvas, area, bracket, from, self.scroll.min(hidden));
        } else {
            let round = self.round.unwrap_or_else(|| current_round(bracket));
            let hidden = bracket.rounds[round].len().saturating_sub(usize::from(area.height - 1));
            bracket::pairings(cx, canvas, area, bracket, round, self.scroll.min(hidden));
        }
    }

    fn turn_to(&mut self, round: usize) {
        self.round = Some(round);
        self.scroll = 0;
    }

    fn rule_on(&mut self, cx: &mut Context, bracket: &Bracket, letter: char) {
        let lang = cx.lang;
        let Some(entrant) = self.selected(bracket) else {
            self.flipped = !self.flipped;
            return cx.say(lang.choose_the_absent(letter));
        };
        let (id, player, name) = (bracket.id, entrant.player, lang.entrant_name(entrant));
        self.selected = Some(player);
        // A question names its round, and a yes is refused if the player has gone on to another.
        let in_round = |round, question| format!("{}\n{question}", lang.round_name(bracket, round));
        let against = |round, opponent, question| {
            in_round(round, format!("{name} – {}\n\n{question}", lang.entrant_name(opponent)))
        };
        let (question, answer, command) = match (letter, bracket.opponents(player).next()) {
            ('w', Some((round, opponent))) => {
                let question = against(round, opponent, lang.ask_walkover(&name));
                (question, lang.walkover(), Command::Rule(id, Ruling::Walkover { player, round }))
            }
            ('v', Some((round, opponent))) => (
                against(round, opponent, lang.ask_vote(&name)),
                lang.vote(),
                Command::Rule(id, Ruling::Vote { player, round }),
            ),
            ('w' | 'v', None) => return cx.say(lang.no_match_due(name)),
            ('u', _) => {
                let Some(round) = bracket.last_walkover(player) else { return cx.say(lang.no_walkover()) };
                let question = in_round(round, lang.ask_undo_walkover(name));
                (question, lang.undo_walkover(), Command::Rule(id, Ruling::UndoWalkover { player, round }))
            }
            _ if bracket.removed.contains(entrant) => {
                return cx.send(Command::Rule(id, Ruling::LetBack { player }));
            }
            _ => (lang.ask_remove_entrant(name), lang.remove(), Command::Rule(id, Ruling::Remove { player })),
        };
        self.confirm(cx, question, answer, command);
    }

    fn act_on_bracket(&mut self, cx: &mut Context, bracket: &Bracket, act: Act) {
        let lang = cx.lang;
        let (id, is_arena) = (bracket.id, bracket.plan.format == Format::Arena);
        let round = self.round.unwrap_or_else(|| current_round(bracket));
        match act {
            Act::Tab | Act::BackTab => self.flipped = !self.flipped,
            Act::Left => self.turn_to(round.saturating_sub(1)),
            Act::Right => self.turn_to((round + 1).min(bracket.rounds.len() - 1)),
            Act::Key('x') => {
                cx.send(if is_arena { Command::EnterTournament(id) } else { Command::PlayPairing(id) })
            }
            Act::Key('p') => cx.send(Command::Pause(id)),
            Act::Key('d') => {
                let question = if is_arena { lang.ask_leave_arena() } else { lang.ask_withdraw() };
                self.confirm(cx, question, lang.withdraw_from(), Command::LeaveTournament(id));
            }
            Act::Key('c') => self.confirm(cx, lang.ask_end(), lang.end_now(), Command::Rule(id, Ruling::End)),
            Act::Key('e') => cx.open(sheets::save_form(cx, BoardChoice::of_tournament(id))),
            Act::Key(letter) => self.rule_on(cx, bracket, letter),
            Act::Up if !self.shows_table(bracket) => self.scroll = self.scroll.saturating_sub(2),
            Act::Down if !self.shows_table(bracket) => {
                self.scroll =
                    (self.scroll + 2).min(bracket.entrants.len().next_power_of_two().saturating_sub(16))
            }
            act => {
                let removed = if cx.view().organises(&bracket.plan) { bracket.removed.len() } else { 0 };
                let opened = self.selection.opened(act, bracket.ranking.len() + removed);
                self.selected = self.selected(bracket).map(|entrant| entrant.player);
                match opened.and(self.selected) {
                    Some(player) if cx.view().can_watch(player) => watch::open(cx, player),
                    Some(player) => cx.open(PlayerPage::new(player)),
                    None => {}
                }
            }
        }
    }
}

impl Screen for TournamentScreen {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        let started = self.bracket.as_ref().map(|bracket| lang.event_name(&bracket.plan, &bracket.name));
        started
            .or(self.opening(cx).map(|it| lang.event_name(&it.plan, &it.name)))
            .unwrap_or_else(|| lang.tournament())
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = Vec::new();
        if let Some(opening) = self.opening(cx).filter(|_| cx.view().me().is_some()) {
            if cx.view().organises(&opening.plan) {
                keys.extend([key('s', lang.start()), key('c', lang.call_off())]);
            }
            keys.push(if opening.entered {
                key('d', lang.withdraw_from())
            } else {
                key('x', lang.join_tournament())
            });
        }
        if let Some(bracket) = &self.bracket {
            let mut own = own_keys(cx, bracket).into_iter();
            keys.extend(own.next());
            if bracket.plan.format != Format::Arena {
                keys.push(bind(
                    Act::Tab,
                    if self.shows_table(bracket) { lang.pairings() } else { lang.table() },
                ));
            }
            keys.extend(ruling_keys(cx, bracket).into_iter().chain(own));
            match self.selected(bracket) {
                Some(entrant) if cx.view().can_watch(entrant.player) => {
                    keys.push(bind(Act::Enter, lang.watch()))
                }
                Some(_) => keys.push(bind(Act::Enter, lang.their_page())),
                None => keys.push(bind(Act::Left, lang.round())),
            }
            keys.extend([key('e', lang.save()), bind(Act::Down, lang.scroll()).quiet()]);
        }
        keys.insert(keys.len().min(2), bind(Act::Back, lang.back()));
        keys
    }

    fn help(&self, cx: &Context) -> String {
        let plan = self.bracket.as_ref().map(|bracket| bracket.plan).or(self.opening(cx).map(|it| it.plan));
        if plan.is_some_and(|plan| plan.format == Format::Arena) {
            cx.lang.about_arenas()
        } else {
            cx.lang.about_tournaments()
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        match (&self.bracket, self.opening(cx)) {
            (Some(bracket), _) => self.draw_bracket(cx, canvas, area, bracket),
            (None, Some(opening)) => draw_opening(cx, canvas, area, opening),
            (None, None) => {
                let why = if self.id.is_some() { cx.lang.called_off() } else { cx.lang.one_moment() };
                canvas.paragraph(centred(area, area.width, 2), &why, canvas.theme.faint(), Align::Centre);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let lang = cx.lang;
        match (act, self.opening(cx).map(|opening| opening.id), self.bracket.clone()) {
            (Act::Back, ..) => cx.close(),
            (Act::Answer(_), ..) => {
                let Some(command) = self.asked.take() else { return };
                if matches!(command, Command::CancelTournament) {
                    cx.close();
                }
                cx.send(command);
            }
            (Act::Key('x'), Some(id), _) => cx.send(Command::EnterTournament(id)),
            (Act::Key('d'), Some(id), _) => {
                self.confirm(cx, lang.ask_take_back(), lang.withdraw_from(), Command::LeaveTournament(id))
            }
            (Act::Key('s'), Some(_), _) => cx.send(Command::StartTournament),
            (Act::Key('c'), Some(_), _) => {
                self.confirm(cx, lang.ask_call_off(), lang.call_off(), Command::CancelTournament)
            }
            (_, _, Some(bracket)) => self.act_on_bracket(cx, &bracket, act),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let ours = cx.view().organised_opening().map(|opening| opening.id);
        if let Some(id) = ours.filter(|_| self.id.is_none()) {
            self.id = Some(id);
            if self.organiser == Organiser::Plays {
                cx.send(Command::EnterTournament(id));
            }
        }
        let Some(id) = self.id.filter(|_| layer == Layer::Top && self.read.renew(cx)) else { return };
        self.bracket =
            cx.query(move |replica| replica.bracket(id)).flatten().map(|bracket| cx.view().timed(bracket));
        if let Some(bracket) = &self.bracket {
            let moved_to = listed(bracket).position(|entrant| Some(entrant.player) == self.selected);
            self.selection.at = moved_to.unwrap_or(self.selection.at);
        }
    }
}
