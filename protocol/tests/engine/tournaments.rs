//! Opening, entering and playing tournaments.

use parlor_protocol::engine::io::ClientId;
use parlor_protocol::engine::io::Input;
use parlor_protocol::engine::{Command, Reason, Refusal, Ruling, Status};
use parlor_protocol::games::Setup;
use parlor_protocol::records::{Fixture, Format, TournamentId};
use parlor_protocol::replica::{Bracket, PairingState};
use parlor_protocol::wire::{Challenge, Message};

use crate::net::{A, B, C, Net, message};

pub(crate) const D: usize = 3;
pub(crate) const WIN: &[usize] = &[0, 3, 1, 4, 2];
pub(crate) const DRAW: &[usize] = &[0, 4, 8, 1, 7, 6, 2, 5, 3];

impl Net {
    /// Gives a command, and waits for its news to be told.
    pub(crate) fn order(&mut self, host: usize, command: Command) {
        self.command(host, command);
        self.wait(0.5);
    }

    #[track_caller]
    pub(crate) fn assert_refused(&mut self, host: usize, command: Command, refusal: Refusal) {
        let before = self[host].refusals().len();
        self.order(host, command);
        assert_eq!(self[host].refusals()[before..], [refusal]);
    }

    /// A opens a tournament, and all the others enter it.
    pub(crate) fn gather(&mut self, format: Format) -> TournamentId {
        self.order(A, Command::OpenTournament(Setup::TicTacToe, format, Default::default()));
        let id = self[A].openings()[0].id;
        (B..self.hosts.len()).for_each(|host| self.order(host, Command::EnterTournament(id)));
        id
    }

    /// A tournament that A has started for that many others. Gives their hosts by seed.
    pub(crate) fn cup<const COUNT: usize>(format: Format) -> (Net, TournamentId, [usize; COUNT]) {
        let mut net = Net::of(COUNT + 1);
        let id = net.gather(format);
        net.order(A, Command::StartTournament);
        let entrants = net.bracket(id).entrants;
        let host =
            |seed: usize| net.hosts.iter().position(|host| host.id() == entrants[seed].player).unwrap();
        let seeds = std::array::from_fn(host);
        (net, id, seeds)
    }

    /// The bracket that every running host has.
    #[track_caller]
    pub(crate) fn bracket(&self, id: TournamentId) -> Bracket {
        let running = self.hosts.iter().filter(|host| !host.stopped);
        let mut all = Vec::from_iter(running.map(|host| host.engine.replica().bracket(id).unwrap()));
        all.dedup();
        assert_eq!(all.len(), 1);
        all.remove(0)
    }

    /// Both press the one key. Gives the hosts by seat.
    pub(crate) fn meet(&mut self, id: TournamentId, pair: [usize; 2]) -> [usize; 2] {
        pair.into_iter().for_each(|host| self.order(host, Command::PlayPairing(id)));
        self.sides(pair[0], pair[1])
    }

    pub(crate) fn play_pairing(&mut self, id: TournamentId, pair: [usize; 2], cells: &[usize]) -> [usize; 2] {
        let sides = self.meet(id, pair);
        self.marks(sides, cells);
        self.wait(0.5);
        sides
    }

    pub(crate) fn opponent(&self, host: usize) -> Option<usize> {
        let next = self[host].next_match()?;
        self.hosts.iter().position(|other| other.id() == next.opponent)
    }
}

#[test]
fn everyone_sees_who_enters_and_leaves_an_open_tournament() {
    let mut net = Net::of(4);
    let id = net.gather(Format::Knockout);
    net.order(C, Command::LeaveTournament(id));
    let projector = net.add(|_| {});
    net.connect(projector, D);
    net.wait(0.5);
    for host in [A, B, C, D, projector] {
        let [opening] = &mut net[host].openings()[..] else { panic!("{host} doesn't see one opening") };
        opening.entrants.sort();
        assert_eq!((opening.id, &*opening.organiser), (id, "An"));
        assert_eq!(opening.entrants, ["Bình", "Dũng"]);
        assert_eq!(opening.entered, host == B || host == D);
    }
    net.assert_refused(projector, Command::EnterTournament(id), Refusal::SignedOut);
    net.assert_refused(C, Command::LeaveTournament(id), Refusal::NoTournament);
    net.assert_refused(B, Command::StartTournament, Refusal::NoTournament);
    net.assert_refused(A, Command::StartTournament, Refusal::TooFewEntrants);
    net.assert_refused(
        A,
        Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()),
        Refusal::Hosting,
    );
    net.order(A, Command::EnterTournament(id));
    net.order(A, Command::StartTournament);
    assert_eq!(net.bracket(id).entrants.len(), 3);
    assert!(net.hosts.iter().all(|host| host.openings().is_empty()));
    net.assert_refused(C, Command::EnterTournament(id), Refusal::NoTournament);
    net.assert_refused(C, Command::PlayPairing(id), Refusal::NoPairing);
}

