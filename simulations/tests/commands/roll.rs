//! `parlor class roll`.

use parlor_simulations::lan::{Class, Finished, Machine, Pair, until};
use parlor_simulations::web::{Guest, Table, WebHost};
use serde_json::{Value, json};

fn founded() -> Machine {
    let mut laptop = Machine::local();
    Class::found(&mut laptop);
    laptop
}

fn import(laptop: &Machine, list: impl AsRef<[u8]>, arguments: &[&str]) -> Finished {
    std::fs::write(laptop.home().join("list"), list).expect("the list is written");
    laptop.run(&[&["class", "roll", "list", "--as", "Teacher"], &Class::ROOM[..], arguments].concat())
}

fn json_of(laptop: &Machine, arguments: &[&str]) -> Vec<Value> {
    serde_json::from_str(&Class::print(laptop, &[arguments, &["--format", "json"]].concat()))
        .expect("it is a list")
}

fn roll(laptop: &Machine) -> Vec<Value> {
    json_of(laptop, &["class", "roll"])
}

#[test]
fn a_list_becomes_the_roll_in_its_own_order_with_its_namesakes() {
    let laptop = founded();
    assert_eq!(roll(&laptop), [Value::Null; 0]);
    let list = "STT;Họ và tên;Ngày sinh\n1;Vũ Bình;01/02/2011\n2;Lê An;03/04/2011\n3;Lê An;05/06/2011\n";
    for summary in ["Names read: 3. New: 3. Corrected: 0.\n", "Names read: 3. New: 0. Corrected: 0.\n"] {
        assert_eq!(import(&laptop, list, &[]).ok(), summary);
        let rows = [(1, "Vũ Bình"), (2, "Lê An"), (3, "Lê An")];
        assert_eq!(roll(&laptop), rows.map(|(number, name)| json!({"number": number, "name": name})));
    }
    assert_eq!(Class::print(&laptop, &["class", "roll"]), "  1  Vũ Bình\n  2  Lê An\n  3  Lê An\n");
}

#[test]
fn web_starts_a_lesson_and_importing_again_keeps_its_points() {
    let laptop = founded();
    import(&laptop, "Le Van An\nVu Binh\n", &[]).ok();
    let mut host = WebHost::start(&laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    let [mut an, mut binh] = ["Le Van An", "Vu Binh"].map(|name| {
        let mut browser = host.browser();
        browser.tap_name(&host.entrance, name).is(303, "");
        let mut tab = browser.open("/");
        tab.wait("id=\"players\"");
        Guest::new(browser, tab)
    });
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    until("the match counts", || json_of(&laptop, &["results"]).len() == 1);
    let winner = if an.tab.wait("class=\"result").contains("You win!") { "Lê Văn An" } else { "Vũ Bình" };
    host.process.signal("TERM");
    host.process.exit();

    assert!(import(&laptop, "Đỗ Chi\nLê Văn An\nVũ Bình\n", &[]).ok().contains("New: 1. Corrected: 2."));
    assert_eq!(Class::print(&laptop, &["class", "roll"]), "  1  Đỗ Chi\n  2  Lê Văn An\n  3  Vũ Bình\n");
    let first = &json_of(&laptop, &["leaderboard"])[0];
    assert_eq!((first["name"].as_str(), first["points"].as_f64()), (Some(winner), Some(1.0)));
}

#[test]
fn a_file_of_several_sheets_needs_the_name_of_one() {
    let (laptop, mut workbook) = (founded(), rust_xlsxwriter::Workbook::new());
    for (title, name) in [("10A", "Lê Văn An"), ("10B", "Vũ Thanh Bình")] {
        let sheet = workbook.add_worksheet().set_name(title).unwrap();
        sheet.write_column(0, 0, ["Họ và tên", name]).unwrap();
    }
    let file = workbook.save_to_buffer().unwrap();
    import(&laptop, &file, &[]).fails(1, "The file has: 10A, 10B.");
    import(&laptop, &file, &["--sheet", "10C"]).fails(1, "The file has: 10A, 10B.");
    import(&laptop, &file, &["--sheet", "10b"]).ok();
    assert_eq!(roll(&laptop), [json!({"number": 1, "name": "Vũ Thanh Bình"})]);
}

#[test]
fn a_list_that_is_unclear_too_large_or_not_the_organisers_seats_nobody() {
    let laptop = founded();
    import(&laptop, "Lê Văn An,Đỗ Kim Chi\nVũ Thanh Bình,Lê Hoàng Nam\n", &[]).fails(1, "which column");
    import(&laptop, "a".repeat(10 * 1024 * 1024 + 1), &[]).fails(1, "larger than 10 MB");
    laptop.create_bot("An");
    std::fs::write(laptop.home().join("list"), "Lê Văn An\n").unwrap();
    let run = |file, name| laptop.run(&[&["class", "roll", file, "--as", name], &Class::ROOM[..]].concat());
    run("list", "An").fails(1, "organiser");
    run("missing.xlsx", "Teacher").fails(1, "Can't read missing.xlsx");
    assert_eq!(roll(&laptop), [Value::Null; 0]);
}
