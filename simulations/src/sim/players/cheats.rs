//! Players who play as honest ones do, and break the rules besides.

use parlor_protocol::engine::io::{Input, Send};
use parlor_protocol::engine::{Command, Event, InviteId};
use parlor_protocol::games::twenty48::{Direction, Size};
use parlor_protocol::records::{Attendance, Nonce, Profile, RecordId, Transcript, Word};
use parlor_protocol::testing;
use parlor_protocol::wire::{Gossip, Heartbeat, Message, PartyMessage};
use parlor_protocol::{NodeId, PlayerId};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::hands::{Hands, Player};
use super::honest::{Honest, any_action};

/// One way to break the rules.
pub(super) trait Trick {
    const NAME: &str;

    /// Called about once a second during the storm. Gives `Some` if it tried anything.
    fn attempt(&mut self, victim: Option<PlayerId>, hands: &mut Hands) -> Option<()>;

    fn hear(&mut self, _event: &Event, _hands: &mut Hands) {}

    fn overhear(&mut self, _input: &Input) {}

    fn tamper(&mut self, send: Send) -> Option<Send> {
        Some(send)
    }
}

pub(super) struct Cheat<T>(pub(super) Honest, pub(super) T);

impl<T: Trick> Player for Cheat<T> {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn is_honest(&self) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn boot(&mut self, hands: &mut Hands) {
        self.0.boot(hands);
    }

    fn idle(&mut self, hands: &mut Hands) {
        self.0.idle(hands);
        let victim = self.0.online.iter().copied().choose(hands.random);
        if !hands.calm && self.1.attempt(victim, hands).is_some() {
            hands.findings.count(&format!("cheat {}", T::NAME));
        }
    }

    fn hear(&mut self, event: &Event, hands: &mut Hands) {
        self.0.hear(event, hands);
        self.1.hear(event, hands);
    }

    fn overhear(&mut self, input: &Input) {
        self.1.overhear(input);
    }

    fn tamper(&mut self, send: Send) -> Option<Send> {
        self.1.tamper(send)
    }
}

fn gossip(record: Vec<u8>) -> Send {
    Send::Gossip(Gossip::Records(vec![record.into()]).encode())
}

/// Makes up wins, scores, deletions and another's answers, and misquotes steps to spectators and lines of chat.
pub(super) struct Forger;

impl Trick for Forger {
    const NAME: &str = "forger";

    fn attempt(&mut self, victim: Option<PlayerId>, hands: &mut Hands) -> Option<()> {
        let (victim, stand_in) = (victim.filter(|_| hands.chance(0.05))?, testing::key(u64::MAX));
        let frame = |body: &mut Vec<u8>| {
            let at = body.windows(32).position(|bytes| bytes == stand_in.player().0);
            at.into_iter().for_each(|at| body[at..][..32].copy_from_slice(&victim.0));
        };
        let record = match hands.random.random_range(0..3) {
            0 => testing::edited(&testing::win([hands.key, &stand_in], hands.wall), frame),
            1 => testing::edited(&Profile::sign(&stand_in, hands.wall, None), frame),
            _ => {
                let mut stuck = testing::run(hands.key, Size::CLASSIC, 2000);
                stuck.moves.push(Direction::Left);
                testing::any_run(&stuck, hands.key)
            }
        };
        hands.send(gossip(record));
        Some(())
    }

    fn tamper(&mut self, mut send: Send) -> Option<Send> {
        if let Send::Direct(_, bytes) | Send::Gossip(bytes) = &mut send {
            if let Some(Message::Feed(mut feed)) = Message::decode(bytes) {
                feed.steps.last_mut().into_iter().for_each(testing::misquote);
                *bytes = Message::Feed(feed).encode();
            } else if let Some(Message::Party(PartyMessage::Answer { party, round, mut answer })) =
                Message::decode(bytes)
            {
                // The first machine's owner is in many parties.
                answer.player = testing::key(0).player();
                *bytes = Message::Party(PartyMessage::Answer { party, round, answer }).encode();
            } else if let Some(at) = bytes.windows(5).position(|word| word == b"said ") {
                bytes[at..][..4].copy_from_slice(b"lied");
            }
        }
        Some(send)
    }
}

/// Publishes other steps than it made, and matches cut short, both during and after them.
#[derive(Default)]
pub(super) struct Forker {
    moments: Vec<Transcript>,
}

impl Trick for Forker {
    const NAME: &str = "forker";

    fn hear(&mut self, event: &Event, hands: &mut Hands) {
        if let Event::Match(..) = event {
            self.moments.extend(hands.transcript().cloned());
        }
    }

    fn attempt(&mut self, _: Option<PlayerId>, hands: &mut Hands) -> Option<()> {
        let lately = &self.moments[self.moments.len().saturating_sub(8)..];
        let mut fork = lately.choose(hands.random).filter(|_| hands.chance(0.3))?.clone();
        if fork.terms().side(fork.turn()).player == hands.key.player() && hands.chance(0.8) {
            fork.act(hands.key, &any_action(fork.position(), hands.random)?).ok()?;
        }
        let record = fork.seal(hands.key)?;
        hands.findings.note_position(fork.id(), fork.position());
        hands.send(gossip(record.bytes().to_vec()));
        hands.command(0..2000, Command::Publish(vec![record]));
        Some(())
    }
}

