//! Leading a lesson: its start and its end, who is in, and what they all do.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Lead, PartyCommand, PartyOptions, TournamentOptions};
use parlor_protocol::games::Game;
use parlor_protocol::games::party::Kind;
use parlor_protocol::limits::PARTY_PLAYERS;
use parlor_protocol::records::{Format, Plan};
use parlor_protocol::replica::Class;
use serde::{Deserialize, Serialize};

use super::hosting::LOOK_EVERY;
use super::parties::usual_script;
use crate::app::choices::{Choice, Value};
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::Notice;
use crate::app::place::Place;
use crate::app::usher;
use crate::client::PartyScene;
use crate::wall_clock;

/// The lengths of an arena or a round robin, in the order to offer them.
const MINUTES: [u64; 5] = [10, 3, 5, 15, 20];
/// An activity starts once everyone has entered, or after this without those who haven't.
const GATHERING: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Start,
    End,
    Pause(bool),
    /// Bars the game of that name, or allows it.
    Bar(String, bool),
    /// Changes a row of [`View::form`].
    Choose(Value),
    /// Starts an activity for everyone who is in.
    Run(Format),
    /// The same for a party of memory or a race.
    Party(Kind),
    EndActivity,
    /// Takes back the tap on the name of the seat that this player holds.
    Undo(PlayerId),
    /// Lets in a terminal that has picked a name which had joined already, or turns it away.
    Decide(PlayerId, bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    End,
    EndActivity,
}

pub struct View<'a> {
    pub class: &'a Class,
    pub is_open: bool,
    /// The holders of the seats that have joined this lesson.
    pub joined: Vec<PlayerId>,
    /// The terminals that wait for a decision, each with the name that it has picked.
    pub contested: Vec<(PlayerId, &'a str)>,
    pub activity: Option<Plan>,
    /// The party that she leads.
    pub party: Option<PartyScene<'a>>,
    /// Of an activity that ends on time.
    pub time_left: Option<Duration>,
    pub is_starting: bool,
    /// The choices for the next activity.
    pub form: Vec<Choice>,
    /// The name of every game, and whether it is barred.
    pub games: Vec<(&'static str, bool)>,
}

pub struct Leading {
    class: Option<Arc<Class>>,
    activity: Option<Plan>,
    minutes: u64,
    plays: bool,
    /// When the activity that hasn't started yet was asked for.
    starting: Option<Instant>,
    /// The same for a party.
    gathering: Option<Instant>,
    /// The time that a round robin has left, and when that was. A whole one would take a large class hours.
    time_left: Option<(Duration, Instant)>,
}

impl Default for Leading {
    fn default() -> Leading {
        Leading {
            class: None,
            activity: None,
            minutes: MINUTES[0],
            plays: false,
            starting: None,
            gathering: None,
            time_left: None,
        }
    }
}

fn games() -> impl Iterator<Item = &'static str> {
    Game::ALL.iter().map(|game| game.name()).chain(Place::Twenty48.game_alone())
}

impl Leading {
    fn players(&self, cx: &Context) -> usize {
        cx.others_here() + usize::from(self.plays)
    }

    fn run(&mut self, cx: &mut Context, format: Format) {
        let fewest = *format.entrants().start();
        if self.players(cx) < fewest {
            return cx.say(Notice::TooFewFor(fewest));
        }
        usher::change_rules(cx, |rules| rules.paused = false);
        let length = Duration::from_secs(60 * self.minutes);
        self.time_left = (format == Format::RoundRobin).then_some((length, cx.now));
        let options = TournamentOptions::new("", Some(length));
        cx.send(Command::OpenTournament(cx.preferred.setup(cx.preferred.game), format, options));
        self.starting = Some(cx.now);
    }

    fn open_party(&mut self, cx: &mut Context, kind: Kind) {
        if cx.others_here() < *PARTY_PLAYERS.start() {
            return cx.say(Notice::TooFewFor(*PARTY_PLAYERS.start()));
        }
        if let Some(script) = usual_script(kind) {
            usher::change_rules(cx, |rules| rules.paused = false);
            cx.send(Command::Party(PartyCommand::Open(script, PartyOptions::default())));
            self.gathering = Some(cx.now);
        }
    }

    /// With too few by then, the party waits for her own click.
    fn start_party(&mut self, cx: &mut Context, since: Instant) {
        cx.wake_at(since + GATHERING);
        let is_late = cx.since(since) >= GATHERING;
        let open = cx.view().organisers_party().filter(|open| !open.started);
        let joined = open.map_or(0, |open| open.players.len());
        let is_ready = joined >= *PARTY_PLAYERS.start() && (is_late || joined >= cx.others_here());
        if is_ready {
            cx.lead(Lead::Start);
        }
        self.gathering.take_if(|_| is_ready || is_late);
    }

    fn keep_time(&mut self, cx: &mut Context) {
        let Some((left, at)) =
            self.time_left.take().filter(|_| self.activity.is_some() || self.starting.is_some())
        else {
            return;
        };
        let is_paused = self.class.as_ref().is_some_and(|class| class.rules.paused);
        let left = if is_paused { left } else { left.saturating_sub(cx.since(at)) };
        if left.is_zero() {
            return usher::end_activity(cx);
        }
        self.time_left = Some((left, cx.now));
        cx.wake_after(LOOK_EVERY);
    }

