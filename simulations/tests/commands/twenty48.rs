//! 2048 through the API.

use parlor_simulations::lan::{Api, Machine, converge, until};
use serde_json::{Value, json};

fn ask(node: &mut Api, command: &str) -> Value {
    node.ask(json!({"cmd": command}), "2048")
}

fn slide(node: &mut Api, direction: &str) -> Value {
    node.ask(json!({"cmd": "2048.move", "dir": direction}), "2048")
}

/// Makes that many moves, and gives the event of the last.
fn play(node: &mut Api, count: usize) -> Value {
    let events = ["left", "down", "right", "up"].into_iter().cycle().map(|direction| slide(node, direction));
    events.take(4 * count).filter(|event| event["moved"] == true).nth(count - 1).expect("a move is left")
}

fn position(event: &Value) -> [&Value; 3] {
    [&event["board"], &event["score"], &event["steps"]]
}

#[test]
fn undo_and_redo_walk_the_game_and_say_when_there_is_no_more() {
    let machine = Machine::local();
    let mut node = machine.api(&["--offline"]);
    let start = node.ask(json!({"cmd": "2048.new", "size": 10, "undo": true}), "2048");
    assert_eq!(start["board"].as_array().unwrap().len(), 10);
    assert_eq!(ask(&mut node, "2048.undo")["moved"], false);
    let moved = play(&mut node, 1);
    let [row, column, value] = [0, 1, 2].map(|at| moved["spawned"][at].as_u64().unwrap() as usize);
    assert_eq!(moved["board"][row][column], value);
    assert_eq!(position(&ask(&mut node, "2048.undo")), position(&start));
    assert_eq!(position(&ask(&mut node, "2048.redo")), position(&moved));
    assert_eq!(ask(&mut node, "2048.redo")["moved"], false);

    node.ask(json!({"cmd": "2048.new", "size": 4}), "2048");
    let moved = play(&mut node, 1);
    let refused = ask(&mut node, "2048.undo");
    assert!(refused["moved"] == false && position(&refused) == position(&moved), "undo is off by default");
}

#[test]
fn a_study_follows_the_rules_takes_hints_and_is_never_ranked() {
    let machine = Machine::local();
    let mut node = machine.player("An", &["--offline"]);
    let board = json!([[2, 4, 8, 0], [4, 8, 16, 0], [8, 16, 32, 0], [16, 32, 64, 0]]);
    assert_eq!(node.ask(json!({"cmd": "2048.new", "board": board}), "2048")["board"], board);
    let blocked = slide(&mut node, "left");
    assert!(
        blocked["moved"] == false && blocked["spawned"].is_null() && blocked["over"] == false,
        "{blocked}"
    );
    assert_eq!(node.ask(json!({"cmd": "2048.hint"}), "hint")["dir"], "right", "the only move");

    let board = json!([[2, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 64], [16, 16, 8, 16]]);
    node.ask(json!({"cmd": "2048.new", "board": board}), "2048");
    let last = slide(&mut node, "left");
    assert!(last["score"] == 32 && last["board"][3][0] == 32 && last["over"] == true, "{last}");
    ask(&mut node, "2048.finish");
    assert!(machine.board(&["--game", "2048"]).is_empty());
    node.ask(json!({"cmd": "2048.finish"}), "error");
}

#[test]
fn the_score_shown_is_the_score_that_every_peer_ranks() {
    let (here, there) = (Machine::local(), Machine::local());
    let mut node = here.player("An", &[]);
    let mut peer = there.api(&["--peer", &node.address()]);
    let mut finish = |size: u8, moves, hint| {
        node.ask(json!({"cmd": "2048.new", "size": size}), "2048");
        let shown = play(&mut node, moves);
        if hint {
            node.ask(json!({"cmd": "2048.hint"}), "hint");
        }
        assert_eq!(position(&ask(&mut node, "2048.finish")), position(&shown));
        json!({"rank": 1, "id": node.id(), "name": "An", "score": shown["score"], "size": size, "steps": moves, "assisted": hint})
    };
    let (best, fair, _) = (finish(6, 300, true), finish(5, 60, false), finish(5, 2, false));
    converge([&mut node, &mut peer]);
    assert_eq!(there.board(&["--game", "2048"]), [best]);
    assert_eq!(there.board(&["--game", "2048", "--unassisted"]), std::slice::from_ref(&fair));
    assert_eq!(there.board(&["--game", "2048", "--size", "5"]), [fair]);
}

#[test]
fn a_game_outlasts_every_way_of_stopping() {
    let machine = Machine::local();
    let mut node = machine.player("An", &["--offline"]);
    node.ask(json!({"cmd": "2048.new", "size": 8, "undo": true}), "2048");
    for signal in [None, Some("HUP"), Some("TERM"), Some("KILL")] {
        let last = play(&mut node, 20);
        match signal {
            None => node.process.close_stdin(),
            Some("KILL") => {
                // A kill may cost the last second, so wait until a copy of the disk has it all.
                until("the game has saved itself", || {
                    let copy = Machine::local();
                    copy.clone_from(&machine);
                    position(&ask(&mut copy.api(&["--as", "An", "--offline"]), "2048.redo"))
                        == position(&last)
                });
                node.process.signal("KILL");
            }
            Some(signal) => node.process.signal(signal),
        }
        node.process.exit();
        node = machine.api(&["--as", "An", "--offline"]);
        assert_eq!(position(&ask(&mut node, "2048.undo")), position(&last), "after {signal:?}");
    }
}
