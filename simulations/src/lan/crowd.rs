//! A whole room of real nodes that play through churn, kills and partitions, and must then agree.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Api, DEADLINE, Lan, Machine, converge, until};

/// A player pauses this long for each node in the room, so that one computer can run them all.
const PAUSE_PER_NODE: Duration = Duration::from_millis(12);
const MATCHES_PER_RESTART: usize = 5;

/// What came of an [`evening`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Evening {
    /// From joining two islands that formed apart, until all replicas are equal and all lobbies full.
    pub merge: Duration,
    /// The same, after a partition that cut through live matches. It includes finishing those.
    pub heal: Duration,
    /// Matches that a player was told the result of.
    pub matches: usize,
    /// Nodes that quit, or were stopped or killed, and came back.
    pub restarts: usize,
    /// Records in every replica at the end.
    pub records: u64,
    /// The most memory that a node holds at the end, in bytes.
    pub memory: u64,
}

struct Player {
    name: String,
    machine: Machine,
    node: Api,
    /// Each other player's status.
    lobby: BTreeMap<String, String>,
    playing: bool,
    interrupted: bool,
    challenging: bool,
    turn: Option<String>,
    acts_at: Instant,
    /// The last outcome that it was told of, by match.
    told: BTreeMap<String, String>,
}

struct Crowd {
    players: Vec<Player>,
    random: ChaCha8Rng,
    restarts: usize,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

impl Player {
    fn arrive(machine: Machine, name: String) -> Player {
        let node = machine.player(&name, &[]);
        let (lobby, told, acts_at) = (BTreeMap::new(), BTreeMap::new(), Instant::now());
        Player {
            name,
            machine,
            node,
            lobby,
            playing: false,
            interrupted: false,
            challenging: false,
            turn: None,
            acts_at,
            told,
        }
    }

