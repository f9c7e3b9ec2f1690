//! Data folders and exports that the release has just written, and ours in its hands.

use parlor_simulations::lan::{Machine, Pair, converge};
use serde_json::{Value, json};

use crate::mixed::{Place, restart};

/// Gives An a match, a run of 2048 and a game in progress, and gives that game's board.
fn play_a_little(machine: &Machine, place: Place) -> Value {
    let mut other = Machine::local().with_release();
    other.set_secret("bí mật");
    let mut an = machine.api(&[&["--as", "An"], place.arguments()].concat());
    let mut binh = other.player("Bình", &[&["--peer", &an.address()], place.arguments()].concat());
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    an.finish_a_run();
    converge([&mut an, &mut binh]);
    let board = an.ask(json!({"cmd": "2048.new", "size": 5}), "2048")["board"].take();
    an.quit();
    board
}

fn with_an(mut machine: Machine) -> Machine {
    machine.set_secret("bí mật");
    machine.create_bot("An");
    machine
}

fn boards(machine: &Machine, place: Place) -> [Vec<Value>; 2] {
    ["all", "2048"].map(|game| machine.plain_board(&[&["--game", game], place.arguments()].concat()))
}

fn saved_board(machine: &Machine) -> Value {
    let mut an = machine.api(&["--as", "An", "--offline"]);
    let board = an.ask(json!({"cmd": "2048.redo"}), "2048")["board"].take();
    assert_eq!(an.take("warning"), [] as [Value; 0]);
    an.quit();
    board
}

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn a_data_folder_passes_between_the_versions_whole() {
    let old = with_an(Machine::local().with_release());
    play_a_little(&old, Place::Room);
    let game = play_a_little(&old, Place::OpenLan);
    let state = |machine: &Machine| {
        let printed =
            [["account", "list"], ["verify", "--offline"]].map(|command| machine.run(&command).ok());
        (printed, boards(machine, Place::OpenLan), boards(machine, Place::Room), saved_board(machine))
    };
    let before = state(&old);
    assert_eq!(before.3, game);
    let new = old.upgraded();
    assert_eq!(state(&new), before);

    // A folder on a stick or a share goes on to a machine that hasn't been updated.
    new.run(&["account", "delete", "An", "--yes"]).ok();
    new.create_bot("An");
    play_a_little(&new, Place::OpenLan);
    let after = state(&new);
    assert_eq!(state(&new.with_release()), after);
}

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn a_match_that_the_release_began_ends_after_an_update() {
    let (here, there) = (Machine::local().with_release(), Machine::local().with_release());
    let mut binh = there.player("Bình", &[]);
    let mut an = here.player("An", &["--peer", &binh.address()]);
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    let (here, address) = (here.upgraded(), binh.address());
    restart(&mut an, &mut binh, || here.api(&["--as", "An", "--peer", &address]));
    binh.send(json!({"cmd": "resign"}));
    assert_eq!([an.outcome(), binh.outcome()], ["win", "loss"]);
}

fn exports_carry_over(from: Machine, to: fn() -> Machine) {
    let from = with_an(from);
    let game = play_a_little(&from, Place::OpenLan);
    let expected = boards(&from, Place::OpenLan);
    assert_eq!([expected[0].len(), expected[1].len()], [2, 1]);
    let [records, account] = ["records.txt", "An.parlor"].map(|name| from.home().join(name));
    let [records, account] = [records.to_string_lossy(), account.to_string_lossy()];
    from.run(&["export", &records]).ok();
    from.run(&["account", "export", "An", &account]).ok();

    let by_records = to();
    by_records.run(&["import", &records]).ok();
    assert_eq!(boards(&by_records, Place::OpenLan), expected);
    let by_account = to();
    by_account.run(&["account", "import", &account]).ok();
    assert_eq!(boards(&by_account, Place::OpenLan), expected);
    assert_eq!(saved_board(&by_account), game);
}

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn the_releases_exports_import_here() {
    exports_carry_over(Machine::local().with_release(), Machine::local);
}

#[test]
#[ignore = "needs a release: run scripts/check-release.sh"]
fn our_exports_import_into_the_release() {
    exports_carry_over(Machine::local(), || Machine::local().with_release());
}
