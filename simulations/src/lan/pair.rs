//! Two players in a match.

use serde_json::json;

use super::Api;

/// The two nodes of a match, by who moves first.
#[derive(Debug)]
pub struct Pair<'a> {
    /// Plays X.
    pub x: &'a mut Api,
    /// Plays O.
    pub o: &'a mut Api,
    moves: usize,
}

impl<'a> Pair<'a> {
    /// Tic-tac-toe moves with which X wins. It is decided from the fourth on, and not after two.
    pub const X_WINS: [usize; 5] = [0, 3, 1, 4, 2];

    /// Waits until one player sees the other, challenges, and accepts.
    #[track_caller]
    pub fn start(challenger: &'a mut Api, other: &'a mut Api, game: &str) -> Pair<'a> {
        challenger.sees(&other.id(), "online");
        challenger.send(json!({"cmd": "challenge", "to": other.id(), "game": game}));
        let invite = other.wait("invited")["invite"].take();
        other.send(json!({"cmd": "accept", "invite": invite}));
        Pair::started(challenger, other)
    }

    /// Waits until both have been told of a new match.
    #[track_caller]
    pub fn started(one: &'a mut Api, other: &'a mut Api) -> Pair<'a> {
        let new = json!({"event": "started", "resumed": false});
        let (ours, theirs) = (one.expect(new.clone()), other.expect(new));
        assert!(ours["match"] == theirs["match"] && ours["first"] != theirs["first"], "{ours} {theirs}");
        let (x, o) = if ours["first"] == true { (one, other) } else { (other, one) };
        x.wait("turn");
        Pair { x, o, moves: 0 }
    }

    /// Makes moves that don't end the match, and waits until each has reached the opponent.
    #[track_caller]
    pub fn play(&mut self, cells: &[usize]) {
        for cell in cells {
            self.mover().send(json!({"cmd": "move", "cell": cell}));
            self.moves += 1;
            let count = self.moves;
            self.mover().wait_until("turn", |event| {
                // A match that they watched has boards too.
                let board = event["board"].as_str().filter(|_| event["event"] == "turn");
                board.is_some_and(|board| board.matches(['X', 'O']).count() == count)
            });
        }
    }

    /// Whoever is to move.
    fn mover(&mut self) -> &mut Api {
        if self.moves.is_multiple_of(2) { self.x } else { self.o }
    }

    /// Makes the rest of [`Pair::X_WINS`], and requires that X wins and O loses.
    #[track_caller]
    pub fn play_out(mut self) -> Pair<'a> {
        self.play(&Pair::X_WINS[self.moves..4]);
        self.x.send(json!({"cmd": "move", "cell": Pair::X_WINS[4]}));
        assert_eq!([self.x.outcome(), self.o.outcome()], ["win", "loss"]);
        self
    }
}

/// Challenges a player who shows online, and requires to be told that there is no path: this cause,
/// and a cure with these words.
#[track_caller]
pub fn assert_no_path(challenger: &mut Api, other: &Api, cause: &str, cure: &str) {
    challenger.sees(&other.id(), "online");
    let declined =
        challenger.ask(json!({"cmd": "challenge", "to": other.id(), "game": "tictactoe"}), "declined");
    let told = challenger.wait("no_path");
    assert_eq!(
        [&declined["reason"], &told["cause"], &told["id"]],
        ["unreachable", cause, &other.id()],
        "{told}"
    );
    assert!(told["message"].as_str().is_some_and(|message| message.contains(cure)), "{told}");
}
