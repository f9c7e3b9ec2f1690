//! `parlor class`, and a class over JSON.

use parlor_simulations::lan::{Api, Class, Machine, Pair, Process, Terminal, converge};
use serde_json::{Value, json};

/// The organiser, and the students An and Binh, who have no seats yet.
pub(crate) struct Lesson {
    pub(crate) class: Class,
    pub(crate) teacher: Api,
    pub(crate) an: Api,
    pub(crate) binh: Api,
    /// In that order.
    pub(crate) machines: [Machine; 3],
}

impl Lesson {
    pub(crate) fn unseated() -> Lesson {
        let mut laptop = Machine::local();
        let class = Class::found(&mut laptop);
        let teacher = Class::enter(&laptop, "Teacher", &[]);
        let [(first, an), (second, binh)] = ["An", "Binh"].map(|name| newcomer(&class, &teacher, name));
        Lesson { class, teacher, an, binh, machines: [laptop, first, second] }
    }

    pub(crate) fn seated(names: [&str; 2]) -> Lesson {
        let mut lesson = Lesson::unseated();
        for (student, name) in [&mut lesson.an, &mut lesson.binh].into_iter().zip(names) {
            lesson.teacher.send(json!({"cmd": "class.admit", "player": student.id(), "name": name}));
            student.stands("seated");
        }
        lesson.agree();
        lesson
    }

    pub(crate) fn agree(&mut self) {
        converge([&mut self.teacher, &mut self.an, &mut self.binh]);
    }
}

fn newcomer(class: &Class, teacher: &Api, name: &str) -> (Machine, Api) {
    let machine = class.on(Machine::local());
    machine.create_bot(name);
    let mut student = Class::enter(&machine, name, &["--peer", &teacher.address()]);
    student.has_class();
    (machine, student)
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().expect("a list").iter().map(|row| row[key].clone()).collect()
}

fn points(node: &mut Api) -> f64 {
    let rows = node.ask(json!({"cmd": "leaderboard"}), "leaderboard")["rows"].take();
    rows.as_array().expect("a list").iter().map(|row| row["points"].as_f64().expect("points")).sum()
}

#[track_caller]
fn assert_refused(node: &mut Api, command: Value, saying: &str) {
    let error = node.ask(command, "error");
    assert!(error["message"].as_str().expect("a message").contains(saying), "{error}");
}

#[test]
fn creating_a_class_prints_its_code_alone_and_the_machine_remembers_it() {
    let mut laptop = Machine::local();
    let (first, second) =
        (Class::found(&mut laptop), laptop.run(&["class", "create", "lớp10a", "--as", "teacher"]).ok());
    assert_eq!((first.code.len(), first.recovery.len()), (17, 35), "{first:?}");
    assert_ne!(first.code, second.trim());
    assert_eq!(laptop.run(&["rooms", "list"]).ok().lines().count(), 2);
    assert!(laptop.run(&["rooms", "list"]).ok().contains(&first.code));
    // A subcommand stays on the open LAN all the same.
    assert_refused(&mut laptop.api(&["--as", "Teacher"]), json!({"cmd": "class.show"}), "not a class");
    laptop.run(&["rooms", "forget", "10B"]).fails(1, "no room called 10B");
    laptop.run(&["rooms", "forget", "LỚP10A"]).ok();
    assert_eq!(laptop.run(&["rooms", "list"]).ok(), "");
    laptop.run(&["class", "create", "10 A", "--as", "Teacher"]).fails(2, "space");
}

