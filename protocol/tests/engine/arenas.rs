//! Arenas: pairing, the clock, and the table that everyone ends with.

use std::time::Duration;

use parlor_protocol::engine::{
    Command, Event, Part, Refusal, Ruling, RunningArena, Stage, TournamentOptions, Warning,
};
use parlor_protocol::games::Setup;
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::Bracket;

use crate::net::{A, B, C, Host, Net};
use crate::tournaments::{D, DRAW, WIN};

impl Host {
    pub(crate) fn arena(&self) -> Option<RunningArena> {
        let told = self
            .events
            .iter()
            .rev()
            .find_map(|event| if let Event::Arenas(all) = event { Some(all) } else { None });
        told?.first().cloned()
    }
}

impl Net {
    /// An arena that A has started, and all the others have entered.
    pub(crate) fn arena(entrants: usize, seconds: u64) -> (Net, TournamentId) {
        let mut net = Net::of(entrants + 1);
        let options = TournamentOptions::new("  Cúp  10A ", Some(Duration::from_secs(seconds)));
        net.order(A, Command::OpenTournament(Setup::TicTacToe, Format::Arena, options));
        let id = net[A].openings()[0].id;
        (B..=entrants).for_each(|host| net.order(host, Command::EnterTournament(id)));
        net.order(A, Command::StartTournament);
        net.wait(0.5);
        (net, id)
    }

    /// Whoever is to move takes the first free cell, so the first player wins in seven steps.
    pub(crate) fn play_on(&mut self, seconds: u32) {
        for _ in 0..4 * seconds {
            for host in 0..self.hosts.len() {
                if !self[host].stopped && self[host].is_playing() && self[host].view().stage == Stage::OurTurn
                {
                    self.mark(host, self[host].board().find('.').unwrap());
                }
            }
            self.wait(0.25);
        }
    }

    fn played(&self, bracket: &Bracket, host: usize) -> u32 {
        let entrant = bracket.entrants.iter().find(|entrant| entrant.player == self[host].id()).unwrap();
        entrant.tally.wins + entrant.tally.draws + entrant.tally.losses
    }
}

#[test]
fn entrants_are_paired_at_once_and_a_win_is_two_points_and_a_draw_one() {
    let (mut net, id) = Net::arena(2, 600);
    assert_eq!(
        net[A].arena().map(|it| (it.name, it.entrants, it.part)),
        Some((Some("Cúp 10A".into()), 2, Part::Outside))
    );
    let sides = net.sides(B, C);
    net.marks(sides, WIN);
    net.wait(2);
    assert_eq!(net.sides(B, C), [sides[1], sides[0]]);
    net.marks([sides[1], sides[0]], DRAW);
    net.wait(0.5);
    let bracket = net.bracket(id);
    let table = bracket
        .ranking
        .iter()
        .map(|seed| (bracket.entrants[*seed].player, bracket.entrants[*seed].points.halves / 2));
    assert_eq!(Vec::from_iter(table), [(net[sides[0]].id(), 3), (net[sides[1]].id(), 1)]);
    assert!(!bracket.is_over() && net[B].invites().is_empty() && net[B].reasons().is_empty());
}

#[test]
fn a_pair_meets_ten_times_and_no_more() {
    let (mut net, id) = Net::arena(2, 600);
    net.play_on(70);
    assert_eq!(net.bracket(id).matches.len(), 10);
    assert!(!net[B].is_playing());
}

#[test]
fn nobody_meets_their_last_opponent_while_another_waits() {
    let (mut net, _) = Net::arena(3, 600);
    let waiting = (B..=D).find(|host| !net[*host].is_playing()).unwrap();
    let pair = Vec::from_iter((B..=D).filter(|host| *host != waiting));
    net.marks(net.sides(pair[0], pair[1]), WIN);
    net.wait(2);
    assert!(net[waiting].is_playing());
}

#[test]
fn one_who_comes_late_with_a_wrong_clock_stops_at_the_same_bell_and_the_organiser_closes() {
    let (mut net, id) = Net::arena(3, 30);
    net.play_on(10);
    let late = net.add(|_| {});
    net[late].skew = 400_000_000;
    net.connect(late, B);
    net.sign_in(late);
    net.wait(1);
    assert_eq!(net[late].arena().map(|it| (it.part, it.left.as_secs())), Some((Part::Outside, 18)));
    net.order(late, Command::EnterTournament(id));
    net.play_on(30);
    let bracket = net.bracket(id);
    assert!(bracket.closed && bracket.champion().is_some() && net.played(&bracket, late) > 0);
    assert!(net.hosts.iter().all(|host| host.arena().is_none() && !host.is_playing()));
    net.assert_refused(A, Command::EnterTournament(id), Refusal::TournamentOver);
}

#[test]
fn it_ends_without_its_organiser_and_the_match_in_play_does_not_count() {
    let (mut net, id) = Net::arena(2, 10);
    net.kill(A);
    net.marks(net.sides(B, C), WIN);
    net.wait(12);
    net.marks(net.sides(B, C), WIN);
    net.wait(3);
    let bracket = net.bracket(id);
    assert_eq!((bracket.is_over(), bracket.closed, bracket.matches.len()), (true, false, 1));
    assert_eq!(net[B].endings().len(), 2);
    net.restart(A);
    net.sign_in(A);
    net.wait(20);
    assert_eq!(net.bracket(id).matches, bracket.matches);
}

