//! Saving a board or the gradebook to a file.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use parlor_node::client::Days;

use super::rig::Rig;
use crate::tables::gradebook_of_rooms;
use crate::text::Lang;

fn first_sheet(file: Vec<u8>) -> Vec<Vec<Data>> {
    let sheet = Xlsx::new(Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    sheet.rows().map(<[Data]>::to_vec).collect()
}

/// The name that the form offers, which it saves under in the rig's folder.
fn save_as_offered(rig: &mut Rig) -> String {
    rig.press("e");
    let screen = rig.screen();
    let offered = screen.split(['/', '\\', ' ']).find(|word| word.ends_with(".xlsx") && word.len() > 5);
    let name = offered.expect("a name is offered").to_owned();
    rig.press("⇥");
    rig.app.act(crate::tui::act::Act::Clear);
    rig.press(&format!("{}⏎", rig.dir.path().join(&name).display()));
    rig.finish_task();
    rig.sees("Rows saved");
    rig.press("⏎");
    name
}

#[test]
fn two_boards_saved_under_the_offered_names_are_two_files() {
    let mut rig = Rig::in_lobby();
    rig.press("b→→");
    let caro = save_as_offered(&mut rig);
    rig.press("→");
    let memory = save_as_offered(&mut rig);
    assert_eq!(
        [caro, memory],
        ["parlor-leaderboard-caro-2027-01-15.xlsx", "parlor-leaderboard-memory-2027-01-15.xlsx"]
    );
}

#[test]
fn a_file_that_has_the_name_already_is_kept() {
    let mut rig = Rig::in_lobby();
    rig.press("b");
    let first = rig.dir.path().join("parlor-leaderboard-2027-01-15.xlsx");
    std::fs::write(&first, "marks, typed by hand").unwrap();
    save_as_offered(&mut rig);
    assert_eq!(std::fs::read_to_string(first).unwrap(), "marks, typed by hand");
    let second = std::fs::read(rig.dir.path().join("parlor-leaderboard-2027-01-15 (2).xlsx")).unwrap();
    assert_eq!(first_sheet(second)[0][..3], ["#", "Player", "Points"]);
}

#[test]
fn the_organiser_saves_the_gradebook_from_the_classes_page() {
    let mut rig = Rig::in_class();
    rig.hold_lesson();
    rig.press("kg");
    rig.sees("10A-gradebook-2027-01-15.xlsx");
    rig.app.act(crate::tui::act::Act::Clear);
    let file = rig.dir.path().join("marks.xlsx");
    rig.press(&format!("{}⏎", file.display()));
    rig.finish_task();
    rig.sees("Rows saved");
    let rows = first_sheet(std::fs::read(file).unwrap());
    assert_eq!((&rows[1][1], &rows[1][2..4]), (&"Nguyễn Hoàng Long".into(), &[1.0.into(), 1.0.into()][..]));

    let rooms = [rig.app.cx.node.room().unwrap().clone()];
    let from_the_disk = gradebook_of_rooms(Lang::En, rig.dir.path(), &rooms, Days::All).unwrap();
    assert_eq!(first_sheet(from_the_disk), rows);
}