#[test]
fn students_ask_and_are_admitted_and_a_namesake_waits_for_the_organisers_word() {
    let Lesson { class, mut teacher, mut an, mut binh, machines: _machines } = Lesson::unseated();
    an.send(json!({"cmd": "class.ask", "name": " Trần  Thị Hòa "}));
    teacher.class_when(|class| column(&class["asking"], "name") == json!(["Trần Thị Hòa"]));
    assert_refused(&mut binh, json!({"cmd": "class.admit", "player": an.id(), "name": "Hòa"}), "organiser");
    teacher.send(json!({"cmd": "class.admit_all"}));
    assert_eq!(an.stands("seated")["name"], "Trần Thị Hòa");
    binh.expect(json!({"event": "player", "id": an.id(), "name": "Trần Thị Hòa"}));

    binh.send(json!({"cmd": "class.ask", "name": "trần thị hoà"}));
    teacher.class_when(|class| class["asking"][0]["namesakes"] == json!([an.id()]));
    teacher.send(json!({"cmd": "class.admit_all"}));
    assert_eq!(column(&teacher.class_when(|_| true)["seats"], "id"), json!([an.id()]));
    teacher.send(json!({"cmd": "class.admit", "player": "Binh", "second_seat": true}));
    binh.stands("seated");
    let (_machine, chi) = newcomer(&class, &teacher, "Chi");
    assert_refused(
        &mut teacher,
        json!({"cmd": "class.admit", "player": chi.id(), "name": "Trần Thị Hòa"}),
        "more than one seat",
    );
    teacher.send(json!({"cmd": "class.admit", "player": chi.id(), "name": "Trần Thị Hòa", "seat": "Binh"}));
    binh.stands("replaced");
    assert_refused(&mut teacher, json!({"cmd": "class.rename", "player": "An", "name": " "}), "empty");
    assert_refused(&mut teacher, json!({"cmd": "class.remove", "player": "Dung"}), "no player in the class");
}

#[test]
fn farming_earns_three_points_a_day_and_none_once_it_is_voided() {
    let mut lesson = Lesson::seated(["Lê An", "Vũ Bình"]);
    let mut told = Vec::new();
    for _ in 0..5 {
        let mut pair = Pair::start(&mut lesson.an, &mut lesson.binh, "tictactoe");
        pair.play(&[0, 4]);
        pair.x.send(json!({"cmd": "resign"}));
        pair.x.wait("ended");
        told.push(pair.o.wait("ended")["uncounted"].take());
    }
    lesson.agree();
    // The class's midnight may have come in between.
    let earned = told.iter().filter(|why| why.is_null()).count();
    assert!(
        (3..=5).contains(&earned) && told.iter().all(|why| why.is_null() || why == "daily_limit"),
        "{told:?}"
    );
    let results = lesson.an.ask(json!({"cmd": "results"}), "results")["rows"].take();
    assert!(earned == 3 || results[0]["date"] != results[4]["date"]);
    assert_eq!(points(&mut lesson.teacher), earned as f64);

    let thrown = lesson.teacher.class_when(|_| true)["suspects"][0]["thrown"].take();
    assert_eq!(thrown, column(&results, "match"));
    assert_eq!(lesson.an.class_when(|_| true)["suspects"], json!([]));
    for id in thrown.as_array().unwrap() {
        lesson.teacher.send(json!({"cmd": "class.void", "match": id}));
    }
    lesson.agree();
    assert_eq!(points(&mut lesson.an), 0.0);
    lesson.teacher.send(json!({"cmd": "class.void", "match": thrown[0], "undo": true}));
    assert_eq!(points(&mut lesson.teacher), 1.0);
    assert_refused(&mut lesson.teacher, json!({"cmd": "class.void", "match": "soon"}), "no such match");
}

#[test]
fn the_organiser_silences_and_removes_and_undoes_both() {
    let Lesson { mut teacher, mut an, mut binh, machines: _machines, .. } =
        Lesson::seated(["Lê An", "Vũ Bình"]);
    teacher.send(json!({"cmd": "class.silence", "player": "lê an"}));
    an.expect(json!({"event": "membership", "standing": "seated", "chat": false}));
    assert_refused(&mut an, json!({"cmd": "say", "text": "hello"}), "chat off");
    teacher.send(json!({"cmd": "class.remove", "player": an.id()}));
    binh.expect(json!({"event": "player", "id": an.id(), "name": "?", "status": "offline"}));
    assert_eq!(column(&binh.class_when(|_| true)["seats"], "name"), json!(["Vũ Bình"]));
    teacher.send(json!({"cmd": "class.remove", "player": an.id(), "undo": true}));
    teacher.send(json!({"cmd": "class.chat", "on": false}));
    binh.expect(json!({"event": "membership", "standing": "seated", "chat": false}));
    teacher.send(json!({"cmd": "say", "text": "Quiet, please"}));
    binh.expect(json!({"event": "chat", "text": "Quiet, please"}));
    binh.class_when(|class| column(&class["seats"], "silenced") == json!([true, false]));
}

