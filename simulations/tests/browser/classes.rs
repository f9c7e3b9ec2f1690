//! A student's phone and the organiser's desk.

use parlor_simulations::browser::{Browser, Device, Site};
use parlor_simulations::lan::{Class, Lan};

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_student_is_admitted_renamed_and_removed_from_the_hosts_page() {
    let lan = Lan::new(2);
    let mut laptop = lan.host(0).machine();
    Class::found(&mut laptop);
    let site = Site::start(&laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    let [phone, desk] = [1, 0].map(|host| Browser::chromium(lan.host(host), Device::PHONE));
    phone.open(&site.address);
    phone.fill("Your full name, as your teacher knows it", "Nguyễn Thị Minh Thư");
    phone.tap("Join");
    phone.sees("Waiting to be admitted as Nguyễn Thị Minh Thư");
    assert_eq!(phone.audit(0), [""; 0]);

    desk.open(&site.host_page);
    desk.sees("Waiting 1");
    assert_eq!(desk.audit(0), [""; 0]);
    desk.tap("Admit all");
    desk.sees("Seats 1");
    phone.tap("Leaderboard");
    phone.sees("Minh Thư");
    assert_eq!(phone.audit(0), [""; 0]);

    desk.tap_on("[data-do*=open]");
    desk.fill("Full name", "Anh Thư");
    desk.tap("Rename");
    phone.sees("Anh Thư");
    desk.tap_on("[data-do*=open]");
    desk.tap_on("#holders [data-do*=remove]");
    desk.tap_on("[data-do='yes']");
    phone.sees("The organiser has removed you");
    assert_eq!([phone.faults(), desk.faults()].concat(), [""; 0]);
}
