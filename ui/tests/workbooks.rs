//! The .xlsx files that the commands write beside a running node, read back as a spreadsheet would.

use std::path::PathBuf;
use std::process::{Command, Output};

use calamine::{Data, Reader, Xlsx, open_workbook};
use parlor_node::client::Client;
use parlor_node::{Config, Folder, Node, Room, RunningNode};
use parlor_protocol::games::Setup;
use parlor_protocol::games::party::{Kind, Reply};
use parlor_protocol::records::{Lesson, Nonce, Titles};
use parlor_protocol::replica::ClassAct;
use parlor_protocol::testing::{
    PlayedParty, charter, choice_task, key, marked, profile, terms, typed_task, win,
};
use parlor_protocol::{Name, RealName, engine};

const DAY: u32 = 24 * 60 * 60;
/// 2026-09-07 at 08:00 in Hanoi.
const MONDAY: u32 = 1_788_742_800;
const STUDENTS: u64 = 45;
const FIRST_NAMES: [&str; 3] = ["Nguyễn Thị Phương Thảo", "=1+1", "007"];

/// A class of 45 after three lessons, on a machine whose node still runs.
///
/// At each lesson all but the last student are present, and the first beats the second. At the last
/// the first also draws with the third, who beats the second that evening.
struct Laptop {
    node: RunningNode,
    code: String,
    home: tempfile::TempDir,
}

impl Laptop {
    fn new() -> Laptop {
        let home = tempfile::tempdir().expect("a folder");
        let (name, charter) = (Name::new("10A").expect("a name"), charter(&key(0), MONDAY - DAY));
        let code = parlor_storage::accounts::class_code(&name, charter.id());
        let mut config = Config::new(Folder::lock(&home.path().join("data")).expect("it is free"));
        config.offline = true;
        config.room = Some(Room::of_class(name, &code));
        let laptop = Laptop { node: Node::start(config).expect("it starts"), code: code.to_string(), home };
        laptop.node.publish(vec![charter]);
        laptop
            .node
            .publish((0..=STUDENTS).map(|who| profile(&key(who), &format!("P{who}"), false)).collect());
        laptop.enrol();
        (0..3).for_each(|day| laptop.hold_lesson(day));
        let keys = [&key(1), &key(3)];
        let draw =
            marked(terms(Setup::TicTacToe, keys, MONDAY + 2 * DAY + 90), keys, &[0, 1, 2, 4, 3, 5, 7, 6, 8]);
        laptop.node.publish(Vec::from_iter(draw.seal(keys[1])));
        laptop.node.publish(vec![win([&key(3), &key(2)], MONDAY + 2 * DAY + DAY / 2)]);
        laptop.node.status().expect("all has been stored");
        laptop
    }

    fn rule(&self, act: ClassAct) {
        let mut client = Client::new(&self.node);
        client.send(engine::Command::Class(key(0), act));
        self.node.status().expect("it has been done");
    }

    fn enrol(&self) {
        let real = |name: &str| RealName::new(name).expect("a name");
        let rest = (4..=STUDENTS).map(|number| real(&format!("Học Sinh {number}")));
        let names = FIRST_NAMES.map(real).into_iter().chain(rest);
        self.rule(ClassAct::Enrol((1..).map(|who| key(who).player()).zip(names).collect()));
        self.rule(ClassAct::Titles(Titles { class: Some(real("10/3")), organiser: None }));
    }

    fn hold_lesson(&self, day: u8) {
        let from = MONDAY + u32::from(day) * DAY;
        let mut lesson = Lesson::new(Nonce([day; 16]), from, "code");
        lesson.until = Some(from + 45 * 60);
        lesson.present = (1..STUDENTS).map(|who| key(who).player()).collect();
        self.rule(ClassAct::Lesson(lesson));
        self.node.publish(vec![win([&key(1), &key(2)], from + 60)]);
    }

    /// The first three play the teacher's party on Monday. A void party and a student's count for nothing.
    fn play_parties(&self) {
        let typed = |text: &str| Reply::Text(text.to_owned());
        let party = |leader, at| {
            PlayedParty::new(&key(leader), Kind::Questions, at, [1, 2, 3])
                .titled("Bài 1")
                .round(choice_task("=1+1", &["2", "007"], 0), [(1, Reply::Choice(0)), (2, Reply::Choice(1))])
                .round(typed_task("@Thủ đô?", "Hà Nội"), [(2, typed("=A1")), (3, typed("=a1"))])
                .ended()
        };
        for played in [party(0, MONDAY), party(0, MONDAY + 60).voided(), party(4, MONDAY + 120)] {
            self.node.publish(played.records());
        }
        self.node.status().expect("all has been stored");
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.current_dir(self.home.path()).env("PARLOR_ROOM_SECRET", &self.code);
        command.args(["--data-dir", "data", "--offline"]).args(line.split(' ')).output().expect("it runs")
    }

