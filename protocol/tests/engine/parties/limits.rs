//! The largest parties, their rates, and what is refused.

use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::games::party::{QuestionError, ScriptError};
use parlor_protocol::records::Claim;

use super::*;

/// A has opened that party, and 250 guests of four hosts have joined it.
fn crowded(script: Script) -> (Net, Vec<Guest>) {
    let mut net = Net::of(4);
    let guests = Vec::from_iter((0..250).map(|number| net.phone(number % 4, 1 + number as u64)));
    net.open_party(A, script);
    net.join_party(guests.clone());
    (net, guests)
}

fn round_records(net: &Net) -> Vec<usize> {
    let rounds = net[A].records.values().filter(|record| matches!(record.claim(), Claim::Round(_)));
    rounds.map(|record| record.bytes().len()).collect()
}

#[test]
fn two_hundred_and_fifty_play_and_one_more_is_refused() {
    let (mut net, guests) = crowded(quiz(2));
    let join = PartyCommand::Join { party: net.party(A).id, with: None };
    net.assert_party_refuses(B, join.clone(), PartyRefusal::Full);
    net.lead(Lead::Teams(8));
    net.begin();
    for guest in &guests {
        assert_eq!(net.stage(*guest), (Open, 1));
        net.reply(*guest, if guest.number % 2 == 0 { RIGHT } else { WRONG });
    }
    for guest in &guests {
        assert_eq!((net.stage(*guest), net.points(*guest)), ((Results, 1), 1000 * (1 - guest.number % 2)));
    }
    assert!(round_records(&net).iter().all(|bytes| *bytes < 10_000), "each part is gossiped");
    assert!(net.table(A).teams.iter().all(|team| (31..=32).contains(&team.players)));
    net.assert_one_table(A);

    net.in_party(guests[0], PartyCommand::Leave);
    net.wait(0.25);
    net.assert_party_refuses(B, join.clone(), PartyRefusal::Full);
    net.in_party(guests[0], join);
}

#[test]
fn the_longest_question_and_answers_reach_everyone() {
    let long = |count: usize| "𝒜".repeat(count);
    let solution = Solution::Typed { answers: vec![long(100); 20] };
    let (mut net, guests) =
        crowded(Script::Questions(vec![Question { text: long(500), seconds: 600, solution }]));
    net.begin();
    guests.iter().for_each(|guest| net.reply(*guest, text(&long(100))));
    net.wait(1);
    assert!(guests.iter().all(|guest| net.stage(*guest) == (Results, 1) && net.points(*guest) == 1000));
    net.assert_one_table(A);
}

#[test]
fn forty_five_players_and_thirty_questions_make_under_200_kb_of_records() {
    let mut net = Net::of(1);
    let guests = Vec::from_iter((1..=45).map(|number| net.phone(A, number)));
    let choices = vec!["Đồng bằng sông Cửu Long".to_owned(); 4];
    let solution = Solution::Choices { choices, correct: vec![1] };
    let text = "Vùng nào sau đây có sản lượng lúa và thủy sản lớn nhất cả nước?".to_owned();
    net.open_party(A, Script::Questions(vec![Question { text, seconds: 20, solution }; 30]));
    net.join_party(guests.clone());
    net.begin();
    for _ in 0..30 {
        net.wait(1);
        guests.iter().for_each(|guest| net.reply(*guest, RIGHT));
        net.await_next_round();
    }
    let records = net[A].records.values().filter(|record| record.claim().party_id().is_some());
    let bytes: usize = records.map(|record| record.bytes().len()).sum();
    assert!(round_records(&net).len() == 30 && bytes < 200_000, "{bytes}");
}

#[test]
fn a_node_is_fed_once_for_all_its_players_and_five_times_a_second_at_most() {
    let mut net = Net::of(2);
    let guests = Vec::from_iter((1..=40).map(|number| net.phone(B, number)));
    net.open_party(A, quiz(1));
    net.join_party(guests.clone());
    net.begin();
    net[A].sent.clear();
    let drawings = net.party_views(guests[39]).count();
    for guest in &guests[..39] {
        net.reply(*guest, RIGHT);
        net.wait(0.05);
    }
    let feeds = net[A].messages().filter(|it| matches!(it, Message::Party(PartyMessage::Feed(_)))).count();
    assert!((8..=10).contains(&feeds), "{feeds}");
    assert_eq!(net.party_views(guests[39]).count(), drawings, "another's answer is no news to a player");
}