#[test]
fn an_opening_ends_when_it_is_cancelled_or_its_organiser_goes() {
    let endings: [fn(&mut Net); 3] = [
        |net| net.order(A, Command::CancelTournament),
        |net| net.order(A, Command::SignOut),
        |net| {
            net.kill(A);
            net.wait(32);
        },
    ];
    for end in endings {
        let mut net = Net::of(3);
        let id = net.gather(Format::RoundRobin);
        end(&mut net);
        assert!(net[B].openings().is_empty() && net[B].engine.replica().tournaments(None).is_empty());
        net.assert_refused(C, Command::EnterTournament(id), Refusal::NoTournament);
    }
}

#[test]
fn an_entry_outlasts_a_sign_out_and_ends_when_its_player_enters_another() {
    let mut net = Net::of(4);
    let id = net.gather(Format::Knockout);
    net.order(B, Command::SignOut);
    net.sign_in(B);
    net.order(D, Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()));
    let other = net[C].openings().into_iter().find(|opening| opening.id != id).unwrap().id;
    net.order(C, Command::EnterTournament(other));
    let entrants = Vec::from_iter(net[A].openings().into_iter().map(|it| it.entrants));
    assert_eq!(entrants, [vec!["Bình", "Dũng"], vec!["Chi"]]);
}

#[test]
fn an_organiser_with_a_full_replica_still_keeps_the_start() {
    let mut net = Net::default();
    net.join(|config| config.max_records = 4);
    (0..3).for_each(|_| _ = net.join(|_| {}));
    let id = net.gather(Format::Knockout);
    net.order(A, Command::StartTournament);
    assert_eq!(net.bracket(id).entrants.len(), 3);
}

#[test]
fn a_knockout_goes_on_without_its_organiser() {
    let (mut net, id, [first, second, third]) = Net::cup(Format::Knockout);
    net.kill(A);
    assert_eq!([first, second, third].map(|host| net.opponent(host)), [None, Some(third), Some(second)]);
    assert_eq!(net.play_pairing(id, [second, third], WIN), [third, second]);
    assert_eq!([first, second, third].map(|host| net.opponent(host)), [Some(third), None, Some(first)]);
    assert_eq!(net[first].next_match().map(|next| (next.round, next.status)), Some((2, Status::Online)));
    net.play_pairing(id, [third, first], WIN);
    net.restart(A);
    net.wait(2);
    assert_eq!(net.bracket(id).champion().map(|it| it.player), Some(net[third].id()));
    assert_eq!([first, second, third].map(|host| net.opponent(host)), [None; 3]);
}

#[test]
fn a_round_robin_is_played_out_by_following_the_next_match() {
    let (mut net, id, seeds) = Net::cup::<5>(Format::RoundRobin);
    for _ in 0..10 {
        let mutual = |host| net.opponent(host).filter(|other| net.opponent(*other) == Some(host));
        let pair = seeds.into_iter().find_map(|host| Some([host, mutual(host)?])).unwrap();
        net.play_pairing(id, pair, WIN);
    }
    let bracket = net.bracket(id);
    assert!(
        bracket.is_over() && bracket.entrants.iter().all(|it| (it.tally.wins, it.tally.losses) == (2, 2))
    );
}

#[test]
fn the_next_match_passes_over_an_opponent_who_is_away_and_survives_a_restart() {
    let (mut net, _, [host, ..]) = Net::cup::<4>(Format::RoundRobin);
    let earliest = net.opponent(host).unwrap();
    net.order(earliest, Command::SignOut);
    assert!(net.opponent(host).is_some_and(|other| other != earliest));
    assert_eq!(net.opponent(earliest), None);
    net.kill(earliest);
    net.restart(earliest);
    net.sign_in(earliest);
    net.wait(0.5);
    assert_eq!([host, earliest].map(|host| net.opponent(host)), [Some(earliest), Some(host)]);
}

#[test]
fn a_drawn_knockout_is_replayed_with_sides_swapped_and_a_rematch_is_a_friendly() {
    let (mut net, id, [_, second, third]) = Net::cup(Format::Knockout);
    assert_eq!(net.play_pairing(id, [second, third], DRAW), [third, second]);
    [second, third].into_iter().for_each(|host| net.order(host, Command::Rematch));
    net.marks(net.sides(second, third), WIN);
    assert_eq!((net[second].view().fixture, net.bracket(id).rounds[0][1].state), (None, PairingState::Ready));
    assert_eq!(net.play_pairing(id, [second, third], DRAW), [second, third]);
    assert_eq!(net.bracket(id).rounds[0][1].state, PairingState::Seeded(1));
}

