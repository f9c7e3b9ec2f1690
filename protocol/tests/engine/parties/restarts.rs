//! A leader who restarts, sleeps, is cut off, or never comes back.

use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::games::memory::Alphabet;

use super::*;

/// Three questions, at the moment that the second opens. B has 1,000 points, and C none.
fn in_second_round() -> Net {
    let mut net = Net::partying(quiz(3));
    net.reply(B, RIGHT);
    net.reply(C, WRONG);
    net.await_next_round();
    net
}

#[test]
fn the_open_round_starts_again_and_keeps_the_answers_that_were_given() {
    let mut net = in_second_round();
    net.wait(4);
    net.reply(B, RIGHT);
    net.kill(A);
    net.wait(40);
    assert!(net.party(B).is_interrupted && net.stage(B) == (Open, 2));
    net.restart(A);
    net.sign_in(A);
    net.wait(0.25);
    assert_eq!(
        [A, B, C].map(|host| (net.stage(host), net.party(host).is_interrupted)),
        [((Ready, 2), false); 3]
    );
    net.await_stage(C, Open);
    net.wait(0.25);
    assert_eq!((net.party(A).answered, net.party(B).reply.clone()), (Some((1, 2)), Some(RIGHT)));
    net.assert_party_refuses(B, net.answer_of(B, WRONG), PartyRefusal::Answered);
    net.reply(C, WRONG);
    assert_eq!((net.stage(A), net.points(B)), ((Results, 2), 1900));
    net.await_next_round();
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    net.await_stage(A, Over);
    assert_eq!((net.table(C).rounds.len(), net.table(C).is_over), (3, true));
    net.assert_one_table(C);
}

#[test]
fn an_answer_given_while_the_leader_was_down_counts_at_its_own_time() {
    let mut net = in_second_round();
    net.kill(A);
    net.wait(8);
    net.reply(C, RIGHT);
    net.wait(5);
    net.restart(A);
    net.sign_in(A);
    net.await_stage(A, Results);
    assert_eq!([net.points(B), net.points(C)], [1000, 800]);
}

#[test]
fn a_round_that_has_closed_is_not_played_again() {
    let mut net = in_second_round();
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    net.bounce(A, 2);
    net.wait(0.25);
    assert_eq!([A, B].map(|host| net.stage(host)), [(Results, 2); 2]);
    net.await_stage(B, Open);
    assert_eq!((net.stage(B), net.points(B)), ((Open, 3), 2000));
}

#[test]
fn a_sequence_is_the_same_after_a_restart() {
    let mut net = Net::partying(Script::Sequences { rounds: 1, alphabet: Alphabet::Mixed });
    let prompt = net.party(B).prompt.clone();
    net.bounce(A, 1);
    net.await_stage(A, Open);
    assert!(prompt.is_some() && net.party(A).prompt == prompt);
}

#[test]
fn a_race_goes_on_with_its_boards_and_the_time_that_it_had() {
    let mut net = Net::partying(Script::Race { seconds: 60 });
    let score = net.race(B, 50);
    net.wait(20);
    net.bounce(A, 100);
    net.await_stage(A, Open);
    assert!((19..=20).contains(&net.party(B).elapsed.as_secs()), "{:?}", net.party(B).elapsed);
    let later = net.race(B, 50);
    net.await_stage(C, Over);
    assert!(later > score && net.points(B) == later);
    net.assert_one_table(C);
}

#[test]
fn a_gathering_and_a_pause_outlast_a_restart() {
    let mut net = Net::gathered(quiz(2));
    net.lead(Lead::Teams(2));
    net.bounce(A, 5);
    net.wait(0.25);
    assert_eq!((net.stage(A), net.party(A).teams, net.party(A).answered), ((Gathering, 0), 2, Some((0, 2))));
    net.begin();
    net.lead(Lead::Pause(true));
    net.bounce(A, 5);
    net.wait(60);
    assert_eq!((net.stage(B), net.party(B).is_paused, net.table(B).teams.len()), ((Ready, 1), true, 2));
}

