//! Parties among running engines. A leads, unless a test says otherwise.

mod absences;
mod fairness;
mod forgeries;
mod fuzz;
mod kinds;
mod leading;
mod limits;
mod restarts;
mod teams;

use std::sync::Arc;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::io::{ClientId, Input};
use parlor_protocol::engine::{Command, Event, Lead, OpenParty, PartyCommand, PartyOptions, PartyStage};
use parlor_protocol::engine::{PartyRefusal, PartyView, Refusal};
use parlor_protocol::games::party::{Prompt, Question, Reply, Script, Solution, race_board};
use parlor_protocol::games::twenty48::{Direction, Moves};
use parlor_protocol::records::{Answer, PartyId};
use parlor_protocol::replica::PartyTable;
use parlor_protocol::testing;
use parlor_protocol::wire::{Message, PartyFeed, PartyMessage};

use crate::many::Guest;
use crate::net::{A, B, C, Net};

const RIGHT: Reply = Reply::Choice(1);
const WRONG: Reply = Reply::Choice(0);

/// One of a host's clients. A host's number stands for its first.
#[derive(Clone, Copy)]
enum Who {
    Owner(usize),
    Guest(Guest),
}

impl From<usize> for Who {
    fn from(host: usize) -> Who {
        Who::Owner(host)
    }
}

impl From<Guest> for Who {
    fn from(guest: Guest) -> Who {
        Who::Guest(guest)
    }
}

/// That many questions of 20 s each.
fn quiz(rounds: usize) -> Script {
    let question = |round| Question {
        text: format!("Question {round}?"),
        seconds: 20,
        solution: Solution::Choices { choices: vec!["No".into(), "Yes".into()], correct: vec![1] },
    };
    Script::Questions((1..=rounds).map(question).collect())
}

fn text(typed: &str) -> Reply {
    Reply::Text(typed.into())
}

impl Net {
    /// A has opened that party, and B and C have joined it.
    fn gathered(script: Script) -> Net {
        let mut net = Net::of(3);
        net.open_party(A, script);
        net.join_party([B, C]);
        net
    }

    /// The same, at the moment that its first round opens.
    fn partying(script: Script) -> Net {
        let mut net = Net::gathered(script);
        net.begin();
        net
    }

    /// Signs a guest in as a browser does, for the first time or again.
    fn phone(&mut self, host: usize, number: u64) -> Guest {
        let guest = Guest { host, number };
        self[host].guests.insert(guest.client(), Vec::new());
        self.feed(host, Input::Attach(guest.client()));
        let profile = testing::profile(&guest.key(), &format!("Khách{host}x{number}"), false);
        self.as_guest(guest, Command::SignInAsGuest(guest.key(), profile));
        guest
    }

    /// Their host lets go of a guest whose browser has gone.
    fn lock(&mut self, guest: Guest) {
        self.feed(guest.host, Input::Detach(guest.client()));
        self.settle();
    }

    /// Kills a host, and that many seconds later starts it and signs its player in.
    fn bounce(&mut self, host: usize, after: impl Into<f64>) {
        self.kill(host);
        self.wait(after);
        self.restart(host);
        self.sign_in(host);
    }

    /// A host neither runs nor hears for that many seconds.
    fn sleep(&mut self, host: usize, seconds: impl Into<f64>) {
        self[host].stopped = true;
        self.wait(seconds);
        self[host].stopped = false;
        self.reconnect(host);
    }

    /// Replaces a host's connections, which the other ends may have closed without its knowing.
    fn reconnect(&mut self, host: usize) {
        for other in 0..self.hosts.len() {
            self.hang_up(host, self[other].node);
        }
        self.connect_to_all(host);
    }

    /// Waits until they are shown that stage, which must be within a minute.
    #[track_caller]
    fn await_stage(&mut self, who: impl Into<Who>, stage: PartyStage) {
        let who = who.into();
        for _ in 0..600 {
            if self.party(who).stage == stage {
                return;
            }
            self.wait(0.1);
        }
        panic!("they are still at {:?}", self.stage(who));
    }

    /// The last that A has sent to another node.
    fn last_feed(&self) -> PartyFeed {
        let feed = |it| if let Message::Party(PartyMessage::Feed(feed)) = it { Some(*feed) } else { None };
        self[A].messages().rev().find_map(feed).expect("A has led a party")
    }

    /// An answer to A's open round, as a modified program could sign it.
    fn any_answer(&self, host: usize, reply: Reply, took: u32) -> Answer {
        testing::answer(&self[host].key, &self.last_feed(), reply, took).expect("a round is open")
    }

    /// The message that gives A an answer for its open round.
    fn handing_in(&self, answer: Answer) -> Message {
        let PartyFeed { party, round, .. } = self.last_feed();
        Message::Party(PartyMessage::Answer { party, round, answer: answer.into() })
    }

    #[track_caller]
    fn assert_party_refuses(&mut self, who: impl Into<Who>, command: PartyCommand, why: PartyRefusal) {
        assert_eq!(self.try_in_party(who, command), Some(why.into()));
    }

    fn id_of(&self, who: impl Into<Who>) -> PlayerId {
        match who.into() {
            Who::Owner(host) => self[host].id(),
            Who::Guest(guest) => guest.id(),
        }
    }

