use parlor_node::questions::{Draft, starter};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};

use super::*;
use crate::sheets::{Upload, read_upload};
use crate::tables::set_workbook;
use crate::text::Lang;

/// A line for each entry, with a star at each right choice, and any time that isn't the usual one.
fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    let line = |entry: &Entry| match entry {
        Entry::Bad(row) => Lang::En.bad_question_row("", row),
        Entry::Good(question) => {
            let Draft { text, choices, correct, answers, seconds } = question.into();
            let star = |at| if correct.contains(&at) { "*" } else { "" };
            let choices = choices.iter().enumerate().map(|(at, choice)| format!("{}{choice}", star(at)));
            let time = if seconds == "20" { String::new() } else { format!(" {seconds}s") };
            format!("{text} [{}]{time}", Vec::from_iter(choices.chain(answers)).join("|"))
        }
    };
    read_questions(file.as_ref()).unwrap().sets.iter().flat_map(|set| &set.entries).map(line).collect()
}

fn xlsx(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

/// Kahoot's layout: advice above the headings, and numbers on the rows that are still empty.
fn kahoot() -> Vec<u8> {
    xlsx(|sheet| {
        sheet
            .write(1, 1, "Quiz template")
            .unwrap()
            .write(2, 1, "Add questions, at least two answers.")
            .unwrap();
        sheet.write(7, 1, "Question - max 120 characters").unwrap();
        sheet.write_row(7, 2, (1..=4).map(|it| format!("Answer {it} - max 75 characters"))).unwrap();
        sheet.write(7, 6, "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs").unwrap();
        sheet.write(7, 7, "Correct answer(s) - choose at least one").unwrap();
        sheet.write_column(8, 0, 1..=100).unwrap();
        sheet.write(8, 1, "1 + 1 =").unwrap().write_row(8, 2, [2, 1, 4, 3, 10, 1]).unwrap();
        sheet.write(9, 1, "Odd?").unwrap().write_row(9, 2, [5.0, 6.0, 7.0, 8.5, 20.0, 1.3]).unwrap();
        sheet.write(10, 1, "Cats fly.").unwrap().write_row(10, 2, [true, false]).unwrap();
        sheet.write(10, 7, 2).unwrap();
        sheet.write_row(11, 1, ["Red?", "Rose", "Sky", "Blood", "", "30", "1, 3"]).unwrap();
        sheet.write_row(12, 1, ["Lost", "a", "b", "", "", "", "4"]).unwrap();
    })
}

#[test]
fn kahoots_template_is_read_as_it_is() {
    let expected = [
        "1 + 1 = [*2|1|4|3] 10s",
        "Odd? [*5|6|*7|8.5]",
        "Cats fly. [True|*False]",
        "Red? [*Rose|Sky|*Blood] 30s",
        "Row 13: The right answer is choice D (number 4), which is empty.",
    ];
    assert_eq!(read(kahoot()), expected);
}

#[test]
fn numbers_and_dates_read_as_their_cells_show_them() {
    let file = xlsx(|sheet| {
        let shown = |code| Format::new().set_num_format(code);
        let day = ExcelDateTime::from_ymd(1945, 9, 2).unwrap();
        sheet.write_row(0, 0, ["Câu hỏi", "A", "B", "C", "D", "Đáp án"]).unwrap();
        sheet.write(1, 0, "Which?").unwrap().write(1, 5, "b").unwrap();
        sheet.write_with_format(1, 1, 0.25, &shown("0%")).unwrap();
        sheet.write_with_format(1, 2, &day, &shown("dd/mm/yyyy")).unwrap();
        sheet.write_with_format(1, 3, 0.75, &shown("# ?/?")).unwrap().write(1, 4, 0.1 + 0.2).unwrap();
        sheet.write_row(2, 0, ["When?", "x", "y", "z"]).unwrap();
        sheet.write_with_format(2, 5, &day, &shown("d-mmm")).unwrap();
    });
    let date = "Row 3: The right answer has become the date \"2-Sep\". Give letters, as in \"A, C\".";
    assert_eq!(read(file), ["Which? [25%|*02/09/1945|3/4|0.3]", date]);
}

#[test]
fn lettered_choices_are_found_with_or_without_headings() {
    let files = [
        "STT;Câu hỏi;A;B;C;Đáp án đúng\n1;Ai?;Tôi;Bạn;Nó;B\n",
        "\u{feff}Ôn tập\r\n\r\nQuestion,Correct,Option A,Option B,Option C\r\nAi?,bạn,Tôi,Bạn,Nó\r\n",
        "Câu hỏi\tPhương án\t\t\tĐáp án\n\tA\tB\tC\t\nAi?\tTôi\tBạn\tNó\tB. Bạn\n",
        "Ai?\tTôi\tBạn\tNó\t2\n",
        "Câu hỏi,Đáp án\n\"Ai?\nA. Tôi\nB. Bạn\nC. Nó\",B\n",
    ];
    for file in files {
        assert_eq!(read(file), ["Ai? [Tôi|*Bạn|Nó]"], "{file}");
    }
}

#[test]
fn two_columns_are_typed_answers_and_only_clear_marks_part_them() {
    let file = "colour\tmàu / màu sắc\nspeed\tkm/h\nhalf of 5\t2,5\npoint\t(1; 2)\nbig\tto; lớn\n";
    let expected =
        ["colour [màu|màu sắc]", "speed [km/h]", "half of 5 [2,5]", "point [(1; 2)]", "big [to|lớn]"];
    assert_eq!(read(file), expected);
    assert_eq!(read(format!("Word\tMeaning\n{file}")), expected);
}

#[test]
fn aiken_text_and_a_typed_test_are_read() {
    let aiken = "Is \"it, or not?\nA. Yes\nB) No, never\nANSWER: B\n\nNext?\nA. x\nB. y\nANSWER: C\n";
    let lost = "Row 6: The right answer is choice C (number 3), which is empty.";
    assert_eq!(read(aiken), ["Is \"it, or not? [Yes|*No, never]", lost]);
    let test = "ĐỀ ÔN TẬP\n\nCâu 1: Số chẵn?\nA. 2   B. 3   C. 4\nĐáp án: A, C\nGiải thích: chia hết cho 2\n\
        Câu 2. Thủ đô?\nĐáp án: Hà Nội\nCâu 3: Quên?\nA. Có\nB. Không\n";
    assert_eq!(read(test), ["Số chẵn? [*2|3|*4]", "Thủ đô? [Hà Nội]", "Row 9: No right answer is given."]);
}

#[test]
fn each_bad_row_is_named_by_its_number_and_cause() {
    let rows = [
        (",x,y,A,", "has no text"),
        ("Q,x,,A,", "from 2 to 6 choices"),
        ("Q,x,y,,", "No right answer"),
        ("Q,x,y,z,", "\"z\" names no choice"),
        ("Q,x,y,A,soon", "whole number of seconds"),
        ("Q,x,y,A,601", "from 1 to 600"),
        ("Q,2,1,1,", "is ambiguous"),
        ("Q,,,3 / 4,", "is ambiguous"),
        ("Q,,,B,", "no choices marked"),
        ("Q,x,y,A,20,more", "a cell too many"),
        (&format!("{},x,y,A,", "ư".repeat(501)), "longer than 500"),
    ];
    for (row, cause) in rows {
        let lines = read(format!("Question,A,B,Answer,Time\nGood?,x,y,B,1 min\n\n{row}\n"));
        assert_eq!(lines[0], "Good? [x|*y] 60s");
        assert!(lines[1].starts_with("Row 4: ") && lines[1].contains(cause), "{row}: {lines:?}");
    }
}

#[test]
fn each_sheet_is_a_set_and_notes_are_left_out_by_name() {
    let mut workbook = Workbook::new();
    for name in ["Unit 1", "Unit 2"] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.write_row_matrix(0, 0, [["Question", "Answer"], ["dog", "chó"]]).unwrap();
    }
    workbook.add_worksheet().set_name("Notes").unwrap().write_row(0, 0, ["Due", "Monday"]).unwrap();
    let import = read_questions(&workbook.save_to_buffer().unwrap()).unwrap().import("Words");
    assert_eq!(
        Vec::from_iter(import.sets.iter().map(|set| &*set.name)),
        ["Unit 1 – Words", "Unit 2 – Words"]
    );
    assert_eq!(import.skipped, ["Notes"]);
}

