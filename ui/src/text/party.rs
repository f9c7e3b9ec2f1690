//! Parties, as they are led and played.

use parlor_node::app::party::{Action, Question};
use parlor_node::client::{PartyScene, Scene};
use parlor_protocol::engine::{OpenParty, PartyRefusal, PartyStage};
use parlor_protocol::games::party::{Kind, ScriptError};
use parlor_protocol::limits::{MAX_ANSWER_CHARS, MAX_PARTY_ROUNDS, MAX_TITLE_CHARS, PARTY_PLAYERS};
use parlor_protocol::records::Marked;
use parlor_protocol::replica::PartyRow;

use super::Lang;

messages! {
    parties: "Parties", "Chơi chung";
    party_pitch: "Questions, memory or a 2048 race, for the whole room at once", "Câu hỏi, trí nhớ hoặc đua 2048, cả phòng chơi cùng lúc";
    about_parties: "One person leads, and everyone else plays the same round at once.\n\nQuestions: a right answer earns from 500 to 1,000 points, and more the sooner it comes.\n\nMemory: a sequence or a word shows, vanishes, and is typed back. Only an exact answer earns points, and a longer one earns more.\n\n2048 race: everyone gets the same board and the same tiles, with no undo and no hint.", "Một người dẫn, những người còn lại cùng chơi một vòng.\n\nCâu hỏi: trả lời đúng được từ 500 đến 1.000 điểm, càng nhanh càng nhiều.\n\nTrí nhớ: một dãy hoặc một từ hiện ra rồi biến mất, và mọi người gõ lại. Chỉ gõ đúng hoàn toàn mới có điểm, càng dài càng nhiều điểm.\n\nĐua 2048: ai cũng có cùng một bàn và cùng các ô, không có đi lại hay gợi ý.";
    how_parties_work: "How parties work", "Cách chơi chung";
    party_of_questions: "Questions", "Câu hỏi";
    party_of_memory: "Memory", "Trí nhớ";
    party_race: "2048 race", "Đua 2048";
    memory_for_all: "Memory for all", "Trí nhớ cả lớp";
    past_parties: "Parties played", "Các cuộc chơi đã qua";
    join_party: "Join", "Tham gia";
    tied_with_last(count): "and {count} more with as many points", "và {count} người nữa bằng điểm";
    no_party_yet: "No party has been played yet.", "Chưa có cuộc chơi chung nào.";
    lead_a_party: "Lead a party", "Dẫn một cuộc chơi chung";
    open_party: "Open the party", "Mở cuộc chơi";
    whole_class: "The whole class at once", "Cả lớp chơi cùng lúc";
    your_own_sets: "Your sets of questions", "Các bộ câu hỏi của bạn";
    paste_to_ask: "Paste your questions, from a sheet or a document", "Dán câu hỏi của bạn, từ bảng tính hay văn bản";
    paste_is_too_long(most): "A paste must be shorter than {most} characters. The host's own page takes a whole file.", "Phần dán phải ngắn hơn {most} ký tự. Trang riêng của máy chủ nhận được cả tệp.";
    words_instead: "Or your own words, one on each line", "Hoặc các từ của bạn, mỗi dòng một từ";
    party_rounds: "Rounds", "Số vòng";
    teams: "Teams", "Chia đội";
    no_teams: "None", "Không";
    count_teams(count): "{count} teams", "{count} đội";
    team_number(number): "Team {number}", "Đội {number}";
    speed_counts: "Speed counts", "Tính điểm nhanh";
    accents_count: "Accents count", "Phải đúng dấu";
    by_itself: "By itself", "Tự chuyển";
    at_my_click: "At my click", "Chờ tôi bấm";
    party_led_by(name, count): "Led by {name} · players: {count}", "{name} dẫn · {count} người chơi";
    party_goes_on: "The party goes on.", "Cuộc chơi chung đang diễn ra.";
    back_to_party: "Go to the party", "Vào cuộc chơi";
    you_have_joined: "You're in!", "Bạn đã vào!";
    waiting_for_leader(name): "Waiting for {name} to start.", "Đang chờ {name} bắt đầu.";
    party_needs(count): "It can start once {count} have joined.", "Cần ít nhất {count} người chơi để bắt đầu.";
    question_of(round, rounds): "Question {round} of {rounds}", "Câu {round}/{rounds}";
    party_ready: "Get ready…", "Chuẩn bị…";
    remember_word: "Remember this word", "Hãy nhớ từ này";
    type_your_answer: "Type your answer", "Gõ câu trả lời";
    answer_is_in: "Your answer is in. Waiting for the others…", "Đã nhận câu trả lời. Đang chờ các bạn khác…";
    count_answered(count, all): "{count} of {all} have answered", "{count}/{all} đã trả lời";
    count_stuck(count, all): "{count} of {all} have no move left", "{count}/{all} đã hết nước đi";
    answering_for(names): "Answering for {names}", "Trả lời cho {names}";
    time_is_up: "Time's up!", "Hết giờ!";
    race_is_on: "The highest score wins", "Điểm cao nhất sẽ thắng";
    stuck_in_race: "No move is left. Your score stands.", "Hết nước đi. Điểm của bạn được giữ nguyên.";
    party_is_paused: "Paused", "Đang tạm dừng";
    leader_is_away: "Waiting for the leader's machine. All points so far are kept.", "Đang chờ máy của người dẫn. Điểm đã có vẫn được giữ.";
    answer_was_right: "Right!", "Đúng rồi!";
    answer_was_wrong: "Not this time", "Chưa đúng";
    answer_was_missing: "No answer", "Không trả lời";
    you_answered(answer): "You answered: {answer}", "Bạn trả lời: {answer}";
    the_right_answer: "The right answer", "Đáp án";
    count_right: "Right", "Đúng";
    count_wrong: "Wrong", "Sai";
    own_place(place, all): "Place {place} of {all}", "Hạng {place}/{all}";
    top_of_party: "In the lead", "Dẫn đầu";
    nobody_has_points: "Nobody has points yet.", "Chưa ai có điểm.";
    party_podium: "The podium", "Bục vinh danh";
    party_was_called_off: "The party has ended before any round was played.", "Cuộc chơi đã kết thúc khi chưa có vòng nào.";
    see_party_report: "See the report", "Xem báo cáo";
    see_own_answers: "See my answers", "Xem lại bài của tôi";
    party_done: "Done", "Xong";
    leave_party: "Leave the party", "Rời cuộc chơi";
    call_party_off: "Call it off", "Hủy cuộc chơi";
    end_party: "End", "Kết thúc";
    skip_round: "Skip", "Bỏ qua";
    resume_party: "Resume", "Chơi tiếp";
    begin_round_now: "Now", "Vào ngay";
    close_round_now: "Show the answer", "Hiện đáp án";
    stop_race_now: "Stop the race", "Dừng cuộc đua";
    party_next: "Next", "Tiếp theo";
    sound: "Sound", "Âm thanh";
    ask_leave_party: "Leave the party? Your points stay, and you can join again.", "Rời cuộc chơi? Điểm của bạn vẫn còn, và bạn có thể vào lại.";
    ask_call_party_off: "Call the party off? Those who have joined go back to the lobby.", "Hủy cuộc chơi? Những người đã vào sẽ trở lại sảnh.";
    ask_end_party: "End the party now, with the table as it stands?", "Kết thúc cuộc chơi ngay với bảng điểm hiện tại?";
    shape_triangle: "triangle", "tam giác";
    shape_diamond: "diamond", "hình thoi";
    shape_circle: "circle", "hình tròn";
    shape_square: "square", "hình vuông";
    shape_star: "star", "ngôi sao";
    shape_cross: "cross", "chữ thập";
    no_such_party: "That party has ended, or its leader has left.", "Cuộc chơi đó đã kết thúc, hoặc người dẫn đã rời đi.";
    already_leading: "You lead a party. End it first.", "Bạn đang dẫn một cuộc chơi. Hãy kết thúc nó trước.";
    party_is_full(most): "A party has at most {most} players.", "Một cuộc chơi chung có tối đa {most} người chơi.";
    answer_came_late: "That round has closed.", "Vòng đó đã hết giờ.";
    answer_is_too_long(most): "An answer has at most {most} characters.", "Câu trả lời có tối đa {most} ký tự.";
    too_many_rounds(most): "A party has from 1 to {most} rounds.", "Một cuộc chơi chung có từ 1 đến {most} vòng.";
    word_is_too_long(number, most): "Word {number} has more than {most} characters.", "Từ thứ {number} dài hơn {most} ký tự.";
    question_is_unusable(number): "Question {number} can't be asked as it is.", "Câu hỏi {number} chưa dùng được.";
}