#[test]
fn a_racer_sends_once_a_second_and_a_flood_of_answers_is_not_replayed() {
    let mut net = Net::partying(Script::Race { seconds: 60 });
    for _ in 0..50 {
        net.race(B, 1);
        net.wait(0.1);
    }
    let sent =
        net[B].messages().filter(|it| matches!(it, Message::Party(PartyMessage::Answer { .. }))).count();
    assert_eq!(sent, 5);

    net[A].sent.retain(|send| {
        !matches!(crate::net::message(send), Some(Message::Party(PartyMessage::Received { .. })))
    });
    for took in 0..100 {
        let answer = net.any_answer(C, Reply::Moves(Moves::default()), took);
        net.inject(net[C].node, A, &net.handing_in(answer));
    }
    let taken = net[A].messages().filter(|it| matches!(it, Message::Party(PartyMessage::Received { .. })));
    assert_eq!(taken.count(), 20);
    let score = net.race(C, 30);
    net.await_stage(C, Over);
    assert_eq!(net.points(C), score);
}

#[test]
fn a_party_that_breaks_a_limit_is_refused_with_the_cause() {
    let mut net = Net::of(1);
    let blank =
        Question { text: " ".into(), seconds: 20, solution: Solution::Typed { answers: vec!["x".into()] } };
    let scripts = [
        (quiz(0), ScriptError::Rounds),
        (quiz(1_001), ScriptError::Rounds),
        (Script::Questions(vec![blank]), ScriptError::Question(0, QuestionError::Empty)),
        (Script::Words(vec!["x".into(), "x".repeat(101)]), ScriptError::Word(1)),
        (Script::Race { seconds: 1_801 }, ScriptError::RaceLength),
    ];
    for (script, why) in scripts {
        net.assert_party_refuses(
            A,
            PartyCommand::Open(script, PartyOptions::default()),
            PartyRefusal::Script(why),
        );
    }
    let options = [
        (PartyOptions { teams: 1, ..PartyOptions::default() }, PartyRefusal::Teams),
        (PartyOptions { teams: 9, ..PartyOptions::default() }, PartyRefusal::Teams),
        (PartyOptions { title: "x".repeat(49), ..PartyOptions::default() }, PartyRefusal::TitleLength),
    ];
    for (options, why) in options {
        net.assert_party_refuses(A, PartyCommand::Open(quiz(1), options), why);
    }
    assert_eq!(net.party_views(A).count(), 0);
}

#[test]
fn a_command_out_of_turn_is_refused_with_the_cause() {
    use PartyCommand::{Join, Lead as Leads, Leave};
    let mut net = Net::of(3);
    let party = net.open_party(A, quiz(1));
    net.join_party([B]);
    let answer = |reply| PartyCommand::Answer { party, round: 1, reply, took: None };
    let before_the_start = [
        (A, Leads(Lead::Start), PartyRefusal::TooFew),
        (A, Leads(Lead::Skip), PartyRefusal::NotStarted),
        (A, Leave, PartyRefusal::Leading),
        (A, Join { party, with: None }, PartyRefusal::Leading),
        (B, Leads(Lead::End), PartyRefusal::NotLeading),
        (B, answer(RIGHT), PartyRefusal::NoRound),
        (C, answer(RIGHT), PartyRefusal::NotJoined),
        (C, Join { party: PartyId([0; 16]), with: None }, PartyRefusal::NoParty),
    ];
    for (host, command, why) in before_the_start {
        net.assert_party_refuses(host, command, why);
    }
    net.join_party([C]);
    net.begin();
    let in_a_round = [
        (A, Leads(Lead::Teams(2)), PartyRefusal::Started),
        (A, answer(RIGHT), PartyRefusal::NotJoined),
        (B, answer(Reply::Choice(2)), PartyRefusal::NoSuchChoice),
        (B, answer(text("Yes")), PartyRefusal::Foreign),
        (B, answer(text(&"x".repeat(101))), PartyRefusal::AnswerLength),
    ];
    for (host, command, why) in in_a_round {
        net.assert_party_refuses(host, command, why);
    }
    net.wait(20.1);
    net.assert_party_refuses(B, answer(RIGHT), PartyRefusal::NoRound);
}
