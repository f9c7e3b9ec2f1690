//! Saving a board to a file.

use super::rig::Rig;

/// The name that the form offers, which it saves under in the rig's folder.
fn save_as_offered(rig: &mut Rig) -> String {
    rig.press("e");
    let screen = rig.screen();
    let offered = screen.split(['/', '\\', ' ']).find(|word| word.ends_with(".csv") && word.len() > 4);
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
        ["parlor-leaderboard-caro-2027-01-15.csv", "parlor-leaderboard-memory-2027-01-15.csv"]
    );
}

#[test]
fn a_file_that_has_the_name_already_is_kept() {
    let mut rig = Rig::in_lobby();
    rig.press("b");
    let first = rig.dir.path().join("parlor-leaderboard-2027-01-15.csv");
    std::fs::write(&first, "marks, typed by hand").unwrap();
    save_as_offered(&mut rig);
    assert_eq!(std::fs::read_to_string(first).unwrap(), "marks, typed by hand");
    let second = std::fs::read_to_string(rig.dir.path().join("parlor-leaderboard-2027-01-15 (2).csv"));
    assert!(second.unwrap().contains("rank,id,name"));
}