#[test]
fn a_file_with_no_questions_or_too_many_is_refused_whole() {
    let refusal = |file: &str| read_questions(file.as_bytes()).unwrap_err();
    assert_eq!(refusal(""), SheetError::NoQuestions);
    assert_eq!(refusal("Question,Answer\n"), SheetError::NoQuestions);
    assert_eq!(refusal("STT,Họ và tên,Ngày sinh\n1,Lê An,01/02/2011\n"), SheetError::ClassList);
    let full = format!("Question,Answer\n{}", "q,yes\n".repeat(MAX_PARTY_ROUNDS));
    assert_eq!(read(&full).len(), MAX_PARTY_ROUNDS);
    assert_eq!(refusal(&(full + "q,yes")), SheetError::TooManyQuestions { is_clear: true });
}

#[test]
fn the_desk_tells_questions_from_a_class_list() {
    let is_questions = |file: &[u8]| matches!(read_upload(file).unwrap(), Upload::Questions(_));
    assert!(is_questions(&kahoot()));
    assert!(is_questions("Câu hỏi,Đáp án\nAi viết Truyện Kiều?,Nguyễn Du\n".as_bytes()));
    assert!(is_questions(b"Who?\nA. Ann Lee\nB. Bob Day\nANSWER: A\n"));
    for list in
        ["Lê Văn,An\nVũ Thanh,Bình\n", "A. Smith\nB. Jones\n", "STT,Họ tên,Câu hỏi,Kết quả\n1,Lê An,3,Đạt\n"]
    {
        assert!(!is_questions(list.as_bytes()), "{list}");
    }
    assert!(!is_questions(include_bytes!("../fixtures/roll.xls")));
}

