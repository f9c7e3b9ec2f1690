//! Makes the README's picture of phones, by playing in Chromium on a sealed LAN. It needs ImageMagick,
//! and what `scripts/test.sh` installs.
//!
//! `cargo run -p parlor-simulations --example phones`

#[cfg(not(target_os = "linux"))]
fn main() {
    panic!("the sealed LAN needs Linux");
}

#[cfg(target_os = "linux")]
fn main() {
    use parlor_simulations::browser::{Browser, Device, Site};
    use parlor_simulations::lan::{Lan, build_parlor};

    const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/pictures/phones.png");
    const CARO: [usize; 14] = [112, 113, 97, 127, 98, 99, 96, 95, 126, 84, 111, 81, 128, 141];
    const HINTED_MOVES: usize = 140;

    build_parlor();
    let lan = Lan::new(2);
    let machine = lan.host(0).machine();
    let site = Site::start(&machine, &[]);
    let shots = ["lobby", "caro", "alone", "2048"].map(|name| machine.home().join(format!("{name}.png")));
    let [lan_anh, minh, thu, long] = ["LanAnh", "Minh", "Thư", "Long"].map(|name| {
        let phone = Browser::chromium(lan.host(1), Device::PHONE);
        phone.join(&site.address, name);
        phone
    });

    minh.challenge("Thư", "Caro");
    thu.tap("Accept");
    let players = if minh.is_to_move() { [&minh, &thu] } else { [&thu, &minh] };
    for (cell, player) in CARO.into_iter().zip(players.into_iter().cycle()) {
        player.aim(cell);
        player.mark(cell);
    }
    players[0].prefer("prefers-color-scheme", "dark");
    players[0].aim(110);
    players[0].photograph(&shots[1]);
    long.fill("Write a message", "Who plays the winner?");
    long.tap("Send");
    lan_anh.sees("Who plays the winner?");
    lan_anh.photograph(&shots[0]);
    drop((minh, thu));

    lan_anh.visit("/alone/tictactoe?lang=vi");
    lan_anh.tap_on("[data-do*=two_players]");
    lan_anh.lacks("#levels");
    for cell in [4, 1, 0, 8, 6, 3, 2] {
        lan_anh.mark(cell);
    }
    lan_anh.photograph(&shots[2]);

    long.visit("/alone/2048");
    long.tap("Hint");
    long.tap_on("[data-do=yes]");
    long.lacks("#dialog");
    long.settle();
    for _ in 0..HINTED_MOVES {
        long.shows(".arrows .primary");
        long.value("all('.arrows .primary')[0].click()");
        long.lacks(".arrows .primary");
        long.press("i");
    }
    long.sees("Hint: slide");
    long.value("document.activeElement.blur()");
    long.photograph(&shots[3]);

    let mut convert = std::process::Command::new("convert");
    convert.args(&shots).args(["-bordercolor", "#3a3d4d", "-border", "8", "+append", "+repage"]);
    convert.args(["+dither", "-colors", "255", "-strip", &format!("PNG8:{PICTURE}")]);
    assert!(convert.status().is_ok_and(|status| status.success()), "`convert` failed");
}
