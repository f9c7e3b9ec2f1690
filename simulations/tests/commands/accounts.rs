//! The life of an account, on the command line.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use parlor_node::{Config, Folder, Node, Password, Session};
use parlor_simulations::lan::{Finished, Machine, PASSWORD, Pair, Process, Terminal, converge};
use serde_json::json;

use crate::{league, two_players};

fn with_password(machine: &Machine, password: &str, arguments: &[&str]) -> Finished {
    let mut command = machine.command(arguments);
    command.env("PARLOR_PASSWORD", password).env("PARLOR_NEW_PASSWORD", "Another-2");
    Process::start(command).finish()
}

pub(crate) fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().expect("the folder exists").flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn names_and_passwords_follow_the_rules() {
    let machine = Machine::local();
    machine.store(league(1));
    assert!(machine.run(&["account", "create", "Thư"]).ok().contains("can't be recovered"));
    for (name, why) in
        [("THU\u{31b}", "taken"), ("p0", "taken"), ("A B", "spaces"), ("A-B", "\"-\""), ("", "1 to 16")]
    {
        machine.run(&["account", "create", name]).fails(1, why);
    }
    with_password(&machine, "lowercase", &["account", "create", "An"])
        .fails(1, "upper-case letter, a digit, a symbol");
    let mut unasked = machine.command(&["account", "create", "An"]);
    unasked.env_remove("PARLOR_PASSWORD");
    Process::start(unasked).finish().fails(1, "Set PARLOR_PASSWORD");
    let list = machine.run(&["account", "list"]).ok();
    assert!(list.starts_with("Thư ") && list.contains("person") && list.lines().count() == 1, "{list}");
    for program in ["api", "bot"] {
        machine.run(&[program, "--as", "Thư"]).fails(1, "only as bots");
        machine.run(&[program, "--as", "An"]).fails(1, "no account An");
    }
}

#[test]
fn a_changed_password_replaces_the_old_and_is_in_no_file() {
    let machine = Machine::local();
    machine.create_bot("An");
    with_password(&machine, "Wrong-one-1", &["account", "passwd", "An"]).fails(1, "Wrong password");
    with_password(&machine, PASSWORD, &["account", "passwd", "An"]).ok();
    machine.run(&["api", "--as", "An"]).fails(1, "Wrong password");
    with_password(&machine, "Another-2", &["api", "--as", "An"]).ok();
    for file in files(machine.data()) {
        let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
        assert!(!text.contains("Another-2") && !text.contains(PASSWORD), "{file:?}");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
}

#[test]
fn an_exported_account_is_the_same_player_elsewhere() {
    let ([old, _other], mut an, mut binh) = two_players();
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    let (id, score) = (an.id(), an.finish_a_run());
    let game = an.ask(json!({"cmd": "2048.new", "size": 7}), "2048")["board"].take();
    an.quit();
    let file = old.home().join("an.parlor").display().to_string();
    old.run(&["account", "export", "An", &file]).ok();
    old.run(&["account", "export", "An", &file]).fails(1, "already exists");

    let new = Machine::local();
    with_password(&new, "Wrong-one-1", &["account", "import", &file]).fails(1, "Wrong password");
    new.run(&["import", &file]).fails(1, "parlor account import");
    let mut bytes = std::fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(new.home().join("flipped"), bytes).unwrap();
    new.run(&["account", "import", "flipped"]).fails(1, "damaged");
    new.run(&["account", "import", &file]).ok();
    new.run(&["account", "import", &file]).fails(1, "already on this machine");
    assert_eq!(new.board(&[]), old.board(&[]));
    assert_eq!(new.board(&["--game", "2048"])[0]["score"], score);
    let mut an = new.api(&["--as", "An", "--offline"]);
    assert_eq!(an.id(), id);
    assert_eq!(an.ask(json!({"cmd": "2048.redo"}), "2048")["board"], game);
}

#[test]
fn an_exported_account_may_have_blank_lines_on_top_but_not_be_utf_16() {
    let (old, new) = (Machine::local(), Machine::local());
    old.create_bot("An");
    old.run(&["account", "export", "An", "An.parlor"]).ok();
    let bytes = std::fs::read(old.home().join("An.parlor")).unwrap();
    let as_text = format!("\u{feff}{}", String::from_utf8_lossy(&bytes));
    let wide = Vec::from_iter(as_text.encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(new.home().join("wide"), wide).unwrap();
    new.run(&["account", "import", "wide"]).fails(1, "wide is UTF-16 text");
    std::fs::write(new.home().join("spaced"), [b"\r\n\n", &bytes[..]].concat()).unwrap();
    new.run(&["account", "import", "spaced"]).ok();
    assert_eq!(new.run(&["account", "list"]).ok(), old.run(&["account", "list"]).ok());
}

#[test]
fn names_that_look_alike_are_tagged_in_the_lobby_and_at_sign_in() {
    let (here, there) = (Machine::local(), Machine::local());
    let mut first = here.player("Hòa", &[]);
    let second = there.player("Hoà", &["--peer", &first.address()]);
    let label = format!("Hoà#{:.4}", second.id());
    first.wait_until("a tag", |event| event["name"].as_str().is_some_and(|name| name.starts_with(&label)));

    let machine = Machine::local();
    machine.create_bot("Đức");
    machine.create_bot("\u{d0}ức");
    let mut terminal = Terminal::start(&machine.command(&["--offline"]), &[]);
    terminal.sees("Sign in");
    terminal.press("\r", "Đức#");
    terminal.sees("\u{d0}ức#");
}

#[test]
fn a_reset_and_a_deletion_reach_a_peer_that_was_away() {
    let ([here, away], mut an, mut binh) = two_players();
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    an.finish_a_run();
    converge([&mut an, &mut binh]);
    let (player, their_id) = (an.id().parse().unwrap(), binh.id());
    an.quit();
    binh.quit();
    let meet = || {
        let mut stale = away.api(&[]);
        converge([&mut here.api(&["--peer", &stale.address()]), &mut stale]);
    };
    let (mut before, runs) = (away.board(&[]), away.board(&["--game", "2048"]));
    assert_eq!((before.len(), runs.len()), (2, 1));

    // Only the screens offer a reset, so this does what they do.
    let mut config = Config::new(Folder::lock(here.data()).unwrap());
    config.offline = true;
    let node = Node::start(config).unwrap();
    Session::unlock(&node, player, &Password::new(PASSWORD)).unwrap().reset_achievements().unwrap();
    node.stop().unwrap();
    meet();
    for machine in [&here, &away] {
        assert!(machine.board(&["--game", "2048"]).is_empty());
        assert_eq!(machine.board(&[]), before);
    }

    here.run(&["account", "export", "An", "backup"]).ok();
    here.run(&["account", "delete", "An"]).fails(1, "Nothing was deleted");
    here.run(&["account", "delete", "An", "--yes"]).ok();
    assert_eq!(here.run(&["account", "list"]).ok(), "");
    meet();
    before.retain(|row| row["id"] == their_id);
    before[0]["rank"] = 1.into();
    assert_eq!([here.board(&[]), away.board(&[])], [before.clone(), before]);
    here.run(&["account", "import", "backup"]).fails(1, "was deleted");
    away.create_bot("An");
}
