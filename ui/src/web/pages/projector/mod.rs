//! The big screen: how to join, beside whatever is going on.

mod live;
mod scenes;

use std::time::{Duration, Instant};

use maud::{Markup, html};
use parlor_node::client::{BoardChoice, View};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Opening, Status};
use parlor_protocol::records::TournamentId;
use parlor_protocol::replica::{Bracket, Replica};

use self::live::Live;
use crate::text;
use crate::web::context::{Context, LastRead, Layout, Page};
use crate::web::widgets::bracket::Pairings;
use crate::web::widgets::icons;
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::ranking::Place;

/// How long each part shows of what doesn't fit.
const PAGE_TIME: Duration = Duration::from_secs(6);
const CHAMPION_TIME: Duration = Duration::from_secs(120);
/// The latest so many tournaments are looked at.
const CANDIDATES: usize = 4;
const LEADERS: usize = 8;

#[derive(Default)]
pub(super) struct Projector {
    /// The newest first.
    brackets: Vec<Bracket>,
    leaders: Vec<Place>,
    read: LastRead,
    /// The tournament on the screen.
    shown: Option<TournamentId>,
    /// When that was first seen to be over.
    over_since: Option<Instant>,
    /// Who is in the lobby, the latest to arrive first.
    arrivals: Vec<PlayerId>,
    live: Live,
    /// How many times the pages have turned, and when they last did.
    turns: usize,
    turned_at: Option<Instant>,
}

fn brackets(replica: &Replica) -> Vec<Bracket> {
    let latest = replica.tournaments(None).into_iter().take(CANDIDATES);
    latest.filter_map(|plan| replica.bracket(plan.id())).collect()
}

fn leaders(cx: &Context) -> Vec<Place> {
    let choice = BoardChoice::default();
    let rows = choice.rows(&cx.door.node, &cx.calendar()).unwrap_or_default();
    rows.iter().take(LEADERS).map(|row| Place::on_board(row, choice.order)).collect()
}

/// One that everybody has walked away from never ends, and must not keep the screen.
fn is_under_way(view: &View, bracket: &Bracket) -> bool {
    let unsettled = bracket.rounds.iter().flatten().filter(|pairing| !pairing.state.is_settled());
    let mut seeds = unsettled.flat_map(|pairing| pairing.players).flatten();
    seeds.any(|seed| view.status_of(bracket.entrants[seed].player) != Status::Offline)
}

impl Projector {
    fn bracket(&self) -> Option<&Bracket> {
        self.brackets.iter().find(|bracket| Some(bracket.id) == self.shown)
    }

    fn opening<'a>(&self, view: &'a View) -> Option<&'a Opening> {
        view.openings().iter().find(|opening| Some(opening.id) == self.shown)
    }

    /// The newest that is open or under way. The one on the screen stays a while for its champion.
    fn choose(&mut self, view: &View, now: Instant) {
        let is_over = self.bracket().is_some_and(Bracket::is_over);
        self.over_since = is_over.then(|| self.over_since.unwrap_or(now));
        let is_cheered = self.over_since.is_some_and(|since| now < since + CHAMPION_TIME);
        let cheered = self.bracket().filter(|_| is_cheered);
        let started = self.brackets.iter().filter(|bracket| is_under_way(view, bracket)).chain(cheered);
        let open = view.openings().iter().map(|opening| (opening.plan.at, opening.id));
        self.shown = started.map(|bracket| (bracket.plan.at, bracket.id)).chain(open).max().map(|(_, id)| id);
    }

    fn note_arrivals(&mut self, view: &View) {
        self.arrivals.retain(|player| view.status_of(*player) != Status::Offline);
        let here = view.lobby().values().filter(|player| player.status != Status::Offline);
        let new = Vec::from_iter(here.map(|player| player.id).filter(|id| !self.arrivals.contains(id)));
        self.arrivals.splice(..0, new);
    }

    fn turn_pages(&mut self, cx: &mut Context) {
        let turned_at = self.turned_at.get_or_insert(cx.now);
        if cx.now >= *turned_at + PAGE_TIME {
            *turned_at = cx.now;
            self.turns += 1;
        }
        cx.redraw_after((*turned_at + PAGE_TIME).saturating_duration_since(cx.now));
    }
}

impl Page for Projector {
    fn title(&self, _: &Context) -> String {
        text::projector()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let view = cx.view();
        let scene = match (self.bracket(), self.opening(view)) {
            (Some(bracket), _) if bracket.is_over() => scenes::champion(bracket),
            (Some(bracket), _) => scenes::play(view, bracket, self.live.spectacle(), self.turns),
            (None, Some(opening)) => scenes::entries(opening),
            (None, None) => scenes::lobby(view, &self.arrivals, &self.leaders),
        };
        html! {
            .projector {
                aside { p .brand { (icons::logo()) "Parlor" } (invitation(&cx.door)) }
                (scene)
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // A match that can't be watched is no news for a whole room.
        cx.note = None;
        // One that has just started is no longer open, and not yet among the brackets.
        if self.shown.is_some() && self.bracket().is_none() && self.opening(cx.view()).is_none() {
            self.read = LastRead::default();
        }
        if self.read.renew(cx) {
            self.brackets = cx.query(brackets).unwrap_or_default();
            self.leaders = leaders(cx);
        }
        let before = self.shown;
        self.choose(cx.view(), cx.now);
        if self.shown != before {
            self.live.stop(cx);
        }
        if let Some(bracket) = self.bracket() {
            let best = Pairings::new(cx.view(), bracket).best_to_watch();
            self.live.follow(cx, best);
        }
        self.note_arrivals(cx.view());
        self.turn_pages(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.live.stop(cx);
    }

    fn layout(&self) -> Layout {
        Layout::Bare
    }
}