#[test]
fn the_leaders_own_guests_get_fifteen_seconds_to_be_back() {
    for (back_after, opens_after) in [(Some(5), 3), (None, 15)] {
        let mut net = Net::gathered(quiz(1));
        let guest = net.phone(A, 1);
        net.join_party([guest]);
        net.begin();
        net.bounce(A, 1);
        if let Some(seconds) = back_after {
            net.wait(seconds);
            net.phone(A, 1);
        }
        net.wait(f64::from(opens_after) - 0.5);
        assert_eq!(net.stage(B), (Ready, 1));
        net.wait(1);
        assert_eq!(net.stage(B), (Open, 1));
    }
}

#[test]
fn the_end_shows_at_once_though_the_presence_from_before_a_restart_still_lives() {
    let mut net = Net::gathered(quiz(1));
    net.bounce(A, 1);
    net.wait(1);
    net.lead(Lead::End);
    assert_eq!([A, B, C].map(|host| net.party(host).stage), [Over; 3]);
}

#[test]
fn a_leader_is_never_left_leading_a_party_that_looks_over() {
    let at_the_last_results = || {
        let mut net = Net::partying(quiz(1));
        net.lead(Lead::Wait(true));
        [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
        net
    };
    let mut net = at_the_last_results();
    net.bounce(A, 10);
    assert_eq!([A, B].map(|host| (net.party(host).stage, net.table(host).is_over)), [(Over, true); 2]);
    net.in_party(A, PartyCommand::Leave);

    let mut net = at_the_last_results();
    net.sleep(A, 10);
    net.wait(1);
    assert_eq!(net.stage(A), (Results, 1));
    net.lead(Lead::Next);
    assert_eq!(net.party(A).stage, Over);
}

#[test]
fn the_finished_rounds_stand_everywhere_if_the_leader_never_returns() {
    let mut net = in_second_round();
    net.reply(B, RIGHT);
    net.kill(A);
    net.wait(60);
    net.bounce(C, 1);
    let newcomer = net.join(|_| {});
    net.wait(5);
    for host in [B, C] {
        let table = net.table(host);
        assert_eq!((table.rounds.len(), table.is_over, net.party(host).is_interrupted), (1, false, true));
    }
    assert_eq!(([net.points(B), net.points(C)], net.open_parties(newcomer).len()), ([1000, 0], 0));
    net.assert_one_table(B);
    net.in_party(B, PartyCommand::Leave);
    assert_eq!(net.party_views(B).next_back(), Some(None));
}

#[test]
fn a_party_is_given_up_after_four_hours() {
    let mut net = in_second_round();
    net.kill(A);
    net.wait(31);
    net[A].skew = 4 * 60 * 60;
    net.restart(A);
    net.sign_in(A);
    net.wait(0.25);
    assert_eq!((net.party_views(A).count(), net.party(B).stage, net.points(B)), (0, Over, 1000));
    net.wait(13);
    assert!(net[A].agendas.is_empty() && net[B].agendas.is_empty());
}

#[test]
fn the_time_that_the_leader_sleeps_is_given_back() {
    let mut net = Net::partying(quiz(1));
    net.wait(2);
    net[A].stopped = true;
    net.wait(2);
    net.reply(B, RIGHT);
    net.sleep(A, 60);
    net.wait(3);
    assert_eq!((net.stage(C), net.party(A).answered), ((Open, 1), Some((1, 2))));
    net.reply(C, RIGHT);
    assert!(net.points(B) == 900 && (875..=925).contains(&net.points(C)), "{:?}", net.table(A).rows);
}

#[test]
fn a_leader_who_is_cut_off_does_not_go_through_the_rounds_alone() {
    let mut net = in_second_round();
    net[A].unplugged = true;
    net.wait(300);
    assert_eq!((net.stage(A), net.party(A).is_paused), ((Open, 2), true));
    net[A].unplugged = false;
    net.reconnect(A);
    net.wait(2);
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!((net.stage(A), net.table(A).rounds[1].answers.len()), ((Results, 2), 2));
}

#[test]
fn a_full_disk_at_the_leader_stops_the_clock() {
    let mut net = Net::partying(quiz(1));
    net.feed(A, Input::Unsaved(Some(Default::default())));
    net.wait(60);
    assert_eq!(net.try_in_party(A, PartyCommand::Lead(Lead::Next)), Some(Refusal::Paused));
    net.feed(A, Input::Unsaved(None));
    net.wait(2);
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert!(net.points(B) >= 925, "{}", net.points(B));
}
