//! A client that doesn't read its events, through the library.

use std::time::Duration;

use parlor_node::client::Client;
use parlor_node::{Config, Folder, Node};
use parlor_protocol::engine::{Command, Cue, Event};
use parlor_protocol::games::Setup;
use parlor_protocol::testing::{key, profile};
use parlor_simulations::lan::DEADLINE;

fn next<T>(client: &mut Client, pick: impl Fn(Event) -> Option<T>) -> T {
    let events =
        std::iter::repeat_with(|| client.next_event(DEADLINE).expect("the node runs").expect("it comes"));
    events.filter_map(pick).next().expect("there is no end to them")
}

#[test]
fn a_client_that_has_fallen_far_behind_still_hears_how_its_match_ended() {
    const FLOOD: usize = 30_000;
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::new(Folder::lock(folder.path()).unwrap());
    config.offline = true;
    let node = Node::start(config).unwrap();
    let mut slow = Client::new(&node);
    slow.send(Command::SignIn(key(1), profile(&key(1), "An", false)));
    let mut other = Client::new(&node);
    other.send(Command::SignIn(key(2), profile(&key(2), "Bình", false)));

    // Each is refused, which makes an event.
    for _ in 0..FLOOD {
        slow.send(Command::Resign);
    }
    slow.send(Command::Challenge(key(2).player(), Setup::Caro));
    let invite =
        next(&mut other, |event| if let Event::Invited(invite) = event { Some(invite.id) } else { None });
    other.send(Command::Accept(invite));
    next(&mut other, |event| matches!(event, Event::Match(Cue::Started, _)).then_some(()));
    other.send(Command::Resign);
    let ended = next(&mut other, |event| if let Event::Ended(ended) = event { Some(ended.id) } else { None });
    for _ in 0..FLOOD {
        slow.send(Command::Resign);
    }
    node.status().unwrap();

    let mut unread = std::iter::repeat_with(|| slow.inbox().recv_timeout(DEADLINE).unwrap());
    let at = unread
        .position(|event| matches!(event, parlor_node::Event::Engine(Event::Ended(it)) if it.id == ended));
    assert!(at < Some(FLOOD / 4), "{at:?} events were kept");
    drop(node);
    while other.next_event(Duration::ZERO).is_ok() {}
}
