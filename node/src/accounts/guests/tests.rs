use parlor_protocol::Name;
use parlor_protocol::engine::Command;

use std::net::{IpAddr, Ipv4Addr};

use tempfile::TempDir;

use super::*;
use crate::{Config, Folder, Node, RunningNode, accounts};

const HERE: Source = Source::Plain(IpAddr::V4(Ipv4Addr::new(10, 0, 0, 1)));
const THERE: Source = Source::Plain(IpAddr::V4(Ipv4Addr::new(10, 0, 0, 2)));

struct Host {
    guests: Guests,
    node: RunningNode,
    dir: TempDir,
}

impl Host {
    fn new() -> Host {
        Host::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(dir: TempDir) -> Host {
        let mut config = Config::new(Folder::lock(dir.path()).unwrap());
        config.offline = true;
        let node = Node::start(config).unwrap();
        let (guests, unreadable) = Guests::open(&node).unwrap();
        assert!(unreadable.is_empty(), "{unreadable:?}");
        Host { guests, node, dir }
    }

    fn restart(self) -> Host {
        let Host { guests, node, dir } = self;
        drop((guests, node));
        Host::in_folder(dir)
    }

    /// A guest whose profile is in the replica.
    fn join(&self, name: &str) -> (PlayerId, Pass) {
        let pass = Pass::random();
        let guest = self.guests.join(Name::new(name).unwrap(), &pass, HERE).unwrap();
        self.guests.session(&pass).unwrap().publish();
        (guest.account.player, pass)
    }

    fn keep(&self, pass: &Pass, password: &str) {
        self.guests.keep(&self.guests.session(pass).unwrap(), pass, &Password::new(password)).unwrap();
    }

    fn label(&self, player: PlayerId) -> Option<String> {
        self.node.query(move |replica| replica.label(player)).unwrap()
    }
}

#[test]
fn a_pass_opens_its_own_account_after_a_restart_and_no_other_does() {
    let host = Host::new();
    let (lan, pass) = host.join("Lan");
    let (namesake, _) = host.join("Lan");
    assert_ne!(lan, namesake);
    let host = host.restart();
    assert_eq!(host.guests.session(&pass).unwrap().account().player, lan);
    assert!(host.guests.session(&Pass::random()).is_err());
    assert!(accounts(host.dir.path()).unwrap().0.is_empty());
    assert!(host.label(lan).unwrap().starts_with("Lan#"));
}

#[test]
fn a_form_that_is_sent_twice_makes_one_account() {
    let host = Host::new();
    let (lan, pass) = host.join("Lan");
    assert_eq!(host.guests.join(Name::new("Lan").unwrap(), &pass, HERE).unwrap().account.player, lan);
    assert_eq!(host.guests.count(), 1);
}

#[test]
fn the_disk_holds_neither_the_pass_nor_the_key() {
    let host = Host::new();
    let (lan, pass) = host.join("Lan");
    let file = std::fs::read(host.dir.path().join(format!("guests/lan/accounts/{lan:.32}/guest"))).unwrap();
    let Command::SignIn(key, _) = host.guests.session(&pass).unwrap().sign_in_commands().remove(0) else {
        panic!("signing in begins with the key");
    };
    for secret in [*key.seed(), blake3::Hash::from_hex(pass.to_hex()).unwrap().into()] {
        assert!(!file.windows(32).any(|bytes| bytes == secret));
    }
}

#[test]
fn a_password_gives_more_passes_and_a_new_one_takes_them_back() {
    let host = Host::new();
    let (thao, phone) = host.join("PhươngThảo");
    assert_eq!(host.guests.kept(), []);
    host.keep(&phone, "Mật-khẩu-1");
    let host = host.restart();
    assert_eq!(host.guests.kept()[0].player, thao);
    assert!(host.guests.check_password(thao, &Password::new("Mật-khẩu-2")).is_err());
    host.guests.check_password(thao, &Password::new("Mật-khẩu-1")).unwrap();
    let laptop = host.guests.give_pass(thao, THERE).unwrap();
    assert!(host.guests.holder(&phone).is_some());
    host.keep(&laptop, "Mật-khẩu-2");
    assert_eq!(host.guests.holder(&phone), None);
    assert_eq!(host.guests.holder(&laptop).unwrap().account.player, thao);
}

#[test]
fn a_kept_account_exports_to_another_machine() {
    let (host, other) = (Host::new(), Host::new());
    let (lan, pass) = host.join("Lan");
    assert!(host.guests.session(&pass).unwrap().exported().is_err());
    host.keep(&pass, "Mật-khẩu-1");
    let file = other.dir.path().join("Lan.parlor");
    std::fs::write(&file, host.guests.session(&pass).unwrap().exported().unwrap()).unwrap();
    let session = Session::import(&other.node, &file, &Password::new("Mật-khẩu-1")).unwrap();
    assert_eq!(session.account().player, lan);
}

#[test]
fn only_a_guest_with_nothing_to_lose_is_cleared_and_only_after_30_days() {
    let host = Host::new();
    let (idle, idle_pass) = host.join("Idle");
    let (played, _) = host.join("Played");
    let (kept, kept_pass) = host.join("Kept");
    host.guests.note_played(played).unwrap();
    host.keep(&kept_pass, "Mật-khẩu-1");
    let host = host.restart();
    host.guests.clear_absent_at(wall_clock() + 30 * DAY).unwrap();
    assert_eq!(host.guests.count(), 3);
    host.guests.clear_absent_at(wall_clock() + 31 * DAY).unwrap();
    let host = host.restart();
    assert_eq!([idle, played, kept].map(|player| host.label(player).is_some()), [false, true, true]);
    assert_eq!((host.guests.count(), host.guests.holder(&idle_pass)), (2, None));
}

#[test]
fn a_removed_guest_who_has_played_can_be_let_back_in() {
    let host = Host::new();
    let (rude, _) = host.join("Rude");
    let (played, pass) = host.join("Played");
    host.guests.note_played(played).unwrap();
    host.guests.remove(rude).unwrap();
    host.guests.remove(played).unwrap();
    let host = host.restart();
    assert_eq!(host.label(rude), None);
    assert!(host.guests.holder(&pass).unwrap().removed);
    host.guests.readmit(played).unwrap();
    assert!(!host.guests.holder(&pass).unwrap().removed);
}

#[test]
fn a_pass_works_only_from_where_it_was_given_and_the_host_gives_another() {
    let host = Host::new();
    let (lan, pass) = host.join("Lan");
    let host = host.restart();
    let elsewhere = Recognised::Elsewhere(host.guests.get(lan).unwrap());
    let worth = [HERE, THERE, Source::Https].map(|source| host.guests.recognise(&pass, source));
    assert_eq!(worth, [Recognised::Valid, elsewhere.clone(), elsewhere]);
    assert_eq!(host.guests.renew(&pass, THERE).unwrap(), None);
    let second = host.guests.give_pass(lan, THERE).unwrap();
    assert_eq!(host.guests.recognise(&second, THERE), Recognised::Valid);
    assert_eq!(host.guests.session(&second).unwrap().account().player, lan);
}

#[test]
fn a_damaged_spare_key_loses_no_account_whose_browser_comes_back() {
    let host = Host::new();
    let (lan, pass) = host.join("Lan");
    std::fs::write(host.dir.path().join("guests/lan/spare-key"), "rubbish").unwrap();
    let host = host.restart();
    assert!(!host.guests.known(lan).unwrap().unwrap().can_be_let_back);
    host.guests.session(&pass).unwrap();
    assert!(host.guests.give_pass(lan, THERE).is_ok());
}

#[test]
fn a_guest_is_found_by_their_whole_name_however_it_is_typed() {
    let host = Host::new();
    host.join("PhươngThảo");
    let found =
        ["phuong thao", "PHƯƠNG THẢO", "Thảo", "", "#"].map(|typed| host.guests.named(typed).unwrap().len());
    assert_eq!(found, [1, 1, 0, 0, 0]);
    host.join("NguyễnThịPhươngT");
    assert_eq!(host.guests.named("Nguyen Thi Phuong Thao").unwrap().len(), 1);
}
