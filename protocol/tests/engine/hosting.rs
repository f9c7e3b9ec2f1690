//! A host's part: guests who leave, guests whom it removes, and a disk that fails under them.

use parlor_protocol::engine::io::{Input, Send};
use parlor_protocol::engine::{Audience, Cause, Command, Contact, Event, Refusal, Stake};
use parlor_protocol::games::{Action, Setup, Side};
use parlor_protocol::records::{Format, MatchId};
use parlor_protocol::replica::Outcome::{self, Loss, Unfinished, Win};
use parlor_protocol::testing;

use crate::many::Guest;
use crate::net::{A, B, C, Net};

impl Net {
    pub(crate) fn open_tab(&mut self, host: usize, number: u64) -> Guest {
        let guest = Guest { host, number };
        self[host].guests.insert(guest.client(), Vec::new());
        self.feed(host, Input::Attach(guest.client()));
        let profile = testing::profile(&guest.key(), &format!("Khách{number}"), false);
        self.as_guest(guest, Command::SignInAsGuest(guest.key(), profile));
        guest
    }

    /// The host lets a guest go two seconds after their last tab.
    pub(crate) fn close_tabs(&mut self, guests: &[Guest]) {
        self.lose_tabs(guests, Contact::Closed);
    }

    fn lose_tabs(&mut self, guests: &[Guest], contact: Contact) {
        for guest in guests {
            self.as_guest(*guest, Command::GuestIs(contact));
        }
        self.wait(2);
        for guest in guests {
            self.feed(guest.host, Input::Detach(guest.client()));
        }
    }

    /// Two guests of A, by seat, after a move each.
    fn guests_playing() -> (Net, [Guest; 2], MatchId) {
        let mut net = Net::of(3);
        let [one, other] = [1, 2].map(|number| net.open_tab(A, number));
        let sides = net.pair(one, other);
        for (guest, cell) in sides.into_iter().zip([0, 4]) {
            net.as_guest(guest, Command::Act(Action::Mark(cell)));
        }
        net.wait(2);
        let id = net.view_of(one).unwrap().id;
        (net, sides, id)
    }

    /// A guest of A against the player at B, after a move each.
    fn guest_against_terminal() -> (Net, Guest, MatchId) {
        let mut net = Net::of(3);
        let guest = net.open_tab(A, 1);
        net.as_guest(guest, Command::Challenge(net[B].id(), Setup::TicTacToe));
        net.accept(B);
        for (side, cell) in Side::BOTH.into_iter().zip([0, 4]) {
            match net[B].view().side == side {
                true => net.mark(B, cell),
                false => net.as_guest(guest, Command::Act(Action::Mark(cell))),
            }
        }
        net.wait(2);
        let id = net[B].view().id;
        (net, guest, id)
    }

    fn endings_of(&self, guest: Guest) -> Vec<(Outcome, Cause)> {
        self.told(
            guest,
            |event| if let Event::Ended(it) = event { Some((it.outcome, it.cause)) } else { None },
        )
    }

    fn outcome_at(&self, host: usize, id: MatchId, guest: Guest) -> Option<Outcome> {
        self[host].engine.replica().outcome(id, guest.id())
    }
}

#[test]
fn a_guest_who_closes_the_tab_loses_to_another_guest_and_is_told_on_coming_back() {
    let (mut net, [leaver, stayer], id) = Net::guests_playing();
    net.close_tabs(&[leaver]);
    // A reload just then is no failure of the Wi-Fi.
    net.as_guest(stayer, Command::GuestIs(Contact::Closed));
    net.wait(1);
    net.as_guest(stayer, Command::GuestIs(Contact::Connected));
    net.wait(58);
    assert_eq!((net.endings_of(stayer), net.view_of(stayer).unwrap().stake), (vec![], Stake::Win));
    net.wait(10);
    assert_eq!(net.endings_of(stayer), [(Win, Cause::OpponentAbandoned)]);
    net.open_tab(A, leaver.number);
    assert_eq!(net.endings_of(leaver), [(Loss, Cause::Abandoned)]);
    assert_eq!(net.outcome_at(C, id, leaver), Some(Loss));
}

