//! Browsers that are slow, silent or deaf.

use std::io::Write;
use std::thread;
use std::time::{Duration, Instant};

use parlor_simulations::lan::{DEADLINE, Pair};
use parlor_simulations::web::{Socket, Table};
use tungstenite::Message;

use crate::open_host;

/// Asks for view after view, within the rate, and reads none. Gives whether the host closes the socket.
fn ask_and_never_read(mut socket: Socket) -> bool {
    let start = Instant::now();
    let mut paths = ["/account", "/"].into_iter().cycle().take_while(|_| start.elapsed() < DEADLINE);
    paths.any(|path| {
        thread::sleep(Duration::from_millis(25));
        socket.send(Message::text(format!(r#"{{"do": {{"go": "{path}"}}}}"#))).is_err()
    })
}

#[test]
fn they_are_closed_and_hold_up_no_match() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    let form = an.browser.form("/join", &[("name", "Chi")]).text();
    let [mut mute, mut in_headers, mut in_body] = [0, 40, form.len() - 1].map(|sent| {
        let mut wire = an.browser.connect();
        wire.write_all(&form.as_bytes()[..sent]).unwrap();
        wire
    });
    // These are tabs of the players themselves, whose threads draw the match too.
    let mut silent = binh.browser.open("/");
    silent.freeze();
    let deaf = an.browser.socket("/");
    let deaf = thread::spawn(move || ask_and_never_read(deaf));

    loop {
        let mut table = Table::start(&mut an, &mut binh, "tictactoe");
        table.play(&Pair::X_WINS);
        table.waiter.wait("You win!");
        if deaf.is_finished() {
            break;
        }
        // A player is shown at most two challenges a second from one other.
        thread::sleep(Duration::from_millis(500));
    }
    assert!(deaf.join().unwrap());
    silent.wait_closed();
    assert!(!mute.rest().contains("200 OK") && !in_headers.rest().contains("200 OK"));
    assert!(in_body.rest().starts_with("HTTP/1.1 408"));
}
