//! A class among running engines: what reaches whom, and what its players are told.

use std::time::Duration;

use parlor_protocol::engine::io::Send;
use parlor_protocol::engine::{
    Audience, Command, Event, Membership, Reason, Refusal, TournamentOptions, Warning,
};
use parlor_protocol::games::Setup;
use parlor_protocol::records::{Claim, ClassRules, Format, Profile, TournamentId, Verified};
use parlor_protocol::replica::{ClassAct, ClassRefusal, ClassStatus, Outcome, Uncounted, WhichSeat};
use parlor_protocol::testing::{self, ROOM, charter, class_venue, key, roaming_copy};
use parlor_protocol::wire::Gossip;
use parlor_protocol::{RealName, RoomId, Venue};

use crate::net::{A, B, C, Net};

/// C is the organiser.
fn founding() -> Verified {
    charter(&key(C as u64), 1_800_000_000)
}

fn unseated() -> Net {
    let mut net = Net::default();
    for _ in [A, B, C] {
        net.join(|config| config.venue = class_venue(&founding()));
    }
    net.command(C, Command::Publish(vec![founding()]));
    net.wait(1);
    net
}

pub(crate) fn act(net: &mut Net, host: usize, act: ClassAct) {
    net.command(host, Command::Class(net[host].key.clone(), act));
    net.wait(1);
}

fn admit(net: &mut Net, host: usize, name: &str) {
    let player = net[host].id();
    act(net, C, ClassAct::Admit(player, RealName::new(name).unwrap(), WhichSeat::Named));
}

pub(crate) fn seated() -> Net {
    let mut net = unseated();
    admit(&mut net, A, "Lê An");
    admit(&mut net, B, "Vũ Bình");
    net
}

pub(crate) fn membership(net: &Net, host: usize) -> Membership {
    let told = net[host]
        .events
        .iter()
        .rev()
        .find_map(|event| if let Event::Class(it) = event { Some(it) } else { None });
    told.unwrap().clone()
}

/// Adds a machine whose player has no seat.
pub(crate) fn newcomer(net: &mut Net) -> usize {
    let host = net.join(|config| config.venue = class_venue(&founding()));
    net.wait(1);
    host
}

/// With seats for A, B and D.
pub(crate) fn three_seated() -> Net {
    let mut net = seated();
    let host = newcomer(&mut net);
    admit(&mut net, host, "Ngô Dũng");
    net
}

/// Stops a machine, and starts it again in the class so many seconds later.
pub(crate) fn come_back(net: &mut Net, host: usize, after: u32) {
    net.kill(host);
    net.wait(after);
    net.restart_with(host, |config| config.venue = class_venue(&founding()));
    net.sign_in(host);
}

pub(crate) fn rule(net: &mut Net, change: impl FnOnce(&mut ClassRules)) {
    let mut rules = net[C].engine.replica().class().unwrap().rules.clone();
    change(&mut rules);
    net.command(C, Command::Class(net[C].key.clone(), ClassAct::Rules(rules)));
    net.wait(0.25);
}

/// Opens a tournament in tic-tac-toe, has these enter it, and starts it. An arena runs for 100 s.
pub(crate) fn event(net: &mut Net, by: usize, format: Format, entrants: &[usize]) -> TournamentId {
    let options = TournamentOptions::new("", Some(Duration::from_secs(100)));
    net.order(by, Command::OpenTournament(Setup::TicTacToe, format, options));
    let id = net[by].openings().iter().find(|it| it.plan.organiser == net[by].id()).unwrap().id;
    entrants.iter().for_each(|host| net.order(*host, Command::EnterTournament(id)));
    net.command(by, Command::StartTournament);
    net.wait(1);
    id
}

fn has_class(net: &Net, host: usize) -> bool {
    net[host].engine.replica().class().is_some()
}

#[test]
fn asking_and_admitting_reach_both_ends_and_every_lobby() {
    let mut net = unseated();
    assert_eq!(membership(&net, A).standing, Some(ClassStatus::Unseated));
    act(&mut net, A, ClassAct::Ask(RealName::new("Lê An").unwrap()));
    assert_eq!((membership(&net, A).standing, membership(&net, C).asking), (Some(ClassStatus::Asking), 1));
    admit(&mut net, A, "Lê An");
    assert_eq!((membership(&net, A).name.unwrap(), membership(&net, C).asking), ("Lê An".to_owned(), 0));
    assert_eq!(net[B].row(&net[A]).unwrap().name, "Lê An");
    act(&mut net, B, ClassAct::Chat(false));
    assert_eq!(net[B].refusals(), [Refusal::Class(ClassRefusal::NotOrganiser)]);
}

