//! Watching others' matches.

use parlor_protocol::engine::io::{ClientId, Input, Send};
use parlor_protocol::engine::{Cause, Command, Refusal};
use parlor_protocol::games::memory::Mode;
use parlor_protocol::games::{Action, Position, Setup, Side};
use parlor_protocol::replica::Outcome::{self, Loss, Win};
use parlor_protocol::testing::{any_step, key};
use parlor_protocol::wire::{Feed, Gossip, Message, Watch};

use crate::net::{A, B, C, Net, message};
use crate::player::memory;

const GAME: [usize; 5] = [0, 3, 1, 4, 2];
const BOARDS: [&str; 6] = [".........", "X........", "X..O.....", "XX.O.....", "XX.OO....", "XXXOO...."];

fn asking_to_watch(player: parlor_protocol::PlayerId) -> Message {
    Message::Watch(Watch { match_id: None, have: 0, player })
}

fn is_feed(send: &Send) -> bool {
    matches!(message(send), Some(Message::Feed(_)))
}

impl Net {
    pub(crate) fn watch(&mut self, spectator: usize, host: usize) {
        self.command(spectator, Command::Watch(Some(self[host].id())));
    }

    /// Each board that C has been shown.
    fn boards(&self) -> Vec<String> {
        let mut boards =
            Vec::from_iter(self[C].watched_views().iter().map(|it| it.position.marks().unwrap().text()));
        boards.dedup();
        boards
    }

    /// How C was last told that the match ended, if it has.
    fn verdict(&self) -> Option<[Option<Outcome>; 2]> {
        self[C].watched_views().pop().filter(|last| last.over).map(|last| last.outcomes)
    }

    /// That many nodes ask to watch a host.
    fn crowd(&mut self, host: usize, count: usize) {
        for _ in 0..count {
            let puppet = self.puppet(host);
            self.inject(puppet, host, &asking_to_watch(self[host].id()));
        }
    }
}

#[test]
fn a_spectator_joins_at_any_point_and_sees_every_later_step_and_the_result() {
    for (joins, side) in (0..5).flat_map(|joins| [(joins, 0), (joins, 1)]) {
        let (mut net, sides) = Net::after(&GAME[..joins]);
        net.watch(C, sides[side]);
        for step in joins..5 {
            assert_eq!(net.verdict(), None);
            net.mark(sides[step % 2], GAME[step]);
            net.wait(0.06);
        }
        assert_eq!(net.boards(), BOARDS[joins..]);
        assert_eq!(net.verdict(), Some([Some(Win), Some(Loss)]));
        assert_eq!(net[C].watched_views()[0].players, sides.map(|host| net[host].id()));
    }
}

#[test]
fn a_spectator_of_either_player_is_told_whether_the_loser_resigned_or_ran_out_of_time() {
    for (side, cause) in
        [0, 1].into_iter().flat_map(|side| [(side, Cause::Resigned), (side, Cause::TimedOut)])
    {
        let (mut net, sides) = Net::after(&GAME[..2]);
        net.watch(C, sides[side]);
        if cause == Cause::Resigned {
            net.command(sides[0], Command::Resign);
        }
        net.wait(35);
        assert_eq!(net.verdict(), Some([Some(Loss), Some(Win)]));
        assert_eq!(net[C].watched_views().pop().unwrap().loser_cause, Some(cause), "of seat {side}");
    }
}

#[test]
fn watching_needs_no_account_and_dials_the_host() {
    let mut net = Net::of(2);
    let [x, o] = net.start(A, B, Setup::TicTacToe);
    net.mark(x, 0);
    net.add(|_| {});
    net.connect(C, o);
    net.watch(C, x);
    assert_eq!(net.boards(), [BOARDS[1]]);
    net.command(C, Command::Watch(None));
    net.mark(o, 3);
    net.wait(5);
    let fed = net[x].sent.iter().filter(|send| is_feed(send)).count();
    net.mark(x, 1);
    net.wait(1);
    assert_eq!((net.boards().len(), net[x].sent.iter().filter(|send| is_feed(send)).count()), (1, fed));
}