    /// The name and the rows of each sheet that a command saves.
    fn sheets<const COUNT: usize>(&self, line: &str) -> [(String, Vec<Vec<Data>>); COUNT] {
        let output = self.run(&format!("{line} --room 10A --output out.xlsx"));
        assert!(output.status.success(), "{output:?}");
        let mut workbook: Xlsx<_> = open_workbook(self.file("out.xlsx")).expect("a workbook");
        let sheets = workbook.worksheets();
        let read = |(name, sheet): (String, calamine::Range<Data>)| {
            assert!(workbook.worksheet_formula(&name).expect("the sheet").is_empty());
            (name, sheet.rows().map(<[Data]>::to_vec).collect())
        };
        Vec::from_iter(sheets.into_iter().map(read)).try_into().expect("so many sheets")
    }

    /// The same where there is one.
    fn saved(&self, line: &str) -> (String, Vec<Vec<Data>>) {
        let [sheet] = self.sheets(line);
        sheet
    }
}

fn numbers(cells: &[Data]) -> Vec<f64> {
    cells
        .iter()
        .map(|cell| if let Data::Float(number) = cell { *number } else { panic!("{cell:?}") })
        .collect()
}

#[test]
fn the_gradebook_has_every_student_and_lesson_with_numbers_as_numbers_and_names_as_text() {
    let laptop = Laptop::new();
    let (name, rows) = laptop.saved("gradebook --lang vi");
    assert_eq!((name.as_str(), rows.len()), ("10-3", 46));
    assert_eq!(rows[0][..4], ["STT", "Họ và tên", "07/09/2026 08:00 Có mặt", "07/09/2026 08:00 Điểm"]);
    assert_eq!(rows[0][8..], ["Điểm ngoài giờ học", "Số tiết có mặt", "Số ván", "Tổng điểm", "Hệ số"]);
    assert!(rows[1..].iter().zip(1..).all(|(row, number)| row[0] == Data::Float(f64::from(number))));
    assert_eq!([1, 2, 3].map(|row| rows[row][1].clone()), FIRST_NAMES.map(|name| Data::String(name.into())));
    assert_eq!(numbers(&rows[1][2..12]), [1.0, 1.0, 1.0, 1.0, 1.0, 1.5, 0.0, 3.0, 4.0, 3.5]);
    assert_eq!(numbers(&rows[3][2..12]), [1.0, 0.0, 1.0, 0.0, 1.0, 0.5, 1.0, 3.0, 2.0, 1.5]);
    assert_eq!(numbers(&rows[45][2..]), [[0.0; 10].as_slice(), &[1500.0]].concat());

    let (_, rows) = laptop.saved("gradebook --lang en --since 2026-09-08 --until 2026-09-08");
    assert_eq!(
        rows[0][2..5],
        ["2026-09-08 08:00 Present", "2026-09-08 08:00 Points", "Points outside lessons"]
    );
    assert_eq!(numbers(&rows[1][2..8]), [1.0, 1.0, 0.0, 1.0, 1.0, 1.0]);
}

fn words(cells: &[Data]) -> String {
    Vec::from_iter(cells.iter().map(Data::to_string)).join("|")
}

