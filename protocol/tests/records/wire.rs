//! What the releases put on the wire, frozen in `wire.txt`. Lines are added, and never changed.
//!
//! Each line is a layer, a name and the bytes. The records in it are those of `golden.txt`. The
//! signatures of a beat and of an entry are made up, and the rest are real.

use ciborium::Value;
use parlor_protocol::NodeId;
use parlor_protocol::engine::io::{ClientId, Input, Job, Now, Path, Send};
use parlor_protocol::engine::{Command, Config, Engine, Event, Status};
use parlor_protocol::testing::{arena_records, key, profile};
use parlor_protocol::wire::{Gossip, Message, Presence, Remark};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::Bytes;

use crate::golden::{AT, class_records, records};

/// The node that the frozen presences and chat come from.
const PEER: NodeId = NodeId([3; 32]);

fn layer(wanted: &str) -> Vec<(&'static str, Vec<u8>)> {
    let mut found = Vec::new();
    for line in include_str!("wire.txt").lines() {
        let [layer, name, bytes] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        if layer == wanted {
            found.push((name, hex::decode(bytes).unwrap()));
        }
    }
    assert!(!found.is_empty(), "{wanted}");
    found
}

fn frozen(in_layer: &str, wanted: &str) -> Vec<u8> {
    layer(in_layer).into_iter().find(|(name, _)| *name == wanted).unwrap().1
}

fn value(bytes: &[u8]) -> Value {
    ciborium::from_reader(bytes).unwrap()
}

/// Whether ours says all that the release's does. It may have more fields, which the release skips.
fn covers(ours: &Value, released: &Value) -> bool {
    match (ours, released) {
        (Value::Map(ours), Value::Map(released)) => released
            .iter()
            .all(|(field, old)| ours.iter().any(|(name, new)| name == field && covers(new, old))),
        (Value::Array(ours), Value::Array(released)) => {
            ours.len() == released.len() && ours.iter().zip(released).all(|(new, old)| covers(new, old))
        }
        _ => ours == released,
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    ciborium::from_reader(bytes).ok()
}

/// Some of a presence's fields are read only from beside a signature.
fn open_presence(body: &[u8]) -> Option<Presence> {
    let signed = encode(&(Bytes::new(body), Bytes::new(&[0; 64])));
    Some(Presence::open(&signed)?.2)
}

fn assert_read_and_written<T: Serialize>(in_layer: &str, read: fn(&[u8]) -> Option<T>) {
    for (name, bytes) in layer(in_layer) {
        let written = encode(&read(&bytes).unwrap_or_else(|| panic!("{name} isn't read")));
        assert!(covers(&value(&written), &value(&bytes)), "{name} is now {:?}", value(&written));
    }
}

#[test]
fn every_kind_is_read_and_written_with_all_its_fields() {
    assert_read_and_written("direct", decode::<Message>);
    assert_read_and_written("gossip", decode::<Gossip>);
    assert_read_and_written("presence", open_presence);
    assert_read_and_written("remark", decode::<Remark>);
}

fn connected_engine(holding: Input) -> (Engine, Vec<Send>) {
    let mut engine = Engine::new(Config::new(NodeId([9; 32]), [9; 32]));
    engine.handle(Now::default(), holding);
    engine.handle(Now::default(), Input::LoadDone);
    let greeting = engine.handle(Now::default(), Input::Connected(PEER, Path::Direct)).sends;
    (engine, greeting)
}

#[track_caller]
fn assert_sends(sends: &[Send], name: &str) {
    let released = value(&frozen("direct", name));
    let fits = |send: &Send| matches!(send, Send::Direct(PEER, bytes) if covers(&value(bytes), &released));
    assert!(sends.iter().any(fits), "no {name} as the release sends it in {sends:?}");
}

#[test]
fn sync_names_its_sets_and_answers_as_the_release_does() {
    let held = Vec::from_iter(records().into_iter().map(|(_, record)| record));
    let (mut engine, greeting) = connected_engine(Input::Loaded(held.clone()));
    assert_sends(&greeting, "summary");

    let asked = engine.handle(Now::default(), Input::Message(PEER, frozen("direct", "reconcile")));
    assert_sends(&asked.sends, "reconciled");

    let mut asked = engine.handle(Now::default(), Input::Message(PEER, frozen("direct", "fetch")));
    let Some(Job::Fetch(fetch)) = asked.jobs.pop() else { panic!("nothing is fetched") };
    let read = fetch.run(|id| Some(held.iter().find(|record| record.id() == *id)?.bytes().to_vec()));
    assert_sends(&engine.handle(Now::default(), read).sends, "records");
}

#[test]
fn the_sets_of_classes_and_arenas_keep_their_names() {
    let held = class_records().into_iter().map(|(_, record)| record).chain(arena_records(AT));
    let (_, greeting) = connected_engine(Input::Loaded(held.collect()));
    assert_sends(&greeting, "summary-classes");
}

#[test]
fn the_releases_signed_presence_and_chat_are_believed() {
    let (mut engine, _) = connected_engine(Input::Tick);
    let sign_in = Command::SignIn(key(2), profile(&key(2), "Long", false));
    engine.handle(Now::default(), Input::Command(ClientId::MAIN, sign_in));
    let mut hear = |name| {
        let gossip = Input::Gossip { from: PEER, ticket: 0, bytes: frozen("gossip", name) };
        Vec::from_iter(engine.handle(Now::default(), gossip).events.into_iter().map(|(_, event)| event))
    };
    let thu = key(1).player();
    let is_thu = |event: &Event| match event {
        Event::Player(player) => (player.id, &*player.name, player.status) == (thu, "Thư", Status::Online),
        _ => false,
    };
    assert!(hear("presence").iter().any(is_thu));
    assert!(hear("chat").iter().any(|event| matches!(event, Event::Chat(line) if line.text == "chào")));
}
