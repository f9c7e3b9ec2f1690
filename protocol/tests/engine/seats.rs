//! A seat is the student in every tournament, whichever account holds it.

use parlor_protocol::RealName;
use parlor_protocol::engine::{Command, Part, Ruling};
use parlor_protocol::records::Format;
use parlor_protocol::replica::{Bracket, ClassAct, PairingState, WhichSeat};

use crate::classes::{act, event, newcomer, seated, three_seated};
use crate::net::{A, B, C, Net};
use crate::tournaments::{D, WIN};

fn hand_over(net: &mut Net, from: usize, to: usize) {
    let (from, to) = (net[from].id(), net[to].id());
    act(net, C, ClassAct::Admit(to, RealName::new("Unused").unwrap(), WhichSeat::HeldBy(from)));
}

fn hand_to_newcomer(net: &mut Net, from: usize) -> usize {
    let to = newcomer(net);
    hand_over(net, from, to);
    to
}

fn seeds(net: &Net, bracket: &Bracket) -> Vec<usize> {
    let host = |player| net.hosts.iter().position(|host| host.id() == player).unwrap();
    bracket.entrants.iter().map(|entrant| host(entrant.player)).collect()
}

fn states(bracket: &Bracket) -> Vec<PairingState> {
    bracket.rounds.iter().flatten().map(|pairing| pairing.state).collect()
}

#[test]
fn a_new_holder_plays_on_in_a_knockout_and_the_title_stays_with_the_seat() {
    let mut net = three_seated();
    let id = event(&mut net, C, Format::Knockout, &[A, B, D]);
    let [top, second, third] = seeds(&net, &net.bracket(id))[..] else { panic!("three have entered") };
    let [winner, _] = net.play_pairing(id, [second, third], WIN);
    let name = net[C].engine.replica().label(net[winner].id());
    let heir = hand_to_newcomer(&mut net, winner);
    assert_eq!([top, heir, winner].map(|host| net.opponent(host)), [Some(heir), Some(top), None]);
    assert!(!net[heir].next_match().unwrap().stale);
    assert_eq!(net.play_pairing(id, [top, heir], WIN), [heir, top]);

    let last = hand_to_newcomer(&mut net, heir);
    let (bracket, replica) = (net.bracket(id), net[C].engine.replica());
    let champion = bracket.champion().unwrap();
    assert_eq!((champion.player, &champion.name, champion.tally.wins), (net[last].id(), &name, 2));
    let winners =
        replica.tournament_results(&bracket).into_iter().map(|it| (it.players[0], it.names[0].clone()));
    assert_eq!(Vec::from_iter(winners), vec![(net[last].id(), name.clone()); 2]);
    assert_eq!(replica.label(net[winner].id()), name);
    assert_eq!(replica.tournaments(Some(net[last].id())), [bracket.plan]);
}

#[test]
fn rulings_and_a_close_follow_a_seat_in_a_round_robin() {
    let mut net = three_seated();
    let id = event(&mut net, C, Format::RoundRobin, &[A, B, D]);
    let heir = hand_to_newcomer(&mut net, A);
    let (player, round) = (net[heir].id(), net.bracket(id).round_due(net[heir].id()).unwrap());
    net.order(C, Command::Rule(id, Ruling::Walkover { player, round }));
    assert_eq!(net.bracket(id).last_walkover(player), Some(round));
    net.order(C, Command::Rule(id, Ruling::UndoWalkover { player, round }));
    let opponent = net.opponent(heir).unwrap();
    net.order(heir, Command::PlayPairing(id));
    net.accept(opponent);
    net.marks(net.sides(heir, opponent), WIN);
    net.order(heir, Command::LeaveTournament(id));
    net.order(C, Command::Rule(id, Ruling::End));
    let bracket = net.bracket(id);
    let entrant = bracket.entrants.iter().find(|it| it.player == player).unwrap();
    assert_eq!((bracket.closed, bracket.matches.len()), (true, 1));
    assert_eq!(
        (entrant.has_played, entrant.withdrawn, entrant.tally.wins + entrant.tally.losses),
        (true, true, 2)
    );
}

#[test]
fn a_new_holder_is_paired_in_an_arena_with_the_seats_points() {
    let mut net = seated();
    let id = event(&mut net, C, Format::Arena, &[A, B]);
    let heir = newcomer(&mut net);
    let [winner, loser] = net.sides(A, B);
    net.marks([winner, loser], WIN);
    hand_over(&mut net, winner, heir);
    net.wait(2);
    assert_eq!(net[heir].arena().map(|it| (it.part, it.entrants)), Some((Part::Playing, 2)));
    assert_eq!((net[winner].is_playing(), net[winner].arena().unwrap().part), (false, Part::Barred));
    assert_eq!(net[heir].view().fixture.unwrap().attempt, 1);
    let sides = net.sides(heir, loser);
    net.marks(sides, if sides[0] == heir { WIN } else { &[0, 3, 1, 4, 8, 5] });
    net.order(C, Command::Rule(id, Ruling::End));
    let bracket = net.bracket(id);
    let table = bracket
        .ranking
        .iter()
        .map(|seed| &bracket.entrants[*seed])
        .map(|it| (it.player, it.points.halves / 2));
    assert_eq!(Vec::from_iter(table), [(net[heir].id(), 4), (net[loser].id(), 0)]);
}

#[test]
fn a_new_account_does_not_undo_a_removal_from_an_arena() {
    let mut net = three_seated();
    let id = event(&mut net, C, Format::Arena, &[A, B, D]);
    net.order(C, Command::Rule(id, Ruling::Remove { player: net[A].id() }));
    let heir = hand_to_newcomer(&mut net, A);
    assert_eq!(net[heir].arena().unwrap().part, Part::Barred);
    net.order(C, Command::Rule(id, Ruling::LetBack { player: net[heir].id() }));
    assert_eq!(net[heir].arena().unwrap().part, Part::Playing);
}

#[test]
fn of_two_entrants_whose_seats_are_merged_one_plays_on_until_that_is_undone() {
    let mut net = three_seated();
    let id = event(&mut net, C, Format::Knockout, &[A, B, D]);
    let before = net.bracket(id);
    let [top, second, third] = seeds(&net, &before)[..] else { panic!("three have entered") };
    hand_over(&mut net, second, third);
    assert_eq!(
        states(&net.bracket(id)),
        [PairingState::Bye(0), PairingState::Walkover(2), PairingState::Ready]
    );
    assert_eq!(net.opponent(third), Some(top));
    let part = net[C].engine.replica().class().unwrap().merged().next().unwrap().0.id();
    act(&mut net, C, ClassAct::Unmerge(part));
    assert_eq!(net.bracket(id), before);

    net.order(C, Command::Rule(id, Ruling::End));
    net.wait(2);
    hand_over(&mut net, second, third);
    assert_eq!(states(&net.bracket(id)), states(&before));
}

#[test]
fn two_merged_seats_have_one_row_in_an_arena_and_their_own_match_counts_nothing() {
    let mut net = seated();
    let id = event(&mut net, C, Format::Arena, &[A, B]);
    net.marks(net.sides(A, B), WIN);
    hand_over(&mut net, A, B);
    let bracket = net.bracket(id);
    assert_eq!((seeds(&net, &bracket), bracket.matches.len()), (vec![B], 0));
}