#[test]
fn parties_add_their_sheets_to_the_gradebook_and_leave_its_first_as_it_was() {
    let laptop = Laptop::new();
    let before = laptop.saved("gradebook --lang en");
    laptop.play_parties();
    let [lessons, (name, marks), (_, answers), (_, missed)] = laptop.sheets("gradebook --lang en");
    assert_eq!((lessons, name.as_str()), (before, "10-3 Parties"));
    assert_eq!(
        words(&marks[0][2..8]),
        "Parties played|Party points|Right|Asked|Out of 10|2026-09-07 08:00 Bài 1: Right of 2"
    );
    assert_eq!(numbers(&marks[1][2..]), [1.0, 1000.0, 1.0, 2.0, 5.0, 1.0, 1000.0]);
    assert_eq!(words(&marks[4]), "4|Học Sinh 4|0|0|0|0||Absent|Absent");
    assert_eq!(
        Vec::from_iter(answers[1..7].iter().map(|row| words(row))),
        [
            "|2026-09-07 08:00 Bài 1|/2|/10||=1+1|@Thủ đô?",
            "|Right answer||||2|Hà Nội",
            "1|Nguyễn Thị Phương Thảo|1|5|1000|✓ 2|No answer",
            "2|=1+1|0|0|0|✗ 007|✗ =A1",
            "3|007|0|0|0|No answer|✗ =a1",
            "4|Học Sinh 4||||Absent|Absent",
        ]
    );
    assert_eq!(words(&missed[1][1..]).replace("=a1", "=A1"), "2|@Thủ đô?|Hà Nội|0|0|2|1|=A1|2");
    assert_eq!((missed.len(), &missed[2][3]), (3, &Data::String("2".into())));
    assert_eq!(laptop.saved("gradebook --lang en --since 2026-09-08").0, "10-3");
}

#[test]
fn the_gradebook_as_csv_has_the_lessons_and_then_the_parties_in_one_table() {
    let laptop = Laptop::new();
    laptop.play_parties();
    assert!(laptop.run("gradebook --lang vi --room 10A --output out.csv").status.success());
    let file = std::fs::read_to_string(laptop.file("out.csv")).unwrap();
    let lines = Vec::from_iter(file.lines());
    assert!(lines[0].starts_with("\u{feff}STT,Họ và tên,07/09/2026 08:00 Có mặt,") && lines.len() == 46);
    assert!(lines[1].starts_with("1,Nguyễn Thị Phương Thảo,1,1,1,1,1,1.5,0,3,4,3.5,"), "{}", lines[1]);
    assert!(lines[1].ends_with(",1,1000,1,2,5,1,1000") && lines[2].starts_with("2,'=1+1,"), "{file}");
}

#[test]
fn a_board_and_its_results_are_workbooks_in_the_users_language() {
    let laptop = Laptop::new();
    let (name, rows) = laptop.saved("leaderboard --lang vi");
    assert_eq!((name.as_str(), rows.len()), ("Bảng xếp hạng", 46));
    assert_eq!((&rows[0][2], &rows[2][1]), (&"Điểm".into(), &"007".into()));
    assert_eq!(numbers(&rows[1][2..7]), [3.5, 3.0, 1.0, 0.0, 0.0]);
    let piped = laptop.run("leaderboard --lang vi --room 10A --format xlsx").stdout;
    assert!(piped == std::fs::read(laptop.file("out.xlsx")).unwrap(), "a pipe gets the same file");

    let (_, rows) = laptop.saved("results --lang en");
    let Data::DateTime(began) = &rows[1][0] else { panic!("{:?}", rows[1]) };
    assert_eq!(began.to_ymd_hms_milli(), (2026, 9, 7, 8, 1, 0, 0));
    assert_eq!(rows[1][2..4], FIRST_NAMES[..2]);
    assert_eq!((rows.len(), numbers(&rows[4][4..7])), (6, vec![0.5, 0.5, 9.0]));
}

#[test]
fn a_gradebook_that_cannot_be_made_says_why_and_writes_nothing() {
    let laptop = Laptop::new();
    let refused = [
        ("--room 10A --output out.txt", "doesn't end in .xlsx or .csv"),
        ("--output out.xlsx", "--room"),
        ("--room Club --output out.xlsx", "not a class"),
        ("--room 10A --output out.xlsx --since 03/04/2026", "ambiguous"),
    ];
    for (arguments, saying) in refused {
        let output = laptop.run(&format!("gradebook --lang en {arguments}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(saying), "{arguments}: {said}");
    }
    assert!(!laptop.file("out.xlsx").exists() && !laptop.file("out.txt").exists());
}

#[cfg(unix)]
#[test]
fn a_workbook_is_never_printed_to_a_terminal() {
    use std::io::{BufRead, BufReader};

    let home = tempfile::tempdir().unwrap();
    let terminal = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(["results", "--offline", "--lang=en", "--format=xlsx", "--data-dir"]);
    command.arg(home.path());
    let mut child = terminal.slave.spawn_command(command).unwrap();
    let shown = BufReader::new(terminal.master.try_clone_reader().unwrap()).lines().next().unwrap().unwrap();
    assert!(shown.contains("Add --output"), "{shown}");
    assert_eq!(child.wait().unwrap().exit_code(), 1);
}