#[test]
fn a_hosts_only_guest_loses_to_a_terminal_unless_they_are_back_in_time() {
    let (mut net, guest, _) = Net::guest_against_terminal();
    net.close_tabs(&[guest]);
    net.wait(40);
    net.open_tab(A, guest.number);
    net.wait(5);
    assert_eq!(net[B].view().countdown, None);
    net.close_tabs(&[guest]);
    net.wait(30);
    assert_eq!(net[B].endings(), [(Win, Cause::OpponentAbandoned)]);
}

#[test]
fn guests_who_all_go_at_once_have_not_left() {
    let (mut net, guest, id) = Net::guest_against_terminal();
    let onlooker = net.open_tab(A, 2);
    net.as_guest(onlooker, Command::GuestIs(Contact::Closed));
    net.wait(4);
    net.close_tabs(&[guest]);
    net.wait(70);
    assert_eq!(net[B].endings(), [(Unfinished, Cause::Interrupted)]);
    assert_eq!(net.outcome_at(C, id, guest), Some(Unfinished));
}

#[test]
fn phones_that_fall_silent_together_have_not_left_though_others_play_on_by_cable() {
    for (how, with_them, by_cable, outcome) in [
        (Contact::Silent, 1, 1, Unfinished),
        (Contact::Silent, 2, 12, Unfinished),
        (Contact::Silent, 0, 1, Loss),
        (Contact::Silent, 1, 12, Loss),
        (Contact::Closed, 2, 1, Loss),
    ] {
        let (mut net, guest, id) = Net::guest_against_terminal();
        let others = Vec::from_iter((0..with_them + by_cable).map(|number| net.open_tab(A, 2 + number)));
        for other in &others[..with_them as usize] {
            net.as_guest(*other, Command::GuestIs(Contact::Silent));
        }
        net.lose_tabs(&[guest], how);
        net.wait(70);
        assert_eq!(net.outcome_at(C, id, guest), Some(outcome), "{how:?} with {with_them}, {by_cable} stay");
    }
}

#[test]
fn a_guest_who_is_back_just_after_the_last_of_their_countdown_has_lost() {
    let (mut net, guest, id) = Net::guest_against_terminal();
    for seconds in [55, 12] {
        net.close_tabs(&[guest]);
        net.wait(seconds);
        net.open_tab(A, guest.number);
        net.wait(3);
    }
    assert_eq!(net.endings_of(guest), [(Loss, Cause::Abandoned)]);
    assert_eq!(net.outcome_at(B, id, guest), Some(Loss));
}

#[test]
fn a_player_who_is_cut_off_with_the_phones_that_they_host_has_not_left() {
    for (contact, outcome) in [(Contact::Connected, Unfinished), (Contact::AtTheHost, Loss)] {
        let mut net = Net::of(3);
        let sides = net.start(A, B, Setup::TicTacToe);
        net.marks(sides, &[0, 4]);
        let guest = net.open_tab(A, 1);
        net.as_guest(guest, Command::GuestIs(contact));
        net.wait(2);
        let id = net[A].view().id;
        net[A].island = 1;
        net.wait(80);
        net.mend();
        net.wait(40);
        assert_eq!(net[C].engine.replica().outcome(id, net[A].id()), Some(outcome), "{contact:?}");
    }
}

#[test]
fn no_guest_loses_by_what_befalls_their_host() {
    let mishaps: [fn(&mut Net, Guest); 5] = [
        |net, _| net.kill(A),
        |net, guest| {
            net.pull_cable(A, true);
            net.wait(5);
            net.close_tabs(&[guest]);
        },
        |net, guest| {
            net.feed(A, Input::HostingStopped);
            net.close_tabs(&[guest]);
        },
        |net, guest| {
            net.close_tabs(&[guest]);
            net[A].stopped = true;
            net.wait(30);
            net[A].stopped = false;
        },
        |net, _| {
            net.feed(A, Input::Suspend);
            net.settle();
            net.kill(A);
        },
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let (mut net, guest, id) = Net::guest_against_terminal();
        mishap(&mut net, guest);
        net.wait(100);
        net.kill(A);
        net[A].unplugged = false;
        net.restart(A);
        net.open_tab(A, guest.number);
        net.wait(20);
        assert_eq!(net[B].endings(), [(Unfinished, Cause::Interrupted)], "mishap {number}");
        assert_eq!(
            [A, C].map(|host| net.outcome_at(host, id, guest)),
            [Some(Unfinished); 2],
            "mishap {number}"
        );
    }
}

