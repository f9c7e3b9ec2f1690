//! Many players on one node.

use parlor_protocol::engine::io::{ClientId, Input, Send};
use parlor_protocol::engine::{Audience, Command, Cue, Event, InviteId, MatchView, Refusal, Stage, Status};
use parlor_protocol::games::{Action, Setup, Side};
use parlor_protocol::limits::MAX_PLAYERS;
use parlor_protocol::records::Format;
use parlor_protocol::replica::Outcome;
use parlor_protocol::{PlayerId, SecretKey, testing};

use crate::net::{A, B, Net};

const GAME: Setup = Setup::TicTacToe;
const X_WINS: [usize; 5] = [0, 3, 1, 4, 2];

/// A player at a further client of a host.
#[derive(Clone, Copy)]
pub(crate) struct Guest {
    pub(crate) host: usize,
    pub(crate) number: u64,
}

impl Guest {
    pub(crate) fn client(self) -> ClientId {
        ClientId(self.number)
    }

    pub(crate) fn key(self) -> SecretKey {
        testing::key(1000 * (1 + self.host as u64) + self.number)
    }

    pub(crate) fn id(self) -> PlayerId {
        self.key().player()
    }
}

impl Net {
    pub(crate) fn guest(&mut self, host: usize, number: u64) -> Guest {
        let guest = Guest { host, number };
        self[host].guests.insert(guest.client(), Vec::new());
        self.feed(host, Input::Attach(guest.client()));
        let profile = testing::profile(&guest.key(), &format!("Khách{host}x{number}"), false);
        self.as_guest(guest, Command::SignIn(guest.key(), profile));
        guest
    }

    pub(crate) fn guests<const N: usize>(&mut self, host: usize) -> [Guest; N] {
        std::array::from_fn(|at| self.guest(host, 1 + at as u64))
    }

    pub(crate) fn as_guest(&mut self, guest: Guest, command: Command) {
        self.feed(guest.host, Input::Command(guest.client(), command));
        self.settle();
    }

    pub(crate) fn told<T>(&self, guest: Guest, pick: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        self[guest.host].guests[&guest.client()].iter().filter_map(pick).collect()
    }

    fn invites_of(&self, guest: Guest) -> Vec<InviteId> {
        self.told(guest, |event| if let Event::Invited(invite) = event { Some(invite.id) } else { None })
    }

    fn outcomes_of(&self, guest: Guest) -> Vec<Outcome> {
        self.told(guest, |event| if let Event::Ended(ended) = event { Some(ended.outcome) } else { None })
    }

    pub(crate) fn view_of(&self, guest: Guest) -> Option<MatchView> {
        self.told(
            guest,
            |event| if let Event::Match(_, view) = event { Some((**view).clone()) } else { None },
        )
        .pop()
    }

    /// Starts a match, and gives its players by seat.
    pub(crate) fn pair(&mut self, one: Guest, other: Guest) -> [Guest; 2] {
        self.as_guest(one, Command::Challenge(other.id(), GAME));
        self.as_guest(other, Command::Accept(self.invites_of(other).pop().unwrap()));
        let view = self.view_of(one).unwrap();
        assert_eq!(view.opponent.id, other.id());
        if view.side == Side::First { [one, other] } else { [other, one] }
    }

    fn play(&mut self, sides: [Guest; 2], moves: std::ops::Range<usize>) {
        for at in moves {
            self.as_guest(sides[at % 2], Command::Act(Action::Mark(X_WINS[at])));
        }
    }

    #[track_caller]
    fn assert_x_won(&self, sides: [Guest; 2]) {
        assert_eq!(sides.map(|guest| self.outcomes_of(guest)), [[Outcome::Win], [Outcome::Loss]]);
    }
}

