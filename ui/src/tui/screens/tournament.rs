//! One tournament, from its first entry to its champion. The projector's view is this too.

use std::time::{Duration, Instant};

use parlor_node::client::current_round;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Opening};
use parlor_protocol::limits::ENTRANTS;
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::Bracket;
use ratatui::layout::Rect;

use super::dialog::Dialog;
use super::player::PlayerPage;
use super::{hosting, watch};
use crate::text::{self, format_name, next_match_line};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, LastRead, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::games::{game_name, setup_name};
use crate::tui::widgets::list::Selection;
use crate::tui::widgets::{bracket, invitation};

/// How long the projector shows each part of what doesn't fit.
const PAGE_TIME: Duration = Duration::from_secs(6);
/// From this width, a round robin's table and pairings stand side by side.
const WIDE: u16 = 110;
const NARROWEST_TABLE: u16 = 80;

pub(crate) fn plan_name(plan: &Plan) -> String {
    format!("{} · {}", game_name(plan.setup.game()), format_name(plan.format))
}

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
    /// The projector follows whichever tournament is newest, and turns its own pages.
    projector: bool,
    since: Option<Instant>,
    bracket: Option<Bracket>,
    read: LastRead,
    /// Whether the other view is up: the table of a knockout, the pairings of a round robin.
    flipped: bool,
    /// The round that the player has turned to, and how far they have scrolled in it.
    round: Option<usize>,
    scroll: usize,
    selection: Selection,
    /// Whom the open question about a walkover is about.
    absent: Option<PlayerId>,
}

impl TournamentScreen {
    pub(crate) fn new(id: TournamentId) -> TournamentScreen {
        TournamentScreen { id: Some(id), ..Default::default() }
    }

    pub(crate) fn being_opened(organiser: Organiser) -> TournamentScreen {
        TournamentScreen { organiser, ..Default::default() }
    }

    pub(crate) fn projector() -> TournamentScreen {
        TournamentScreen { projector: true, ..Default::default() }
    }

