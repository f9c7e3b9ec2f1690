//! The flags and the JSON that release 0.1.1 documented, which scripts rely on.
//!
//! The fixtures are that release's JSON Schema, and command lines that between them use all that its
//! docs name. They never change. A break that users gain from is listed here, and in the changelog.

use std::path::Path;

use parlor_simulations::lan::{Machine, Process};
use serde_json::Value;

const FIELDS_GONE: [&str; 3] = ["all_records", "full_digest", "takes_rulings"];

fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
        .expect("it is in the repository")
}

#[test]
fn every_command_line_is_still_understood() {
    let machine = Machine::local();
    // With a file for its data folder, a command fails as soon as it is understood, and starts no node.
    std::fs::write(machine.home().join("file"), "").unwrap();
    let status = |line: &str| {
        let mut command = machine.command(&Vec::from_iter(line.split(' ')));
        command.env("PARLOR_DATA_DIR", "file").env("PARLOR_ROOM_SECRET", "chalk");
        Process::start(command).finish().status
    };
    assert_eq!(status("leaderboard --loud"), Some(2));
    for line in read("tests/fixtures/release-0.1.1/commands.txt").lines() {
        assert!(matches!(status(line), Some(0 | 1)), "{line}");
    }
}

#[test]
fn spreadsheets_still_begin_with_the_same_columns() {
    let machine = Machine::local();
    for (command, columns) in [
        ("leaderboard", "rank,id,name,points,wins,draws,losses,unfinished,rating,provisional"),
        ("leaderboard --game 2048", "rank,id,name,score,size,steps,assisted"),
        (
            "results",
            "date,time,game,first,second,outcome,first_points,second_points,counted,uncounted,steps,\
             forfeited,first_recall,second_recall,first_id,second_id,match",
        ),
    ] {
        let sheet = machine.run(&Vec::from_iter(command.split(' ').chain(["--format", "csv"]))).ok();
        assert!(sheet.starts_with(columns), "{sheet}");
    }
}

/// A test in `parlor-node` keeps `docs/schema` equal to the types that the program reads and writes.
#[test]
fn every_command_is_still_taken_and_every_event_keeps_its_fields() {
    for (file, is_input) in [("command.json", true), ("event.json", false)] {
        let [old, new] = ["tests/fixtures/release-0.1.1", "../docs/schema"]
            .map(|folder| serde_json::from_str(&read(&format!("{folder}/{file}"))).unwrap());
        Schemas { old: &old, new: &new, is_input }.compare(&old, &new, file);
    }
}

struct Schemas<'a> {
    old: &'a Value,
    new: &'a Value,
    /// Input may come to allow more than it did, and output to promise more.
    is_input: bool,
}

/// A keyword's values, whether it has none, one or a list.
fn listed(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(|| Vec::from_iter((!value.is_null()).then_some(value)), Vec::from_iter)
}

fn resolve<'a>(root: &'a Value, schema: &'a Value) -> &'a Value {
    schema["$ref"].as_str().and_then(|path| root.pointer(&path[1..])).unwrap_or(schema)
}

/// Which command, event or choice it is.
fn kind(schema: &Value) -> [&Value; 3] {
    [&schema["properties"]["cmd"]["const"], &schema["properties"]["event"]["const"], &schema["const"]]
}

impl Schemas<'_> {
    fn compare(&self, old: &Value, new: &Value, at: &str) {
        let (old, new) = (resolve(self.old, old), resolve(self.new, new));
        let (written, read) = if self.is_input { (old, new) } else { (new, old) };
        for keyword in ["type", "enum", "const"] {
            let is_allowed = |value| listed(&read[keyword]).contains(value);
            assert!(listed(&written[keyword]).iter().all(is_allowed), "{at}: its {keyword} has changed");
        }
        for field in listed(&read["required"]) {
            let is_there = listed(&written["required"]).contains(&field);
            assert!(is_there || FIELDS_GONE.iter().any(|gone| field == gone), "{at}: {field} may be missing");
        }
        for (field, old) in old["properties"].as_object().into_iter().flatten() {
            match new["properties"].get(field) {
                Some(new) => self.compare(old, new, &format!("{at} {field}")),
                None => assert!(FIELDS_GONE.contains(&field.as_str()), "{at}: {field} has gone"),
            }
        }
        for old in listed(&old["oneOf"]) {
            let at = format!("{at} {:?}", kind(old));
            let new = listed(&new["oneOf"]).into_iter().find(|new| kind(new) == kind(old));
            self.compare(old, new.unwrap_or_else(|| panic!("{at} has gone")), &at);
        }
        for keyword in ["items", "prefixItems", "anyOf"] {
            let (old, new) = (listed(&old[keyword]), listed(&new[keyword]));
            // A new board has rows of a new shape, which only a script that asks for that board is sent.
            let may_grow = keyword == "anyOf" && at.contains("leaderboard") && at.ends_with("rows");
            assert!(
                old.len() == new.len() || may_grow && old.len() < new.len(),
                "{at}: its {keyword} has changed"
            );
            old.into_iter().zip(new).for_each(|(old, new)| self.compare(old, new, at));
        }
    }
}