/// Says again, to anyone, what it or others said long ago.
#[derive(Default)]
pub(super) struct Replayer {
    messages: Vec<(NodeId, Vec<u8>)>,
    gossip: Vec<Vec<u8>>,
}

impl Trick for Replayer {
    const NAME: &str = "replayer";

    fn overhear(&mut self, input: &Input) {
        match input {
            Input::Message(from, bytes) => self.messages.push((*from, bytes.clone())),
            Input::Gossip { bytes, .. } => self.gossip.push(bytes.clone()),
            _ => {}
        }
    }

    fn tamper(&mut self, send: Send) -> Option<Send> {
        if let Send::Direct(to, bytes) = &send {
            self.messages.push((*to, bytes.clone()));
        }
        Some(send)
    }

    fn attempt(&mut self, _: Option<PlayerId>, hands: &mut Hands) -> Option<()> {
        for _ in 0..4 {
            let (node, bytes) = self.messages.choose(hands.random)?.clone();
            let to = if hands.chance(0.5) { node } else { hands.any_peer()? };
            hands.send(Send::Direct(to, bytes));
        }
        let old = self.gossip.choose(hands.random)?.clone();
        hands.send(Send::Gossip(old));
        Some(())
    }
}

/// Withholds its step, and sends heartbeats as if it were still thinking. The calm doesn't stop it.
#[derive(Default)]
pub(super) struct Staller {
    last: Option<Heartbeat>,
    stalling: bool,
}

impl Trick for Staller {
    const NAME: &str = "staller";

    fn attempt(&mut self, _: Option<PlayerId>, hands: &mut Hands) -> Option<()> {
        let under_way = hands.transcript()?.steps().len() >= 2;
        (under_way && !self.stalling && hands.chance(0.3)).then(|| self.stalling = true)
    }

    fn tamper(&mut self, send: Send) -> Option<Send> {
        let Send::Direct(to, bytes) = &send else { return Some(send) };
        let Some(Message::Heartbeat(heartbeat)) = Message::decode(bytes) else { return Some(send) };
        match self.last.clone().filter(|last| self.stalling && last.match_id == heartbeat.match_id) {
            Some(last) => Some(Send::Direct(*to, Message::Heartbeat(last).encode())),
            None => {
                (self.last, self.stalling) = (Some(heartbeat), false);
                Some(send)
            }
        }
    }
}

/// Falls silent in mid-match, or plays on, and claims that the opponent has left.
#[derive(Default)]
pub(super) struct Claimer {
    /// The match in which it has fallen silent.
    silent_in: Option<Transcript>,
}

fn claim(transcript: &Transcript, hands: &mut Hands) {
    let word = Attendance::sign(hands.key, transcript.terms(), Word::Claims(transcript.steps().len() as u16));
    hands.command(0..2000, Command::Publish(transcript.seal(hands.key).into_iter().chain([word]).collect()));
}

impl Trick for Claimer {
    const NAME: &str = "claimer";

    fn attempt(&mut self, _: Option<PlayerId>, hands: &mut Hands) -> Option<()> {
        let transcript = hands.transcript().filter(|it| it.steps().len() >= 2 && self.silent_in.is_none())?;
        if hands.chance(0.15) {
            self.silent_in = Some(transcript.clone());
        } else if hands.chance(0.1) {
            claim(transcript, hands);
        } else {
            return None;
        }
        Some(())
    }

    fn hear(&mut self, event: &Event, hands: &mut Hands) {
        if let Event::Ended(_) = event
            && let Some(transcript) = self.silent_in.take()
        {
            claim(&transcript, hands);
        }
    }

    fn tamper(&mut self, send: Send) -> Option<Send> {
        let is_heartbeat = |bytes| matches!(Message::decode(bytes), Some(Message::Heartbeat(_)));
        match &send {
            Send::Direct(_, bytes) if self.silent_in.is_some() && is_heartbeat(bytes) => None,
            _ => Some(send),
        }
    }
}

/// Sends far more than any honest node would.
pub(super) struct Flooder;

impl Trick for Flooder {
    const NAME: &str = "flooder";

    fn attempt(&mut self, _: Option<PlayerId>, hands: &mut Hands) -> Option<()> {
        let to = hands.any_peer().filter(|_| hands.chance(0.03))?;
        let kind = hands.random.random_range(0..5);
        for request in 0..[1000, 900, 500, 150, 30][kind] {
            let (invite, id) = (InviteId(hands.random.random()), RecordId(hands.random.random()));
            hands.send(match kind {
                0 => Send::Direct(to, Message::Withdraw { invite }.encode()),
                1 => Send::Direct(to, Message::Fetch { request, ids: vec![id] }.encode()),
                2 => Send::Direct(
                    to,
                    Message::Accept { invite, nonce: Nonce(invite.0), swap: true, score: None }.encode(),
                ),
                3 => Send::Direct(to, id.0.to_vec()),
                _ => {
                    let record = testing::win([hands.key, &testing::key(u64::MAX)], id.at());
                    hands.command(0..1, Command::Publish(vec![record]));
                    continue;
                }
            });
        }
        Some(())
    }
}
