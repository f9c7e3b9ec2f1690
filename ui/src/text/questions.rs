//! Reading, keeping and mending sets of questions.

use parlor_node::app::question_set::Question;
use parlor_node::questions::{BadRow, Doubt, Flaw};
use parlor_protocol::games::party::QuestionError;
use parlor_protocol::limits::{
    CHOICES, MAX_ANSWER_CHARS, MAX_CHOICE_CHARS, MAX_QUESTION_CHARS, MAX_RIGHT_ANSWERS, QUESTION_SECONDS,
};

use super::{Lang, plain};
use crate::sheets::column_letter;

/// A cell that a message quotes is cut to this many characters.
const MAX_QUOTED_CHARS: usize = 40;

messages! {
    help_questions: "Print the questions in a file, as a party would ask them", "In các câu hỏi trong tệp, đúng như khi chơi chung";
    help_questions_file: "A sheet (.xlsx, .xls, .ods, .csv) or Aiken text", "Bảng tính (.xlsx, .xls, .ods, .csv) hoặc văn bản dạng Aiken";
    question_seconds(seconds): "{seconds} s", "{seconds} giây";

    question_sets: "Question sets", "Bộ câu hỏi";
    about_question_sets: "They are kept on this computer, for all your classes. Students never see this page.", "Được lưu trên máy này và dùng cho mọi lớp. Học sinh không xem được trang này.";
    no_sets_yet: "You have no sets yet.", "Chưa có bộ câu hỏi nào.";
    open_starter_set: "Try a ready-made set", "Thử một bộ có sẵn";
    questions_in_set(count): "Questions: {count}", "{count} câu hỏi";
    rows_to_mend(count): "Rows to mend: {count}", "{count} dòng cần sửa";
    bring_in_questions: "Bring in your questions", "Nhập câu hỏi";
    about_bringing_questions: "Drop a file anywhere on this page: Kahoot's template, a sheet with choices A to D, two columns of question and answer, or Moodle's Aiken text.", "Thả tệp vào bất cứ đâu trên trang này: mẫu của Kahoot, bảng có các lựa chọn A đến D, hai cột câu hỏi và đáp án, hoặc văn bản Aiken của Moodle.";
    choose_question_file: "Choose a file", "Chọn tệp";
    paste_questions: "Or paste them, from a sheet or a document", "Hoặc dán từ bảng tính hay văn bản";
    pasted_question_example: "What is 6 × 7?\nA. 36\nB. 42\nANSWER: B", "Câu 1: 6 × 7 bằng mấy?\nA. 36\nB. 42\nĐáp án: B";
    read_pasted_questions: "Read the questions", "Đọc câu hỏi";
    pasted_questions: "Pasted questions", "Câu hỏi đã dán";
    write_questions: "Or write them here", "Hoặc tự soạn tại đây";
    name_of_set: "The set's name", "Tên bộ câu hỏi";
    new_set: "New set", "Tạo bộ mới";
    sets_are_full(most): "This computer keeps at most {most} sets. Delete some first.", "Máy này lưu được tối đa {most} bộ câu hỏi. Hãy xóa bớt trước.";
    sets_read(count): "Each of the {count} sheets is now a set.", "Đã tạo {count} bộ câu hỏi, mỗi trang tính một bộ.";

    play_set: "Play", "Chơi";
    party_is_under_way: "Back to the party", "Về cuộc chơi";
    rename_set: "Rename", "Đổi tên";
    download_set: "Save as a sheet", "Lưu thành bảng tính";
    delete_set: "Delete the set", "Xóa bộ này";
    add_question: "Add a question", "Thêm câu hỏi";
    edit_question: "Edit", "Sửa";
    mend_row: "Mend", "Sửa lỗi";
    move_question_up: "Move up", "Chuyển lên";
    move_question_down: "Move down", "Chuyển xuống";
    remove_question: "Remove", "Xóa câu này";
    save_question: "Save", "Lưu";
    kind_of_answer: "How it is answered", "Cách trả lời";
    answer_is_chosen: "Choices", "Trắc nghiệm";
    answer_is_typed: "Typed answer", "Gõ đáp án";
    about_choices: "Fill in two choices or more, and tick each one that is right.", "Điền ít nhất hai lựa chọn, rồi đánh dấu các lựa chọn đúng.";
    about_typed_answers: "Each answer that counts as right, on a line of its own. Case and spacing don't matter.", "Ghi mỗi đáp án được chấp nhận trên một dòng. Không phân biệt chữ hoa, chữ thường và khoảng trắng.";
    choice_of(letter): "Choice {letter}", "Lựa chọn {letter}";
    choice_is_right_of(letter): "{letter} is right", "{letter} là đáp án đúng";
    choice_is_right: "right", "đúng";
    place_in_set: "Place in the set", "Thứ tự";
    ask_delete_set(name, count): "Delete \"{name}\" from this computer? Questions in it: {count}. Parties that have been played keep their reports.", "Xóa \"{name}\" cùng {count} câu hỏi khỏi máy này? Báo cáo của các cuộc chơi đã diễn ra vẫn còn.";
    ask_remove_question(text): "Remove the question \"{text}\"?", "Xóa câu hỏi \"{text}\"?";
    ask_leave_out(bad, good): "Rows that still need mending: {bad}. Play the other {good} without them?", "Còn {bad} dòng chưa sửa. Bỏ qua và chơi {good} câu còn lại?";

    question_heading: "Question", "Câu hỏi";
    correct_heading: "Correct answer", "Đáp án đúng";
    typed_heading(number): "Typed answer {number}", "Đáp án gõ {number}";
    seconds_heading: "Time (seconds)", "Thời gian (giây)";
    note_heading: "Note", "Ghi chú";

    no_questions_found: "No questions were found. Head the columns \"Question\" and \"Answer\", with \"A\", \"B\" and so on for any choices.", "Không tìm thấy câu hỏi nào. Hãy đặt tiêu đề cột là \"Câu hỏi\" và \"Đáp án\", thêm các cột \"A\", \"B\"… nếu có lựa chọn.";
    class_list_is_no_questions: "This looks like a class list, and holds no questions.", "Tệp này giống danh sách lớp và không có câu hỏi nào.";
    too_many_questions(most): "A set holds at most {most} questions, so split them into several sheets or files.", "Mỗi bộ có tối đa {most} câu hỏi, hãy tách ra nhiều trang tính hoặc nhiều tệp.";
    sheets_were_skipped(sheets): "Sheets left out, since they have no questions under headings: {sheets}.", "Đã bỏ qua các trang tính không có câu hỏi kèm tiêu đề cột: {sheets}.";
    flawed_row(row, flaw): "Row {row}: {flaw}", "Dòng {row}: {flaw}";
    flawed_row_of(sheet, row, flaw): "Sheet \"{sheet}\", row {row}: {flaw}", "Trang tính \"{sheet}\", dòng {row}: {flaw}";

    flaw_no_text: "The question has no text.", "Chưa có nội dung câu hỏi.";
    flaw_too_long(most): "The question is longer than {most} characters.", "Câu hỏi dài hơn {most} ký tự.";
    flaw_seconds(least, most): "The time must be a whole number of seconds, from {least} to {most}.", "Thời gian phải là số giây nguyên, từ {least} đến {most}.";
    flaw_choices(least, most): "A question needs from {least} to {most} choices, or none if its answer is typed.", "Câu hỏi cần từ {least} đến {most} lựa chọn, hoặc không có lựa chọn nào nếu học sinh gõ đáp án.";
    flaw_choice_length(letter, most): "Choice {letter} must have from 1 to {most} characters.", "Lựa chọn {letter} phải có từ 1 đến {most} ký tự.";
    flaw_none_right: "No right answer is given.", "Chưa có đáp án đúng.";
    flaw_blank_is_right(letter, number): "The right answer is choice {letter} (number {number}), which is empty.", "Đáp án đúng là lựa chọn {letter} (số {number}), nhưng lựa chọn này để trống.";
    flaw_too_many_answers(most): "At most {most} answers can be accepted.", "Chỉ chấp nhận được tối đa {most} đáp án.";
    flaw_answer_length(most): "A typed answer must have from 1 to {most} characters.", "Đáp án để gõ phải có từ 1 đến {most} ký tự.";
    flaw_both_kinds: "It has both choices and a typed answer. Keep one kind.", "Câu này có cả lựa chọn lẫn đáp án để gõ. Hãy giữ một kiểu.";
    doubt_unknown(text): "The right answer \"{text}\" names no choice. Give its letter, or several as in \"A, C\".", "Đáp án \"{text}\" không khớp với lựa chọn nào. Hãy ghi chữ cái của lựa chọn, hoặc nhiều chữ như \"A, C\".";
    doubt_ambiguous(text): "The right answer \"{text}\" is ambiguous: it is the place of one choice and the text of another.", "Đáp án \"{text}\" có hai cách hiểu: là thứ tự của một lựa chọn, và là nội dung của một lựa chọn khác.";
    doubt_date(text): "The right answer has become the date \"{text}\". Give letters, as in \"A, C\".", "Đáp án đã bị đổi thành ngày \"{text}\". Hãy ghi bằng chữ cái, như \"A, C\".";
    doubt_slash(text): "\"{text}\" is ambiguous. Write a fraction with no spaces, or put \" | \" between two answers.", "\"{text}\" có hai cách hiểu. Hãy viết phân số liền nhau, hoặc đặt \" | \" giữa hai đáp án.";
    doubt_unheaded(text): "The right answer \"{text}\" seems to name a choice, but no choices marked A, B and so on were found.", "Đáp án \"{text}\" có vẻ chỉ một lựa chọn, nhưng không thấy các lựa chọn A, B… nào.";
    doubt_formula(text): "A cell holds the formula error {text}.", "Có ô bị lỗi công thức {text}.";
    doubt_extra(text): "It has a cell too many, \"{text}\". A text with a comma in it needs quotation marks.", "Dòng này thừa ô \"{text}\". Nội dung có dấu phẩy cần đặt trong ngoặc kép.";
    doubt_letter(letter): "Two choices have the letter {letter}.", "Có hai lựa chọn cùng mang chữ {letter}.";
}

fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => plain(&text[..end]) + "…",
        None => plain(text),
    }
}

impl Lang {
    pub(super) fn question_set_question(self, question: &Question) -> (String, String) {
        match question {
            Question::Delete { name, entries } => (self.ask_delete_set(name, entries), self.delete()),
            Question::Remove(text) => (self.ask_remove_question(quoted(text)), self.remove_question()),
            Question::LeaveOut { questions, bad_rows } => {
                (self.ask_leave_out(bad_rows, questions), self.play_set())
            }
        }
    }

    /// Names a row by its number and its cause. `sheet` may be empty.
    pub(crate) fn bad_question_row(self, sheet: &str, row: &BadRow) -> String {
        let flaw = self.flaw(&row.flaw());
        if sheet.is_empty() {
            self.flawed_row(row.number, flaw)
        } else {
            self.flawed_row_of(sheet, row.number, flaw)
        }
    }

    pub(crate) fn flaw(self, flaw: &Flaw) -> String {
        match *flaw {
            Flaw::Question(QuestionError::Empty) => self.flaw_no_text(),
            Flaw::Question(QuestionError::TooLong) => self.flaw_too_long(MAX_QUESTION_CHARS),
            Flaw::Question(QuestionError::Seconds) => {
                self.flaw_seconds(QUESTION_SECONDS.start(), QUESTION_SECONDS.end())
            }
            Flaw::Question(QuestionError::Choices) => self.flaw_choices(CHOICES.start(), CHOICES.end()),
            Flaw::Question(QuestionError::ChoiceLength(at)) => {
                self.flaw_choice_length(column_letter(at), MAX_CHOICE_CHARS)
            }
            Flaw::Question(QuestionError::NoneRight) => self.flaw_none_right(),
            Flaw::Question(QuestionError::NoSuchChoice(at)) | Flaw::BlankIsRight(at) => {
                self.flaw_blank_is_right(column_letter(at), at.saturating_add(1))
            }
            Flaw::Question(QuestionError::TooManyAnswers) => self.flaw_too_many_answers(MAX_RIGHT_ANSWERS),
            Flaw::Question(QuestionError::AnswerLength) => self.flaw_answer_length(MAX_ANSWER_CHARS),
            Flaw::BothKinds => self.flaw_both_kinds(),
            Flaw::Doubt(ref doubt) => self.doubt(doubt),
        }
    }

    fn doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::UnknownAnswer(text) => self.doubt_unknown(quoted(text)),
            Doubt::AmbiguousAnswer(text) => self.doubt_ambiguous(quoted(text)),
            Doubt::DateAnswer(text) => self.doubt_date(quoted(text)),
            Doubt::SlashedNumbers(text) => self.doubt_slash(quoted(text)),
            Doubt::UnheadedChoices(text) => self.doubt_unheaded(quoted(text)),
            Doubt::FailedFormula(text) => self.doubt_formula(quoted(text)),
            Doubt::ExtraCell(text) => self.doubt_extra(quoted(text)),
            Doubt::RepeatedLetter(text) => self.doubt_letter(quoted(text)),
        }
    }
}
