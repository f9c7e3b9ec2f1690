//! One player's application: their models, and the way that an action or an event reaches them.

use std::collections::BTreeSet;
use std::time::Instant;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, Event, Player, Refusal};
use parlor_protocol::replica::ClassStatus;

use super::activity::{Activity, Claim};
use super::context::{Context, Effect, Surroundings};
use super::model::Model;
use super::news;
use super::notice::Notice;
use super::place::Place;
use super::screens::{Action, Judgement, Question, Screen, picking};
use super::usher;
use crate::client::View;
use crate::{Node, Session};

/// Of the players' pages, replays and tournaments that no window shows, so many keep their state.
const REMEMBERED_OF_MANY: usize = 8;

/// It belongs to the player, and not to a window or a connection, so a locked phone loses nothing.
pub struct App {
    pub cx: Context,
    frame: Screen,
    /// The one that was shown last comes last.
    screens: Vec<(Place, Screen)>,
    shown: Vec<Place>,
    /// The places that the windows are at. None of them is shown while the class is paused.
    wanted: Vec<Place>,
    activity: Activity,
    label_is_stale: bool,
}

/// An action that waits for a yes. The window that asks the question holds it, so no other can answer.
#[derive(Clone, PartialEq)]
pub struct Asked {
    place: Place,
    action: Action,
    pub question: Question,
}

/// Connecting and signing in.
impl App {
    pub fn new(node: &Node, surroundings: Surroundings) -> App {
        App {
            cx: Context::new(node, surroundings),
            frame: Screen::Frame(Box::default()),
            screens: Vec::new(),
            shown: Vec::new(),
            wanted: Vec::new(),
            activity: Activity::default(),
            label_is_stale: true,
        }
    }

    /// Has commands go to a new client of the node, whose events must then be given to [`App::hear`].
    pub fn connect(&mut self, outlet: impl FnMut(Command) + Send + 'static) {
        self.cx.outlet = Some(Box::new(outlet));
    }

    /// Lets go of that client, which leaves any match to be resumed. The player's last result, their chat,
    /// what they seek and the state of their screens wait for the next.
    pub fn disconnect(&mut self) {
        self.show(&[]);
        self.cx.outlet = None;
        self.activity = Activity::default();
        self.cx.view.forget_the_present();
    }

    /// Starts afresh at another room's node, and gives back the session. It must then be connected again.
    pub fn move_to(&mut self, node: &Node) -> Option<Session> {
        self.disconnect();
        self.screens.clear();
        self.cx.node = node.clone();
        self.cx.view = View::new(None);
        self.cx.is_loaded = false;
        let mut session = self.cx.session.take()?;
        session.move_to(node);
        Some(session)
    }

    /// Enters the lobby as a session's player, and resumes any interrupted match.
    pub fn sign_in(&mut self, session: Session) {
        self.forget_screens();
        for command in self.cx.session.insert(session).sign_in_commands() {
            self.cx.send(command);
        }
    }

    /// The same for a player in a browser, who has a session already, and may have been here before.
    pub fn sign_in_as_guest(&mut self) {
        for command in self.cx.session.iter().flat_map(Session::sign_in_commands).collect::<Vec<_>>() {
            self.cx.send(match command {
                Command::SignIn(key, profile) => Command::SignInAsGuest(key, profile),
                other => other,
            });
        }
        self.label_is_stale = true;
        self.forget_the_departed();
        self.frame.enter(&mut self.cx);
    }

    /// Resigns any match. The next player finds none of this one's screens.
    fn sign_out(&mut self) {
        self.forget_screens();
        self.cx.send(Command::SignOut);
        self.cx.session = None;
    }

    /// Drops every model, so that each starts afresh.
    pub fn forget_screens(&mut self) {
        self.show(&[]);
        self.screens.clear();
        self.label_is_stale = true;
    }