    fn hear(&mut self, event: &Value, open: bool) {
        match event["event"].as_str().unwrap_or_default() {
            "player" => drop(self.lobby.insert(text(&event["id"]), text(&event["status"]))),
            "invited" => {
                let answer = if open && !self.playing { "accept" } else { "decline" };
                self.node.send(json!({"cmd": answer, "invite": event["invite"]}));
            }
            "declined" | "error" => self.challenging = false,
            "started" => (self.playing, self.interrupted, self.challenging) = (true, false, false),
            "interrupted" => self.interrupted = true,
            "turn" => self.turn = Some(text(&event["board"])),
            "show" => self.node.send(json!({"cmd": "answer", "text": event["sequence"]})),
            "ended" => {
                // A later record can change an earlier match's outcome.
                let earlier = self.told.insert(text(&event["match"]), text(&event["outcome"]));
                if earlier.is_none() {
                    (self.playing, self.turn) = (false, None);
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, random: &mut ChaCha8Rng, open: bool) {
        if let Some(board) = self.turn.take() {
            let cell = board.match_indices('.').map(|(cell, _)| cell).choose(random);
            self.node.send(json!({"cmd": "move", "cell": cell}));
        } else if open && !self.playing && !self.challenging {
            let online = self.lobby.iter().filter(|(_, status)| *status == "online");
            if let Some((id, _)) = online.choose(random) {
                let game = if random.random_ratio(1, 5) { "memory" } else { "tictactoe" };
                self.node.send(json!({"cmd": "challenge", "to": id, "game": game}));
                self.challenging = true;
            }
        }
    }

    fn restart(&mut self, signal: &str) {
        self.node.process.signal(signal);
        assert_eq!(
            self.node.process.exit(),
            (signal != "KILL").then_some(0),
            "{}",
            self.node.process.errors()
        );
        while let Some(event) = self.node.next_within(DEADLINE) {
            if event["event"] == "ended" {
                self.hear(&event, false);
            }
        }
        self.node = self.machine.api(&["--as", &self.name]);
        (self.playing, self.challenging, self.turn) = (false, false, None);
        self.lobby.clear();
    }

    /// Requires that the board counts every result that this player was told of.
    fn check(&self, board: &[Value]) {
        let row = board.iter().find(|row| row["id"] == self.node.id()).unwrap_or(&Value::Null);
        for (outcome, column) in [("win", "wins"), ("draw", "draws"), ("loss", "losses")] {
            let told = self.told.values().filter(|told| *told == outcome).count() as u64;
            assert!(
                row[column].as_u64().unwrap_or(0) >= told,
                "{} was told of {told} {column}: {row}",
                self.name
            );
        }
    }
}

impl Crowd {
    /// Lets everyone hear their news and take their turn. New matches start only while `open`.
    fn step(&mut self, open: bool) {
        let pause = PAUSE_PER_NODE * self.players.len() as u32;
        for player in &mut self.players {
            while let Some(event) = player.node.next_within(Duration::ZERO) {
                player.hear(&event, open);
            }
            if Instant::now() >= player.acts_at {
                player.acts_at = Instant::now() + pause.mul_f64(self.random.random_range(0.5..1.5));
                player.act(&mut self.random, open);
            }
        }
    }

    fn matches(&self) -> usize {
        let told = self.players.iter().flat_map(|player| &player.told);
        BTreeMap::from_iter(told.filter(|(_, outcome)| *outcome != "aborted")).len()
    }

    /// Plays until that many more matches have ended, restarting a node now and then.
    fn play(&mut self, matches: usize) {
        let before = self.matches();
        for count in 0..matches {
            until("a match ends", || {
                self.step(true);
                self.matches() > before + count
            });
            if count % MATCHES_PER_RESTART == 0 {
                let at = self.random.random_range(0..self.players.len());
                self.players[at].restart(["KILL", "HUP", "KILL", "TERM"][self.restarts % 4]);
                self.restarts += 1;
            }
        }
    }

    fn finish_matches(&mut self) {
        until("every match has ended", || {
            self.step(false);
            self.players.iter().all(|player| !player.playing)
        });
    }

    /// Waits until everyone sees all the others free, and all replicas are equal.
    fn agree(&mut self) -> u64 {
        let others = self.players.len() - 1;
        until("every lobby is full", || {
            self.step(false);
            let online = |player: &Player| player.lobby.values().filter(|status| *status == "online").count();
            self.players.iter().all(|player| online(player) == others)
        });
        converge(self.players.iter_mut().map(|player| &mut player.node))
    }
}

/// Runs the evening on a LAN of `nodes` hosts, and panics if a result is lost or the nodes
/// disagree. `say` hears of each stage.
pub fn evening(nodes: usize, mut say: impl FnMut(&str)) -> Evening {
    let lan = Lan::new(nodes);
    let mut crowd = Crowd { players: Vec::new(), random: ChaCha8Rng::seed_from_u64(1), restarts: 0 };
    say("starting on two islands");
    lan.partition(0..nodes / 2);
    crowd.players.extend((0..nodes).map(|at| Player::arrive(lan.host(at).machine(), format!("P{at}"))));
    say("playing apart");
    crowd.play(nodes);
    crowd.finish_matches();
    let [left, right] = [0, nodes - 1].map(|at| crowd.players[at].node.status()["digest"].take());
    assert_ne!(left, right, "the islands weren't apart");

    say("joining the islands");
    lan.heal();
    let joined = Instant::now();
    crowd.agree();
    let merge = joined.elapsed();

    say("playing together");
    crowd.play(nodes);
    say("playing through a partition");
    lan.partition((0..nodes).step_by(3));
    // In a small room every match may span the cut, and then none can end before it heals.
    until("a match is interrupted", || {
        crowd.step(true);
        crowd.players.iter().any(|player| player.interrupted) || crowd.matches() > 4 * nodes
    });
    crowd.play(nodes / 10);
    say("healing");
    lan.heal();
    let healed = Instant::now();
    crowd.finish_matches();
    let records = crowd.agree();
    let heal = healed.elapsed();

    say("checking every board");
    crowd.step(false);
    let board = crowd.players[0].machine.board(&[]);
    for player in &crowd.players {
        assert_eq!(player.machine.board(&[]), board, "{}", player.name);
        player.machine.run(&["verify"]).ok();
        player.check(&board);
    }
    let memory = crowd.players.iter().map(|player| player.node.process.memory()).max().unwrap_or(0);
    Evening { merge, heal, matches: crowd.matches(), restarts: crowd.restarts, records, memory }
}
