//! Teams, and phones that several players share.

use super::*;

/// They do it through the first one's client.
fn together(net: &mut Net, phone: &[Guest], command: PartyCommand) {
    let sharers = phone[1..].iter().map(|guest| guest.id()).collect();
    net.as_guest(phone[0], Command::PartyWith(sharers, command));
}

fn join_together(net: &mut Net, phone: &[Guest]) {
    let party = net.party(A).id;
    together(net, phone, PartyCommand::Join { party, with: Some(phone[0].id()) });
    net.wait(0.25);
}

fn team_of(net: &Net, who: impl Into<Who>) -> u8 {
    net.table(A).row(net.id_of(who)).unwrap().team.unwrap()
}

#[test]
fn those_who_share_a_phone_answer_once_and_each_gets_the_points() {
    let mut net = Net::gathered(quiz(1));
    let phone = [1, 2, 3].map(|number| net.phone(B, number));
    join_together(&mut net, &phone);
    net.begin();
    net.wait(4);
    let answer = net.answer_of(phone[0], RIGHT);
    together(&mut net, &phone, answer);
    [B, C].into_iter().for_each(|host| net.reply(host, WRONG));
    assert_eq!((phone.map(|guest| net.points(guest)), net.table(A).teams.len()), ([900; 3], 0));
    net.assert_one_table(A);
}

#[test]
fn a_phone_speaks_for_nobody_but_its_own_hosts_guests() {
    let mut net = Net::gathered(quiz(1));
    let [near, far] = [B, C].map(|host| net.phone(host, 1));
    net.join_party([near, far]);
    net.begin();
    net.as_guest(near, Command::PartyWith(vec![net[B].id(), far.id()], net.answer_of(near, WRONG)));
    net.wait(0.25);
    assert_eq!(net.party(A).answered, Some((1, 4)));
}

#[test]
fn teams_are_even_keep_a_phone_together_and_score_by_their_mean() {
    let mut net = Net::gathered(quiz(1));
    let phone = [1, 2, 3].map(|number| net.phone(B, number));
    join_together(&mut net, &phone);
    net.lead(Lead::Teams(2));
    net.begin();
    assert_eq!((phone.map(|it| team_of(&net, it)), [B, C].map(|it| team_of(&net, it))), ([0; 3], [1; 2]));
    net.reply(B, RIGHT);
    net.reply(C, WRONG);
    net.wait(16);
    let answer = net.answer_of(phone[0], RIGHT);
    together(&mut net, &phone, answer);
    let teams = net.table(C).teams.iter().map(|team| (team.team, team.players, team.points, team.rank));
    assert_eq!(Vec::from_iter(teams), [(0, 3, 600, 1), (1, 2, 500, 2)]);
    net.assert_one_table(C);
}

#[test]
fn a_late_arrival_joins_their_phones_team_or_the_smallest_and_a_restart_moves_nobody() {
    let mut net = Net::gathered(quiz(1));
    let phone = [1, 2, 3, 4].map(|number| net.phone(B, number));
    join_together(&mut net, &phone[..3]);
    net.lead(Lead::Teams(2));
    net.begin();
    net.bounce(A, 1);
    let alone = net.phone(C, 1);
    net.wait(0.25);
    join_together(&mut net, &phone);
    net.join_party([alone]);
    net.wait(2);
    assert_eq!(phone.map(|guest| team_of(&net, guest)), [0; 4]);
    assert_eq!([team_of(&net, B), team_of(&net, C), team_of(&net, alone)], [1; 3]);
}