    fn gather(&mut self, cx: &mut Context, since: Instant) {
        cx.wake_at(since + GATHERING);
        let is_late = cx.since(since) >= GATHERING;
        let Some(opening) = cx.view().organised_opening().cloned() else {
            self.starting.take_if(|_| is_late);
            return;
        };
        if self.class.as_ref().is_some_and(|class| class.rules.activity != Some(opening.id)) {
            usher::change_rules(cx, |rules| rules.activity = Some(opening.id));
            if self.plays {
                cx.send(Command::EnterTournament(opening.id));
            }
        }
        let (entered, takes) = (opening.entrants.len(), opening.plan.format.entrants());
        if entered >= *takes.start() && (is_late || entered >= self.players(cx).min(*takes.end())) {
            cx.send(Command::StartTournament);
            self.starting = None;
        } else if is_late {
            cx.send(Command::CancelTournament);
            cx.say(Notice::TooFewFor(*takes.start()));
            self.starting = None;
        }
    }
}

fn undo(cx: &mut Context, holder: PlayerId) {
    let Some((door, class)) = cx.door.clone().zip(usher::class(cx)) else { return };
    let Some(seat) = class.seat(holder) else { return };
    for act in cx.check(door.undo_tap(&class, seat)).unwrap_or_default() {
        cx.in_class(act);
    }
}

impl Model for Leading {
    type Action = Action;
    type Question = Question;
    /// There is none but at the organiser's desk.
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let (door, class) = (cx.door.as_ref()?, self.class.as_deref()?);
        let is_open = class.open_lesson(wall_clock()).is_some();
        let joined = class.seats.iter().filter(|seat| is_open && door.has_joined(seat));
        let contested = door.contested().into_iter();
        let arena = self.activity.and_then(|plan| cx.view().arena(plan.id()));
        let mut form = cx.preferred.choices();
        form.push(Choice::of(Value::Minutes, &MINUTES, self.minutes));
        form.push(Choice::of(Value::Plays, &[false, true], self.plays));
        Some(View {
            class,
            is_open,
            joined: joined.map(|seat| seat.holder()).collect(),
            contested: contested
                .filter_map(|it| Some((it.player, class.seat_with_id(it.seat)?.label())))
                .collect(),
            activity: self.activity,
            party: cx.view().live_party().and(PartyScene::of(cx.view(), cx.now)),
            time_left: arena
                .map(|it| cx.view().time_left(it, cx.now))
                .or(self.time_left.map(|(left, _)| left)),
            is_starting: self.starting.or(self.gathering).is_some(),
            form,
            games: games().map(|game| (game, class.rules.barred.contains(game))).collect(),
        })
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        self.view(cx).is_some_and(|view| match action {
            Action::Start => !view.is_open,
            Action::End => view.is_open,
            Action::Bar(game, _) => games().any(|known| known == game),
            Action::Choose(Value::Minutes(minutes)) => MINUTES.contains(minutes),
            Action::Pause(_) | Action::Choose(_) => true,
            Action::Run(_) | Action::Party(_) => {
                view.activity.is_none() && view.party.is_none() && !view.is_starting
            }
            Action::EndActivity => view.activity.is_some() || view.party.is_some(),
            Action::Undo(holder) => view.joined.contains(holder),
            Action::Decide(player, _) => view.contested.iter().any(|(other, _)| other == player),
        })
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        match action {
            Action::End if cx.others_here() > 0 => Some(Question::End),
            Action::EndActivity => Some(Question::EndActivity),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Start => usher::start_lesson(cx),
            Action::End => {
                usher::end_activity(cx);
                usher::end_lesson(cx);
            }
            Action::Pause(paused) => usher::change_rules(cx, |rules| rules.paused = paused),
            Action::Bar(game, true) => usher::change_rules(cx, |rules| _ = rules.barred.insert(game)),
            Action::Bar(game, false) => usher::change_rules(cx, |rules| _ = rules.barred.remove(&game)),
            Action::Choose(Value::Minutes(minutes)) => self.minutes = minutes,
            Action::Choose(Value::Plays(plays)) => self.plays = plays,
            Action::Choose(value) => cx.preferred.choose(value),
            Action::Run(format) => self.run(cx, format),
            Action::Party(kind) => self.open_party(cx, kind),
            Action::EndActivity => usher::end_activity(cx),
            Action::Undo(holder) => undo(cx, holder),
            Action::Decide(player, is_let_in) => {
                cx.door.iter().for_each(|door| door.decide(player, is_let_in))
            }
        }
        self.class = usher::class(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.class = cx.door.as_ref().and_then(|door| door.class());
        if let Some(since) = self.starting {
            self.gather(cx, since);
        }
        if let Some(since) = self.gathering {
            self.start_party(cx, since);
        }
        self.activity = usher::activity(cx);
        self.keep_time(cx);
        if self.activity.is_none()
            && self.starting.is_none()
            && cx.rules().is_some_and(|it| it.activity.is_some())
        {
            usher::change_rules(cx, |rules| rules.activity = None);
        }
    }

    fn is_busy(&self) -> bool {
        self.starting.or(self.gathering).is_some() || self.time_left.is_some()
    }
}