#[test]
fn a_student_opens_a_tournament_only_once_the_organiser_allows_it() {
    let Lesson { mut teacher, mut an, machines: _machines, .. } = Lesson::seated(["Lê An", "Vũ Bình"]);
    let open = json!({"cmd": "tournament.open", "game": "tictactoe", "format": "knockout"});
    let allow = json!({"cmd": "class.open_events", "on": true});
    assert_refused(&mut an, open.clone(), "only the teacher");
    assert_refused(&mut an, allow.clone(), "organiser");
    teacher.send(allow);
    an.class_when(|class| class["open_events"] == true);
    an.send(open);
    while teacher.wait("openings")["open"][0]["organiser"] != an.id() {}
}

#[test]
fn the_recovery_code_takes_the_class_back_from_a_laptop_that_goes_on_signing() {
    let Lesson { class, teacher, mut an, mut binh, machines } = Lesson::seated(["Lê An", "Vũ Bình"]);
    teacher.quit();
    let mut thief = Class::enter(&machines[0], "Teacher", &["--offline"]);
    thief.send(json!({"cmd": "class.remove", "player": "Lê An"}));
    thief.class_when(|class| class["removed"] == json!([an.id()]));
    thief.quit();

    let laptop = class.on(Machine::local());
    laptop.create_bot("Teacher");
    let recover = |code: &str, more: &[&str]| {
        let mut command =
            laptop.command(&[&["class", "recover", "--as", "Teacher"], &Class::ROOM[..], more].concat());
        command.env("PARLOR_RECOVERY_CODE", code);
        Process::start(command).finish()
    };
    recover(&class.recovery[1..], &["--offline"]).fails(1, "slip");
    recover(&class.recovery, &["--offline"]).fails(1, "haven't arrived");
    let typed = class.recovery.to_lowercase().replace('-', " ");
    assert!(recover(&typed, &["--peer", &an.address()]).ok().contains("Seats: 2"));
    laptop.run(&[&["account", "roam", "Teacher"], &Class::ROOM[..]].concat()).fails(1, "organiser");

    let mut thief =
        Class::enter(&machines[0], "Teacher", &["--peer", &an.address(), "--peer", &binh.address()]);
    let mut teacher = Class::enter(&laptop, "Teacher", &["--peer", &an.address()]);
    converge([&mut thief, &mut teacher, &mut an, &mut binh]);
    let shown = binh.class_when(|_| true);
    assert_eq!(
        (&shown["organiser"], column(&shown["seats"], "name")),
        (&json!(teacher.id()), json!(["Lê An", "Vũ Bình"]))
    );
    assert_refused(&mut thief, json!({"cmd": "class.chat", "on": false}), "organiser");
    assert_refused(&mut thief, json!({"cmd": "class.recover", "code": class.recovery}), "new account");
}

#[test]
fn an_export_says_that_it_gives_the_code_away_and_imports_only_into_its_class() {
    let lesson = Lesson::seated(["Lê An", "Vũ Bình"]);
    let file = lesson.machines[0].home().join("term.txt");
    let file = file.to_str().unwrap();
    let exported = lesson.machines[0].run(&[&["export", file], &Class::ROOM[..]].concat());
    assert!(exported.stderr.contains("code away"), "{exported:?}");
    let same = lesson.class.on(Machine::local());
    Class::print(&same, &["import", file]);
    assert!(Class::print(&same, &["leaderboard"]).contains("Vũ Bình"));

    let mut rival = Machine::local();
    Class::found(&mut rival);
    rival.run(&[&["import", file], &Class::ROOM[..]].concat()).fails(1, "a class that this room is not: 3");
    assert_eq!(Class::print(&rival, &["leaderboard", "--format", "json"]), "[]\n");
    Machine::local().run(&["import", file]).fails(1, "a class that this room is not: 3");
}