#[test]
fn a_loser_cannot_sign_a_loss_away_and_one_who_vanishes_holds_nothing_up() {
    let (mut net, id) = Net::arena(2, 20);
    net.kill(A);
    let [winner, loser] = net.sides(B, C);
    net.order(loser, Command::LeaveTournament(id));
    net.marks([winner, loser], WIN);
    net.kill(loser);
    net.wait(25);
    let bracket = net.bracket(id);
    assert_eq!(bracket.champion().map(|it| (it.player, it.points.halves)), Some((net[winner].id(), 4)));
}

#[test]
fn an_organiser_who_is_cut_off_at_the_bell_closes_nothing() {
    let (mut net, id) = Net::arena(4, 20);
    net[A].unplugged = true;
    net.play_on(30);
    let played = net[B].engine.replica().bracket(id).unwrap().matches;
    assert!(played.len() > 4 && !net[A].engine.replica().bracket(id).unwrap().closed);
    net[A].unplugged = false;
    net.wait(40);
    assert_eq!(net.bracket(id).matches, played);
}

#[test]
fn the_organiser_ends_it_early_and_nobody_else_can() {
    let (mut net, id) = Net::arena(2, 600);
    net.marks(net.sides(B, C), WIN);
    net.wait(2);
    net.assert_refused(B, Command::Rule(id, Ruling::End), Refusal::NotOrganiser);
    net.order(A, Command::Rule(id, Ruling::End));
    net.play_on(10);
    assert_eq!((net.bracket(id).matches.len(), net[B].endings().len(), net[B].arena()), (1, 2, None));
    net.assert_refused(A, Command::Rule(id, Ruling::End), Refusal::TournamentOver);
}

#[test]
fn an_entrant_pauses_leaves_comes_back_and_is_removed() {
    let (mut net, id) = Net::arena(2, 600);
    let part = |net: &Net| net[B].arena().unwrap().part;
    for (stop, stopped) in [(Command::Pause(id), Part::Paused), (Command::LeaveTournament(id), Part::Left)] {
        net.order(B, stop);
        net.play_on(8);
        assert_eq!((part(&net), net[B].is_playing()), (stopped, false));
        net.order(B, Command::EnterTournament(id));
        net.wait(1);
        assert_eq!((part(&net), net[B].is_playing()), (Part::Playing, true));
    }
    let before = net.played(&net.bracket(id), C);
    net.order(A, Command::Rule(id, Ruling::Remove { player: net[B].id() }));
    assert_eq!((part(&net), net[B].warnings()), (Part::Barred, vec![Warning::RemovedFromArena]));
    net.assert_refused(B, Command::EnterTournament(id), Refusal::RemovedFromArena);
    let bracket = net.bracket(id);
    assert_eq!((bracket.entrants.len(), net.played(&bracket, C)), (1, before));
    net.order(A, Command::Rule(id, Ruling::LetBack { player: net[B].id() }));
    net.order(B, Command::EnterTournament(id));
    assert_eq!(part(&net), Part::Playing);
}

#[test]
fn one_whose_time_runs_out_is_paused() {
    let (mut net, _) = Net::arena(2, 600);
    let [first, second] = net.sides(B, C);
    net.wait(35);
    assert_eq!([first, second].map(|host| net[host].arena().unwrap().part), [Part::Paused, Part::Playing]);
}

#[test]
fn everyone_restarts_at_once_and_it_goes_on_to_its_bell() {
    let (mut net, id) = Net::arena(2, 60);
    net.play_on(10);
    let before = net.bracket(id).matches.len();
    (A..=C).for_each(|host| net.kill(host));
    net.wait(10);
    for host in A..=C {
        net.restart(host);
        net.sign_in(host);
    }
    net.play_on(30);
    assert!(net[B].arena().is_some());
    net.play_on(15);
    assert!(net.bracket(id).closed && net.bracket(id).matches.len() > before + 3);
}

#[test]
fn a_restart_with_the_clock_hours_ahead_takes_the_others_time() {
    let (mut net, _) = Net::arena(3, 600);
    net.kill(B);
    net[B].skew = 7200;
    net.restart(B);
    net.sign_in(B);
    net.wait(10);
    assert_eq!(
        net[B].arena().map(|arena| (arena.part, arena.left.as_secs() > 580)),
        Some((Part::Playing, true))
    );
}

#[test]
fn a_name_or_a_length_past_its_limit_is_refused() {
    let mut net = Net::of(1);
    let open = |name: &str, seconds| {
        Command::OpenTournament(
            Setup::Caro,
            Format::Arena,
            TournamentOptions::new(name, Some(Duration::from_secs(seconds))),
        )
    };
    net.assert_refused(A, open(&"ố".repeat(49), 60), Refusal::TitleLength);
    net.assert_refused(A, open("", 0), Refusal::ArenaLength);
    net.assert_refused(A, open("", 181 * 60), Refusal::ArenaLength);
    net.order(A, open("a\u{1b}[2Jb", 60));
    assert_eq!(net[A].openings()[0].name.as_deref(), Some("a [2Jb"));
}
