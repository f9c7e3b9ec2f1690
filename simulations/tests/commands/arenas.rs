//! Quick pairing, arenas and rulings through the JSON API, and a tournament's spreadsheet.

use parlor_simulations::lan::{Api, Machine, Pair, until};
use serde_json::{Value, json};

use crate::two_players;

fn about(cmd: &str, id: &Value) -> Value {
    json!({"cmd": format!("tournament.{cmd}"), "tournament": id})
}

/// Plays the match that is about to start, which whoever moves first wins. Gives both `ended` events.
fn play(one: &mut Api, other: &mut Api) -> [Value; 2] {
    let is_first = one.wait("started")["first"] == true;
    other.wait("started");
    let seats = if is_first { [&mut *one, &mut *other] } else { [&mut *other, &mut *one] };
    for (turn, cell) in [0, 3, 1, 4, 2].into_iter().enumerate() {
        seats[turn % 2].wait("turn");
        seats[turn % 2].send(json!({"cmd": "move", "cell": cell}));
    }
    [one.wait("ended"), other.wait("ended")]
}

#[test]
fn two_who_seek_play_and_their_rematch_has_a_running_score() {
    let (_machines, mut an, mut binh) = two_players();
    an.ask(json!({"cmd": "seek", "game": "caro"}), "seeking");
    an.send(json!({"cmd": "withdraw"}));
    an.expect(json!({"event": "seeking", "on": false}));
    for node in [&mut an, &mut binh] {
        node.send(json!({"cmd": "seek", "game": "tictactoe"}));
    }
    let [first, _] = play(&mut an, &mut binh);
    assert_eq!((&first["cause"], &first["score"]), (&json!("played_out"), &Value::Null));
    for node in [&mut an, &mut binh] {
        node.send(json!({"cmd": "rematch"}));
    }
    assert_eq!(play(&mut an, &mut binh)[0]["score"], json!([1, 1]));
}

#[test]
fn an_arena_is_ended_early_and_its_table_goes_out_by_name() {
    let (machines, mut an, mut binh) = two_players();
    let open = |minutes| json!({"cmd": "tournament.open", "game": "tictactoe", "format": "arena", "name": "Cúp Mùa Thu", "minutes": minutes});
    for minutes in [-1.0, 0.0, 181.0, 1e300] {
        assert!(an.ask(open(minutes), "error")["message"].to_string().contains("180 minutes"));
    }
    an.send(open(5.0));
    let opening = binh.wait_until("an opening", |event| event["open"][0].is_object()).1["open"][0].take();
    assert_eq!((&opening["name"], &opening["minutes"]), (&json!("Cúp Mùa Thu"), &json!(5.0)));
    let id = &opening["tournament"];
    an.send(about("join", id));
    binh.send(about("join", id));
    an.wait_until("two entrants", |event| event["open"][0]["entrants"][1].is_string());
    an.send(json!({"cmd": "tournament.start"}));
    let winner = if play(&mut an, &mut binh)[0]["outcome"] == "win" { an.id() } else { binh.id() };
    assert!(binh.ask(about("end", id), "error")["message"].to_string().contains("organiser"));
    an.send(about("end", id));
    for node in [&mut an, &mut binh] {
        let table =
            node.expect(json!({"event": "tournament", "over": true, "closed": true, "champion": winner}));
        assert_eq!((&table["standings"][0]["points"], &table["rounds"]), (&json!(2), &json!([])));
    }

    let print = |arguments: &[&str]| machines[1].run(&[arguments, &["--format", "json"]].concat());
    let rows = |arguments: &[&str]| serde_json::from_str::<Vec<Value>>(&print(arguments).ok()).unwrap();
    for typed in ["Cúp Mùa Thu", " cup  MUA thu", id.as_str().unwrap(), &id.as_str().unwrap()[..8]] {
        let table = rows(&["leaderboard", "--tournament", typed]);
        assert_eq!(Vec::from_iter(table.iter().map(|row| &row["points"])), [2, 0], "{typed}");
        assert_eq!(rows(&["results", "--tournament", typed]).len(), 1);
    }
    let mixed = json!({"cmd": "results", "tournament": id, "game": "caro"});
    assert!(an.ask(mixed, "error")["message"].to_string().contains("can't be used with `game`"));
    print(&["leaderboard", "--tournament", "Cúp"]).fails(1, "no tournament called Cúp");
    assert_eq!(
        an.ask(json!({"cmd": "leaderboard", "tournament": "cúp mùa thu"}), "leaderboard")["rows"][0]["id"],
        winner
    );
}

#[test]
fn an_organiser_who_restarts_has_their_tournament_back_and_can_follow_it_lightly() {
    let (laptop, lab) = (Machine::local(), Machine::local());
    let names = lab.create_bots(3);
    let mut bots = lab.api(&Vec::from_iter(names.iter().map(String::as_str)));
    let near = ["--peer", &bots.address()];
    let mut organiser = laptop.player("Giang", &near);
    organiser.send(json!({"cmd": "tournament.open", "game": "caro", "format": "round_robin"}));
    let id =
        bots.wait_until("an opening", |event| event["open"][0].is_object()).1["open"][0]["tournament"].take();
    drop(organiser);
    for name in ["B0", "B1", "B2"] {
        bots.send(json!({"cmd": "tournament.join", "tournament": id, "as": name}));
    }
    let mut organiser = laptop.api(&[&["--as", "Giang"], &near[..]].concat());
    organiser.wait_until("the entries", |event| event["open"][0]["entrants"][2].is_string());
    organiser.send(json!({"cmd": "tournament.rounds", "on": false}));
    organiser.send(json!({"cmd": "tournament.start"}));
    let table = organiser.expect(json!({"event": "tournament", "tournament": id, "rounds": []}));
    assert_eq!(table["waiting_for"].as_array().map(Vec::len), Some(2));
    for (undo, points) in [(false, 1), (true, 0)] {
        organiser.send(json!({"cmd": "tournament.walkover", "tournament": id, "player": "B0", "undo": undo}));
        assert_eq!(organiser.wait("tournament")["standings"][0]["points"], points);
    }
}

