//! Damaged files and a full disk.

use std::fs;

use parlor_simulations::lan::{Machine, Pair, SmallDisk, converge};
use serde_json::json;

use crate::accounts::files;
use crate::league;

#[test]
fn a_damaged_replica_is_kept_and_refilled_and_accounts_are_untouched() {
    let (machine, keeper) = (Machine::local(), Machine::local());
    keeper.store(league(10));
    let mut peer = keeper.api(&[]);
    let arguments = ["--as", "An", "--peer", &peer.address()];
    let mut an = machine.player("An", &arguments[2..]);
    assert_eq!(converge([&mut an, &mut peer]), 56);
    let replica = machine.data().join("replica.redb");
    let accounts =
        || Vec::from_iter(files(&machine.data().join("accounts")).iter().map(|file| fs::read(file).unwrap()));
    let flip = |bytes: &mut Vec<u8>| {
        let names = Vec::from_iter((0..bytes.len() - 2).filter(|&at| bytes[at..].starts_with(b"bP7")));
        names.into_iter().for_each(|at| bytes[at + 2] ^= 1);
    };
    for damage in [Vec::clear, |bytes: &mut Vec<u8>| bytes.truncate(bytes.len() / 2), flip] {
        an.quit();
        let (mut bytes, before) = (fs::read(&replica).unwrap(), accounts());
        damage(&mut bytes);
        fs::write(&replica, &bytes).unwrap();
        machine.run(&["leaderboard"]).fails(1, "replica.redb is damaged");
        an = machine.api(&arguments);
        let warning = an.wait("warning")["message"].take();
        let (_, kept) = warning.as_str().unwrap().split_once("The damaged file is ").unwrap();
        assert!(fs::read(kept).unwrap() == bytes);
        assert_eq!(converge([&mut an, &mut peer]), 56);
        assert!(!before.is_empty() && accounts() == before);
    }
}

#[test]
fn a_damaged_account_is_named_and_left_as_it_is() {
    let machine = Machine::local();
    machine.create_bot("An");
    let [file] = &files(&machine.data().join("accounts"))[..] else { panic!("one file was expected") };
    let good = fs::read(file).unwrap();
    for bytes in [&good[..0], &good[..good.len() / 2]] {
        fs::write(file, bytes).unwrap();
        machine.run(&["api", "--as", "An"]).fails(1, "is damaged");
        machine.run(&["api"]).ok();
        assert_eq!(fs::read(file).unwrap(), bytes);
    }
}

#[test]
fn a_full_disk_is_named_and_nothing_is_lost_once_there_is_room() {
    let disk = SmallDisk::mounted();
    let (machine, other) = (Machine::local().with_data(disk.path().join("data")), Machine::local());
    disk.fill();
    machine.run(&["account", "create", "An", "--bot"]).fails(1, "The disk is full");
    disk.free();
    let mut an = machine.player("An", &[]);
    let mut binh = other.player("Binh", &["--peer", &an.address()]);
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);

    disk.fill();
    let export = disk.path().join("records").display().to_string();
    machine.run(&["export", &export]).fails(1, "The disk is full");
    // The replica has spare pages, and it takes a peer's records to use them up.
    let keeper = Machine::local();
    keeper.store(league(60));
    let first_id = machine.run(&["account", "list"]).ok();
    let ours = if first_id.contains(&pair.x.id()) { &mut *pair.x } else { &mut *pair.o };
    let peer = keeper.api(&["--peer", &ours.address()]);
    assert!(ours.wait("warning")["message"].to_string().contains("The disk is full"));
    ours.ask(json!({"cmd": "2048.new", "size": 4}), "2048");
    assert!(
        ours.ask(json!({"cmd": "2048.finish"}), "error")["message"].to_string().contains("The disk is full")
    );

    disk.free();
    ours.wait_until("recovery", |event| event["message"].to_string().contains("Saving works again"));
    ours.ask(json!({"cmd": "2048.finish"}), "2048");
    // Meeting again saves waiting for the next round of summaries.
    peer.quit();
    let mut peer = keeper.api(&["--peer", &ours.address()]);
    pair.play_out();
    let records = converge([&mut an, &mut binh, &mut peer]);
    an.quit();
    assert!(records > 1830);
    assert_eq!(machine.run(&["verify"]).ok(), format!("Records checked: {records} valid, 0 invalid.\n"));
}

#[test]
fn a_player_whose_disk_stays_full_has_not_left() {
    let disk = SmallDisk::mounted();
    let (machine, other) = (Machine::local().with_data(disk.path().join("data")), Machine::local());
    let mut an = machine.player("An", &[]);
    let mut binh = other.player("Binh", &["--peer", &an.address()]);
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    disk.fill();
    let keeper = Machine::local();
    keeper.store(league(60));
    let _peer = keeper.api(&["--peer", &an.address()]);
    assert!(an.wait("warning")["message"].to_string().contains("The disk is full"));
    let ended = binh.wait_out_countdown();
    assert_eq!([&ended["outcome"], &ended["cause"]], ["unfinished", "interrupted"]);
}