impl Lang {
    pub(crate) fn party_kind(self, kind: Kind) -> String {
        match kind {
            Kind::Questions => self.party_of_questions(),
            Kind::Memory => self.party_of_memory(),
            Kind::Race => self.party_race(),
        }
    }

    /// Its name beside the games for two, of which memory is one.
    pub(crate) fn party_for_all(self, kind: Kind) -> String {
        if kind == Kind::Memory { self.memory_for_all() } else { self.party_kind(kind) }
    }

    pub(crate) fn party_name(self, kind: Kind, title: Option<&str>) -> String {
        title.map_or_else(|| self.party_kind(kind), str::to_owned)
    }

    pub(crate) fn open_party_line(self, open: &OpenParty) -> String {
        self.party_led_by(&open.leader, open.players.len())
    }

    /// That of a choice, by its position from 0.
    pub(crate) fn shape_name(self, choice: usize) -> String {
        let shapes = [
            Lang::shape_triangle,
            Lang::shape_diamond,
            Lang::shape_circle,
            Lang::shape_square,
            Lang::shape_star,
            Lang::shape_cross,
        ];
        shapes[choice % shapes.len()](self)
    }

    /// Teams count from 0.
    pub(crate) fn team_name(self, team: u8) -> String {
        self.team_number(u16::from(team) + 1)
    }