#[test]
fn an_aborted_match_is_played_again_and_a_resigned_one_is_lost() {
    let (mut net, id, [_, second, third]) = Net::cup(Format::Knockout);
    for (cells, state) in [(&[0][..], PairingState::Ready), (&[0, 4], PairingState::Won(1))] {
        assert_eq!(net.play_pairing(id, [second, third], cells), [third, second]);
        net.order(third, Command::Resign);
        assert_eq!(net.bracket(id).rounds[0][1].state, state);
    }
}

#[test]
fn crossed_challenges_for_a_pairing_make_one_match() {
    let (mut net, id, [_, second, third]) = Net::cup(Format::Knockout);
    for host in [second, third] {
        net.feed(host, Input::Command(ClientId(0), Command::PlayPairing(id)));
    }
    net.wait(0.5);
    assert_eq!(net.sides(second, third), [third, second]);
    assert_eq!(net[second].view().fixture, Some(Fixture { tournament: id, attempt: 0 }));
}

#[test]
fn a_friendly_challenge_that_crosses_a_pairing_does_not_accept_it() {
    for challenger in [1, 2] {
        let (mut net, id, seeds) = Net::cup::<3>(Format::Knockout);
        let (keen, casual) = (seeds[challenger], seeds[3 - challenger]);
        let friendly = Command::Challenge(net[keen].id(), Setup::TicTacToe);
        for (host, command) in [(keen, Command::PlayPairing(id)), (casual, friendly)] {
            net.feed(host, Input::Command(ClientId(0), command));
        }
        net.wait(2);
        assert_eq!([keen, casual].map(|host| net[host].is_playing()), [false; 2]);
        net.accept(casual);
        assert!(net[keen].view().fixture.is_some() && net[casual].is_playing());
    }
}

#[test]
fn a_walkover_is_the_organisers_to_give_and_ends_the_open_challenge() {
    let (mut net, id, [first, second, third]) = Net::cup(Format::Knockout);
    net.order(second, Command::PlayPairing(id));
    assert_eq!(net[third].open_invites(), 1);
    net.assert_refused(
        second,
        Command::Rule(id, Ruling::Walkover { player: net[third].id(), round: 0 }),
        Refusal::NotOrganiser,
    );
    net.assert_refused(
        A,
        Command::Rule(id, Ruling::Walkover { player: net[first].id(), round: 0 }),
        Refusal::NoPairing,
    );
    net.order(A, Command::Rule(id, Ruling::Walkover { player: net[third].id(), round: 0 }));
    assert_eq!(net.bracket(id).rounds[0][1].state, PairingState::Walkover(1));
    assert_eq!((net[third].open_invites(), net[second].reasons()), (0, vec![Reason::Withdrawn]));
    assert_eq!(net.opponent(second), Some(first));
}

#[test]
fn a_player_who_withdraws_keeps_what_they_won_and_gives_up_the_rest() {
    let (mut net, id, [first, second, third]) = Net::cup(Format::Knockout);
    net.play_pairing(id, [second, third], WIN);
    net.assert_refused(second, Command::LeaveTournament(id), Refusal::NoPairing);
    net.order(third, Command::LeaveTournament(id));
    let bracket = net.bracket(id);
    assert_eq!(
        [bracket.rounds[0][1].state, bracket.rounds[1][0].state],
        [PairingState::Won(2), PairingState::Walkover(0)]
    );
    assert_eq!(net.opponent(first), None);
}

#[test]
fn a_challenge_for_a_match_that_is_not_due_is_never_shown() {
    let (mut net, id, [first, second, third]) = Net::cup(Format::Knockout);
    net.lose(|_, send| matches!(message(send), Some(Message::Challenge(_))));
    net.order(second, Command::PlayPairing(id));
    let Some(Message::Challenge(due)) =
        net[second].messages().rfind(|it| matches!(it, Message::Challenge(_)))
    else {
        panic!("no challenge was sent")
    };
    let later = Challenge { fixture: Some(Fixture { tournament: id, attempt: 1 }), ..due.clone() };
    let other_game = Challenge { setup: Setup::Caro.into(), ..due.clone() };
    let unpaired = Challenge { to: net[first].id(), ..due.clone() };
    for (host, challenge, shown) in
        [(third, later, 0), (third, other_game, 0), (first, unpaired, 0), (third, due, 1)]
    {
        net.inject(net[second].node, host, &Message::Challenge(challenge));
        assert_eq!(net[host].invites().len(), shown);
    }
}