    fn opening<'a>(&self, cx: &'a Context) -> Option<&'a Opening> {
        cx.view().openings().iter().find(|opening| Some(opening.id) == self.id && self.bracket.is_none())
    }

    fn shows_table(&self, bracket: &Bracket) -> bool {
        (bracket.plan.format == Format::Knockout) == self.flipped
    }

    fn selected(&self, bracket: &Bracket) -> Option<(PlayerId, String)> {
        let seed = *bracket.ranking.get(self.selection.at).filter(|_| self.shows_table(bracket))?;
        Some((bracket.entrants[seed].player, bracket::name(bracket, seed)))
    }

    /// The player whose match Enter shows. The projector has no cursor, and takes the best placed.
    fn watchable(&self, cx: &Context, bracket: &Bracket) -> Option<PlayerId> {
        let plays = |player: &PlayerId| cx.view().can_watch(*player);
        if self.projector {
            return bracket.ranking.iter().map(|seed| bracket.entrants[*seed].player).find(plays);
        }
        self.selected(bracket).map(|(player, _)| player).filter(plays)
    }

    /// The first row of the page that is up, of a list that takes several.
    fn page(&self, cx: &Context, canvas: &mut Canvas, len: usize, height: u16) -> usize {
        let height = usize::from(height.max(1));
        let Some(shown) = self.since.filter(|_| self.projector && len > height).map(|since| cx.since(since))
        else {
            return self.scroll.min(len.saturating_sub(height));
        };
        canvas.redraw_after(
            PAGE_TIME - Duration::from_millis((shown.as_millis() % PAGE_TIME.as_millis()) as u64),
        );
        (shown.as_secs() / PAGE_TIME.as_secs()) as usize % len.div_ceil(height) * height
    }

    fn draw_opening(&self, cx: &Context, canvas: &mut Canvas, area: Rect, opening: &Opening) {
        let theme = canvas.theme;
        let count = opening.entrants.len();
        let inner = canvas.panel(centred(area, 100, area.height), &text::entrants(count), Focus::Off);
        canvas.line(
            inner,
            0,
            &text::organised_by(setup_name(opening.plan.setup), &opening.organiser),
            theme.plain(),
            Align::Centre,
        );
        let advice = match cx.view().organises(&opening.plan) {
            _ if count < *ENTRANTS.start() => text::needs_more(ENTRANTS.start() - count),
            true => text::start_when_ready(),
            false => text::waiting_for_start(&opening.organiser),
        };
        canvas.line(inner, 1, &advice, theme.strong(theme.accent), Align::Centre);
        let names = rows(inner, 3).1;
        let width = inner.width / 4;
        for (name, at) in opening.entrants.iter().zip(0..) {
            canvas.line(
                Rect { x: names.x + at % 4 * width, width: width - 1, ..names },
                at / 4,
                name,
                theme.plain(),
                Align::Left,
            );
        }
    }

    fn draw_bracket(&self, cx: &Context, canvas: &mut Canvas, area: Rect, bracket: &Bracket) {
        let theme = canvas.theme;
        let (top, body) = rows(area, 1);
        if bracket.is_over() {
            let name =
                bracket.champion().map(|champion| champion.name.clone().unwrap_or_else(text::unknown_player));
            let banner = centred(top, 50, 1);
            canvas.style(banner, theme.ground(theme.good));
            canvas.line(
                banner,
                0,
                &name.map_or_else(text::no_champion, text::champion_is),
                theme.strong(theme.back),
                Align::Centre,
            );
        } else if let Some(next) = cx.view().next_match().filter(|next| next.tournament == bracket.id) {
            canvas.line(top, 0, &next_match_line(next), theme.strong(theme.accent), Align::Centre);
        }
        let inner = canvas.panel(body, "", Focus::Off);
        let (mut table, mut pairings) = if self.shows_table(bracket) {
            (Some(centred(inner, 76, inner.height)), None)
        } else {
            (None, Some(inner))
        };
        if bracket.plan.format == Format::RoundRobin && inner.width >= WIDE {
            let (left, right) = columns(centred(inner, 130, inner.height), inner.width.min(130) / 2, 4);
            table = Some(left);
            pairings = Some(right);
        }
        if let Some(area) = table {
            // The last row of the page brings the whole page into view.
            let paged = Selection::at(
                (self.page(cx, canvas, bracket.ranking.len(), area.height - 1) + usize::from(area.height)
                    - 2)
                .min(bracket.ranking.len() - 1),
            );
            let selection = if self.projector { &paged } else { &self.selection };
            bracket::table(
                cx,
                canvas,
                area,
                bracket,
                selection,
                Focus::when(!self.projector && self.shows_table(bracket)),
            );
        }
        let Some(area) = pairings else { return };
        if bracket.plan.format == Format::Knockout {
            let from = self.round.unwrap_or_else(|| bracket::first_round_that_fits(bracket, area));
            let skip = self.page(cx, canvas, bracket::tree_height(bracket, from), (area.height - 1) / 2 * 2);
            bracket::tree(cx, canvas, area, bracket, from, skip);
        } else {
            let round = self.round.unwrap_or_else(|| current_round(bracket));
            let skip = self.page(cx, canvas, bracket.rounds[round].len(), area.height - 1);
            bracket::pairings(cx, canvas, area, bracket, round, skip);
        }
    }

    fn turn_to(&mut self, round: usize) {
        self.round = Some(round);
        self.scroll = 0;
    }

    fn act_on_bracket(&mut self, cx: &mut Context, bracket: &Bracket, act: Act) {
        let round = self.round.unwrap_or_else(|| current_round(bracket));
        match act {
            Act::Tab | Act::BackTab => self.flipped = !self.flipped,
            Act::Left => self.turn_to(round.saturating_sub(1)),
            Act::Right => self.turn_to((round + 1).min(bracket.rounds.len() - 1)),
            Act::Key('x') => cx.send(Command::PlayPairing(bracket.id)),
            Act::Key('d') => cx.open(Dialog::confirm(text::ask_withdraw(), text::withdraw_from(), 'd')),
            Act::Answer('d') => cx.send(Command::LeaveTournament(bracket.id)),
            Act::Key('w') => match self.selected(bracket) {
                Some((player, name)) => {
                    self.absent = Some(player);
                    cx.open(Dialog::confirm(text::ask_walkover(name), text::walkover(), 'w'));
                }
                None => {
                    self.flipped = !self.flipped;
                    cx.say(text::choose_the_absent());
                }
            },
            Act::Answer('w') => {
                if let Some(player) = self.absent.take() {
                    cx.send(Command::Walkover(bracket.id, player));
                }
            }
            Act::Up if !self.shows_table(bracket) => self.scroll = self.scroll.saturating_sub(2),
            Act::Down if !self.shows_table(bracket) => {
                self.scroll =
                    (self.scroll + 2).min(bracket.entrants.len().next_power_of_two().saturating_sub(16))
            }
            act if self.selection.opened(act, bracket.ranking.len()).is_none() => {}
            _ => match (self.watchable(cx, bracket), self.selected(bracket)) {
                (Some(player), _) => watch::open(cx, player),
                (None, Some((player, _))) if !self.projector => cx.open(PlayerPage::new(player)),
                _ => {}
            },
        }
    }
}

