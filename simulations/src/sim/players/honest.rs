//! A player who keeps the rules, and does all that they allow.

use std::collections::BTreeSet;

use parlor_protocol::engine::{Command, Cue, Event, MatchView, Refusal, Stage, Status};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::games::{Action, Position};
use parlor_protocol::records::{Card, Profile, Run};
use parlor_protocol::replica::ClassRefusal;
use parlor_protocol::{PlayerId, testing};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::classmate;
use super::hands::{Hands, Player};
use super::partygoer::Partygoer;
use super::social::Social;

/// Seconds that any command of ours may still be on its way for, a slow move aside.
const SETTLING: u32 = 8;

pub(super) struct Honest {
    card: Card,
    pub(super) online: BTreeSet<PlayerId>,
    social: Social,
    partygoer: Partygoer,
    signed_in: bool,
    was_refused: bool,
    /// Seconds since we last began anything or were invited.
    idle_for: u32,
}

/// A step that is legal. Marks mostly follow a row, so that even a large board soon has a winner.
pub(super) fn any_action(position: &Position, random: &mut impl Rng) -> Option<Action> {
    let Some(board) = position.marks() else {
        // Where a game has answers, the last is the exact one.
        let mut legal = position.legal_actions();
        return if random.random() { legal.pop() } else { legal.into_iter().choose(random) };
    };
    let (row, cells) = (board.turn() as usize * board.width(), board.width() * board.width());
    let start = if random.random_bool(0.6) { row } else { random.random_range(0..cells) };
    (start..cells).chain(0..start).find(|cell| board.mark(*cell).is_none()).map(Action::Mark)
}

impl Honest {
    pub(super) fn new(number: usize, random: &mut impl Rng) -> Honest {
        // Some share a name.
        let card = testing::card(&format!("Lan{}", number / 2), random.random_bool(0.3));
        Honest {
            card,
            online: BTreeSet::new(),
            social: Social::default(),
            partygoer: Partygoer::default(),
            signed_in: false,
            idle_for: 0,
            was_refused: false,
        }
    }

    fn sign_in(&mut self, hands: &mut Hands) {
        let profile = Profile::sign(hands.key, self.card.epoch, Some(self.card.clone()));
        hands.command(0..50, Command::SignIn(hands.key.clone(), profile));
        (self.signed_in, self.idle_for) = (true, 0);
    }

    /// Something to do outside a match.
    fn pastime(&mut self, hands: &mut Hands) -> Option<Command> {
        Some(match hands.random.random_range(0..1000) {
            0..250 => Command::Challenge(*self.online.iter().choose(hands.random)?, hands.any_setup()?),
            250..300 => Command::Rematch,
            300..330 => Command::Withdraw,
            330..360 => {
                let (size, moves) = (Size::all().choose(hands.random)?, hands.random.random_range(1..200));
                let Card { epoch, bot, .. } = self.card;
                let run = Run { at: hands.wall, epoch, bot, ..testing::run(hands.key, size, moves) };
                Command::Publish(vec![run.sign(hands.key).ok()?])
            }
            360..365 => {
                self.card.epoch += 1;
                Command::Publish(vec![Profile::sign(hands.key, self.card.epoch, Some(self.card.clone()))])
            }
            365 => Command::Publish(vec![Profile::sign(hands.key, hands.wall, None)]),
            _ => return None,
        })
    }

    fn play(&mut self, view: &MatchView, hands: &mut Hands) {
        let Some(action) = any_action(&view.position, hands.random) else { return };
        match hands.random.random_range(0..100) {
            0 => hands.command(3000..6000, Command::Draft(action)),
            1 => hands.command(20_000..29_000, Command::Act(action)),
            _ => hands.command(10..1200, Command::Act(action)),
        }
    }
}

impl Player for Honest {
    fn name(&self) -> &'static str {
        "honest"
    }

    fn is_honest(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        !self.signed_in || self.idle_for < SETTLING || self.social.is_busy() || self.partygoer.is_leading()
    }

    fn boot(&mut self, hands: &mut Hands) {
        self.online.clear();
        self.social = Social::default();
        self.partygoer = Partygoer::default();
        self.signed_in = false;
        // At once, the replica is still loading. Later, sync has had its say first.
        if hands.chance(0.5) {
            self.sign_in(hands);
        }
    }

    fn idle(&mut self, hands: &mut Hands) {
        self.idle_for += 1;
        let command = match hands.transcript() {
            _ if !self.signed_in && hands.chance(0.4) => return self.sign_in(hands),
            _ if self.signed_in && hands.calm && self.social.is_seeking => Some(Command::Withdraw),
            _ if !self.signed_in || hands.calm => None,
            _ if hands.chance(0.004) => Some(Command::SignOut),
            Some(_) => hands.chance(0.01).then_some(Command::Resign),
            None => self.social.duty(hands).or_else(|| self.pastime(hands)),
        };
        for errand in [classmate::resume(hands), self.partygoer.whim(hands)].into_iter().flatten() {
            self.idle_for = 0;
            hands.command(0..500, errand);
        }
        if !hands.calm {
            for whim in [self.social.whim(hands), classmate::whim(hands)].into_iter().flatten() {
                self.idle_for = 0;
                hands.command(0..500, whim);
            }
        }
        if let Some(command) = command {
            (self.signed_in, self.idle_for) = (!matches!(command, Command::SignOut), 0);
            hands.command(0..500, command);
        }
    }

    fn hear(&mut self, event: &Event, hands: &mut Hands) {
        self.social.hear(event);
        self.partygoer.hear(event);
        match event {
            Event::Player(row) if row.status == Status::Online => drop(self.online.insert(row.id)),
            Event::Player(row) => drop(self.online.remove(&row.id)),
            Event::Invited(invite) if !hands.calm => {
                self.idle_for = 0;
                match hands.random.random_range(0..20) {
                    0 => {}
                    1 => hands.command(0..1500, Command::Decline(invite.id)),
                    _ => hands.command(0..1500, Command::Accept(invite.id)),
                }
            }
            Event::Match(Cue::Turn | Cue::Show, view) => self.play(view, hands),
            // A move that was refused during a pause is made again.
            Event::Match(Cue::Resumed, view) if view.stage == Stage::OurTurn && self.was_refused => {
                self.was_refused = false;
                self.play(view, hands);
            }
            Event::Refused(Refusal::Class(ClassRefusal::Paused)) => self.was_refused = true,
            Event::Match(Cue::Started, view) if view.stage == Stage::Answer => self.play(view, hands),
            _ => {}
        }
    }
}
