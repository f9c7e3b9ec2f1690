//! Chat in the lobby and within a match.

use parlor_protocol::SecretKey;
use parlor_protocol::engine::Audience::{self, Lobby, Opponent};
use parlor_protocol::engine::io::Judgement;
use parlor_protocol::engine::{Command, Reason, Refusal};
use parlor_protocol::games::Setup;
use parlor_protocol::testing::{any_remark, key};
use parlor_protocol::wire::{Gossip, Message, Remark};
use serde_bytes::ByteBuf;

use crate::net::{A, B, C, Net};

pub(crate) fn encoded(value: &impl serde::Serialize) -> Vec<u8> {
    let mut body = Vec::new();
    ciborium::into_writer(value, &mut body).unwrap();
    body
}

fn signed(remark: &Remark, key: &SecretKey) -> ByteBuf {
    any_remark(&encoded(remark), key)
}

impl Net {
    pub(crate) fn say(&mut self, host: usize, audience: Audience, text: &str) {
        self.command(host, Command::Say(audience, text.to_owned()));
    }

    fn heard(&self, host: usize) -> Vec<String> {
        self[host].lines().into_iter().map(|line| line.text).collect()
    }

    /// A line of A's that no engine has vetted.
    pub(crate) fn remark(&self, counter: u64, text: &str) -> Remark {
        Remark { player: self[A].id(), node: self[A].node, counter, match_id: None, text: text.to_owned() }
    }

    /// Has B hear it as gossip from A's node.
    fn relay(&mut self, remark: &Remark) -> Judgement {
        self.inject_gossip(self[A].node, B, Gossip::Chat(signed(remark, &self[A].key)).encode())
    }
}

#[test]
fn a_lobby_line_reaches_everyone_signed_in_once_and_no_disk() {
    let mut net = Net::of(2);
    let (relay, far) = (net.add(|_| {}), net.add(|_| {}));
    [B, far].into_iter().for_each(|host| net.connect(relay, host));
    net.sign_in(far);
    net.wait(2);
    let writes = |net: &Net| Vec::from_iter(net.hosts.iter().map(|host| host.writes));
    let before = writes(&net);
    (0..2).for_each(|_| net.say(A, Lobby, "chào cả lớp"));
    net.wait(20);
    for host in [A, B, far] {
        let lines = net[host].lines().into_iter().map(|it| (it.player, it.name, it.audience, it.text));
        assert_eq!(Vec::from_iter(lines), vec![(net[A].id(), "An".into(), Lobby, "chào cả lớp".into()); 2]);
    }
    net.say(relay, Lobby, "hi");
    assert_eq!((net.heard(relay).len(), net[relay].refusals()), (0, vec![Refusal::SignedOut]));
    assert_eq!(writes(&net), before);
}

#[test]
fn a_match_line_reaches_only_the_opponent_even_just_after_the_end() {
    let (mut net, sides @ [x, o]) = Net::after(&[0, 3]);
    net.watch(C, x);
    let before = sides.map(|host| net[host].writes);
    net.say(x, Opponent, "good luck");
    assert_eq!(sides.map(|host| net[host].writes), before);
    net.marks(sides, &[1, 4, 2]);
    net.say(o, Opponent, "well played");
    assert_eq!(sides.map(|host| net.heard(host)), [["good luck", "well played"]; 2]);
    assert!(net[o].lines().iter().all(|line| line.audience == Opponent));
    net.say(C, Opponent, "me too");
    assert_eq!((net.heard(C).len(), net[C].refusals()), (0, vec![Refusal::NoMatch]));
    net.kill(o);
    net.say(x, Opponent, "again?");
    assert_eq!(net[x].refusals(), [Refusal::NotOnline]);
}

#[test]
fn a_line_is_heard_only_where_it_was_said() {
    let (mut net, _) = Net::after(&[]);
    let (open, match_id) = (net.remark(1, "to all"), Some(net[A].view().id));
    let private = Remark { match_id, ..net.remark(2, "to you") };
    let intruder = Remark { player: net[C].id(), node: net[C].node, ..private.clone() };
    assert_eq!(net.relay(&private), Judgement::Ignore);
    for (remark, from, to) in [(&open, A, B), (&intruder, C, B), (&private, A, C), (&private, A, B)] {
        assert!(net.heard(to).is_empty());
        net.inject(net[from].node, to, &Message::Chat(signed(remark, &net[from].key)));
    }
    assert_eq!([B, C].map(|host| net.heard(host).concat()), ["to you", ""]);
}

