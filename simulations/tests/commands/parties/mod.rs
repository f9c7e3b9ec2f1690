//! Parties through the API, and bots in them.

mod kinds;
mod leading;
mod restarts;

use parlor_simulations::lan::{Api, Machine};
use serde_json::{Value, json};

/// Cô, who leads, and An and Binh, each on a machine of their own.
struct Room {
    machines: [Machine; 3],
    leader: Api,
    players: [Api; 2],
}

impl Room {
    fn new() -> Room {
        let machines = [Machine::local(), Machine::local(), Machine::local()];
        let an = machines[1].player("An", &[]);
        let binh = machines[2].player("Binh", &["--peer", &an.address()]);
        let leader = machines[0].player("Cô", &["--peer", &an.address(), "--peer", &binh.address()]);
        Room { machines, leader, players: [an, binh] }
    }

    /// Opens a party with those fields, which both join. Gives its id.
    fn gather(&mut self, fields: Value) -> Value {
        let party = open(&mut self.leader, fields);
        self.players.iter_mut().for_each(|player| join(player, &party));
        has_players(&mut self.leader, &party, 2);
        party
    }

    fn start(&mut self, fields: Value) -> Value {
        let party = self.gather(fields);
        tell(&mut self.leader, "party.start");
        party
    }

    fn all(&mut self) -> [&mut Api; 3] {
        let [an, binh] = &mut self.players;
        [&mut self.leader, an, binh]
    }

    /// Requires everyone's next news of play to be that round, and gives An's.
    #[track_caller]
    fn round(&mut self, round: usize) -> Value {
        let [_, event, _] = self.all().map(|node| next_in_play(node, "party.round", round));
        event
    }

    /// Requires everyone's next news of play to be the same table of that round, and gives An's.
    #[track_caller]
    fn table(&mut self, round: usize, over: bool) -> Value {
        let tables = self.all().map(|node| next_in_play(node, "party.table", round));
        assert!(
            tables.iter().all(|it| it["over"] == over && it["standings"] == tables[0]["standings"]),
            "{tables:?}"
        );
        tables[1].clone()
    }

    fn choose(&mut self, choices: [usize; 2]) {
        for (player, choice) in self.players.iter_mut().zip(choices) {
            player.send(json!({"cmd": "party.answer", "choice": choice}));
        }
    }

    fn write(&mut self, texts: [&str; 2]) {
        for (player, text) in self.players.iter_mut().zip(texts) {
            player.send(json!({"cmd": "party.answer", "text": text}));
        }
    }
}

fn tell(node: &mut Api, command: &str) {
    node.send(json!({"cmd": command}));
}

fn open(leader: &mut Api, mut fields: Value) -> Value {
    fields["cmd"] = "party.open".into();
    leader.send(fields);
    leader.expect(json!({"event": "party.state", "role": "leader", "stage": "gathering"}))["party"].take()
}

fn join(player: &mut Api, party: &Value) {
    player.wait_until("the party", |event| event["open"][0]["party"] == *party);
    player.send(json!({"cmd": "party.join", "party": party}));
}

fn has_players(node: &mut Api, party: &Value, count: usize) {
    node.wait_until("all the players", |event| {
        let open = &event["open"][0];
        open["party"] == *party && open["players"].as_array().is_some_and(|all| all.len() == count)
    });
}

/// Takes the oldest round, table or error, which must be that one.
#[track_caller]
fn next_in_play(node: &mut Api, kind: &str, round: usize) -> Value {
    let of_play =
        |event: &Value| ["party.round", "party.table", "error"].iter().any(|it| event["event"] == *it);
    let event = node.wait_until(kind, of_play).1;
    assert!(event["event"] == kind && event["round"] == round, "not {kind} {round}: {event}");
    event
}

#[track_caller]
fn refuses(node: &mut Api, command: Value, cause: &str) {
    let error = node.ask(command, "error");
    assert!(error["message"].as_str().is_some_and(|message| message.contains(cause)), "{error}");
}

/// A party of that many questions, to each of which the first choice is right and earns 1,000.
fn quiz(rounds: usize) -> Value {
    let question =
        |n| json!({"question": format!("Q{n}"), "choices": ["yes", "no"], "correct": [0], "seconds": 120});
    json!({"kind": "questions", "speed": false, "wait": true, "questions": Vec::from_iter((1..=rounds).map(question))})
}

/// Each row's name and points.
fn points(table: &Value) -> Value {
    table["standings"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|row| json!([row["name"], row["points"]]))
        .collect()
}