impl Screen for TournamentScreen {
    fn title(&self, cx: &Context) -> String {
        let plan = self
            .bracket
            .as_ref()
            .map(|bracket| &bracket.plan)
            .or(self.opening(cx).map(|opening| &opening.plan));
        plan.map_or_else(text::tournament, plan_name)
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let mut keys = Vec::new();
        if let Some(opening) = self.opening(cx).filter(|_| cx.view().me().is_some() && !self.projector) {
            if cx.view().organises(&opening.plan) {
                keys.extend([key('s', text::start()), key('c', text::call_off())]);
            }
            keys.push(key(
                'x',
                if opening.entered { text::withdraw_from() } else { text::join_tournament() },
            ));
        }
        if let Some(bracket) = &self.bracket {
            let has_pairings =
                !self.projector && cx.view().me().is_some_and(|me| bracket.unsettled(me).next().is_some());
            if has_pairings && cx.view().next_match().is_some_and(|next| next.tournament == bracket.id) {
                keys.push(key('x', text::play_now()));
            }
            keys.push(bind(
                Act::Tab,
                if self.shows_table(bracket) { text::pairings() } else { text::table() },
            ));
            if cx.view().organises(&bracket.plan) && !bracket.is_over() && !self.projector {
                keys.push(key('w', text::walkover()));
            }
            if has_pairings {
                keys.push(key('d', text::withdraw_from()));
            }
            if self.watchable(cx, bracket).is_some() {
                keys.push(bind(Act::Enter, text::watch()));
            } else if self.shows_table(bracket) && !self.projector {
                keys.push(bind(Act::Enter, text::their_page()));
            }
            if !self.shows_table(bracket) {
                keys.push(bind(Act::Left, text::round()));
            }
            keys.push(bind(Act::Down, text::scroll()).quiet());
        }
        if self.projector {
            keys.push(key('w', if cx.server.is_some() { text::hosting() } else { text::host_phones() }));
        }
        keys.insert(keys.len().min(2), bind(Act::Back, text::back()));
        keys
    }

    fn help(&self, _: &Context) -> String {
        text::about_tournaments()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, mut area: Rect) {
        if let Some(server) = cx.server.as_ref().filter(|_| self.projector) {
            // A table needs most of a small terminal, where the address alone has to do.
            let spare = area.width.saturating_sub(if self.bracket.is_some() { NARROWEST_TABLE } else { 44 });
            let place;
            if spare > invitation::WIDTH {
                (place, area) = columns(area, (area.width * 2 / 5).clamp(invitation::WIDTH, spare - 1), 1);
            } else {
                (area, place) = rows(area, area.height - 3);
            }
            invitation::draw(canvas, place, server.door());
        }
        match (&self.bracket, self.opening(cx)) {
            (Some(bracket), _) => self.draw_bracket(cx, canvas, area, bracket),
            (None, Some(opening)) => self.draw_opening(cx, canvas, area, opening),
            (None, None) => {
                let why = if self.projector {
                    text::projector_waits()
                } else if self.id.is_some() {
                    text::called_off()
                } else {
                    text::one_moment()
                };
                canvas.paragraph(centred(area, area.width, 2), &why, canvas.theme.faint(), Align::Centre);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let opening = self.opening(cx).map(|opening| (opening.id, opening.entered));
        match (act, opening, self.bracket.clone()) {
            (Act::Back, ..) => cx.close(),
            (Act::Key('w'), ..) if self.projector && cx.server.is_some() => hosting::open(cx),
            (Act::Key('w'), ..) if self.projector => drop(hosting::start(cx)),
            (Act::Key('x'), Some((id, true)), _) => cx.send(Command::LeaveTournament(id)),
            (Act::Key('x'), Some((id, false)), _) => cx.send(Command::EnterTournament(id)),
            (Act::Key('s'), ..) => cx.send(Command::StartTournament),
            (Act::Key('c'), ..) => cx.open(Dialog::confirm(text::ask_call_off(), text::call_off(), 'c')),
            (Act::Answer('c'), ..) => {
                cx.send(Command::CancelTournament);
                cx.close();
            }
            (_, _, Some(bracket)) => self.act_on_bracket(cx, &bracket, act),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        self.since.get_or_insert(cx.now);
        let ours = cx.view().organised_opening().map(|opening| opening.id);
        if let Some(id) = ours.filter(|_| self.id.is_none() && !self.projector) {
            self.id = Some(id);
            if self.organiser == Organiser::Plays {
                cx.send(Command::EnterTournament(id));
            }
        }
        if layer == Layer::Covered {
            return;
        }
        if self.read.renew(cx) {
            let id = self.id;
            let projector = self.projector;
            self.bracket = cx
                .query(move |replica| {
                    let chosen = id.and_then(|id| replica.bracket(id));
                    let newest = || replica.bracket(replica.tournaments(None).first()?.id());
                    // The projector stays with a tournament until it is over.
                    if projector && chosen.as_ref().is_none_or(Bracket::is_over) { newest() } else { chosen }
                })
                .flatten();
            self.id = self.bracket.as_ref().map(|bracket| bracket.id).or(self.id);
        }
        if let Some(opening) = cx
            .view()
            .openings()
            .first()
            .filter(|_| self.projector && self.bracket.as_ref().is_none_or(Bracket::is_over))
        {
            self.id = Some(opening.id);
            self.bracket = None;
        }
    }
}