/// Opens a tournament of tic-tac-toe, and gives its id.
fn open(organiser: &mut Api, format: &str, name: &str) -> Value {
    organiser.send(json!({"cmd": "tournament.open", "game": "tictactoe", "format": format, "name": name}));
    let is_ours = |event: &Value| event["open"].as_array()?.iter().find(|it| it["name"] == name).cloned();
    let event = organiser.wait_until("our opening", |event| is_ours(event).is_some()).1;
    is_ours(&event).unwrap_or_default()["tournament"].take()
}

/// Starts it once it has that many entrants.
fn start(organiser: &mut Api, entrants: usize) {
    organiser.wait_until("the entries", |event| event["open"][0]["entrants"][entrants - 1].is_string());
    organiser.send(json!({"cmd": "tournament.start"}));
}

/// Giang, and a node of three players who have entered what Giang has opened and started.
fn started(format: &str) -> ([Machine; 2], Api, Api, Value) {
    let (laptop, lab) = (Machine::local(), Machine::local());
    let names = lab.create_bots(3);
    let mut three = lab.api(&Vec::from_iter(names.iter().map(String::as_str)));
    let mut organiser = laptop.player("Giang", &["--peer", &three.address()]);
    let id = open(&mut organiser, format, "Cup");
    for name in ["B0", "B1", "B2"] {
        three.wait_until("the opening", |event| event["as"] == name && event["open"][0].is_object());
        three.send(json!({"cmd": "tournament.join", "tournament": id, "as": name}));
    }
    start(&mut organiser, 3);
    ([laptop, lab], organiser, three, id)
}

#[test]
fn an_arenas_entrant_pauses_is_removed_and_is_let_back() {
    let (_machines, mut organiser, mut three, id) = started("arena");
    let has_part = |three: &mut Api, part: &str| {
        three.wait_until(part, |event| {
            assert!(event["event"] != "arenas" || event["as"].is_string(), "whose is {event}?");
            event["as"] == "B0" && event["running"][0]["part"] == part
        });
    };
    has_part(&mut three, "playing");
    three.send(json!({"cmd": "tournament.pause", "tournament": id, "as": "B0"}));
    has_part(&mut three, "paused");
    organiser.wait_until("the table", |event| event["standings"][2].is_object());
    for (undo, part) in [(false, "barred"), (true, "outside")] {
        organiser.send(json!({"cmd": "tournament.remove", "tournament": id, "player": "B0", "undo": undo}));
        has_part(&mut three, part);
    }
}

#[test]
fn most_of_the_entrants_give_a_walkover_with_the_organiser_gone() {
    let (_machines, organiser, mut three, id) = started("round_robin");
    for name in ["B1", "B2"] {
        three.expect(json!({"event": "tournament", "as": name}));
    }
    drop(organiser);
    for name in ["B1", "B2"] {
        three.send(json!({"cmd": "tournament.vote", "tournament": id, "player": "B0", "as": name}));
    }
    three.wait_until("the walkover", |event| {
        (0..3).map(|at| &event["standings"][at]).any(|row| row["name"] == "B0" && row["losses"] == 1)
    });
}

#[test]
fn the_winner_and_a_spectator_are_told_that_the_loser_resigned() {
    let (_machines, mut an, mut binh) = two_players();
    let desk = Machine::local();
    let mut chi = desk.player("Chi", &["--peer", &an.address()]);
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    chi.sees(&an.id(), "playing");
    let watched = chi.ask(json!({"cmd": "watch", "player": "An"}), "watching");
    assert!(watched["ms"].as_u64().is_some_and(|ms| ms <= 30_000), "{watched}");
    an.send(json!({"cmd": "resign"}));
    binh.expect(json!({"event": "ended", "cause": "opponent_resigned"}));
    chi.expect(json!({"event": "watching", "over": true, "cause": "resigned"}));
}

#[test]
fn a_bot_in_an_arena_enters_nothing_else_until_that_ends() {
    let (_machines, mut an, mut binh) = two_players();
    let lab = Machine::local();
    lab.create_bots(2);
    let _bots = lab.start(&["bot", "--as", "B0", "--as", "B1", "--tournaments", "--peer", &an.address()]);
    let id = open(&mut an, "arena", "Teacher's");
    start(&mut an, 2);
    let played =
        |row: &Value| ["wins", "draws", "losses"].iter().filter_map(|it| row[it].as_u64()).sum::<u64>();
    an.wait_until("all their meetings", |event| played(&event["standings"][0]) == 10);
    open(&mut binh, "arena", "Student's");
    // A challenge carries its sender's opening, so a bot that answers it has seen that.
    until("a bot accepts", || {
        binh.send(json!({"cmd": "challenge", "to": "B0", "game": "caro"}));
        let is_answer =
            |event: &Value| ["started", "declined", "error"].iter().any(|it| event["event"] == *it);
        binh.wait_until("an answer", is_answer).1["event"] == "started"
    });
    binh.ask(json!({"cmd": "resign"}), "ended");
    assert_eq!(binh.ask(json!({"cmd": "tournament.list"}), "tournaments")["open"][0]["entrants"], json!([]));
    an.send(about("end", &id));
    binh.wait_until("their entries", |event| event["open"][0]["entrants"][1].is_string());
}
