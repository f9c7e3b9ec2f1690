//! The big screen: a party, one organiser's tournaments, a live match, and between events the lobby.

mod party;
mod selection;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, SpectatorView, Status};
use parlor_protocol::replica::Tally;
use serde::{Deserialize, Serialize};

use self::party::PartyFeature;
pub use self::selection::Feature;
use self::selection::Selection;
use super::watch;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::reading::Reading;
use crate::client::{BoardChoice, BoardRow, PartyScene};

/// A result stays this long, and a match that can't be watched is asked for no more often.
const RESULT_TIME: Duration = Duration::from_secs(3);
/// How long each part shows of what doesn't fit.
const PAGE_TIME: Duration = Duration::from_secs(6);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Turns to the next tournament, and from then on follows its organiser. After the last comes none.
    Turn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    /// While there is one, it shows in place of all the rest.
    pub party: Option<PartyScene<'a>>,
    pub feature: Feature<'a>,
    /// Who has entered the tournament that takes entries, or else who is here, the latest first. Each comes
    /// with whether it is a bot's.
    pub names: Vec<(&'a str, bool)>,
    /// The board of all matches, for between events.
    pub leaders: &'a [BoardRow],
    /// The match to show beside the lobby or a tournament in play.
    pub live: Option<watch::View<'a>>,
    /// How many times the pages have turned, of whatever doesn't fit on one.
    pub turns: usize,
    pub can_turn: bool,
}

#[derive(Default)]
pub struct Projector {
    party: PartyFeature,
    selection: Selection,
    leaders: Reading<Vec<BoardRow>>,
    /// The latest to arrive first.
    names: Vec<String>,
    turns: usize,
    turned_at: Option<Instant>,
    /// It stays until the next arrives, so that the screen doesn't jump.
    live: Option<SpectatorView>,
    /// Since when there has been no live match to show.
    idle_since: Option<Instant>,
}

/// A new lesson shows who is arriving, and not the last one's podium.
fn feature<'a>(selection: &'a Selection, cx: &'a Context) -> Feature<'a> {
    let class = cx.door.as_ref().and_then(|door| door.class_in_lesson());
    let began = class.and_then(|class| class.lessons.last().map(|lesson| lesson.from));
    match selection.feature(cx.view()) {
        Feature::Podium(bracket) if began.is_some_and(|began| bracket.plan.at < began) => Feature::Lobby,
        feature => feature,
    }
}

impl Projector {
    fn note_names(&mut self, cx: &Context) {
        let organiser = cx.view().membership().map(|membership| membership.organiser);
        let here = cx.view().lobby().values().filter(|it| it.status != Status::Offline && !it.outside);
        let here = here.filter(|player| Some(player.id) != organiser);
        let now: BTreeSet<&String> = match feature(&self.selection, cx) {
            Feature::Entries(opening) => opening.entrants.iter().collect(),
            Feature::Lobby | Feature::Play(_) | Feature::Podium(_) => {
                here.map(|player| &player.name).collect()
            }
        };
        self.names.retain(|name| now.contains(name));
        let known = BTreeSet::from_iter(&self.names);
        let new = Vec::from_iter(now.difference(&known).map(|name| name.to_string()));
        self.names.splice(..0, new);
    }

    fn turn_pages(&mut self, cx: &mut Context) {
        let turned_at = self.turned_at.get_or_insert(cx.now);
        if cx.since(*turned_at) >= PAGE_TIME {
            *turned_at = cx.now;
            self.turns += 1;
        }
        cx.wake_after(PAGE_TIME - cx.since(*turned_at));
    }

    /// The best placed of those who are playing.
    fn best_to_watch(&self, cx: &Context) -> Option<PlayerId> {
        let view = cx.view();
        let players = match feature(&self.selection, cx) {
            Feature::Play(bracket) => {
                bracket.ranking.iter().map(|seed| bracket.entrants[*seed].player).collect()
            }
            Feature::Lobby => view.players().into_iter().filter(|it| !it.outside).map(|it| it.id).collect(),
            Feature::Entries(_) | Feature::Podium(_) => Vec::new(),
        };
        players.into_iter().find(|player| view.can_watch(*player))
    }

    /// Stays with a match to its end, and then turns to another, or to none.
    fn follow_play(&mut self, cx: &mut Context) {
        if let Some(watching) = cx.view().watching() {
            let Some(game) = watching.watched.clone() else { return };
            if !self.live.insert(game).over {
                self.idle_since = None;
                return;
            }
            self.idle_since.get_or_insert(cx.now);
        }
        if self.idle_since.is_none_or(|since| cx.since(since) >= RESULT_TIME) {
            let next = self.best_to_watch(cx);
            self.idle_since = next.map(|_| cx.now);
            self.live.take_if(|_| next.is_none());
            if next.is_some() || cx.view().watching().is_some() {
                cx.send(Command::Watch(next));
            }
        }
        if let Some(since) = self.idle_since {
            cx.wake_after(RESULT_TIME.saturating_sub(cx.since(since)));
        }
    }
}

impl Model for Projector {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let feature = feature(&self.selection, cx);
        let bots = BTreeSet::from_iter(cx.view().lobby().values().filter(|it| it.bot).map(|bot| &bot.name));
        let live = self.live.as_ref().filter(|_| matches!(feature, Feature::Play(_) | Feature::Lobby));
        View {
            party: self.party.scene(cx),
            feature,
            names: self.names.iter().map(|name| (name.as_str(), bots.contains(name))).collect(),
            leaders: self.leaders.get().map_or(&[], Vec::as_slice),
            live: live.map(|game| watch::View::of(cx, game)),
            turns: self.turns,
            can_turn: self.selection.has_choice(cx.view()),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Turn => self.selection.turn(cx.view()),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let has_turned = self.selection.update(cx);
        let has_tournament = matches!(feature(&self.selection, cx), Feature::Entries(_) | Feature::Play(_));
        self.party.update(cx, has_tournament);
        self.note_names(cx);
        self.turn_pages(cx);
        if has_turned && cx.view().watching().is_some() {
            self.live = None;
            self.idle_since = Some(cx.now);
            cx.send(Command::Watch(None));
        }
        self.follow_play(cx);
        if matches!(feature(&self.selection, cx), Feature::Lobby) {
            self.leaders.renew(cx, |cx| {
                let calendar = cx.calendar();
                move |node| {
                    // A class's board has a row for every seat, played or not.
                    let has_played = |row: &BoardRow| !matches!(row, BoardRow::Match(it) if it.row.tally == Tally::default());
                    Ok(BoardChoice::default().rows(node, &calendar)?.into_iter().filter(has_played).collect())
                }
            });
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.party.leave(cx);
        cx.send(Command::Watch(None));
        *self = Projector { selection: self.selection.for_next_time(), ..Projector::default() };
    }
}
