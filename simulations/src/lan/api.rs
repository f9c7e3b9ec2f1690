//! A client of `parlor api`.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{COUNTDOWN_ENDS_WITHIN, DEADLINE, Process, until};

/// A running `parlor api`. Events that nobody has waited for yet are kept, so a test needn't
/// know the order of those that race.
#[derive(Debug)]
pub struct Api {
    /// The process.
    pub process: Process,
    /// Its `ready` event.
    pub ready: Value,
    unread: VecDeque<(Instant, Value)>,
    has_class: bool,
}

/// Whether the event has every field of the pattern.
fn fits(event: &Value, pattern: &Value) -> bool {
    pattern.as_object().into_iter().flatten().all(|(key, value)| event[key] == *value)
}

fn parse((at, line): (Instant, String)) -> (Instant, Value) {
    (
        at,
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("stdout holds a line that isn't JSON: {line}")),
    )
}

impl Api {
    /// Waits for a process's first event, which must be `ready`.
    #[track_caller]
    pub fn new(process: Process) -> Api {
        let (_, ready) = parse((Instant::now(), process.line()));
        assert_eq!(ready["event"], "ready");
        Api { process, ready, unread: VecDeque::new(), has_class: false }
    }

    /// Its player's id.
    pub fn id(&self) -> String {
        self.ready["id"].as_str().expect("it has a player").to_owned()
    }

    /// The first address that it listens on.
    pub fn address(&self) -> String {
        self.ready["listen"][0].as_str().expect("it listens").to_owned()
    }

    /// Sends a command.
    #[track_caller]
    pub fn send(&mut self, command: Value) {
        self.process.write(format!("{command}\n").as_bytes());
    }

