//! The board of parties, their reports, and practising what was missed.

use parlor_node::app::party_report::{Caveat, Paper, Question, Report, Section};
use parlor_node::classes::{Attempt, Marksheet, PastParty, RoundMarks};
use parlor_node::solo::RevisingStage;
use parlor_protocol::games::party::Task;
use parlor_protocol::replica::PartyRow;

use super::Lang;

messages! {
    column_podiums: "Top 3", "Tốp 3";
    column_played: "Played", "Đã chơi";
    party_record(wins, podiums, played): "{wins} won · {podiums} in the top 3 · {played} played", "{wins} lần nhất · {podiums} lần tốp 3 · {played} lần chơi";
    scoring_of_parties: "The first five places of a party earn 5, 4, 3, 2 and 1 points, or fewer if under six play.", "Năm hạng đầu của mỗi cuộc chơi chung được 5, 4, 3, 2 và 1 điểm, hoặc ít hơn nếu có dưới sáu người chơi.";
    scoring_of_parties_in_class: "Only the organiser's parties count.", "Chỉ tính các cuộc chơi do người phụ trách lớp dẫn.";
    parties_have_no_rating: "Parties have no ratings. Leave out --by rating.", "Chơi chung không có hệ số. Hãy bỏ --by rating.";

    report_heading: "Report", "Báo cáo";
    report_unknown: "There is no such party here. Its records may still be on their way.", "Không tìm thấy cuộc chơi chung này. Có thể dữ liệu chưa đến máy này.";
    report_is_leaders: "Only the party's leader and the class's organiser can download its report.", "Chỉ người dẫn và người phụ trách lớp mới tải được báo cáo.";
    report_led_by(name): "led by {name}", "{name} dẫn";
    report_players(count): "players: {count}", "{count} người chơi";
    report_average(share): "{share}% of all answers were right.", "Tỉ lệ trả lời đúng là {share}%.";
    report_unfinished: "This party hasn't ended. The rounds so far stand.", "Cuộc chơi chung này chưa kết thúc. Các vòng đã chơi vẫn được tính.";
    report_void: "This party has been taken off the board, and counts for nothing.", "Cuộc chơi này đã bị bỏ khỏi bảng xếp hạng và không được tính.";
    party_not_counted: "not counted", "không tính";
    earlier_parties: "Earlier parties", "Các cuộc chơi trước";
    all_party_reports: "Past parties and their reports", "Các cuộc chơi đã qua và báo cáo";
    report_unofficial: "The organiser didn't lead this party, so it isn't on the board or in the gradebook.", "Cuộc chơi này không do người phụ trách lớp dẫn, nên không tính vào bảng xếp hạng và sổ điểm.";
    report_teams: "Teams", "Các đội";
    download_report: "Download the report", "Tải báo cáo";
    about_report_file: "An Excel file with everyone's answers, the questions that most got wrong, and the table. If the name is taken, it gets a number.", "Tệp Excel ghi bài làm của từng người, các câu sai nhiều nhất và bảng điểm. Nếu tên đã có, tệp mới sẽ được đánh số.";
    void_party: "Don't count this party", "Không tính cuộc chơi này";
    unvoid_party: "Count this party again", "Tính lại cuộc chơi này";
    void_party_briefly: "Don't count", "Không tính";
    unvoid_party_briefly: "Count again", "Tính lại";
    ask_void_party: "Take this party off the board? You can put it back.", "Bỏ cuộc chơi này khỏi bảng xếp hạng? Bạn có thể tính lại sau.";
    ask_void_party_in_class: "Take this party off the board and out of the gradebook? You can put it back.", "Bỏ cuộc chơi này khỏi bảng xếp hạng và sổ điểm? Bạn có thể tính lại sau.";
    report_section: "Section", "Mục";
    section_hardest: "Most missed", "Câu sai nhiều";
    section_answers: "Answers", "Bài làm";
    section_table: "Table", "Bảng điểm";
    section_top: "The top five", "Năm hạng đầu";
    section_own: "Your answers", "Bài làm của bạn";
    right_out_of(right, asked): "{right} of {asked} right", "Đúng {right}/{asked}";
    round_counts(right, wrong, unanswered): "{right} right · {wrong} wrong · {unanswered} with no answer", "{right} đúng · {wrong} sai · {unanswered} không trả lời";
    share_right(share): "{share}% right", "{share}% đúng";
    answer_should_be(answer): "Right answer: {answer}", "Đáp án: {answer}";
    usual_mistake(answer, count): "{count} answered: {answer}", "{count} người trả lời: {answer}";
    question_numbered(number): "Q{number}", "Câu {number}";
    was_absent: "Absent", "Vắng";
    answers_legend: "✓ right · ✗ wrong · – no answer. Choose a name to see what they answered.", "✓ đúng · ✗ sai · – không trả lời. Chọn một tên để xem bài làm.";

    column_parties_played: "Parties played", "Số cuộc chơi chung";
    column_party_points: "Party points", "Điểm chơi chung";
    column_right_of(asked): "Right of {asked}", "Đúng /{asked}";
    column_asked: "Asked", "Số câu";
    column_out_of_ten: "Out of 10", "Thang 10";
    column_question: "Question", "Câu hỏi";
    column_right_answer: "Right answer", "Đáp án";
    column_per_cent_right: "% right", "% đúng";
    column_usual_mistake: "Commonest wrong answer", "Câu trả lời sai hay gặp nhất";
    column_who_gave_it: "Given by", "Số người";
    column_team: "Team", "Đội";

    revision_heading: "Practice", "Ôn lại";
    revise_missed(count): "Practise what you missed ({count})", "Ôn lại {count} câu chưa đúng";
    revise_briefly: "Practise", "Ôn lại";
    revision_nothing: "You have nothing to practise from this party.", "Bạn không có câu nào cần ôn trong cuộc chơi này.";
    revision_done: "Well done! You have them all right now.", "Giỏi lắm! Bạn đã làm đúng hết các câu.";
    revision_again: "Practise them again", "Ôn lại lần nữa";
    revision_back: "Back to the report", "Về báo cáo";
    revision_wrong: "Not quite. This one will come round again.", "Chưa đúng. Câu này sẽ được hỏi lại.";
    revision_given_up: "This one will come round again.", "Câu này sẽ được hỏi lại.";
    revision_give_up: "Show the answer", "Xem đáp án";
    revision_study: "Look at this word, and then type it from memory.", "Hãy nhìn kĩ từ này, rồi gõ lại theo trí nhớ.";
    revision_type_word: "Type the word that you saw.", "Hãy gõ lại từ vừa xem.";
    about_revision: "There is no clock, and nothing is recorded. What you miss comes round again.", "Không tính giờ và không ghi điểm. Câu nào chưa đúng sẽ được hỏi lại.";
}

