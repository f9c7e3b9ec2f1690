//! One tournament, from its first entry to its champion.

use parlor_node::app::Place;
use parlor_node::app::tournament::{Action, Stage, Started, State, Tournament, View, current_round};
use parlor_node::client::BoardChoice;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Opening, Ruling};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{Bracket, Entrant};
use ratatui::layout::Rect;

use super::sheets;
use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::bracket;
use crate::tui::widgets::clock::seconds_left;
use crate::tui::widgets::list::Selection;

/// From this width, a round robin's table and pairings stand side by side.
const WIDE: u16 = 110;

pub(crate) struct TournamentScreen {
    id: TournamentId,
    /// Whether the other view is up: the table of a knockout, the pairings of a round robin.
    flipped: bool,
    /// How far the player has scrolled in the round.
    scroll: usize,
    selection: Selection,
    /// The selection stays on this player as the table is sorted anew.
    selected: Option<PlayerId>,
}

fn letter(action: &Action) -> char {
    match action {
        Action::Start => 's',
        Action::Join | Action::Play | Action::GoOn => 'x',
        Action::Pause => 'p',
        Action::Leave => 'd',
        Action::CallOff | Action::Rule(Ruling::End) => 'c',
        Action::Rule(Ruling::Walkover { .. }) => 'w',
        Action::Rule(Ruling::UndoWalkover { .. }) => 'u',
        Action::Rule(Ruling::Vote { .. }) => 'v',
        Action::Rule(Ruling::Remove { .. } | Ruling::LetBack { .. }) => 'r',
        Action::Round(_) => '→',
    }
}

fn started<'a>(view: &'a View) -> Option<&'a Started<'a>> {
    if let Stage::Started(started) = &view.stage { Some(started) } else { None }
}

/// The rows of the table, and after them those who were removed.
fn listed(bracket: &Bracket) -> impl Iterator<Item = &Entrant> {
    bracket.ranking.iter().map(|seed| &bracket.entrants[*seed]).chain(&bracket.removed)
}

fn draw_opening(cx: &Context, canvas: &mut Canvas, area: Rect, opening: &Opening, can_start: bool) {
    let (lang, theme) = (cx.lang, canvas.theme);
    let inner =
        canvas.panel(centred(area, 100, area.height), &lang.entrants(opening.entrants.len()), Focus::Off);
    canvas.line(inner, 0, &lang.event_facts(opening), theme.plain(), Align::Centre);
    let advice = if can_start { lang.start_when_ready() } else { lang.opening_line(opening) };
    canvas.line(inner, 1, &advice, theme.strong(theme.accent), Align::Centre);
    let (names, width) = (rows(inner, 3).1, inner.width / 4);
    for (name, at) in opening.entrants.iter().zip(0..) {
        let column = Rect { x: names.x + at % 4 * width, width: width - 1, ..names };
        canvas.line(column, at / 4, &lang.tagged_here(cx.view(), name), theme.plain(), Align::Left);
    }
}

/// The champion, the arena's clock, or what the player has to do. Gives the area below.
fn draw_state(canvas: &mut Canvas, area: Rect, started: &Started) -> Rect {
    let (lang, theme, bracket) = (canvas.lang, canvas.theme, started.bracket);
    if bracket.is_over() {
        let banner = centred(rows(area, 1).0, 50, 1);
        canvas.style(banner, theme.ground(theme.good));
        canvas.line(banner, 0, &lang.tournament_state(started), theme.strong(theme.back), Align::Centre);
        return rows(area, 1).1;
    }
    let own = match started.state {
        State::Arena(_, left) => {
            format!("{} · {}", text::clock(seconds_left(canvas, left)), lang.tournament_state(started))
        }
        State::MatchDue(_) | State::Waiting => lang.tournament_state(started),
        State::Looking(_) => String::new(),
    };
    canvas.line(area, 0, &own, theme.strong(theme.accent), Align::Centre);
    let poll = bracket.polls.first().map(|poll| lang.poll_line(bracket, poll));
    let Some(line) = poll.or_else(|| lang.holding_up_line(started)) else { return rows(area, 1).1 };
    canvas.line(area, 1, &line, theme.plain(), Align::Centre);
    rows(area, 2).1
}

impl TournamentScreen {
    pub(crate) fn new(id: TournamentId) -> TournamentScreen {
        TournamentScreen { id, flipped: false, scroll: 0, selection: Selection::default(), selected: None }
    }

    fn shows_table(&self, bracket: &Bracket) -> bool {
        bracket.plan.format == Format::Arena || (bracket.plan.format == Format::Knockout) == self.flipped
    }

