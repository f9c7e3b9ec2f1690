//! Hosting browsers from the game.

use std::net::TcpStream;

use parlor_node::app::Place;

use super::rig::Rig;
use crate::qr::Qr;

fn sees_invitation(rig: &mut Rig) -> String {
    let door = rig.app.cx.door.clone().unwrap();
    rig.sees(&door.origin());
    for line in Qr::of(&door.address()).unwrap().lines() {
        rig.sees(&line);
    }
    door.origin().replace("http://", "")
}

#[test]
fn one_key_opens_the_door_which_stays_open_until_it_is_stopped() {
    let mut rig = Rig::in_lobby();
    assert!(rig.app.cx.door.is_none());
    rig.press("w");
    let address = sees_invitation(&mut rig);
    rig.press("c");
    rig.sees("The door is closed");
    rig.press("c⎋");
    rig.sees("Guests (0)");
    assert!(TcpStream::connect(&address).is_ok());
    rig.press("w");
    assert_eq!(sees_invitation(&mut rig), address);
    rig.press("s");
    rig.sees("Let phones join");
    assert!(rig.app.cx.door.is_none());
}

#[test]
fn the_projector_shows_how_to_join() {
    let mut rig = Rig::new();
    rig.app.cx.go(Place::Projector);
    rig.wait(1);
    rig.press("w");
    sees_invitation(&mut rig);
    rig.sees("Players (0)");
}

#[test]
fn a_game_that_was_started_offline_opens_no_door_unless_it_was_given_an_address() {
    let mut rig = Rig::new();
    rig.app.cx.node_state.offline = true;
    rig.app.cx.hosting.http = None;
    rig.press("w");
    rig.sees("--offline");
    assert!(rig.app.cx.door.is_none());
}

#[test]
fn the_hosts_page_can_stop_a_terminals_hosting() {
    let mut rig = Rig::in_lobby();
    rig.press("w");
    rig.app.cx.door.as_ref().unwrap().ask_to_stop();
    rig.wait(1);
    rig.sees("Let phones join");
}
