//! Makes the pictures of the teacher's guide, in both languages, by teaching a lesson in Chromium on a
//! sealed LAN. It needs ImageMagick, and what `scripts/test.sh` installs.
//!
//! `cargo run -p parlor-simulations --example desk`

#[cfg(not(target_os = "linux"))]
fn main() {
    panic!("the sealed LAN needs Linux");
}

#[cfg(target_os = "linux")]
fn main() {
    parlor_simulations::lan::build_parlor();
    pictures::take("en", "Ms Lan");
    pictures::take("vi", "Cô Lan");
}

#[cfg(target_os = "linux")]
mod pictures {
    use std::path::PathBuf;
    use std::process::Command;

    use parlor_simulations::browser::{Browser, Desk, Device, roll};
    use parlor_simulations::lan::Lan;

    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/pictures");

    fn side_by_side(shots: &[PathBuf], name: &str) {
        let mut convert = Command::new("convert");
        convert.args(shots).args(if name == "party" { &["-resize", "x650"][..] } else { &[] }).args([
            "-bordercolor",
            "#3a3d4d",
            "-border",
            "4",
            "+append",
            "+repage",
        ]);
        convert.args(["+dither", "-colors", "64", "-strip", &format!("PNG8:{FOLDER}/{name}.png")]);
        assert!(convert.status().is_ok_and(|status| status.success()), "`convert` failed");
    }

    pub(super) fn take(language: &'static str, teacher: &str) {
        let (lan, names) = (Lan::new(2), roll());
        let desk = Desk::open(lan.host(0), language);
        let page = &desk.browser;
        let shoot = |browser: &Browser, name: &str| {
            let file = desk.machine.home().join(format!("{name}.png"));
            browser.value("scrollTo(0, 0)");
            browser.lacks("#note p");
            browser.photograph(&file);
            file
        };
        let save = |shots: &[PathBuf], name: &str| side_by_side(shots, &format!("{name}.{language}"));

        for (field, text) in [("#name", teacher), ("#class-title", "10/3")] {
            page.tap_on(field);
            page.press(text);
        }
        page.tap_on("#first-run button");
        desk.choose_class_list();
        page.shows("#read-names");
        save(&[shoot(page, "list")], "list");
        page.tap_on("#preview-roll .primary");
        page.shows("#seats");
        page.tap_on("#recovery-code summary");
        page.tap_on("#recovery-code .primary");
        page.tap_on("[data-do='yes']");
        page.tap_on("#start");

        let address = page.scan();
        let phone = Browser::chromium(lan.host(1), Device { language, ..Device::PHONE });
        phone.open(&address);
        phone.shows("#roll");
        let mut shots = vec![shoot(&phone, "roll")];
        phone.tap(&names[36]);
        phone.shows("#who");
        shots.push(shoot(&phone, "sure"));
        phone.tap_on("#who button");
        for name in [&names[2], &names[27], &names[40]] {
            phone.tap_on("#share");
            phone.tap_name(name);
        }
        shots.push(shoot(&phone, "lobby"));
        save(&shots, "joining");
        page.until("all('.joined').length === 4");
        save(&[shoot(page, "desk")], "desk");
        let desk_address = page.string("location.href");
        page.visit("/projector");
        page.shows("#here");
        save(&[shoot(page, "projector")], "projector");
        if language != "en" {
            return;
        }

        let other = Browser::chromium(lan.host(1), Device { language: "vi", ..Device::PHONE });
        other.open(&address);
        other.tap_name(&names[10]);
        page.open(&desk_address);
        page.tap("Questions");
        page.tap("Try a ready-made set");
        page.tap("Play");
        page.sees("Players (5)");
        page.tap("Start");
        page.visit("/projector");
        other.tap_on(".choices .s2");
        page.sees("1 of 5 have answered");
        let shots = [shoot(page, "question"), shoot(&phone, "choices")];
        phone.tap_on(".choices .s1");
        other.shows("#verdict");
        other.until("document.getAnimations().every((it) => it.effect.target.closest('#strip'))");
        side_by_side(&[&shots[..], &[shoot(&other, "verdict")]].concat(), "party");
    }
}