#[test]
fn players_of_one_node_play_each_other_and_strangers_at_once() {
    let mut net = Net::of(2);
    let ([one, two, three, four], [five, six]) = (net.guests(A), net.guests(B));
    let tables = [net.pair(one, two), net.pair(three, five), net.pair(six, four)];
    for at in 0..X_WINS.len() {
        for sides in tables {
            net.play(sides, at..at + 1);
        }
    }
    for sides in tables {
        net.assert_x_won(sides);
    }
    assert_eq!((net[A].cued(Cue::Started), net[A].open_invites()), (0, 0), "the owner hears none of it");
    net.assert_converged();
    assert!(net[A].journals.is_empty());
}

#[test]
fn all_resume_after_a_crash_as_they_sign_in() {
    let mut net = Net::of(2);
    let ([one, two, three], [far]) = (net.guests(A), net.guests(B));
    let tables = [net.pair(one, two), net.pair(three, far)];
    for sides in tables {
        net.play(sides, 0..3);
    }
    net.kill(A);
    net.restart(A);
    assert_eq!(net[A].engine.interrupted().first(), Some(&three.id()), "their opponent is counting down");
    for guest in [one, two, three] {
        net.guest(A, guest.number);
        net.wait(5);
    }
    for sides in tables {
        net.play(sides, 3..5);
        net.assert_x_won(sides);
    }
}

#[test]
fn a_client_that_goes_leaves_its_match_to_be_resumed_and_cuts_no_other_short() {
    let mut net = Net::of(2);
    let ([one, two], [three, four]) = (net.guests(A), net.guests(B));
    let (paused, going_on) = (net.pair(one, three), net.pair(two, four));
    net.play(paused, 0..2);
    net.feed(A, Input::Detach(one.client()));
    net.wait(10);
    assert!(net.view_of(three).unwrap().countdown.is_some());
    assert!(!net[B].sent.iter().any(|send| matches!(send, Send::Drop(_))), "their node isn't silent");
    net.play(going_on, 0..5);
    net.assert_x_won(going_on);
    net.guest(A, one.number);
    net.wait(2);
    net.play(paused, 2..5);
    net.assert_x_won(paused);
}

#[test]
fn one_who_comes_back_to_an_opponent_on_the_same_node_is_told_that_the_wait_is_over() {
    let mut net = Net::of(1);
    let [one, two] = net.guests(A);
    let sides = net.pair(one, two);
    net.play(sides, 0..2);
    net.feed(A, Input::Detach(one.client()));
    net.wait(10);
    net.guest(A, one.number);
    net.wait(2);
    assert_eq!(sides.map(|guest| net.view_of(guest).unwrap().countdown), [None; 2]);
}

#[test]
fn each_has_their_own_chat_mutes_and_watching() {
    let mut net = Net::of(2);
    let ([one, two, three, deaf], [four, five, six]) = (net.guests(A), net.guests(B));
    let (near, far) = (net.pair(one, two), net.pair(three, four));
    net.as_guest(deaf, Command::Mute(one.id(), true));
    net.as_guest(one, Command::Say(Audience::Lobby, "all".into()));
    net.as_guest(one, Command::Say(Audience::Opponent, "you".into()));
    let heard = |guest| {
        net.told(guest, |event| if let Event::Chat(line) = event { Some(line.text.clone()) } else { None })
            .join(" ")
    };
    assert_eq!([one, two, three, deaf, four].map(heard), ["all you", "all you", "all", "", "all"]);

    for (spectator, player) in [(deaf, two), (five, one), (six, three)] {
        net.as_guest(spectator, Command::Watch(Some(player.id())));
    }
    net.play(near, 0..2);
    net.play(far, 0..1);
    net.wait(0.1);
    let board = |guest| {
        let boards = net.told(guest, |event| {
            if let Event::SpectatorView(it) = event { Some(it.position.marks()?.text()) } else { None }
        });
        boards.last().cloned().unwrap()
    };
    assert_eq!([deaf, five, six].map(board), ["X..O.....", "X..O.....", "X........"]);
}