#[test]
fn both_players_are_told_before_and_after_a_fourth_match_though_all_are_in_one_second() {
    let mut net = seated();
    for (round, uncounted) in [None, None, None, Some(Uncounted::DailyLimit)].into_iter().enumerate() {
        let (from, to) = if round % 2 == 0 { (A, B) } else { (B, A) };
        let seats = net.start(from, to, Setup::TicTacToe);
        assert_eq!(net[to].invites().last().unwrap().uncounted, uncounted);
        assert_eq!([A, B].map(|host| net[host].view().uncounted), [uncounted; 2]);
        net.marks(seats, &[0, 3, 1, 4, 2]);
        assert_eq!([A, B].map(|host| net[host].ended().unwrap().uncounted), [uncounted; 2]);
    }
    net.wait(1);
    assert_eq!(net[C].row(&net[A]).unwrap().points.halves + net[C].row(&net[B]).unwrap().points.halves, 6);
    net.start(A, C, Setup::Caro);
    assert_eq!(net[A].view().uncounted, Some(Uncounted::NoSeat));
}

#[test]
fn a_silenced_seat_is_told_and_is_not_heard_even_if_its_node_does_not_know() {
    let mut net = seated();
    net.lose(|from, send| from != A && matches!(send, Send::Gossip(_) | Send::Direct(..)));
    let (a, organiser) = (net[A].id(), net[C].key.clone());
    net.command(B, Command::Class(organiser, ClassAct::Silence(a, true)));
    net.command(A, Command::Say(Audience::Lobby, "unheard".into()));
    assert_eq!([A, B, C].map(|host| net[host].lines().len()), [1, 0, 1]);
    net.lose_nothing();
    net.wait(20);
    net.command(A, Command::Say(Audience::Lobby, "refused".into()));
    assert_eq!(
        (net[A].refusals(), membership(&net, A).may_chat),
        (vec![ClassRefusal::Silenced.into()], false)
    );
}

#[test]
fn a_removed_player_leaves_every_lobby_and_their_match_ends() {
    let mut net = seated();
    let ([first, second], a) = (net.start(A, B, Setup::TicTacToe), net[A].id());
    net.marks([first, second], &[0, 4]);
    act(&mut net, C, ClassAct::Remove(a));
    assert!([B, C].iter().all(|host| net[*host].events.contains(&Event::PlayerDeleted(a))));
    assert_eq!([A, B].map(|host| net[host].ended().unwrap().outcome), [Outcome::Loss, Outcome::Win]);
    assert_eq!(net[B].view().opponent.name, "?");
    net.challenge(A, B, Setup::TicTacToe);
    assert_eq!(net[A].refusals(), [ClassRefusal::Removed.into()]);
    act(&mut net, C, ClassAct::Restore(a));
    net.challenge(A, B, Setup::TicTacToe);
    assert_eq!(net[B].invites().last().unwrap().opponent.name, "Lê An");
    act(&mut net, C, ClassAct::Remove(a));
    assert_eq!(net[A].reasons(), [Reason::Declined]);
}

#[test]
fn a_tournament_starts_without_an_entrant_who_has_been_removed() {
    let mut net = seated();
    let fourth = net.join(|config| config.venue = class_venue(&founding()));
    admit(&mut net, fourth, "Ngô Dũng");
    rule(&mut net, |rules| rules.open_events = true);
    let id = net.gather(Format::RoundRobin);
    net.order(A, Command::EnterTournament(id));
    let removed = net[fourth].id();
    act(&mut net, C, ClassAct::Remove(removed));
    assert_eq!(net[A].openings()[0].entrants.len(), 3);
    net.order(A, Command::StartTournament);
    let entrants = net.bracket(id).entrants;
    assert_eq!(entrants.len(), 3);
    assert!(entrants.iter().all(|entrant| entrant.player != removed));
}

#[test]
fn a_removed_player_takes_no_place_in_a_running_arena() {
    let mut net = seated();
    let fourth = net.join(|config| config.venue = class_venue(&founding()));
    net.wait(1);
    net.order(C, Command::OpenTournament(Setup::TicTacToe, Format::Arena, TournamentOptions::new("", None)));
    let id = net[C].openings()[0].id;
    net.order(A, Command::EnterTournament(id));
    net.order(B, Command::EnterTournament(id));
    net.order(C, Command::StartTournament);
    let removed = net[fourth].id();
    act(&mut net, C, ClassAct::Remove(removed));
    net.assert_refused(fourth, Command::EnterTournament(id), ClassRefusal::Removed.into());
    assert_eq!(net.bracket(id).entrants.len(), 2);
}