    /// Takes the oldest event that `wanted` accepts, and gives it with the time that it came.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, wanted: impl FnMut(&Value) -> bool) -> (Instant, Value) {
        self.wait_within(DEADLINE, what, wanted)
    }

    /// Takes the `ended` event of a match whose countdown has to run out first.
    #[track_caller]
    pub fn wait_out_countdown(&mut self) -> Value {
        self.wait_within(COUNTDOWN_ENDS_WITHIN, "ending", |event| event["event"] == "ended").1
    }

    #[track_caller]
    fn wait_within(
        &mut self,
        deadline: Duration,
        what: &str,
        mut wanted: impl FnMut(&Value) -> bool,
    ) -> (Instant, Value) {
        let (mut at, start) = (0, Instant::now());
        loop {
            if at == self.unread.len() {
                match self.process.line_within(deadline.saturating_sub(start.elapsed())) {
                    Ok(line) => self.unread.push_back(parse(line)),
                    Err(why) => {
                        let unread =
                            String::from_iter(self.unread.iter().map(|(_, event)| format!("{event}\n")));
                        panic!(
                            "no {what} ({why}) from {}. Unread:\n{unread}{}",
                            self.ready,
                            self.process.errors()
                        );
                    }
                }
            }
            if wanted(&self.unread[at].1) {
                return self.unread.remove(at).expect("it was just read");
            }
            at += 1;
        }
    }

    /// Takes the oldest event that has all of these fields, and gives the time that it came too.
    #[track_caller]
    pub fn timed(&mut self, pattern: Value) -> (Instant, Value) {
        self.wait_until(&pattern.to_string(), |event| fits(event, &pattern))
    }

    /// Takes the oldest event that has all of these fields.
    #[track_caller]
    pub fn expect(&mut self, pattern: Value) -> Value {
        self.timed(pattern).1
    }

    /// Takes the oldest event of a kind.
    #[track_caller]
    pub fn wait(&mut self, kind: &str) -> Value {
        self.expect(json!({"event": kind}))
    }

    /// Sends a command, and takes the oldest event of a kind.
    #[track_caller]
    pub fn ask(&mut self, command: Value, kind: &str) -> Value {
        self.send(command);
        self.wait(kind)
    }

    /// Takes the oldest event of any kind, if one comes in time.
    pub fn next_within(&mut self, limit: Duration) -> Option<Value> {
        Some(self.unread.pop_front().or_else(|| self.process.line_within(limit).ok().map(parse))?.1)
    }

    /// Takes all the events of a kind that the node has sent up to now.
    #[track_caller]
    pub fn take(&mut self, kind: &str) -> Vec<Value> {
        // An event can be queued behind the first answer, but not behind the second.
        self.status();
        self.status();
        let (taken, rest): (VecDeque<_>, _) =
            self.unread.drain(..).partition(|(_, event)| event["event"] == kind);
        self.unread = rest;
        taken.into_iter().map(|(_, event)| event).collect()
    }

    /// Waits until the latest news of a player is that they have this status.
    #[track_caller]
    pub fn sees(&mut self, id: &str, status: &str) -> Value {
        self.status();
        let about = json!({"event": "player", "id": id});
        let latest = self.unread.iter().rposition(|(_, event)| fits(event, &about));
        let latest = latest.and_then(|at| self.unread.remove(at));
        self.unread.retain(|(_, event)| !fits(event, &about));
        let latest = latest.filter(|(_, event)| event["status"] == status);
        let latest =
            latest.unwrap_or_else(|| self.timed(json!({"event": "player", "id": id, "status": status})));
        // It stays, since it holds until there is other news.
        self.unread.retain(|(at, event)| *at > latest.0 || !fits(event, &about));
        self.unread.push_front(latest.clone());
        latest.1
    }

    /// Its `status` event.
    #[track_caller]
    pub fn status(&mut self) -> Value {
        self.ask(json!({"cmd": "status"}), "status")
    }

    /// Asks for its `class` event until `wanted` accepts that.
    #[track_caller]
    pub fn class_when(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.has_class();
        let mut class = Value::Null;
        until("the class is as wanted", || {
            class = self.ask(json!({"cmd": "class.show"}), "class");
            wanted(&class)
        });
        class
    }

    /// Waits until its player has been told of the class. That news stays unread.
    #[track_caller]
    pub fn has_class(&mut self) {
        if !std::mem::replace(&mut self.has_class, true) {
            let told = self.timed(json!({"event": "membership"}));
            self.unread.push_front(told);
        }
    }

    /// Waits until its player has that standing in the class.
    #[track_caller]
    pub fn stands(&mut self, standing: &str) -> Value {
        self.has_class = true;
        self.expect(json!({"event": "membership", "standing": standing}))
    }

    /// Waits for a match to end, and gives its outcome.
    #[track_caller]
    pub fn outcome(&mut self) -> Value {
        self.wait("ended")["outcome"].take()
    }

    /// Plays a few moves of 2048 and keeps the result. Gives the score, which is never 0.
    #[track_caller]
    pub fn finish_a_run(&mut self) -> Value {
        self.ask(json!({"cmd": "2048.new", "size": 4}), "2048");
        let mut directions = ["left", "down", "right", "up"].into_iter().cycle();
        while self.ask(json!({"cmd": "2048.move", "dir": directions.next()}), "2048")["score"] == 0 {}
        self.ask(json!({"cmd": "2048.finish"}), "2048")["score"].take()
    }

    /// Ends its stdin, and requires it to stop with success.
    #[track_caller]
    pub fn quit(self) {
        self.process.finish().ok();
    }
}

/// Waits until all these nodes have equal replicas, and gives the number of records.
#[track_caller]
pub fn converge<'a>(nodes: impl IntoIterator<Item = &'a mut Api>) -> u64 {
    let (mut nodes, mut records) = (Vec::from_iter(nodes), 0);
    until("all digests are equal", || {
        let first = nodes[0].status();
        records = first["records"].as_u64().unwrap_or(0);
        nodes[1..].iter_mut().all(|node| node.status()["digest"] == first["digest"])
    });
    records
}