/// Texts that a reader might take for something else.
const AWKWARD: &[&str] = &[
    "A",
    "B",
    "1",
    "2",
    "1.3",
    "007",
    "=1+1",
    "a / b",
    "3 / 4",
    "x; y",
    "a | b",
    "TRUE",
    "#N/A",
    "_x000D_",
    "1-3",
    "Question",
    "ANSWER: A",
    "A. x",
    "<b>&amp;",
    "Đáp án",
    "\"",
    "'5",
    "a  b",
    "😀",
];

fn awkward_question(random: &mut StdRng) -> Entry {
    let mut texts = |counts: std::ops::RangeInclusive<usize>| {
        let count = random.random_range(counts);
        Vec::from_iter((0..count).map(|_| (*AWKWARD.choose(random).unwrap()).to_owned()))
    };
    let (text, choices, answers) = (texts(1..=1).concat(), texts(2..=6), texts(1..=20));
    let draft = Draft { text, seconds: random.random_range(1..=600).to_string(), ..Draft::default() };
    let correct = Vec::from_iter((0..3).map(|_| random.random_range(0..choices.len())));
    let draft =
        if random.random() { Draft { choices, correct, ..draft } } else { Draft { answers, ..draft } };
    Entry::Good(draft.question().unwrap())
}

#[test]
fn a_saved_set_reads_back_the_same_in_either_language() {
    let mut random = StdRng::seed_from_u64(1);
    let awkward = (1..=20).map(|count| Set {
        name: "Unit 1".into(),
        entries: (0..count).map(|_| awkward_question(&mut random)).collect(),
    });
    for set in awkward.chain([starter(false), starter(true)]) {
        for lang in [Lang::En, Lang::Vi] {
            let file = set_workbook(lang, &set).unwrap();
            assert_eq!(read_questions(&file).unwrap().sets, std::slice::from_ref(&set));
        }
    }
}

#[test]
fn a_bad_row_is_still_bad_once_it_has_been_saved_and_read_back() {
    let file = "Question,A,B,Answer\nQ,x,y,A\nQ,x,y,z\nQ,,,3 / 4\nQ,x,y,A,more\nQ,x,,A\n";
    let set = read_questions(file.as_bytes()).unwrap().import("Test").sets.remove(0);
    let again = read_questions(&set_workbook(Lang::Vi, &set).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(again.bad_rows().map(|(_, row)| row.number)), [3, 4, 5, 6]);
}

#[test]
fn no_text_makes_the_reader_panic_or_pass_a_question_that_cannot_be_asked() {
    let marks =
        ["\n", "\n", "\n\n", ",", "\t", " ", "Câu 1: ", "B) ", "C. ", "(", "?", "\u{1b}", "Answer", "："];
    let pieces = [AWKWARD, &marks, &marks].concat();
    let mut random = StdRng::seed_from_u64(2);
    let mut found = 0;
    for _ in 0..1000 {
        let text = String::from_iter((0..40).map(|_| *pieces.choose(&mut random).unwrap()));
        for question in read_questions(text.as_bytes()).iter().flat_map(QuestionReading::questions) {
            assert_eq!(question.clone().tidied(), Ok(question), "{text:?}");
            found += 1;
        }
    }
    assert!(found > 100, "{found}");
}