#[test]
fn a_banished_guest_resigns_and_leaves_all_that_their_host_shows() {
    let (mut net, [rude, other], _) = Net::guests_playing();
    net.as_guest(rude, Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()));
    net.wait(1);
    assert_eq!(net[A].openings().len(), 1);
    net.feed(A, Input::Banish(rude.id(), true));
    net.wait(1);
    net.as_guest(rude, Command::Say(Audience::Lobby, "rude".into()));
    assert_eq!(net.endings_of(other), [(Win, Cause::OpponentLeft)]);
    assert!(net[A].events.contains(&Event::PlayerDeleted(rude.id())));
    assert_eq!((net[A].openings(), net[A].lines()), (vec![], vec![]));
    let board = |net: &Net| {
        Vec::from_iter(net[A].engine.replica().match_board(None, false).into_iter().map(|row| row.player))
    };
    assert_eq!(board(&net), [other.id()]);
    net.feed(A, Input::Banish(rude.id(), false));
    assert_eq!(board(&net), [other.id(), rude.id()]);
}

#[test]
fn a_failing_disk_stops_every_clock_for_as_long_as_it_fails() {
    let (mut net, [x, o], _) = Net::guests_playing();
    net.feed(A, Input::Unsaved(Some([].into())));
    net.wait(600);
    assert_eq!([x, o].map(|guest| net.view_of(guest).unwrap().stake), [Stake::Paused; 2]);
    net.command(A, Command::Challenge(net[B].id(), Setup::Caro));
    assert_eq!(net[A].refusals(), [Refusal::Paused]);
    let latecomer = net.open_tab(A, 3);
    assert!(net[A].guests[&latecomer.client()].contains(&Event::Paused(true)));
    net.feed(A, Input::Unsaved(None));
    net.wait(2);
    let view = net.view_of(x).unwrap();
    assert_eq!((view.countdown, net.endings_of(x)), (None, vec![]));
    assert!(view.left.as_secs() >= 26, "{:?}", view.left);
}

#[test]
fn a_result_that_the_disk_has_refused_is_on_no_board_until_it_is_saved() {
    let (mut net, sides @ [x, _]) = Net::after(&[0, 3]);
    net.marks(sides, &[1, 4, 2]);
    let shown = |net: &Net| {
        let replica = net[x].engine.replica();
        [
            replica.match_board(None, false).len(),
            replica.ledger().results(Default::default(), 9).len(),
            replica.history(net[x].id()).len(),
        ]
    };
    net.feed(x, Input::Unsaved(Some([net[x].view().id].into())));
    assert_eq!(shown(&net), [0; 3]);
    net.feed(x, Input::Unsaved(None));
    assert_eq!(shown(&net), [2, 1, 1]);
}

#[test]
fn a_guest_with_no_tab_is_not_paired_until_one_is_back() {
    for contact in [Contact::Closed, Contact::Silent] {
        let mut net = Net::of(2);
        let guest = net.open_tab(A, 1);
        net.as_guest(guest, Command::Seek(Setup::TicTacToe, 1500));
        // B hears nothing of their going, and so still tries them.
        net.lose(|_, send| matches!(send, Send::Gossip(_)));
        net.as_guest(guest, Command::GuestIs(contact));
        net.command(B, Command::Seek(Setup::TicTacToe, 1500));
        net.lose_nothing();
        net.wait(20);
        assert!(!net[B].is_playing());
        net.as_guest(guest, Command::GuestIs(Contact::Connected));
        net.wait(1);
        assert_eq!(net[B].view().opponent.id, guest.id());
    }
}

#[test]
fn a_guest_with_no_tab_keeps_their_place_in_an_arena_and_is_passed_over() {
    let mut net = Net::of(2);
    let guest = net.open_tab(A, 1);
    net.command(B, Command::OpenTournament(Setup::TicTacToe, Format::Arena, Default::default()));
    net.wait(1);
    let id = net[A].openings()[0].id;
    net.command(B, Command::EnterTournament(id));
    net.as_guest(guest, Command::EnterTournament(id));
    net.as_guest(guest, Command::GuestIs(Contact::Silent));
    net.wait(1);
    net.command(B, Command::StartTournament);
    net.wait(10);
    assert!(!net[B].is_playing());
    net.as_guest(guest, Command::GuestIs(Contact::Connected));
    net.wait(1);
    assert!(net[B].view().fixture.is_some());
}