#[test]
fn a_reader_says_that_the_machine_lacks_the_room_and_otherwise_does_as_it_did() {
    let mut machine = Machine::local();
    machine.set_secret("mistyped");
    for command in
        [&["leaderboard"][..], &["results"], &["verify"], &["export", "out.txt"], &["doctor", "--offline"]]
    {
        let (there, here) = (machine.run(&[command, &Class::ROOM].concat()), machine.run(command));
        assert!(there.stderr.contains("no records of a room Lớp10A") && here.stderr.is_empty(), "{there:?}");
        assert_eq!(there.ok(), here.ok());
    }
}

#[test]
fn a_full_replica_goes_on_under_a_higher_limit_and_has_lost_nothing() {
    let (source, small) = (Machine::local(), Machine::local());
    source.store(crate::league(40));
    let mut all = source.api(&[]);
    let mut full = small.api(&["--peer", &all.address(), "--max-records", "100"]);
    assert!(full.wait("warning")["message"].as_str().unwrap().contains("--max-records"));
    assert_eq!(full.status()["records"].as_u64().map(|records| records <= 100), Some(true));
    full.quit();
    let mut roomier = small.api(&["--peer", &all.address(), "--max-records", "900"]);
    converge([&mut all, &mut roomier]);
    assert!(roomier.wait("warning")["message"].as_str().unwrap().contains("near their limit"));
}

#[test]
fn a_forgotten_class_keeps_its_records_though_its_code_is_replaced_again() {
    let (mut laptop, mut lab) = (Machine::local(), Machine::local());
    Class::found(&mut laptop);
    let file = laptop.home().join("class.txt");
    let file = file.to_str().unwrap();
    let mut give_new_code = |lab: &mut Machine| {
        let code = Class::print(&laptop, &["class", "replace-code", "--as", "Teacher"]);
        laptop.set_secret(code.trim_end());
        lab.set_secret(code.trim_end());
        Class::print(&laptop, &["export", file, "--replace"]);
        Class::print(lab, &["import", file]);
    };
    give_new_code(&mut lab);
    lab.create_bot("An");
    let mut an = Class::enter(&lab, "An", &["--offline"]);
    an.send(json!({"cmd": "class.ask", "name": "Lê An"}));
    an.stands("asking");
    an.quit();
    let before = Class::print(&lab, &["verify"]);
    let mut game = Terminal::start(&lab.command(&[&Class::ROOM[..], &["--offline"]].concat()), &[]);
    game.sees("Sign in");
    game.type_in("\x03");
    game.finish();
    lab.run(&["rooms", "forget", Class::ROOM[1]]).ok();
    give_new_code(&mut lab);
    assert_eq!(Class::print(&lab, &["verify"]), before);
}

#[test]
fn a_forgotten_room_whose_file_is_damaged_says_so_to_whoever_opens_it() {
    let mut laptop = Machine::local();
    Class::found(&mut laptop);
    laptop.run(&["rooms", "forget", "--all"]).ok();
    let files = laptop.data().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let sealed = files.into_iter().find(|file| file.extension().is_some_and(|it| it == "sealed")).unwrap();
    std::fs::write(&sealed, "cut").unwrap();
    let warning = laptop.api(&Class::ROOM).wait("warning");
    assert!(warning["message"].as_str().unwrap().contains(".sealed.damaged-"), "{warning}");
    std::fs::write(&sealed, "cut").unwrap();
    std::fs::remove_file(sealed.with_extension("redb")).unwrap();
    let read = laptop.run(&[&["leaderboard"], &Class::ROOM[..]].concat());
    assert!(read.stderr.contains(".sealed.damaged-"), "{read:?}");
}
