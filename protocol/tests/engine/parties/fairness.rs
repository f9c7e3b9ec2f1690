//! Nothing is on the wire too early, and an answer earns what its true time does.

use std::time::Duration;

use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::engine::io::Send;
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::wire::Moment;

use super::*;
use crate::net::message;

fn holds(bytes: &[u8], secret: &[u8]) -> bool {
    bytes.windows(secret.len()).any(|window| window == secret)
}

/// Everyone whom a host has sent those bytes, with `None` for gossip.
fn told_by(net: &Net, host: usize, secret: impl AsRef<[u8]>) -> Vec<Option<usize>> {
    let mut told = Vec::from_iter(net[host].sent.iter().filter_map(|send| match send {
        Send::Direct(to, bytes) if holds(bytes, secret.as_ref()) => {
            Some(net.hosts.iter().position(|host| host.node == *to))
        }
        Send::Gossip(bytes) if holds(bytes, secret.as_ref()) => Some(None),
        _ => None,
    }));
    told.sort();
    told.dedup();
    told
}

fn has_left(net: &Net, host: usize, secret: impl AsRef<[u8]>) -> bool {
    !told_by(net, host, secret).is_empty()
}

fn riddles() -> Script {
    let riddle = |(text, answer): (&str, &str)| Question {
        text: text.into(),
        seconds: 20,
        solution: Solution::Typed { answers: vec![answer.into()] },
    };
    Script::Questions([("First riddle", "Hanoi"), ("Second riddle", "Saigon")].map(riddle).into())
}

#[test]
fn a_prompt_leaves_when_its_round_opens_and_its_right_answer_when_that_closes() {
    let mut net = Net::gathered(riddles());
    let left =
        |net: &Net| ["First riddle", "Hanoi", "Second riddle", "Saigon"].map(|it| has_left(net, A, it));
    net.lead(Lead::Start);
    net.wait(2.9);
    assert_eq!(left(&net), [false; 4]);
    net.wait(0.1);
    net.join(|_| {});
    net.wait(21.4);
    assert_eq!(left(&net), [true, false, false, false]);
    net.wait(0.1 + 7.9);
    assert_eq!(left(&net), [true, true, false, false]);
    net.wait(0.2);
    net.lead(Lead::Skip);
    net.wait(30);
    assert_eq!(left(&net), [true, true, true, false], "a round that is skipped keeps its answer");
}

#[test]
fn a_sequence_and_a_races_tiles_leave_only_when_their_round_opens() {
    for script in [Script::Sequences { rounds: 1, alphabet: Alphabet::Letters }, Script::Race { seconds: 9 }]
    {
        let mut net = Net::gathered(script);
        net.lead(Lead::Start);
        net.wait(2.9);
        let before = std::mem::take(&mut net[A].sent);
        net.wait(0.1);
        let secret = match net.party(B).prompt.clone().unwrap() {
            Prompt::Recall { text, .. } | Prompt::Question { text, .. } => text.into_bytes(),
            Prompt::Race { seed } => seed.0.to_vec(),
        };
        assert_eq!(told_by(&net, A, &secret), [Some(B), Some(C)]);
        net[A].sent = before;
        assert!(!has_left(&net, A, &secret));
    }
}

#[test]
fn the_seal_of_one_question_differs_in_every_round_and_party() {
    let Script::Questions(questions) = quiz(1) else { unreachable!() };
    let (mut net, mut seals) = (Net::of(3), Vec::new());
    for _ in 0..2 {
        net.open_party(A, Script::Questions(vec![questions[0].clone(); 2]));
        net.join_party([B, C]);
        net.lead(Lead::Start);
        for _ in 0..2 {
            net.lead(Lead::Next);
            let Moment::Open(_, seal) = net.last_feed().moment else { panic!("no round is open") };
            assert!(!seals.contains(&seal), "or trying each choice against it would find the right one");
            seals.push(seal);
            net.lead(Lead::Skip);
        }
    }
}

#[test]
fn an_answer_goes_to_the_leader_alone_until_its_round_closes() {
    let mut net = Net::gathered(riddles());
    let neighbour = net.phone(A, 1);
    net.join_party([neighbour]);
    net.begin();
    net.reply(B, text("Haiphong"));
    net.wait(20);
    assert_eq!((told_by(&net, B, "Haiphong"), told_by(&net, A, "Haiphong")), (vec![Some(A)], vec![]));
    for who in [Who::from(A), C.into(), neighbour.into()] {
        let shown = format!("{:?}", net.events_of(who));
        assert!(shown.contains("First riddle") && !shown.contains("Haiphong") && !shown.contains("Hanoi"));
    }
    net.await_stage(C, Results);
    assert_eq!(net.table(C).rounds[0].answers[&net[B].id()].reply, Some(text("Haiphong")));
}

#[test]
fn a_slow_link_costs_no_points_up_to_a_second_and_a_half_there_and_back() {
    for (lag, thought, points) in [(0, 4, 900), (750, 4, 900), (750, 20, 500), (1_750, 4, 850)] {
        let mut net = Net::gathered(quiz(1));
        net[B].lag = Duration::from_millis(lag);
        net.begin();
        net.wait(net[B].lag.as_secs_f64() + f64::from(thought));
        net.reply(B, RIGHT);
        net.await_stage(B, Results);
        assert_eq!(net.points(B), points, "with {lag} ms each way");
    }
}

#[test]
fn an_answer_that_is_lost_once_costs_no_points_and_is_sent_no_more_once_received() {
    let is_answer = |send: &Send| matches!(message(send), Some(Message::Party(PartyMessage::Answer { .. })));
    let mut net = Net::partying(quiz(1));
    net.wait(4);
    net.lose(move |_, send| is_answer(send));
    net.reply(B, RIGHT);
    net.lose_nothing();
    net.await_stage(B, Results);
    assert_eq!((net.points(B), net[B].sent.iter().filter(|send| is_answer(send)).count()), (900, 2));
}

#[test]
fn a_page_may_say_that_it_showed_the_prompt_later_but_not_sooner() {
    let mut net = Net::partying(quiz(1));
    net.wait(5);
    for (host, seconds) in [(B, 4), (C, 19)] {
        let (party, took) = (net.party(host).id, Some(Duration::from_secs(seconds)));
        net.in_party(host, PartyCommand::Answer { party, round: 1, reply: RIGHT, took });
    }
    assert_eq!([net.points(B), net.points(C)], [900, 875]);
}

#[test]
fn wall_clocks_that_are_years_apart_or_jump_cost_no_points() {
    let mut net = Net::of(3);
    net[A].skew = 400_000_000;
    net.open_party(A, quiz(1));
    net.join_party([B, C]);
    net.begin();
    (net[A].skew, net[B].skew) = (0, 900_000_000);
    net.wait(4);
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!([net.points(B), net.points(C)], [900; 2]);
    net.assert_one_table(B);
}

#[test]
fn a_false_time_gains_only_the_allowance_for_the_link() {
    let mut net = Net::partying(quiz(1));
    net.wait(16);
    net.inject(net[B].node, A, &net.handing_in(net.any_answer(B, RIGHT, 0)));
    net.reply(C, RIGHT);
    assert_eq!([net.points(B), net.points(C)], [638, 600]);
    net.assert_one_table(C);
}