#[test]
fn there_is_nothing_to_watch_of_a_player_who_is_free_or_gone_or_from_within_a_match() {
    let mut net = Net::of(3);
    net.watch(C, A);
    net.command(C, Command::Watch(Some(key(9).player())));
    net.start(A, B, Setup::TicTacToe);
    net.watch(A, B);
    net[A].unplugged = true;
    net.watch(C, A);
    net.wait(9);
    assert_eq!(net[C].refusals(), [Refusal::NotPlaying, Refusal::NotOnline, Refusal::NotPlaying]);
    assert_eq!((net[A].refusals(), net[C].watched_views()), (vec![Refusal::InMatch], vec![]));
}

#[test]
fn a_bad_step_is_never_shown_and_the_other_player_is_asked() {
    let (mut net, [x, o]) = Net::after(&GAME[..2]);
    net.watch(C, x);
    net.lose(move |from, send| from == x && is_feed(send));
    let transcript = net[x].transcript().unwrap().clone();
    let feed = |signer: usize, step, net: &Net| {
        let steps = vec![any_step(&transcript, &net[signer].key, &[step])];
        Message::Feed(Feed {
            left_ms: None,
            interruption: None,
            timed_out: None,
            player: net[x].id(),
            match_id: Some(transcript.id()),
            terms: None,
            from: 2,
            steps,
            over: true,
        })
    };
    for (from, signer, step) in [(x, x, 3), (x, x, 9), (x, o, 8), (o, x, 8)] {
        net.inject(net[from].node, C, &feed(signer, step, &net));
    }
    net.mark(x, 1);
    net.wait(5);
    assert_eq!((net.boards(), net.verdict()), (BOARDS[2..4].iter().map(|it| it.to_string()).collect(), None));
}

#[test]
fn when_the_host_dies_the_other_player_takes_over() {
    let (mut net, [x, o]) = Net::after(&GAME[..3]);
    net.watch(C, x);
    net.kill(x);
    net.mark(o, 4);
    net.wait(5);
    assert_eq!((&*net.boards().pop().unwrap(), net.verdict()), (BOARDS[4], None));
    net.restart(x);
    net.sign_in(x);
    net.wait(3);
    net.mark(x, 2);
    assert_eq!((&*net.boards().pop().unwrap(), net.verdict()), (BOARDS[5], Some([Some(Win), Some(Loss)])));
}

#[test]
fn a_spectator_of_either_player_waits_with_the_one_who_stayed() {
    for watched in [0, 1] {
        let (mut net, sides @ [x, o]) = Net::after(&GAME[..2]);
        net.watch(C, sides[watched]);
        net.wait(3.5);
        net.kill(x);
        // One who watched the leaver has to ask the other player first.
        net.wait(if watched == 0 { 1.0 } else { 0.06 });
        let told = net[C].watched_views();
        let (seen, stayer) = (told.last().unwrap(), net[o].view());
        let interruption = seen.interruption.unwrap();
        assert_eq!(interruption.away, Some(Side::First));
        assert!(interruption.countdown.abs_diff(stayer.countdown.unwrap()).as_millis() <= 1000);
        assert_eq!(seen.clock, Some((stayer.left, stayer.allowed)));
        net.wait(20);
        assert_eq!(net[C].watched_views().len(), told.len());
        net.restart(x);
        net.sign_in(x);
        net.wait(0.06);
        let resumed = net[C].watched_views().pop().unwrap();
        assert_eq!((net[o].view().countdown, resumed.interruption), (None, None));
        assert_eq!(resumed.clock.unwrap().0.as_secs(), 26);
    }
}

#[test]
fn when_both_players_die_the_watch_ends_with_no_result() {
    let (mut net, sides) = Net::after(&GAME[..3]);
    net.watch(C, A);
    sides.into_iter().for_each(|host| net.kill(host));
    net.wait(60);
    assert_eq!(net.verdict(), None);
    assert_eq!(net[C].watched_views().pop().unwrap().interruption.map(|it| it.away), Some(None));
    net.wait(6);
    assert_eq!(net.verdict(), Some([None; 2]));
}

#[test]
fn a_resignation_gives_a_result_and_an_abort_none() {
    for (steps, leaver, host) in
        (0..4).flat_map(|steps| [(steps, 0, 0), (steps, 0, 1), (steps, 1, 0), (steps, 1, 1)])
    {
        let (mut net, sides) = Net::after(&GAME[..steps]);
        net.watch(C, sides[host]);
        net.command(sides[leaver], Command::Resign);
        let outcomes = [0, 1].map(|side| (steps >= 2).then_some(if side == leaver { Loss } else { Win }));
        assert_eq!((net.boards(), net.verdict()), (vec![BOARDS[steps].to_owned()], Some(outcomes)));
    }
}

