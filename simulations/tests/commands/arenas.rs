//! Quick pairing, arenas and rulings through the JSON API, and a tournament's spreadsheet.

use parlor_simulations::lan::{Api, Machine};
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
    let table = organiser
        .expect(json!({"event": "tournament", "tournament": id, "rounds": [], "takes_rulings": true}));
    assert_eq!(table["waiting_for"].as_array().map(Vec::len), Some(2));
    for (undo, points) in [(false, 1), (true, 0)] {
        organiser.send(json!({"cmd": "tournament.walkover", "tournament": id, "player": "B0", "undo": undo}));
        assert_eq!(organiser.wait("tournament")["standings"][0]["points"], points);
    }
}
