//! `leaderboard`, `export`, `import` and `verify`.

use parlor_protocol::testing::unchecked;
use parlor_simulations::lan::Machine;
use serde_json::{Value, json};

use crate::{digest, league};

#[test]
fn a_board_prints_in_three_formats() {
    let machine = Machine::local();
    assert_eq!(machine.run(&["leaderboard", "--format", "json"]).ok(), "[]\n");
    machine.store(league(22));
    let print = |arguments: &[&str]| machine.run(&[&["leaderboard"], arguments].concat()).ok();
    let rows: Vec<Value> = serde_json::from_str(&print(&["--format", "json", "--top", "0"])).unwrap();
    let id = parlor_protocol::testing::key(1).player().to_string();
    let second = json!({"rank": 2, "id": id, "name": "P1", "points": 20, "wins": 20, "draws": 0, "losses": 1, "unfinished": 0,
        "rating": 2170, "provisional": true});
    assert_eq!((rows.len(), &rows[1]), (22, &second));
    let csv = print(&["--format", "csv", "--top", "2", "--game", "tictactoe"]);
    assert!(
        csv.starts_with("rank,id,name,points,wins,draws,losses,unfinished,rating,provisional\n1,"),
        "{csv}"
    );
    assert!(csv.ends_with(&format!("\n2,{id},P1,20,20,0,1,0,2170,true\n")), "{csv}");
    let table = print(&[]);
    assert_eq!(table.lines().count(), 1 + 20);
    assert_eq!(
        Vec::from_iter(table.lines().nth(2).unwrap().split_whitespace()),
        ["2", "P1", "20", "20", "0", "1", "0", "2170?"]
    );
    assert_eq!(print(&["--format", "csv", "--game", "2048"]), "rank,id,name,score,size,steps,assisted\n");
    assert!(machine.board(&[]).is_empty(), "people aren't bots");
}

fn exported() -> (Machine, String) {
    let machine = Machine::local();
    machine.store(league(6));
    assert!(machine.run(&["export", "records.txt"]).ok().contains(": 21"));
    let text = std::fs::read_to_string(machine.home().join("records.txt")).expect("it was written");
    (machine, text)
}

fn import(machine: &Machine, text: &str) -> parlor_simulations::lan::Finished {
    std::fs::write(machine.home().join("in.txt"), text).expect("the disk has room");
    machine.run(&["import", "in.txt"])
}

#[test]
fn an_import_gives_an_equal_replica_and_a_second_changes_nothing() {
    let ((source, text), copy) = (exported(), Machine::local());
    let as_notepad_saves_it = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(import(&copy, &as_notepad_saves_it).ok(), "Added 21, already known 0, refused 0.\n");
    assert_eq!(import(&copy, &text).ok(), "Added 0, already known 21, refused 0.\n");
    assert_eq!(digest(&copy), digest(&source));
    assert_eq!(copy.run(&["verify"]).ok(), "Records checked: 21 valid, 0 invalid.\n");
}

#[test]
fn blank_lines_on_top_are_skipped_and_still_counted() {
    let (source, text) = exported();
    for top in ["\n", "\r\n \t\r\n", "\u{feff}\r\n", "\n\u{feff}"] {
        let copy = Machine::local();
        assert_eq!(import(&copy, &format!("{top}{text}")).ok(), "Added 21, already known 0, refused 0.\n");
        assert_eq!(digest(&copy), digest(&source));
    }
    import(&source, "\n\nparlor-records 1\nrubbish\n").fails(1, "the first on line 4");
    import(&source, "\n\n").fails(1, "damaged");
}

#[test]
fn text_that_is_not_utf_8_is_named_as_that() {
    let (machine, text) = exported();
    for text in [format!("\u{feff}{text}"), format!("\r\n{text}"), text] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            std::fs::write(machine.home().join("wide"), Vec::from_iter(text.encode_utf16().flat_map(order)))
                .unwrap();
            machine.run(&["import", "wide"]).fails(1, "wide is not UTF-8 text");
        }
    }
    machine.run(&["import", "wide", "--lang", "vi"]).fails(1, "không phải văn bản UTF-8");
}

#[test]
fn a_damaged_line_costs_only_itself_and_is_named() {
    let ((source, text), copy) = (exported(), Machine::local());
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    let at = lines[2].len() - 20;
    let other = if &lines[2][at..=at] == "A" { "B" } else { "A" };
    lines[2].replace_range(at..=at, other);
    lines[4].truncate(40);
    lines[6] = "A".repeat(1 << 20);
    lines.truncate(20);
    let report = import(&copy, &lines.join("\n"))
        .fails(1, "wrong signature (the first on line 3)")
        .fails(1, "well-formed record (the first on line 5)")
        .fails(1, "too large (the first on line 7)")
        .fails(1, "cut short");
    assert_eq!(report.stdout, "Added 16, already known 0, refused 3.\n");
    assert_eq!(import(&copy, &text).ok(), "Added 5, already known 16, refused 0.\n");
    assert_eq!(digest(&copy), digest(&source));
}

#[test]
fn the_wrong_file_is_neither_read_nor_overwritten() {
    let machine = Machine::local();
    machine.run(&["import", "absent"]).fails(1, "Can't find absent");
    machine.run(&["export", "absent/records"]).fails(1, "Can't find absent");
    import(&machine, "").fails(1, "damaged");
    import(&machine, "parlor-records 2\n").fails(1, "newer version");
    import(&machine, "My homework\n").fails(1, "not the kind of file");
    machine.run(&["export", "in.txt"]).fails(1, "already exists");
    assert_eq!(std::fs::read_to_string(machine.home().join("in.txt")).unwrap(), "My homework\n");
}

#[test]
fn verify_finds_a_forged_record_in_the_replica() {
    let (machine, mut records) = (Machine::local(), league(3));
    let mut forged = records.pop().unwrap().bytes().to_vec();
    let at = forged.len() - 20;
    forged[at] ^= 1;
    machine.store(records.into_iter().chain([unchecked(&forged).unwrap()]));
    let report = machine.run(&["verify"]).fails(1, "wrong signature");
    assert_eq!(report.stdout, "Records checked: 5 valid, 1 invalid.\n");
}
