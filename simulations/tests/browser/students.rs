//! Students' long names and their lessons, on a phone and on the projector.

use parlor_node::client::Client;
use parlor_node::{Config, Folder, Node, Password, Room, Session, wall_clock};
use parlor_protocol::Name;
use parlor_protocol::records::{Lesson, Nonce};
use parlor_protocol::replica::ClassAct;
use parlor_simulations::browser::{Browser, Device, Site};
use parlor_simulations::lan::{Class, Lan, Machine, PASSWORD};

fn open_lesson(laptop: &Machine, class: &Class) {
    let mut config = Config::new(Folder::lock(laptop.data()).expect("no node is running"));
    config.offline = true;
    config.room = Some(Room::new(Name::new(Class::ROOM[1]).expect("a name"), &Password::new(&class.code)));
    let node = Node::start(config).expect("it starts");
    let mut teacher =
        Session::unlock_by_name(&node, "Teacher", &Password::new(PASSWORD)).expect("it unlocks");
    let lesson = ClassAct::Lesson(Lesson::new(Nonce([1; 16]), wall_clock(), "code"));
    Client::new(&node).send(teacher.class_command(lesson).expect("she organises the class"));
    node.status().expect("the lesson is stored");
}

#[track_caller]
fn assert_no_name_is_cut(browser: &Browser) {
    let cut = "all('.name, .me > span').filter((it) => it.scrollWidth > it.clientWidth + 1).map(textOf)";
    assert_eq!(browser.value(cut), serde_json::json!([]));
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn no_given_name_is_cut_and_a_student_sees_their_lessons() {
    let lan = Lan::new(2);
    let mut laptop = lan.host(0).machine();
    let class = Class::found(&mut laptop);
    open_lesson(&laptop, &class);
    let site = Site::start(&laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    let [thao, other] = ["Nguyễn Thị Phương Thảo", "Trần Ngọc Phương Thảo"].map(|name| {
        let phone = Browser::chromium(lan.host(1), Device { width: 320, ..Device::PHONE });
        phone.open(&site.address);
        phone.fill("Your full name, as your teacher knows it", name);
        phone.tap("Join");
        phone.sees("Waiting to be admitted");
        phone
    });
    let desk = Browser::chromium(lan.host(0), Device::DESKTOP);
    desk.open(&site.host_page);
    desk.sees("Waiting 2");
    desk.tap("Admit all");
    desk.sees("Seats 2");
    desk.visit("/projector");
    thao.sees("T. Phương Thảo");
    assert_no_name_is_cut(&thao);

    thao.challenge("Trần Ngọc Phương Thảo", "Tic-tac-toe");
    other.tap("Accept");
    let order = if thao.is_to_move() { [&thao, &other] } else { [&other, &thao] };
    desk.shows("#live .board");
    assert_no_name_is_cut(&thao);
    assert_no_name_is_cut(&desk);
    for (step, cell) in [0, 3, 1, 4, 2].into_iter().enumerate() {
        order[step % 2].mark(cell);
    }
    let winner = order[0];
    winner.sees("You win!");
    winner.visit("/boards");
    winner.shows("#podium .name");
    assert_no_name_is_cut(winner);

    winner.tap_on("#ranking [aria-current] a");
    assert!(winner.shows("#lessons tbody").ends_with("1 1 1"));
    assert_eq!(winner.audit(0), [""; 0]);
    winner.tap_on("#rivals a");
    winner.shows("#duel");
    winner.lacks("#lessons");
    assert_eq!([thao.faults(), other.faults(), desk.faults()].concat(), [""; 0]);
}
