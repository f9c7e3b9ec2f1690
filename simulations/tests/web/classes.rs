//! A class in the browser.

use parlor_simulations::lan::{Api, Class, Machine, PASSWORD, Process, converge};
use parlor_simulations::web::{Browser, Guest, Tab, Table, WebHost};
use serde_json::json;

/// The organiser's laptop, hosting the class with their account lent to its page.
pub(crate) fn hosted() -> (Machine, Class, WebHost) {
    let mut laptop = Machine::local();
    let class = Class::found(&mut laptop);
    let host = WebHost::start(&laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    (laptop, class, host)
}

/// A host, and the organiser on a machine of their own.
fn hosted_elsewhere() -> ([Machine; 2], Class, Api, WebHost) {
    let mut laptop = Machine::local();
    let class = Class::found(&mut laptop);
    let (teacher, server) = (Class::enter(&laptop, "Teacher", &[]), class.on(Machine::local()));
    let mut copy = server.api(&[&Class::ROOM[..], &["--peer", &teacher.address()]].concat());
    let mut teacher = teacher;
    converge([&mut teacher, &mut copy]);
    copy.quit();
    let host = WebHost::start(&server, &[&Class::ROOM[..], &["--peer", &teacher.address()]].concat());
    ([laptop, server], class, teacher, host)
}

/// New guests, who have been admitted at that desk and are in the lobby.
pub(crate) fn seated<const COUNT: usize>(
    host: &WebHost,
    desk: &mut Tab,
    names: [&str; COUNT],
) -> [Guest; COUNT] {
    names.map(|name| {
        let mut guest = host.guest(name);
        desk.tap(&format!("admit {}", guest.id));
        guest.tab.wait("id=\"players\"");
        guest
    })
}

fn download(browser: &mut Browser, fields: &[(&str, &str)]) -> String {
    browser.download("/sheet", fields).is(200, "").text()
}

#[test]
fn the_name_at_the_door_asks_for_a_seat_and_the_hosts_page_runs_the_class() {
    let (laptop, _, host) = hosted();
    let (mut an, mut binh) = (host.guest("Lê  Văn An"), host.guest("<b>D'Arcy-Bình</b>"));
    an.tab.wait("Waiting to be admitted as Lê Văn An");
    let mut desk = host.page();
    desk.wait("&lt;b&gt;D'Arcy-Bình");
    an.tab.act(json!({"class": {"admit_all": 2}}));
    desk.wait("Waiting 2");
    desk.tap("admit_all");
    an.tab.wait("id=\"players\"");
    an.tab.go("/class");
    an.tab.act(json!({"class": {"remove": binh.id}}));
    an.tab.act("yes");
    an.tab.wait("Your seat is Lê Văn An");
    desk.act(json!({"class": {"rename": {"player": binh.id, "name": "=Bình"}}}));
    binh.tab.wait(">=Bình<");

    Table::start(&mut an, &mut binh, "tictactoe").play(&[0, 3, 1, 4, 2]);
    an.tab.offers("sequel");
    desk.offers("void ");
    let sheet = download(&mut an.browser, &[("contents", "board")]);
    assert_eq!(sheet, format!("\u{feff}{}", Class::print(&laptop, &["leaderboard", "--format", "csv"])));
    assert!(sheet.contains(",'=Bình,"));
    desk.tap("void ");
    desk.wait("Count again");
    assert!(download(&mut an.browser, &[("contents", "results")]).contains(",false,void,"));

    binh.tab.go("/");
    binh.tab.say("something rude");
    an.tab.go("/");
    an.tab.wait("something rude");
    desk.act(json!({"class": {"remove": binh.id}}));
    desk.tap("yes");
    an.tab.wait_until("no trace of them", |view| !view.contains("Bình") && !view.contains("something rude"));
    binh.tab.wait("has removed you");
}

#[test]
fn a_namesake_is_never_admitted_with_all_and_the_same_person_gets_their_seat_back() {
    let (_laptop, _, host) = hosted();
    let (mut desk, mut old) = (host.page(), host.guest("Lê An"));
    desk.tap("admit ");
    old.tab.wait_gone("Waiting to be admitted");
    let mut new = host.guest("LÊ AN");
    desk.wait("already has a seat");
    desk.tap("admit_all");
    desk.wait("Admitting all skips");
    desk.tap(&format!("admit {} held_by {}", new.id, old.id));
    old.tab.wait("Another account now has your seat");
    new.tab.wait("id=\"players\"");
    new.tab.go("/class");
    new.tab.wait("Your seat is Lê An");
}

#[test]
fn a_download_needs_a_guest_or_the_host_and_names_a_bad_date() {
    let (_laptop, _, host) = hosted();
    let mut stranger = host.browser();
    stranger.get(&host.entrance);
    stranger.download("/sheet", &[]).is(403, "");
    let mut teacher = host.browser();
    teacher.load(&host.secret_path);
    assert!(download(&mut teacher, &[("game", "2048")]).starts_with("\u{feff}rank,id,name,score"));
    teacher.download("/sheet", &[("since", "03/04/2026")]).is(422, "ambiguous");
    teacher.token.clear();
    teacher.download("/sheet", &[]).is(403, "");
}

#[test]
fn an_account_roams_between_a_browser_and_a_terminal_and_its_new_password_signs_the_browser_out() {
    let (_machines, class, mut teacher, host) = hosted_elsewhere();
    let (lab, address) = (class.on(Machine::local()), teacher.address());
    let near = ["--peer", &address];
    lab.create_bot("An");
    let mut an = Class::enter(&lab, "An", &near);
    teacher.send(json!({"cmd": "class.admit", "player": an.id(), "name": "Lê Văn An"}));
    let sign_in = |password: &str| {
        let (mut browser, path) = (host.browser(), host.entrance.replace("/?", "/sign-in?"));
        browser.get(&path);
        (browser.post(&path, &[("name", "lê văn an"), ("password", password)]).status, browser)
    };
    let mut watcher = host.guest("Watcher");
    teacher.send(json!({"cmd": "class.admit", "player": watcher.id, "name": "Watcher"}));
    watcher.tab.wait("Lê Văn An");
    assert_eq!(sign_in(PASSWORD).0, 403);
    an.ask(json!({"cmd": "roam", "on": true}), "roaming");
    converge([&mut an, &mut teacher]);
    // Records are checked in the order that they come, so the copy is at the host once this is.
    teacher.send(json!({"cmd": "class.rename", "player": an.id(), "name": "Lê văn An"}));
    watcher.tab.wait("Lê văn An");
    let id = an.id();
    an.quit();
    let (status, mut browser) = sign_in(PASSWORD);
    assert_eq!(status, 303);
    let tab = browser.open("/");
    let mut guest = Guest::new(browser, tab);
    assert_eq!(guest.id, id);

    let mut passwd = lab.command(&["account", "passwd", "An"]);
    passwd.env("PARLOR_NEW_PASSWORD", "Mới-toanh-2");
    Process::start(passwd).finish().ok();
    let mut visit = lab.api(&[&Class::ROOM[..], &near].concat());
    converge([&mut visit, &mut teacher]);
    guest.tab.wait_closed();
    assert!(!guest.browser.has_joined());
    assert_eq!([sign_in(PASSWORD).0, sign_in("Mới-toanh-2").0], [403, 303]);
}

#[test]
fn a_guest_takes_the_class_back_with_its_recovery_code() {
    let (_machines, class, mut teacher, host) = hosted_elsewhere();
    let mut guest = host.guest("Cô Lan");
    guest.tab.wait("Take the class back");
    guest.tab.fill("recover", &[("code", &class.recovery[1..])]);
    guest.tab.wait("slip");
    guest.tab.fill("recover", &[("code", &class.recovery)]);
    guest.tab.wait("id=\"players\"");
    guest.tab.go("/class");
    guest.tab.wait("id=\"desk\"");
    teacher.stands("unseated");
    guest.keep();
    guest.tab.tap("roam on true");
    guest.tab.wait("organiser's account can't");
}

#[test]
fn the_desk_replaces_the_classs_code_and_guests_play_on() {
    let (_laptop, class, host) = hosted();
    let mut desk = host.page();
    let [mut an, mut binh] = seated(&host, &mut desk, ["Lê An", "Vũ Bình"]);
    let mut table = Table::start(&mut an, &mut binh, "tictactoe");
    table.play(&[0, 3]);
    desk.wait(&class.code);
    desk.tap("replace_code");
    desk.tap("yes");
    assert!(!desk.wait("The class has a new code").contains(&class.code));
    table.play(&[1, 4, 2]);
    table.waiter.wait("You win!");
}

#[test]
fn excels_files_are_offered_first_and_the_gradebook_is_not_for_students() {
    let (_laptop, _, host) = hosted();
    let [mut an] = seated(&host, &mut host.page(), ["Lê An"]);
    an.tab.go("/boards");
    an.tab.wait_until("Excel's before CSV", |view| {
        view.split_once("value=\"results.xlsx\"").is_some_and(|(_, rest)| rest.contains("value=\"board\""))
    });
    an.browser.download("/sheet", &[("contents", "gradebook")]).is(403, "organiser");
    let mut teacher = host.browser();
    teacher.load(&host.secret_path);
    for (contents, name) in
        [("gradebook", "gradebook"), ("board.xlsx", "leaderboard"), ("results.xlsx", "results")]
    {
        let file = teacher.download("/sheet", &[("contents", contents)]).is(200, "xl/workbook.xml");
        let disposition = file.header("content-disposition");
        assert!(disposition.contains(name) && disposition.ends_with("xlsx"), "{disposition}");
        assert!(file.header("content-type").ends_with("spreadsheetml.sheet"));
    }
}

#[test]
fn where_a_full_name_has_no_room_the_given_name_is_shown() {
    let (_laptop, _, host) = hosted();
    let [mut thao, mut john] =
        seated(&host, &mut host.page(), ["Nguyễn Thị Phương Thảo", "John・Paul Smith–Jones"]);
    john.tab.wait("aria-hidden=\"true\">T</span>");
    john.tab.wait("<span class=\"in-short\">Phương Thảo</span>");
    Table::start(&mut thao, &mut john, "tictactoe").play(&[0, 3, 1, 4, 2]);
    thao.tab.offers("sequel");
    thao.tab.wait(">Phương Thảo (you)</span>");
    thao.tab.wait(">John・Paul</a>");
    john.tab.go("/boards");
    john.tab.wait("<span class=\"name person\">Phương Thảo</span><b>");
}

#[test]
fn different_boards_are_downloaded_under_different_names() {
    let (_laptop, _, host) = hosted();
    let mut teacher = host.browser();
    teacher.load(&host.secret_path);
    let name = |game| teacher.download("/sheet", &[("game", game)]).header("content-disposition").to_owned();
    let names = std::collections::BTreeSet::from(["", "caro", "memory", "2048"].map(name));
    assert_eq!(names.len(), 4, "{names:?}");
}

#[test]
fn the_name_of_a_seat_finds_its_guest_in_both_forms() {
    let (_laptop, _, host) = hosted();
    let mut desk = host.page();
    let [mut lan] = seated(&host, &mut desk, ["H'Lan Niê"]);
    lan.keep();
    let id = lan.id.clone();
    let finds = |typed: &str| {
        host.browser().submit_name(&host.entrance, typed, "").is(200, &id);
        let mut browser = host.browser();
        browser.get(&host.entrance);
        let form = host.entrance.replacen('/', "/sign-in", 1);
        browser.get(&form);
        browser.post(&form, &[("name", typed), ("password", PASSWORD)]).is(303, "");
    };
    finds("H'Lan Niê");
    finds("hlan nie");
    desk.act(json!({"class": {"rename": {"player": lan.id, "name": "Niê Thị Hờ Lan"}}}));
    lan.tab.wait("Niê Thị Hờ Lan");
    finds("nie thi ho lan");
}