#[test]
fn a_line_has_one_to_two_hundred_characters_at_both_ends() {
    let mut net = Net::of(2);
    // The last is 200 characters until it is normalised.
    let refused = [String::new(), " \n\t".into(), "a".repeat(201), "\u{958}".repeat(200)];
    for (counter, text) in (10..).zip(&refused) {
        net.say(A, Lobby, text);
        assert_eq!(net.relay(&net.remark(counter, text)), Judgement::Ignore);
    }
    net.say(A, Lobby, &"e\u{302}\u{301}".repeat(200));
    assert_eq!((net[A].refusals(), net.heard(B)), (vec![Refusal::ChatLength; 4], vec!["ế".repeat(200)]));
}

#[test]
fn a_speaker_gets_five_lines_at_once_and_one_a_second_and_a_cheat_twice_that() {
    let mut net = Net::of(2);
    for (pause, heard) in [(0, 5), (2, 7)] {
        net.wait(pause);
        (0..10).for_each(|_| net.say(A, Lobby, "hi"));
        assert_eq!(net.heard(B).len(), heard);
    }
    assert_eq!(net[A].refusals(), [Refusal::TooFast; 13]);
    net.wait(10);
    let forwarded =
        (100..200).filter(|counter| net.relay(&net.remark(*counter, "spam")) == Judgement::Forward);
    assert_eq!((forwarded.count(), net.heard(B).len()), (10, 17));
}

#[test]
fn a_replayed_line_is_never_shown_again_but_an_overtaken_one_is_shown() {
    let mut net = Net::of(2);
    let counters = Vec::from_iter((1..=40).map(|counter| counter ^ 1));
    for counter in [&counters[..], &counters].concat() {
        net.relay(&net.remark(counter, &counter.to_string()));
        net.wait(1);
    }
    assert_eq!(net.heard(B), Vec::from_iter(counters.iter().map(u64::to_string)));
}

#[test]
fn a_line_does_not_outlive_its_speakers_node() {
    let mut net = Net::of(2);
    let old = Gossip::Chat(signed(&net.remark(1, "old"), &net[A].key)).encode();
    net.kill(A);
    net.restart(A);
    net.sign_in(A);
    net.wait(31);
    assert_eq!(net.inject_gossip(net[A].node, B, old), Judgement::Ignore);
    net.say(A, Lobby, "new");
    assert_eq!(net.heard(B), ["new"]);
}

#[test]
fn a_forged_line_cuts_its_sender_and_is_not_held_against_the_true_one() {
    let mut net = Net::of(2);
    let (forger, forged) = (net.puppet(B), signed(&net.remark(1, "I resign"), &key(9)));
    assert_eq!(net.inject_gossip(forger, B, Gossip::Chat(forged).encode()), Judgement::Reject);
    net.say(A, Lobby, "hello");
    assert!(net[B].has_cut(forger));
    assert_eq!(net.heard(B), ["hello"]);
}

#[test]
fn nothing_that_steers_a_terminal_or_the_direction_of_writing_is_shown() {
    let (mut net, text) = (Net::of(2), "\u{1b}[2Ja\nb\u{9b}c\u{202e}d\u{2067}e\u{61c}f\u{2028}g\u{7}");
    net.say(A, Lobby, text);
    net.relay(&net.remark(9, text));
    assert_eq!([net.heard(A), net.heard(B)].concat(), ["[2Ja b c d e f g"; 3]);
}

#[test]
fn muting_hides_a_players_lines_and_declines_their_challenges_until_it_is_undone() {
    let mut net = Net::of(2);
    net.add(|_| {});
    net.connect(C, B);
    net.sign_in(C);
    net.challenge(A, B, Setup::TicTacToe);
    net.command(B, Command::Mute(net[A].id(), true));
    net.challenge(A, B, Setup::TicTacToe);
    net.say(A, Lobby, "muted");
    assert_eq!(
        (net[A].reasons(), net[B].invites().len(), net[B].open_invites()),
        (vec![Reason::Declined; 2], 1, 0)
    );
    net.command(B, Command::Mute(net[A].id(), false));
    net.say(A, Lobby, "heard");
    assert_eq!([B, C].map(|host| net.heard(host).join(" ")), ["heard", "muted heard"]);
    net.start(A, B, Setup::TicTacToe);
}
