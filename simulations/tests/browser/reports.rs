//! A party's report on a phone and on a laptop, and practising what was missed.

use parlor_simulations::browser::{Browser, Desk, Device, Site, roll};
use parlor_simulations::lan::{Class, Lan, Quiz};

#[track_caller]
fn audit(browser: &Browser, shown: &str) {
    browser.shows(shown);
    browser.until("all('#view link').every((link) => link.sheet)");
    assert_eq!(browser.audit(0), [""; 0], "{shown}");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_report_fits_a_phone_and_a_laptop_and_a_student_practises_by_touch() {
    let lan = Lan::new(2);
    let mut laptop = lan.host(0).machine();
    let quiz = Quiz::held(&mut laptop, &roll());
    let site = Site::start(&laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    for device in [Desk::LAPTOP, Device { language: "vi", ..Device::PHONE }] {
        let teacher = Browser::chromium(lan.host(0), device);
        teacher.open(&format!("{}{}", site.host_page, quiz.path()));
        teacher.tap_on("#sections .segments > :nth-child(1)");
        audit(&teacher, "#hardest");
        teacher.tap_on("#sections .segments > :nth-child(2)");
        audit(&teacher, "#answers");
        teacher.tap_on("#answers tr:nth-child(2) button");
        audit(&teacher, "#examined");
        teacher.tap_on("#sections .segments > :nth-child(3)");
        audit(&teacher, "#table");
        assert_eq!((teacher.count("#ranking > li"), teacher.faults()), (44, Vec::new()));
    }

    let phone = Browser::chromium(lan.host(1), Device { width: 320, ..Device::PHONE });
    phone.open(&site.address);
    phone.tap_name(&roll()[11]);
    phone.visit("/boards");
    phone.tap("Parties");
    phone.sees("1 won");
    audit(&phone, "#boards");
    phone.tap_on("#ranking [aria-current] a");
    audit(&phone, "#past-parties");
    phone.tap_on("#past-parties a");
    audit(&phone, "#own");
    phone.tap("Practise what you missed (2)");
    audit(&phone, "#revision input");
    phone.fill("Your answer", "Huế");
    phone.tap("Answer");
    phone.sees("Right answer: Hà Nội");
    audit(&phone, "#marking");
    phone.tap("Next");
    audit(&phone, "#choices");
    phone.tap_on("#choices button");
    audit(&phone, "#choices .hit");
    phone.tap("Next");
    phone.fill("Your answer", "hà nội");
    phone.tap("Answer");
    phone.tap("Next");
    audit(&phone, "#done");
    assert_eq!(phone.faults(), [""; 0]);
}