    /// How far a party has got, while it has rounds to count.
    pub(crate) fn party_progress(self, shown: &PartyScene) -> Option<String> {
        let state = &shown.party.state;
        match state.plan.kind {
            _ if matches!(state.stage, PartyStage::Gathering | PartyStage::Over) => None,
            Kind::Questions => Some(self.question_of(state.round, state.rounds)),
            Kind::Memory => Some(self.round_of(state.round, state.rounds)),
            Kind::Race => None,
        }
    }

    /// What holds a party up, if anything.
    pub(crate) fn party_hold(self, shown: &PartyScene) -> Option<String> {
        let state = &shown.party.state;
        (state.is_interrupted.then(|| self.leader_is_away()))
            .or(state.is_paused.then(|| self.party_is_paused()))
    }

    /// How many have answered, for a leader or a projector.
    pub(crate) fn party_count(self, shown: &PartyScene) -> Option<String> {
        let (count, all) = shown.party.state.answered?;
        match shown.scene {
            Scene::Asking { .. } | Scene::Recalling { .. } => Some(self.count_answered(count, all)),
            Scene::Racing if count > 0 => Some(self.count_stuck(count, all)),
            _ => None,
        }
    }

    pub(crate) fn party_verdict(self, own: Option<&Marked>) -> String {
        match own {
            Some(marked) if marked.mark.is_right => self.answer_was_right(),
            Some(_) => self.answer_was_wrong(),
            None => self.answer_was_missing(),
        }
    }

    /// A player's place among so many, their points and any team.
    pub(crate) fn party_standing(self, own: &PartyRow, players: usize) -> String {
        let line = format!("{} · {}", self.own_place(own.rank, players), self.points_count(own.points));
        own.team.map_or(line.clone(), |team| format!("{line} · {}", self.team_name(team)))
    }

    /// The name of one of [`View::offers`](parlor_node::app::party::View::offers).
    pub(crate) fn party_action(self, shown: &PartyScene, action: &Action) -> String {
        match (action, &shown.scene) {
            (Action::Start, _) => self.start(),
            (Action::Next(..), Scene::Ready) => self.begin_round_now(),
            (Action::Next(..), Scene::Racing) => self.stop_race_now(),
            (Action::Next(_, PartyStage::Open), _) => self.close_round_now(),
            (Action::Next(..), _) => self.party_next(),
            (Action::Skip(_), _) => self.skip_round(),
            (Action::Pause(true), _) => self.pause(),
            (Action::Pause(false), _) => self.resume_party(),
            (Action::End, Scene::Gathering(_)) => self.call_party_off(),
            (Action::End, _) => self.end_party(),
            (Action::Leave, Scene::Podium(_) | Scene::CalledOff) => self.party_done(),
            (Action::Leave, _) => self.leave_party(),
            (Action::Hide(_), _) => self.hide_now(),
            _ => self.send_answer(),
        }
    }

    /// A tap that crossed with the party's moving on needs no comment.
    pub(super) fn party_refusal(self, refusal: PartyRefusal) -> Option<String> {
        Some(match refusal {
            PartyRefusal::NoParty => self.no_such_party(),
            PartyRefusal::Leading => self.already_leading(),
            PartyRefusal::Full => self.party_is_full(PARTY_PLAYERS.end()),
            PartyRefusal::TooFew => self.party_needs(PARTY_PLAYERS.start()),
            PartyRefusal::NoRound => self.answer_came_late(),
            PartyRefusal::Paused => self.party_is_paused(),
            PartyRefusal::AnswerLength => self.answer_is_too_long(MAX_ANSWER_CHARS),
            PartyRefusal::TitleLength => self.title_length(MAX_TITLE_CHARS),
            PartyRefusal::Script(ScriptError::Rounds) => self.too_many_rounds(MAX_PARTY_ROUNDS),
            PartyRefusal::Script(ScriptError::Word(at)) => self.word_is_too_long(at + 1, MAX_ANSWER_CHARS),
            PartyRefusal::Script(ScriptError::Question(at, _)) => self.question_is_unusable(at + 1),
            _ => return None,
        })
    }

    pub(super) fn parties_question(self, question: &parlor_node::app::parties::Question) -> (String, String) {
        match *question {}
    }

    pub(super) fn party_question(self, question: &Question) -> (String, String) {
        match question {
            Question::Leave => (self.ask_leave_party(), self.leave_party()),
            Question::CallOff => (self.ask_call_party_off(), self.call_party_off()),
            Question::End => (self.ask_end_party(), self.end_now()),
        }
    }
}