    fn selected<'a>(&self, bracket: &'a Bracket) -> Option<&'a Entrant> {
        listed(bracket).nth(self.selection.at).filter(|_| self.shows_table(bracket))
    }

    fn draw_bracket(&self, cx: &Context, canvas: &mut Canvas, area: Rect, started: &Started) {
        let (bracket, body) = (started.bracket, draw_state(canvas, area, started));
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
            let from = started.turned_to.unwrap_or_else(|| bracket::first_round_that_fits(bracket, area));
            let hidden =
                bracket::tree_height(bracket, from).saturating_sub(usize::from((area.height - 1) / 2 * 2));
            bracket::tree(cx, canvas, area, bracket, from, self.scroll.min(hidden));
        } else {
            let round = started.turned_to.unwrap_or_else(|| current_round(bracket));
            let hidden = bracket.rounds[round].len().saturating_sub(usize::from(area.height - 1));
            bracket::pairings(cx, canvas, area, bracket, round, self.scroll.min(hidden));
        }
    }

    /// The ruling that a letter gives for the selected row, or else why it gives none.
    fn ruling(&mut self, cx: &Context, started: &Started, pressed: char) -> Result<Ruling, String> {
        let mut rulings = started.rulings.iter().copied().filter(|it| letter(&Action::Rule(*it)) == pressed);
        if let Some(general) = rulings.clone().find(|ruling| ruling.player().is_none()) {
            return Ok(general);
        }
        let Some(entrant) = self.selected(started.bracket) else {
            self.flipped = !self.flipped;
            return Err(cx.lang.choose_the_absent(pressed));
        };
        self.selected = Some(entrant.player);
        rulings.find(|ruling| ruling.player() == self.selected).ok_or_else(|| match pressed {
            'u' => cx.lang.no_walkover(),
            _ => cx.lang.no_match_due(cx.lang.entrant_name(entrant)),
        })
    }

    /// Moves through the table or the pairings, and gives the row that the act opens.
    fn steer(&mut self, started: &Started, act: Act) -> Option<PlayerId> {
        let bracket = started.bracket;
        match act {
            Act::Tab | Act::BackTab => self.flipped = !self.flipped,
            Act::Up if !self.shows_table(bracket) => self.scroll = self.scroll.saturating_sub(2),
            Act::Down if !self.shows_table(bracket) => {
                self.scroll =
                    (self.scroll + 2).min(bracket.entrants.len().next_power_of_two().saturating_sub(16))
            }
            act => {
                let removed = if started.organises { bracket.removed.len() } else { 0 };
                let opened = self.selection.opened(act, bracket.ranking.len() + removed);
                self.selected = self.selected(bracket).map(|entrant| entrant.player);
                return opened.and(self.selected);
            }
        }
        None
    }
}

impl Screen for TournamentScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Tournament(self.id))
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.tournament_title(cx.view_of::<Tournament>().as_ref())
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Tournament>()) else { return Vec::new() };
        let binding = |action: &Action| key(letter(action), lang.tournament_action(action));
        let mut keys = Vec::from_iter(view.offers.iter().map(binding));
        if let Some(started @ Started { bracket, .. }) = started(&view) {
            let later = keys.split_off(keys.len().min(1));
            if bracket.plan.format != Format::Arena {
                keys.push(bind(
                    Act::Tab,
                    if self.shows_table(bracket) { lang.pairings() } else { lang.table() },
                ));
            }
            let mut rulings = Vec::from_iter(started.rulings.iter().map(|ruling| Action::Rule(*ruling)));
            rulings.dedup_by_key(|ruling| letter(ruling));
            keys.extend(rulings.iter().map(binding).chain(later));
            keys.push(match self.selected(bracket) {
                Some(entrant) if cx.view().can_watch(entrant.player) => bind(Act::Enter, lang.watch()),
                Some(_) => bind(Act::Enter, lang.their_page()),
                None => bind(Act::Left, lang.round()),
            });
            keys.extend([key('e', lang.save()), bind(Act::Down, lang.scroll()).quiet()]);
        }
        keys.insert(keys.len().min(2), bind(Act::Back, lang.back()));
        keys
    }

    fn help(&self, cx: &Context) -> String {
        let format = cx.view_of::<Tournament>().and_then(|view| Some(view.stage.named()?.0.format));
        if format == Some(Format::Arena) { cx.lang.about_arenas() } else { cx.lang.about_tournaments() }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(view) = cx.view_of::<Tournament>() else { return };
        let why = match &view.stage {
            Stage::Started(started) => return self.draw_bracket(cx, canvas, area, started),
            Stage::Entries(it) => {
                return draw_opening(cx, canvas, area, it, view.offers.contains(&Action::Start));
            }
            Stage::CalledOff => cx.lang.called_off(),
            Stage::Loading => cx.lang.one_moment(),
        };
        canvas.paragraph(centred(area, area.width, 2), &why, canvas.theme.faint(), Align::Centre);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(view) = cx.view_of::<Tournament>().filter(|_| act != Act::Back) else { return cx.close() };
        if let Some(offer) = view.offers.iter().find(|offer| Act::Key(letter(offer)) == act).cloned() {
            return cx.act(offer);
        }
        let Some(started) = started(&view) else { return };
        let round = started.turned_to.unwrap_or_else(|| current_round(started.bracket));
        match act {
            Act::Left | Act::Right => {
                self.scroll = 0;
                cx.act(Action::Round(if act == Act::Left { round.saturating_sub(1) } else { round + 1 }));
            }
            Act::Key('e') => cx.open(sheets::save_form(cx, BoardChoice::of_tournament(self.id))),
            Act::Key(pressed) => match self.ruling(cx, started, pressed) {
                Ok(ruling) => cx.act(Action::Rule(ruling)),
                Err(why_not) => cx.say(why_not),
            },
            _ => match self.steer(started, act) {
                Some(player) if cx.view().can_watch(player) => cx.go(Place::Watch(player)),
                Some(player) => cx.go(Place::Player(player)),
                None => {}
            },
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        let view = cx.view_of::<Tournament>().filter(|_| cx.place() == self.place());
        if let Some(Started { bracket, .. }) = view.as_ref().and_then(started) {
            let moved_to = listed(bracket).position(|entrant| Some(entrant.player) == self.selected);
            self.selection.at = moved_to.unwrap_or(self.selection.at);
        }
    }
}