    /// While the player was away, someone whose name they still have may have been removed.
    fn forget_the_departed(&mut self) {
        let view = self.cx.view();
        let speakers =
            view.chat(Audience::Lobby).chain(view.chat(Audience::Opponent)).map(|line| line.player);
        let known = BTreeSet::from_iter(speakers.chain(view.own_match().map(|own| own.state.opponent.id)));
        let departed = self.cx.query(move |replica| {
            Vec::from_iter(known.into_iter().filter(|it| replica.label(*it).is_none() || replica.hides(*it)))
        });
        for player in departed.unwrap_or_default() {
            self.cx.view.apply(&Event::PlayerDeleted(player), self.cx.now);
        }
    }
}

/// The host's page, once it has signed in as a class's organiser.
impl App {
    /// With `starts_lesson`, a class that has a roll is in a lesson from now on.
    pub fn take_charge(&mut self, starts_lesson: bool) {
        let cx = &mut self.cx;
        usher::give_titles(cx);
        usher::change_rules(cx, |rules| rules.paused = false);
        usher::take_register(cx);
        if starts_lesson && cx.door.as_ref().is_some_and(|door| door.awaits_lesson()) {
            usher::start_lesson(cx);
        }
    }

    /// A party goes on after a restart, so its lesson stays open for that.
    pub fn leave_charge(&mut self) {
        if self.cx.view.live_party().is_none() {
            usher::end_lesson(&mut self.cx);
        }
    }
}

/// Events in, and views and effects out.
impl App {
    pub fn hear(&mut self, event: &Event) {
        self.label_is_stale |= match event {
            // A namesake gives the player a tag too.
            Event::Player(player) => player.name.contains('#') && !self.cx.label.contains('#'),
            Event::PlayerDeleted(_) => self.cx.label.contains('#'),
            Event::Class(_) => true,
            _ => false,
        };
        self.cx.here = self.shown.last().copied();
        news::hear(&mut self.cx, event);
        if matches!(event, Event::Ended(_)) {
            self.activity.note_ending(self.cx.now);
        }
        self.activity.follow(&mut self.cx);
    }

    /// Says which places the player's windows show.
    pub fn show(&mut self, places: &[Place]) {
        self.wanted = places.to_vec();
        let places = if self.cx.is_held() { &[] } else { places };
        let before = std::mem::replace(&mut self.shown, places.to_vec());
        for place in before.iter().filter(|place| !places.contains(place)) {
            self.call(*place, Screen::leave);
            self.cx.problem = None;
        }
        for place in places.iter().filter(|place| !before.contains(place)) {
            self.enter(*place);
        }
    }

    /// Says that one more window has come to a place that is shown.
    pub fn enter(&mut self, place: Place) {
        if !self.shown.contains(&place) {
            return;
        }
        let known = self.screens.iter().position(|(other, _)| *other == place);
        let screen = known.map_or_else(|| Screen::at(place), |at| self.screens.remove(at).1);
        self.screens.push((place, screen));
        let is_spare = |(place, _): &(Place, Screen)| place.is_one_of_many() && !self.shown.contains(place);
        if self.screens.iter().filter(|it| is_spare(it)).count() > REMEMBERED_OF_MANY
            && let Some(oldest) = self.screens.iter().position(is_spare)
        {
            self.screens.remove(oldest);
        }
        self.call(place, Screen::enter);
    }

    fn call(&mut self, place: Place, call: impl FnOnce(&mut Screen, &mut Context)) {
        if let Some((_, screen)) = self.screens.iter_mut().find(|(other, _)| *other == place) {
            self.cx.here = Some(place);
            call(screen, &mut self.cx);
        }
    }

    /// Brings the screens that are shown up to the time, and to their tasks. Call it before each drawing.
    pub fn update(&mut self) {
        self.cx.wake_at = None;
        if self.label_is_stale {
            self.label_is_stale = !self.cx.is_loaded;
            self.cx.label = self.cx.view.me().map(|me| self.label_of(me)).unwrap_or_default();
        }
        self.cx.naming.renew(&self.cx.node, &self.cx.view, self.cx.is_loaded);
        if let Some(error) = self.cx.session.as_ref().and_then(Session::take_save_failure) {
            self.cx.warn(Notice::Failed(error.into()));
        }
        self.frame.update(&mut self.cx);
        self.show(&self.wanted.clone());
        self.activity.follow(&mut self.cx);
        usher::take_register(&mut self.cx);
        picking::sign_out_after_lesson(&mut self.cx);
        let busy =
            self.screens.iter().filter(|(place, screen)| screen.is_busy() && !self.shown.contains(place));
        for place in Vec::from_iter(busy.map(|(place, _)| *place).chain(self.shown.iter().copied())) {
            self.call(place, Screen::update);
        }
        self.follow_sign_out();
    }