    fn events_of(&self, who: impl Into<Who>) -> &[Event] {
        match who.into() {
            Who::Owner(host) => &self[host].events,
            Who::Guest(guest) => &self[guest.host].guests[&guest.client()],
        }
    }

    /// Gives why it is refused, if it is.
    fn try_in_party(&mut self, who: impl Into<Who>, command: PartyCommand) -> Option<Refusal> {
        let who = who.into();
        let (host, client) = match who {
            Who::Owner(host) => (host, ClientId(0)),
            Who::Guest(guest) => (guest.host, guest.client()),
        };
        let before = self.events_of(who).len();
        self.feed(host, Input::Command(client, Command::Party(command)));
        self.settle();
        let mut told = self.events_of(who)[before..].iter();
        told.find_map(|event| if let Event::Refused(refusal) = event { Some(*refusal) } else { None })
    }

    #[track_caller]
    fn in_party(&mut self, who: impl Into<Who>, command: PartyCommand) {
        assert_eq!(self.try_in_party(who, command), None);
    }

    #[track_caller]
    fn open_party(&mut self, leader: usize, script: Script) -> PartyId {
        self.in_party(leader, PartyCommand::Open(script, PartyOptions::default()));
        self.wait(0.25);
        self.party(leader).id
    }

    /// They join the first party that they have been told of.
    #[track_caller]
    fn join_party<T: Into<Who>>(&mut self, players: impl IntoIterator<Item = T>) {
        for who in players.into_iter().map(T::into) {
            let party = self.open_parties(who)[0].id;
            self.in_party(who, PartyCommand::Join { party, with: None });
        }
        self.wait(0.25);
    }

    #[track_caller]
    fn lead(&mut self, lead: Lead) {
        self.in_party(A, PartyCommand::Lead(lead));
    }

    #[track_caller]
    fn begin(&mut self) {
        self.lead(Lead::Start);
        self.wait(3);
    }

    /// From the moment that one round closes to the moment that the next opens.
    fn await_next_round(&mut self) {
        self.wait(6 + 2);
    }

    /// An answer to the round that they have been shown.
    fn answer_of(&self, who: impl Into<Who>, reply: Reply) -> PartyCommand {
        let view = self.party(who);
        PartyCommand::Answer { party: view.id, round: view.round, reply, took: None }
    }

    #[track_caller]
    fn reply(&mut self, who: impl Into<Who>, reply: Reply) {
        let who = who.into();
        self.in_party(who, self.answer_of(who, reply));
    }

    /// Goes on round the walls for so many moves of a race, and gives the score.
    #[track_caller]
    fn race(&mut self, who: impl Into<Who>, count: usize) -> u64 {
        let who = who.into();
        let PartyView { prompt: Some(Prompt::Race { seed }), reply, .. } = self.party(who).clone() else {
            panic!("no race is on")
        };
        let mut moves = if let Some(Reply::Moves(moves)) = reply { moves } else { Moves::default() };
        let mut play = race_board(seed, &moves).unwrap();
        let tries = Direction::ALL.into_iter().cycle().take(4 * count);
        tries.filter(|to| play.step(*to).is_some()).take(count).for_each(|to| moves.push(to));
        self.reply(who, Reply::Moves(moves));
        play.score()
    }

    fn open_parties(&self, who: impl Into<Who>) -> Arc<Vec<OpenParty>> {
        let mut told = self.events_of(who).iter().rev();
        told.find_map(|event| if let Event::Parties(open) = event { Some(open.clone()) } else { None })
            .unwrap_or_default()
    }

    /// All that they have been told of their party, oldest first.
    fn party_views(&self, who: impl Into<Who>) -> impl DoubleEndedIterator<Item = Option<&PartyView>> {
        let told = self.events_of(who).iter();
        told.filter_map(|event| if let Event::Party(view) = event { Some(view.as_deref()) } else { None })
    }

    #[track_caller]
    fn party(&self, who: impl Into<Who>) -> &PartyView {
        self.party_views(who).next_back().flatten().expect("they are in a party")
    }

    /// The stage and the round that they have been shown.
    #[track_caller]
    fn stage(&self, who: impl Into<Who>) -> (PartyStage, usize) {
        let view = self.party(who);
        (view.stage, view.round)
    }

    #[track_caller]
    fn table(&self, who: impl Into<Who>) -> &PartyTable {
        self.party(who).table.as_deref().expect("the party has started")
    }

    /// Their points, on the table that they have been shown.
    #[track_caller]
    fn points(&self, who: impl Into<Who>) -> u64 {
        let who = who.into();
        self.table(who).row(self.id_of(who)).expect("they have a row").points
    }

    /// Every running host works out the table that this client is shown, and none has cut another off.
    #[track_caller]
    fn assert_one_table(&self, who: impl Into<Who>) {
        let table = self.table(who);
        for host in self.hosts.iter().filter(|host| !host.stopped) {
            assert_eq!(host.engine.replica().party_table(table.id).as_ref(), Some(table));
            assert!(!self.hosts.iter().any(|other| host.has_cut(other.node)));
        }
    }
}
