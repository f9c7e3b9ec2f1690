//! Each kind of party, played through with nothing going wrong.

use std::time::Duration;

use parlor_protocol::engine::PartyRole;
use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::games::memory::Alphabet;

use super::*;

/// B and C on their own nodes, and a further player on each of A's and B's.
fn mixed(script: Script) -> (Net, [Who; 4]) {
    let mut net = Net::of(3);
    let players = [B.into(), C.into(), net.guest(A, 1).into(), net.guest(B, 1).into()];
    net.open_party(A, script);
    net.join_party(players);
    (net, players)
}

fn shown(net: &Net, who: Who) -> String {
    let Some(Prompt::Recall { text, .. }) = &net.party(who).prompt else { panic!("nothing to remember") };
    text.clone()
}

#[test]
fn questions_go_from_the_gathering_to_the_podium() {
    let (mut net, players @ [b, c, near, far]) = mixed(quiz(2));
    let open = &net.open_parties(C)[0];
    assert_eq!((&*open.leader, open.rounds, open.started, open.players.len()), ("An", 2, false, 4));
    assert_eq!((net.party(A).role, net.party(A).answered), (PartyRole::Leader, Some((0, 4))));
    net.begin();
    let prompt = Prompt::Question { text: "Question 1?".into(), choices: vec!["No".into(), "Yes".into()] };
    for who in players {
        let view = net.party(who);
        assert_eq!((view.prompt.as_ref(), view.allowed), (Some(&prompt), Some(Duration::from_secs(20))));
    }
    for (who, reply) in [(near, RIGHT), (b, RIGHT), (c, WRONG)] {
        net.reply(who, reply);
        net.wait(4);
    }
    assert_eq!((net.party(A).answered, net.party(c).reply.clone()), (Some((3, 4)), Some(WRONG)));
    net.reply(far, RIGHT);
    assert_eq!(players.map(|who| net.stage(who)), [(Results, 1); 4], "the last answer closes it at once");
    assert_eq!(players.map(|who| net.points(who)), [900, 0, 1000, 700]);

    net.await_next_round();
    assert_eq!(net.party(c).reply, None);
    net.reply(c, RIGHT);
    net.wait(21.4);
    assert_eq!(net.stage(A), (Open, 2));
    net.wait(0.1);
    let rows = net.table(A).rows.iter().map(|row| (row.points, row.gained, row.rank, row.rank_before));
    assert_eq!(Vec::from_iter(rows), [(1000, 1000, 1, 4), (1000, 0, 1, 1), (900, 0, 3, 2), (700, 0, 4, 3)]);
    net.wait(6.25);
    for who in players.into_iter().chain([A.into()]) {
        let mut stages = Vec::from_iter(net.party_views(who).flatten().map(|view| view.stage));
        stages.retain(|stage| *stage != Marking);
        stages.dedup();
        assert_eq!(stages, [Gathering, Ready, Open, Results, Ready, Open, Results, Over]);
        assert!(net.party_views(who).flatten().all(|view| !view.is_interrupted));
        assert!(net.table(who).is_over && net.open_parties(who).is_empty());
        net.assert_one_table(who);
    }
    net.assert_converged();
    for host in [A, B, C] {
        let last = net[host].presences().filter(|it| it.profile == net[host].profile.bytes()).last().unwrap();
        assert_eq!((last.leads, last.joins), (None, None));
    }
}

#[test]
fn sequences_are_the_same_for_all_and_grow() {
    let (mut net, players @ [b, c, near, far]) =
        mixed(Script::Sequences { rounds: 2, alphabet: Alphabet::Digits });
    net.begin();
    for length in [4, 6] {
        let sequence = shown(&net, b);
        assert!(sequence.len() == length && players.iter().all(|who| shown(&net, *who) == sequence));
        net.wait(5);
        [b, near, far].into_iter().for_each(|who| net.reply(who, text(&sequence)));
        net.reply(c, text("x"));
        net.await_next_round();
    }
    assert_eq!((net.stage(c), players.map(|who| net.points(who))), ((Over, 2), [10, 0, 10, 10]));
    net.assert_one_table(A);
}

#[test]
fn words_are_typed_back_with_their_accents() {
    let (mut net, players) = mixed(Script::Words(vec!["xe đạp".into()]));
    net.begin();
    assert_eq!(shown(&net, players[3]), "xe đạp");
    for (who, typed) in players.into_iter().zip(["Xe  Đạp ", "xe dap", "xeđạp", "xe"]) {
        net.reply(who, text(typed));
    }
    assert_eq!(players.map(|who| net.points(who)), [10, 0, 10, 0]);
    net.assert_one_table(A);
}

#[test]
fn a_race_shows_its_best_scores_and_ends_with_every_move_replayed() {
    let (mut net, players @ [b, c, near, far]) = mixed(Script::Race { seconds: 30 });
    net.begin();
    assert!(players.iter().all(|who| net.party(*who).prompt == net.party(A).prompt));
    let early = [net.race(b, 40), net.race(near, 20)];
    net.wait(2);
    let racing = Vec::from_iter(net.party(c).racing.iter().map(|(id, _, score)| (*id, u64::from(*score))));
    assert_eq!(racing, [(net.id_of(b), early[0]), (net.id_of(near), early[1])]);
    net.wait(27.9);
    let scores = [net.race(b, 30), 0, early[1], net.race(far, 60)];
    net.wait(1.6);
    assert_eq!(players.map(|who| net.stage(who)), [(Over, 1); 4]);
    assert_eq!(players.map(|who| net.points(who)), scores);
    assert!(net.table(c).is_over);
    net.assert_one_table(A);
}

#[test]
fn a_race_ends_when_everyone_is_stuck() {
    let mut net = Net::partying(Script::Race { seconds: 600 });
    let scores = [B, C].map(|host| net.race(host, 16_000));
    assert_eq!((net.stage(A), [net.points(B), net.points(C)]), ((Over, 1), scores));
}

#[test]
fn an_onlooker_needs_no_account_and_is_told_how_many_have_answered() {
    let mut net = Net::partying(quiz(1));
    let projector = net.add(|_| {});
    net.connect_to_all(projector);
    net.wait(1);
    net.in_party(projector, PartyCommand::Watch(Some(net.party(A).id)));
    let view = net.party(projector);
    assert_eq!((view.role, view.stage, view.elapsed.as_secs()), (PartyRole::Onlooker, Open, 1));
    net.reply(B, RIGHT);
    net.wait(0.2);
    assert_eq!((net.party(projector).answered, net.party(B).answered), (Some((1, 2)), None));
    net.reply(C, WRONG);
    net.assert_one_table(projector);
    net.in_party(projector, PartyCommand::Watch(None));
    assert_eq!(net.party_views(projector).next_back(), Some(None));
}
