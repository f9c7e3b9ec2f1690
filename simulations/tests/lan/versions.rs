//! A machine that speaks another protocol.

use std::thread;

use parlor_simulations::lan::{Host, Lan, Terminal, until};

/// The flags of a probe by version 0.1.1, and by a node of protocol 100.
const OLDER: &str = r"\x00";
const NEWER: &str = r"\xc6";

/// Sends the second host one probe.
fn probe(from: &Host, flags: &str) {
    let packet = format!(r"parlor\x01{flags}\x6a\x8b{}", "7".repeat(32));
    from.run(&["bash", "-c", &format!("printf '{packet}' > /dev/udp/10.77.0.2/27275")]);
}

#[test]
fn the_lobby_and_a_script_are_told_which_machine_to_update() {
    let lan = Lan::new(2);
    let machine = lan.host(1).machine();
    let mut game = Terminal::start(&machine.command(&[]), &[]);
    game.register("An");
    until("the lobby names it", || {
        probe(lan.host(0), OLDER);
        game.screen().contents().contains("Parlor at 10.77.0.1 is too old")
    });
    drop(game);

    let (mut node, mut warnings) = (machine.api(&[]), Vec::new());
    until("there is a warning", || {
        probe(lan.host(0), NEWER);
        warnings = node.take("warning");
        !warnings.is_empty()
    });
    assert_eq!(
        warnings[0]["message"],
        "Parlor at 10.77.0.1 is too new to play with this one. Update it here."
    );
}

#[test]
fn the_doctor_names_it() {
    let lan = Lan::new(2);
    let machine = lan.host(1).machine();
    let report = thread::scope(|scope| {
        let doctor = scope.spawn(|| machine.run(&["doctor"]));
        until("the doctor is done", || {
            probe(lan.host(0), OLDER);
            doctor.is_finished()
        });
        doctor.join().expect("it ran")
    });
    assert!(report.stdout.contains("Parlor at 10.77.0.1 is too old"), "{report:?}");
}
