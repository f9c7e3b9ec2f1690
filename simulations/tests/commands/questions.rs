//! `parlor questions`.

use parlor_simulations::lan::{Finished, Machine};
use serde_json::{Value, json};

const SHEET: &str = "Câu hỏi;A;B;C;Đáp án;Thời gian\nSố lẻ?;5;6;7;A, C;30\nMàu xám?;;;;grey / gray;\n";

fn questions(file: &str, arguments: &[&str]) -> Finished {
    let laptop = Machine::local();
    std::fs::write(laptop.home().join("quiz"), file).expect("the file is written");
    laptop.run(&[&["questions", "quiz"], arguments].concat())
}

#[test]
fn it_prints_the_questions_for_people_and_for_scripts() {
    let table = "  1  Số lẻ?  (30 s)\n     * A. 5\n       B. 6\n     * C. 7\n  2  Màu xám?  (20 s)\n     * grey\n     * gray\n";
    assert_eq!(questions(SHEET, &[]).ok(), table);
    let list = json!([
        {"question": "Số lẻ?", "choices": ["5", "6", "7"], "correct": [0, 2], "seconds": 30},
        {"question": "Màu xám?", "answers": ["grey", "gray"], "seconds": 20},
    ]);
    assert_eq!(questions(SHEET, &["--format", "json"]).ok().parse::<Value>().unwrap(), list);
}

#[test]
fn a_bad_row_is_named_and_fails_it_and_no_cell_steers_the_terminal() {
    let file = format!("{SHEET}Ai\u{1b}[2J?;x;y;;A\nĐâu?;x;y;;\u{1b}[2J\n");
    let finished = questions(&file, &[]).fails(1, "Row 5: The right answer \"?[2J\" names no choice.");
    assert!(finished.stdout.contains("  3  Ai [2J?") && !finished.stdout.contains('\u{1b}'), "{finished:?}");
    questions("%PDF-1.7", &[]).fails(1, "This is a PDF");
}
