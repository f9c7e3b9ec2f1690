//! What is around every screen: challenges, quick pairing, and the one thing that waits for the player.

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, InviteId, NextMatch, Status};
use parlor_protocol::games::{Game, Setup};
use parlor_protocol::records::{PartyId, TournamentId};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::app::choices::Value;
use crate::app::context::{Context, Effect};
use crate::app::model::Model;
use crate::app::notice::Notice;
use crate::app::place::{Place, Station};
use crate::app::task::Task;
use crate::client::{Challenge, seek};

/// These mean the same at every place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Chooses the game or an option of the next challenge or tournament.
    Choose(Value),
    /// Challenges a player to a game, with the options that were chosen for it.
    Challenge(PlayerId, Game),
    Accept(InviteId),
    Decline(InviteId),
    /// Plays whoever wants that game too.
    Seek(Game),
    /// Takes the player's challenge back, or stops seeking.
    Withdraw,
    /// Plays the match that is due in a tournament.
    PlayPairing(TournamentId),
    JoinParty(PartyId),
    /// Goes back to the party that the player is in.
    ShowParty,
    Mute(PlayerId),
    Unmute(PlayerId),
    SignOut,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    SignOut,
    /// Whether to sign the guest of that name out of this browser.
    HandOver(String),
}

/// The one thing that waits for the player.
#[derive(Clone, Copy, Debug)]
pub enum Banner<'a> {
    /// Someone's challenge, the oldest first.
    Invited(&'a Challenge),
    /// Their own.
    Challenging(&'a Challenge),
    Seeking(Setup),
    /// Their match goes on, while they look at something else.
    Playing,
    /// So does their party.
    Party,
    NextMatch(&'a NextMatch),
}

impl Banner<'_> {
    /// What waits for a player who is at that place, and isn't shown there already.
    pub fn at(cx: &Context, place: Option<Place>) -> Option<Banner<'_>> {
        let view = cx.view();
        let shows_next_match = |next: &NextMatch| match place {
            Some(Place::Lobby | Place::Match | Place::Projector) => true,
            place => place == Some(Place::Tournament(next.tournament)),
        };
        let next_match = view
            .next_match()
            .filter(|next| !next.stale && next.status == Status::Online && !shows_next_match(next));
        let shows_party = matches!(place, Some(Place::Party | Place::Projector | Place::Hosting));
        let party = view.live_party().filter(|_| !shows_party && !view.is_playing());
        let banner = (view.invites().first().map(Banner::Invited))
            .or(view.challenge().map(Banner::Challenging))
            .or(view.seeking().map(Banner::Seeking))
            .or((view.is_playing() && place != Some(Place::Match)).then_some(Banner::Playing))
            .or(party.map(|_| Banner::Party))
            .or(next_match.map(Banner::NextMatch));
        banner.filter(|_| !cx.is_outside())
    }

    /// The action that takes it up.
    pub fn yes(self) -> Option<Action> {
        match self {
            Banner::Invited(open) => Some(Action::Accept(open.invite.id)),
            Banner::NextMatch(next) => Some(Action::PlayPairing(next.tournament)),
            Banner::Party => Some(Action::ShowParty),
            Banner::Challenging(_) | Banner::Seeking(_) | Banner::Playing => None,
        }
    }

    /// The action that makes it go away.
    pub fn no(self) -> Option<Action> {
        match self {
            Banner::Invited(open) => Some(Action::Decline(open.invite.id)),
            Banner::Challenging(_) | Banner::Seeking(_) => Some(Action::Withdraw),
            Banner::Playing | Banner::Party | Banner::NextMatch(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Frame {
    /// Finds the player's rating, which the command to seek needs.
    rating: Option<Task<Result<Command, Error>>>,
}

impl Frame {
    fn seek(&mut self, cx: &mut Context, setup: Setup) {
        let Some(account) = cx.session.as_ref().map(|session| session.account().clone()) else { return };
        cx.view.set_seeking(Some(setup));
        let node = cx.node.clone();
        self.rating = Some(cx.hurry(move || seek(&node, &account, setup)));
        self.update(cx);
    }
}

/// Only a player who exists can be muted, or a browser could grow the account's file without end.
fn mute(cx: &mut Context, player: PlayerId, is_muted: bool) {
    let name = cx.view().lobby().get(&player).map(|row| row.name.clone());
    let name = name.or_else(|| cx.query(move |replica| replica.label(player))?);
    if let Some((session, name)) = cx.session.as_mut().zip(name) {
        session.keep_muted(player, is_muted);
        cx.send(Command::Mute(player, is_muted));
        cx.say(Notice::Muted { name, is_muted });
    }
}

/// A guest stays signed in in their other browsers.
fn sign_out(cx: &mut Context) {
    match (cx.station, cx.door.clone().zip(cx.ticket.pass.clone())) {
        (Station::Guest, Some((door, pass))) => {
            cx.check(door.guests.sign_out(&pass));
            door.review();
        }
        _ => cx.effects.push_back(Effect::SignedOut),
    }
}

impl Model for Frame {
    type Action = Action;
    type Question = Question;
    /// What it shows depends on the place: see [`Banner::at`].
    type View<'a> = ();

    fn view(&self, _: &Context) {}

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        match action {
            Action::SignOut => cx.session.is_some(),
            Action::Seek(_) if cx.view().is_playing() => false,
            Action::JoinParty(id) if !cx.view().can_join_party(*id) => false,
            Action::ShowParty if cx.view().party().is_none() => false,
            _ => cx.view().me().is_some() && !cx.is_outside(),
        }
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        match action {
            Action::SignOut if cx.station == Station::Guest => Some(Question::HandOver(cx.own_name())),
            Action::SignOut => Some(Question::SignOut),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Choose(value) => cx.preferred.choose(value),
            Action::Challenge(player, game) => {
                cx.preferred.game = game;
                cx.send(Command::Challenge(player, cx.preferred.setup(game)));
            }
            Action::Accept(invite) => cx.send(Command::Accept(invite)),
            Action::Decline(invite) => cx.send(Command::Decline(invite)),
            // With its usual options, so that all who want a game meet.
            Action::Seek(game) => {
                cx.preferred.game = game;
                self.seek(cx, game.setup());
            }
            Action::Withdraw => cx.send(Command::Withdraw),
            Action::PlayPairing(id) => cx.send(Command::PlayPairing(id)),
            Action::JoinParty(id) => cx.join_party(id),
            Action::ShowParty => cx.open(Place::Party),
            Action::Mute(player) => mute(cx, player, true),
            Action::Unmute(player) => mute(cx, player, false),
            Action::SignOut => sign_out(cx),
        }
    }

    /// A guest who comes back goes on seeking.
    fn enter(&mut self, cx: &mut Context) {
        if let Some(setup) = cx.view().seeking() {
            self.seek(cx, setup);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(rated) = Task::finish(&mut self.rating).filter(|_| cx.view().seeking().is_some()) else {
            return;
        };
        match cx.check(rated) {
            Some(command) => cx.send(command),
            None => cx.view.set_seeking(None),
        }
    }
}
