//! The lobby: who is here, and what there is to play.

use std::collections::BTreeMap;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Membership, OpenParty, Player, Status};
use parlor_protocol::records::TournamentId;
use parlor_protocol::replica::Rating;
use serde::{Deserialize, Serialize};

use crate::app::chat::Chat;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::place::Place;
use crate::app::reading::Reading;
use crate::client::{TournamentStep, is_found, lobby_ratings, search_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Search(String),
    /// Lists all of a long lobby.
    Unfold,
    /// Shows or hides the way for others to join.
    Invite(bool),
    Say(String),
    /// Takes [`View::tournament`]'s step, if that is still of this tournament.
    TakeStep(TournamentId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    /// Those whom the search finds, and last of them those who have left.
    pub rows: Vec<Row<'a>>,
    /// How many others are signed in, found or not.
    pub here: usize,
    pub search: &'a str,
    pub is_unfolded: bool,
    pub is_inviting: bool,
    /// For a class's organiser, while anyone asks for a seat.
    pub asking: Option<&'a Membership>,
    /// The tournament that most concerns the player.
    pub tournament: Option<TournamentStep<'a>>,
    /// The parties that they can join.
    pub parties: Vec<&'a OpenParty>,
    pub chat: Chat<'a>,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub player: &'a Player,
    pub rating: Option<Rating>,
    pub is_muted: bool,
    pub approach: Approach,
}

/// What choosing a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Challenge,
    Watch,
    SeePage,
}

impl Approach {
    pub fn to(cx: &Context, player: PlayerId) -> Approach {
        if cx.view().can_challenge(player) {
            Approach::Challenge
        } else if cx.view().can_watch(player) {
            Approach::Watch
        } else {
            Approach::SeePage
        }
    }
}

#[derive(Default)]
pub struct Lobby {
    search: String,
    is_unfolded: bool,
    is_inviting: bool,
    ratings: Reading<BTreeMap<PlayerId, Rating>>,
    /// The size of the lobby that they are of.
    rated: usize,
}

fn take_step(cx: &mut Context) {
    let Some(step) = cx.view().tournament_step() else { return };
    let shown = (!matches!(step, TournamentStep::Play(_))).then(|| step.id());
    if let Some(command) = step.command() {
        cx.send(command);
    }
    if let Some(id) = shown {
        cx.open(Place::Tournament(id));
    }
}

impl Model for Lobby {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let row = |player: &'a Player| Row {
            player,
            rating: self.ratings.get().and_then(|ratings| ratings.get(&player.id).copied()),
            is_muted: cx.is_muted(player.id),
            approach: Approach::to(cx, player.id),
        };
        let found =
            cx.view().players().into_iter().filter(|player| is_found(&player.name, self.search.trim()));
        // A teacher at this host's desk declines every challenge.
        let teacher = cx.door.as_ref().and_then(|door| door.class()).map(|class| class.organiser);
        let is_teacher_here = teacher.is_some_and(|teacher| cx.view().status_of(teacher) != Status::Offline);
        View {
            rows: found.filter(|player| Some(player.id) != teacher).map(row).collect(),
            here: cx.view().players_here().saturating_sub(is_teacher_here.into()),
            search: &self.search,
            is_unfolded: self.is_unfolded,
            is_inviting: self.is_inviting,
            asking: cx.view().membership().filter(|it| cx.organises_class() && it.asking > 0),
            tournament: cx.view().tournament_step(),
            parties: cx.view().parties().iter().filter(|open| cx.view().can_join_party(open.id)).collect(),
            chat: cx.chat(Audience::Lobby),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        match action {
            Action::TakeStep(id) => cx.view().tournament_step().is_some_and(|step| step.id() == *id),
            Action::Search(_) | Action::Unfold | Action::Invite(_) | Action::Say(_) => true,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Search(typed) => self.search = search_text(&typed),
            Action::Unfold => self.is_unfolded = true,
            Action::Invite(is_inviting) => self.is_inviting = is_inviting,
            Action::Say(text) => cx.speak(Audience::Lobby, text),
            Action::TakeStep(_) => take_step(cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.rated, cx.view().lobby().len()) != self.rated {
            self.ratings.outdate();
        }
        self.ratings.renew(cx, |cx| {
            let players = cx.view().lobby().values().map(|player| (player.id, player.bot)).collect();
            move |node| lobby_ratings(node, &players)
        });
    }
}