    /// A model can't sign its own player out, since that drops every model.
    fn follow_sign_out(&mut self) {
        if self.cx.session.is_some() && self.cx.effects.iter().any(|it| matches!(it, Effect::SignedOut)) {
            self.sign_out();
        }
    }

    fn label_of(&self, me: PlayerId) -> String {
        match (self.cx.query(move |replica| replica.label(me)).flatten(), &self.cx.session) {
            (Some(label), _) => label,
            (None, Some(session)) if self.cx.view.standing() != Some(ClassStatus::Removed) => {
                session.account().name.to_string()
            }
            (None, _) => Player::NAMELESS.to_owned(),
        }
    }

    /// When to update again, if nothing else happens.
    pub fn wake_at(&self) -> Option<Instant> {
        self.cx.wake_at
    }

    /// Why the player should have the screen just now, of several who share one.
    pub fn claim(&self) -> Option<Claim> {
        self.activity.claim(&self.cx)
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        self.cx.effects.pop_front()
    }

    fn screen(&self, place: Place) -> Option<&Screen> {
        self.screens.iter().find(|(other, _)| *other == place).map(|(_, screen)| screen)
    }

    /// Whether that place is still at work on a form.
    pub fn is_busy(&self, place: Place) -> bool {
        self.screen(place).is_some_and(Screen::is_busy)
    }

    /// The view of a place that has been shown, whose model is an `M`.
    pub fn view<M: Model>(&self, place: Place) -> Option<M::View<'_>> {
        Some(self.screen(place)?.model::<M>()?.view(&self.cx))
    }
}

/// Actions in, and questions out.
impl App {
    fn judge(&self, place: Place, action: &Action) -> Judgement {
        let screen = match action {
            Action::Frame(_) => Some(&self.frame),
            _ => self.screen(place).filter(|_| self.cx.may_see(place)),
        };
        screen
            .filter(|_| !self.cx.is_held())
            .map_or(Judgement::Refuse, |screen| screen.judge(&self.cx, action))
    }

    fn perform(&mut self, place: Place, action: Action) {
        self.cx.problem = None;
        if matches!(action, Action::Frame(_)) {
            self.cx.here = Some(place);
            self.frame.act(&mut self.cx, action);
        } else {
            self.call(place, |screen, cx| screen.act(cx, action));
        }
        self.follow_sign_out();
    }

    /// Whether the model at that place would do that, or ask about it.
    pub fn allows(&self, place: Place, action: &Action) -> bool {
        !matches!(self.judge(place, action), Judgement::Refuse)
    }

    /// Does what a window at that place asks, unless it must ask the player first.
    #[must_use]
    pub fn act(&mut self, place: Place, action: Action) -> Option<Asked> {
        match self.judge(place, &action) {
            Judgement::Refuse => {}
            Judgement::Do => self.perform(place, action),
            Judgement::Ask(question) => {
                self.cx.problem = None;
                return Some(Asked { place, action, question });
            }
        }
        None
    }

    /// An open question as it stands now. It is another if the facts have changed, and none if it is moot.
    pub fn review(&self, asked: &Asked) -> Option<Asked> {
        match self.judge(asked.place, &asked.action) {
            Judgement::Ask(question) => Some(Asked { question, ..asked.clone() }),
            Judgement::Refuse | Judgement::Do => None,
        }
    }

    /// Takes a yes. If the facts have changed since the question, it gives the new one instead.
    #[must_use]
    pub fn confirm(&mut self, asked: Asked) -> Option<Asked> {
        match self.judge(asked.place, &asked.action) {
            Judgement::Refuse => self.cx.say(Notice::Refused(Refusal::MovedOn)),
            Judgement::Ask(question) if question != asked.question => {
                return Some(Asked { question, ..asked });
            }
            Judgement::Ask(_) | Judgement::Do => self.perform(asked.place, asked.action),
        }
        None
    }
}