impl Lang {
    pub(crate) fn about_party_board(self, is_a_class: bool) -> String {
        let in_class = is_a_class.then(|| self.scoring_of_parties_in_class());
        Vec::from_iter([self.scoring_of_parties()].into_iter().chain(in_class)).join(" ")
    }

    pub(crate) fn marksheet_name(self, party: &Marksheet) -> String {
        self.party_name(party.table.plan.kind, party.table.title.as_deref())
    }

    /// When it was, who led it and how many played.
    pub(crate) fn report_line(self, report: &Report) -> String {
        let began = report.began.strftime(&self.date_format()).to_string();
        let parts = [
            Some(began),
            report.leader.map(|name| self.report_led_by(name)),
            Some(self.report_players(report.players)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    pub(crate) fn caveat(self, caveat: Caveat) -> String {
        match caveat {
            Caveat::Unfinished => self.report_unfinished(),
            Caveat::Void => self.report_void(),
            Caveat::Unofficial => self.report_unofficial(),
        }
    }

    pub(crate) fn section_name(self, section: Section) -> String {
        match section {
            Section::Hardest => self.section_hardest(),
            Section::Answers => self.section_answers(),
            Section::Table => self.section_table(),
        }
    }

    /// A player's place and points, and how many they got right.
    pub(crate) fn paper_facts(self, report: &Report, paper: &Paper) -> Vec<String> {
        let row = paper.row;
        let facts = [
            (report.asked > 0).then(|| self.right_out_of(row.right, report.asked)),
            Some(self.points_count(row.points)),
            Some(self.own_place(row.rank, report.players)),
        ];
        facts.into_iter().flatten().collect()
    }

    /// How many a player got right of so many, if any were asked, and their team.
    pub(crate) fn party_row_line(self, row: &PartyRow, asked: usize) -> String {
        let right = (asked > 0).then(|| self.right_out_of(row.right, asked));
        let team = row.team.map(|team| self.team_name(team));
        Vec::from_iter(right.into_iter().chain(team)).join(" · ")
    }

    /// What the player made of it, and whether it is void.
    pub(crate) fn past_party_facts(self, past: &PastParty) -> Vec<String> {
        let facts = [
            past.marks.map(|marks| self.right_out_of(marks.right, marks.of)),
            past.points.map(|points| self.points_count(points)),
            past.is_void.then(|| self.party_not_counted()),
        ];
        facts.into_iter().flatten().collect()
    }

    /// A round's question, or what it showed.
    pub(crate) fn asked_in(self, task: &Task) -> String {
        match task {
            Task::Question { question, .. } => question.text.clone(),
            Task::Sequence { text, .. } | Task::Word { text, .. } => text.clone(),
            Task::Race { .. } => self.party_race(),
        }
    }

    pub(crate) fn right_in(self, task: &Task) -> String {
        task.right_answers().join(" / ")
    }

    /// It has a sign, so that it doesn't rest on a colour.
    pub(crate) fn attempt(self, attempt: Attempt) -> String {
        match attempt {
            Attempt::Right(text) => format!("✓ {text}"),
            Attempt::Wrong(text) => format!("✗ {text}"),
            Attempt::Unanswered => self.answer_was_missing(),
            Attempt::Absent => self.was_absent(),
        }
    }

    pub(crate) fn round_line(self, marks: &RoundMarks) -> String {
        self.round_counts(marks.right, marks.wrong, marks.unanswered)
    }

    /// What is said of an answer in practice, once it has been marked.
    pub(crate) fn revision_verdict(self, stage: &RevisingStage) -> Option<String> {
        match stage {
            RevisingStage::Marked { is_right: true, .. } => Some(self.answer_was_right()),
            RevisingStage::Marked { reply: Some(_), .. } => Some(self.revision_wrong()),
            RevisingStage::Marked { reply: None, .. } => Some(self.revision_given_up()),
            RevisingStage::Studying | RevisingStage::Answering => None,
        }
    }

    /// What practice asks. A word can't be told until it has been marked, since it is its own answer.
    pub(crate) fn revision_prompt(self, task: &Task, stage: &RevisingStage) -> String {
        match (task, stage) {
            (Task::Word { .. }, RevisingStage::Answering) => self.revision_type_word(),
            _ => self.asked_in(task),
        }
    }

    pub(super) fn party_report_question(self, question: &Question) -> (String, String) {
        let Question::Void { in_class } = *question;
        (
            if in_class { self.ask_void_party_in_class() } else { self.ask_void_party() },
            self.void_party_briefly(),
        )
    }

    pub(super) fn revision_question(
        self,
        question: &parlor_node::app::revision::Question,
    ) -> (String, String) {
        match *question {}
    }
}