#[test]
fn a_tournament_runs_within_one_node() {
    let mut net = Net::of(1);
    let guests = net.guests::<3>(A);
    net.command(A, Command::OpenTournament(GAME, Format::RoundRobin, Default::default()));
    let id = net[A].openings()[0].id;
    for guest in guests {
        net.as_guest(guest, Command::EnterTournament(id));
    }
    net.command(A, Command::StartTournament);
    for _ in 0..6 {
        net.wait(1);
        for guest in guests {
            net.as_guest(guest, Command::PlayPairing(id));
        }
        let to_move = guests
            .into_iter()
            .find(|guest| net.view_of(*guest).is_some_and(|view| view.stage == Stage::OurTurn));
        let Some(x) = to_move else { continue };
        let o = guests.into_iter().find(|guest| guest.id() == net.view_of(x).unwrap().opponent.id).unwrap();
        net.play([x, o], 0..5);
        for guest in guests {
            net.as_guest(guest, Command::Withdraw);
        }
    }
    assert!(net[A].engine.replica().bracket(id).unwrap().is_over());
}

#[test]
fn a_player_signs_in_once_and_a_node_takes_only_so_many() {
    let mut net = Net::of(1);
    let guests = net.guests::<MAX_PLAYERS>(A);
    let refusals = |net: &Net, guest| {
        net.told(guest, |event| if let Event::Refused(why) = event { Some(*why) } else { None })
    };
    assert_eq!(refusals(&net, guests[MAX_PLAYERS - 1]), [Refusal::NodeFull]);
    net.as_guest(guests[0], Command::SignIn(net[A].key.clone(), net[A].profile.clone()));
    assert_eq!(refusals(&net, guests[0]), [Refusal::SignedInHere]);
}

#[test]
fn a_full_node_at_its_busiest_is_never_cut_off_and_one_flood_starves_nobody() {
    let mut net = Net::of(2);
    let [flooder, quiet, rest @ ..] = net.guests::<{ MAX_PLAYERS - 1 }>(A);
    let [aim] = net.guests(B);
    net.command(B, Command::OpenTournament(GAME, Format::Knockout, Default::default()));
    net.wait(1);
    let (owner, id) = (net[B].id(), net[B].openings()[0].id);
    for round in 0..20 {
        for guest in rest {
            for command in [Command::Challenge(owner, GAME), Command::Withdraw, Command::Watch(Some(owner))] {
                net.as_guest(guest, command);
            }
        }
        for _ in 0..30 {
            for command in [
                Command::Challenge(aim.id(), GAME),
                Command::Withdraw,
                Command::EnterTournament(id),
                Command::LeaveTournament(id),
            ] {
                net.as_guest(flooder, command);
            }
        }
        if round == 19 {
            net.as_guest(quiet, Command::Challenge(aim.id(), GAME));
            net.as_guest(aim, Command::Accept(net.invites_of(aim).pop().unwrap()));
        }
        net.wait(0.2);
    }
    assert!(!net[B].has_cut(net[A].node));
    assert_eq!(net.view_of(aim).unwrap().opponent.id, quiet.id());
    let row =
        net.told(aim, |event| if let Event::Player(row) = event { Some((row.id, row.status)) } else { None });
    assert!(row.contains(&(quiet.id(), Status::Playing)));
}

#[test]
fn signing_in_again_gives_no_fresh_share() {
    let mut net = Net::of(2);
    let [flooder, _] = net.guests(A);
    let profile = testing::profile(&flooder.key(), "Khách0x1", false);
    let before = net[A].sent.len();
    for _ in 0..1000 {
        net.as_guest(flooder, Command::SignIn(flooder.key(), profile.clone()));
        net.as_guest(flooder, Command::Say(Audience::Lobby, "again".into()));
    }
    let gossip = net[A].sent[before..].iter().filter(|send| matches!(send, Send::Gossip(_))).count();
    assert!(gossip < 700, "{gossip}");
    net.command(A, Command::OpenTournament(GAME, Format::Knockout, Default::default()));
    net.wait(0.3);
    assert_eq!((net[B].openings().len(), net[B].lines().len()), (1, 5));
}