#[test]
fn a_rival_charter_is_never_kept_and_whoever_offers_it_is_cut_off() {
    let (mut net, rival) = (Net::default(), charter(&key(B as u64), 0));
    net.add(|config| config.venue = class_venue(&founding()));
    net.add(|config| config.venue = class_venue(&rival));
    net.command(A, Command::Publish(vec![rival.clone()]));
    net.command(B, Command::Publish(vec![rival.clone()]));
    let puppet = net.puppet(A);
    net.inject_gossip(puppet, A, Gossip::Records(vec![rival.bytes().to_vec().into()]).encode());
    net.connect(A, B);
    net.wait(1);
    assert!(has_class(&net, B) && !has_class(&net, A) && net[A].has_cut(net[B].node));
}

#[test]
fn nothing_of_a_room_is_kept_on_the_open_lan_or_in_another_room() {
    let mut net = seated();
    net.command(A, Command::Publish(vec![roaming_copy(&key(A as u64), ROOM, 1)]));
    let other = RoomId([11; 8]);
    let Venue::Class(_, any_charter) = class_venue(&charter(&key(9), 1)) else { unreachable!() };
    let of_the_room = Vec::from_iter(
        net[C]
            .records
            .values()
            .filter(|it| !matches!(it.claim(), Claim::Profile(_) | Claim::Charter(_)))
            .cloned(),
    );
    assert_eq!(of_the_room.len(), 3);
    for venue in [Venue::OpenLan, Venue::Room(other), Venue::Class(other, any_charter)] {
        let outsider = net.add(|config| config.venue = venue);
        net.command(outsider, Command::Publish(of_the_room.clone()));
        let puppet = net.puppet(outsider);
        net.inject_gossip(
            puppet,
            outsider,
            Gossip::Records(of_the_room.iter().map(|it| it.bytes().to_vec().into()).collect()).encode(),
        );
        assert!(net[outsider].records.is_empty() && !net[outsider].has_cut(puppet));
    }
}

#[test]
fn a_deletion_takes_the_roaming_copy_off_every_disk_and_a_latecomer_brings_none_back() {
    let mut net = unseated();
    let copy = roaming_copy(&key(9), ROOM, 1);
    net.command(A, Command::Publish(vec![copy.clone()]));
    assert!(net[B].records.contains_key(&copy.id()));
    net[B].unplugged = true;
    net.command(A, Command::Publish(vec![Profile::sign(&key(9), 1, None)]));
    net[B].unplugged = false;
    net.wait(20);
    assert!(net.hosts.iter().all(|host| !host.records.contains_key(&copy.id())));
}

#[test]
fn a_replicas_owner_is_warned_at_nine_tenths_of_its_limit() {
    let mut net = Net::default();
    net.join(|config| config.max_records = 20);
    let grow = |net: &mut Net, range: std::ops::Range<u64>| {
        net.command(A, Command::Publish(range.map(|n| testing::profile(&key(n), "Em", false)).collect()));
        net.wait(1);
        net[A].warnings()
    };
    assert_eq!(grow(&mut net, 100..116), []);
    assert_eq!(grow(&mut net, 116..117), [Warning::ReplicaNearlyFull]);
    assert_eq!(grow(&mut net, 117..119), [Warning::ReplicaNearlyFull, Warning::ReplicaFull]);
}

#[test]
fn a_removed_players_opponent_wins_at_once_though_their_machine_is_silent() {
    let mut net = seated();
    let (seats, a) = (net.start(A, B, Setup::TicTacToe), net[A].id());
    net.marks(seats, &[0, 4]);
    net.wait(1);
    net.kill(A);
    act(&mut net, C, ClassAct::Remove(a));
    net.wait(2);
    assert_eq!(net[B].ended().unwrap().outcome, Outcome::Win);
}

#[test]
fn a_player_with_no_seat_reads_no_chat_and_can_start_nothing() {
    let mut net = unseated();
    admit(&mut net, B, "Vũ Bình");
    rule(&mut net, |rules| rules.open_events = true);
    net.command(B, Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()));
    net.command(B, Command::Say(Audience::Lobby, "for the class".into()));
    net.wait(1);
    assert_eq!([A, C].map(|host| net[host].lines().len()), [0, 1]);
    let commands = [
        Command::Say(Audience::Lobby, "hello".into()),
        Command::Challenge(net[B].id(), Setup::Caro),
        Command::Seek(Setup::Caro, 1500),
        Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()),
        Command::EnterTournament(net[C].openings()[0].id),
    ];
    for command in commands {
        net.assert_refused(A, command, ClassRefusal::Outside.into());
    }
    net.challenge(B, A, Setup::Caro);
    assert_eq!((net[A].invites(), net[B].reasons()), (vec![], vec![Reason::Away]));
    assert!(net[B].row(&net[A]).unwrap().outside);
}