#[test]
fn the_last_step_comes_from_the_record_if_its_feed_is_lost() {
    // Without the loser's word, the winner's record comes before the news that the match is over.
    for loser_dies in [false, true] {
        let (mut net, [x, o]) = Net::after(&GAME[..4]);
        net.watch(C, x);
        net.lose(|_, send| is_feed(send));
        net[o].stopped = loser_dies;
        net.mark(x, 2);
        net.lose_nothing();
        net.wait(2);
        assert_eq!(
            (&*net.boards().pop().unwrap(), net.verdict()),
            (BOARDS[5], Some([Some(Win), Some(Loss)]))
        );
    }
}

#[test]
fn a_part_that_an_onlooker_publishes_does_not_end_the_watch() {
    let (mut net, [x, _]) = Net::after(&GAME[..2]);
    net.watch(C, x);
    let (part, puppet) = (net[x].transcript().unwrap().seal(&key(9)).unwrap(), net.puppet(C));
    net.inject_gossip(puppet, C, Gossip::Records(vec![part.bytes().to_vec().into()]).encode());
    net.mark(x, 1);
    net.wait(1);
    assert!(net[C].records.contains_key(&part.id()));
    assert_eq!((net.boards().len(), net.verdict()), (2, None));
}

#[test]
fn a_memory_answer_leaves_no_node_for_a_spectator_until_both_have_answered() {
    for (host, early) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let (mut net, sides) = Net::playing(memory(Mode::Duel));
        net.watch(C, sides[host]);
        let seen = |net: &Net| {
            let Position::Memory(table) = net[C].watched_views().pop().unwrap().position else {
                panic!("not memory")
            };
            let sent = net[sides[host]].messages().filter_map(|message| match message {
                Message::Feed(feed) => Some(feed.from + feed.steps.len()),
                _ => None,
            });
            (table.rounds().len(), sent.max().unwrap())
        };
        for round in 0..2 {
            net.wait(7);
            net.answer(sides[early], true);
            net.wait(1.5);
            // One who joins now gets no more than one who was there.
            net.watch(C, sides[host]);
            assert_eq!(seen(&net), (round, 2 * round));
            net.answer(sides[1 - early], true);
            net.wait(0.06);
            assert_eq!(seen(&net), (round + 1, 2 * round + 2));
        }
    }
}

#[test]
fn twenty_spectators_add_no_send_or_write_to_a_step() {
    let work = |spectators| {
        let (mut net, sides) = Net::after(&[]);
        sides.into_iter().for_each(|host| net.crowd(host, spectators));
        let mut work = Vec::new();
        for (step, cell) in GAME.into_iter().enumerate() {
            let (mover, other) = (sides[step % 2], sides[1 - step % 2]);
            sides.into_iter().for_each(|host| (net[host].sent, net[host].writes) = (Vec::new(), 0));
            net.feed(mover, Input::Command(ClientId(0), Command::Act(Action::Mark(cell))));
            assert!(matches!(net[mover].sent[0], Send::Direct(to, _) if to == net[other].node));
            net.settle();
            // The last step takes the last feeds with it, behind the opponent's message.
            let sends = |host: usize| net[host].sent.iter().filter(|send| step < 4 || !is_feed(send)).count();
            work.push(sides.map(|host| (sends(host), net[host].writes)));
            net.wait(0.06);
            assert_eq!(net[mover].sent.iter().filter(|send| is_feed(send)).count(), spectators);
        }
        work
    };
    assert_eq!(work(20), work(0));
}

#[test]
fn one_who_finds_no_room_at_one_player_watches_at_the_other() {
    let (mut net, [x, _]) = Net::after(&GAME[..2]);
    net.crowd(x, 48);
    let crowd = Vec::from_iter(net[x].sent.iter().filter_map(|send| match send {
        Send::Direct(node, _) if is_feed(send) => Some(*node),
        _ => None,
    }));
    net.watch(C, x);
    net.mark(x, 1);
    for second in 0..6 {
        assert!(second > 3 || net.boards().len() < 2, "the host has no room");
        crowd.iter().for_each(|node| net.inject(*node, x, &asking_to_watch(net[x].id())));
        net.wait(1);
    }
    assert_eq!(net.boards(), BOARDS[2..4]);
}
