//! What is said of the games for one device.

use parlor_node::app::offline::{self, State};
use parlor_node::app::twenty48::{self, Phase, Standing};
use parlor_node::computer::Level;
use parlor_node::solo::{Drill, DrillStage};
use parlor_protocol::games::twenty48::Direction;
use parlor_protocol::games::{Game, Side};

use super::Lang;
use super::words::letter;

/// The rows of the 2048 leaderboard that are its top.
const TOP: usize = 20;

messages! {
    about_alone: "No opponent needed. A challenge still reaches you here.", "Không cần chờ đối thủ. Ai mời chơi, bạn vẫn nhận được ở đây.";
    pitch_tictactoe: "Three in a row. The computer slips now and then, as people do.", "Ba quân thẳng hàng. Máy cũng có lúc sơ hở như người.";
    pitch_caro: "Five in a row, against the computer or a friend beside you.", "Năm quân liền nhau, chơi với máy hoặc bạn ngồi cạnh.";
    pitch_memory: "It shows, it hides, it grows. How much can you hold?", "Dãy hiện ra, biến mất, rồi dài thêm. Bạn nhớ được tới đâu?";
    pitch_2048: "Slide, merge, and put your score on the leaderboard.", "Trượt, gộp ô và đưa điểm lên bảng xếp hạng.";
    wins_so_far(count): "Wins: {count}", "Đã thắng: {count}";

    computer_level: "Level", "Trình độ";
    ask_drop_game: "Start again? This game isn't over, and won't count.", "Chơi lại từ đầu? Ván này chưa xong và sẽ không được tính.";

    span_label: "Span", "Đã nhớ";
    misses_label: "Misses", "Sai";
    characters_ahead(length): "{length} characters. Ready?", "{length} ký tự. Sẵn sàng chưa?";
    recalled(length): "Right! Now for {length}.", "Đúng rồi! Giờ thử {length} ký tự.";
    one_more_try: "Not quite. One more try.", "Chưa đúng. Còn một lần nữa.";

    web_rules_2048: "Swipe, or use the arrows. Two equal tiles merge into their sum, which adds to your score. Make a 2048, and then as much as you can. The game saves itself.", "Vuốt hoặc dùng phím mũi tên. Hai ô cùng số sẽ gộp lại và cộng vào điểm. Hãy tạo ô 2048, rồi đi xa nhất có thể. Ván chơi được tự động lưu.";
    swipe_to_start: "Swipe to merge equal tiles", "Vuốt để gộp các ô cùng số";
    slide_toward(direction): "Slide {direction}", "Trượt {direction}";
    hint_is(direction): "Hint: slide {direction}", "Gợi ý: trượt {direction}";
    tile_came(value, row, column, score): "A {value} in row {row}, column {column}. Score: {score}.", "Ô {value} ở hàng {row}, cột {column}. Điểm: {score}.";
    board_size: "Size of the board", "Cỡ bàn";
    ask_assist: "Undo or a hint marks this game as assisted, on the leaderboard too.", "Đi lại hoặc xem gợi ý thì ván này sẽ bị ghi là có trợ giúp, kể cả trên bảng xếp hạng.";
    ask_end_and_start(score): "End this game and start another? Its {score} points are kept in your results.", "Kết thúc ván này để chơi ván mới? {score} điểm của ván sẽ được giữ trong kết quả của bạn.";
    ask_end_and_keep(score): "End this game, and keep its {score} points?", "Kết thúc ván này và giữ {score} điểm?";
    ask_discard(score): "Discard this game, and its {score} points?", "Bỏ ván này cùng {score} điểm?";
    keep_result: "Keep the result", "Giữ kết quả";
    keep_to_rank: "Keep it to get on the leaderboard.", "Hãy giữ kết quả để lên bảng xếp hạng.";
    result_kept(score): "{score} points kept", "Đã giữ {score} điểm";
    best_is_still(score): "Your best is still {score}.", "Kỷ lục của bạn vẫn là {score}.";
    your_results: "Your results", "Kết quả của bạn";
    clear_results: "Clear my results", "Xóa kết quả của tôi";
    results_are_full: "You have all the results that can be kept. Clear them to keep another.", "Bạn đã giữ đủ số kết quả tối đa. Hãy xóa đi để giữ thêm.";
}

impl Lang {
    pub(crate) fn level_name(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Casual => self.casual(),
            Level::Normal => self.normal(),
            Level::Club => self.club(),
            Level::Hard => self.hard(),
            Level::Expert => self.expert(),
            Level::Master => self.master(),
            Level::Perfect => self.perfect(),
        }
    }

    pub(crate) fn direction_word(self, direction: Direction) -> String {
        match direction {
            Direction::Left => self.left(),
            Direction::Right => self.right(),
            Direction::Up => self.up(),
            Direction::Down => self.down(),
        }
    }

    pub(crate) fn pitch(self, game: Game) -> String {
        match game {
            Game::TicTacToe => self.pitch_tictactoe(),
            Game::Caro => self.pitch_caro(),
            Game::Memory => self.pitch_memory(),
        }
    }

    pub(crate) fn offline_state(self, state: State) -> String {
        match state {
            State::OurMove(_) => self.your_move(),
            State::ComputersMove(_) => self.computer_thinks(),
            State::MoveOf(side) => self.mark_to_move(letter(side)),
            State::Won => self.you_win(),
            State::Lost => self.you_lose(),
            State::WonBy(side) => self.mark_wins(letter(side)),
            State::Drawn => self.draw(),
        }
    }

    /// Wins, draws and losses, each with its name.
    pub(crate) fn offline_tally(self, view: &offline::View) -> [(String, u32); 3] {
        let [wins, losses] = match view.level {
            Some(_) => [self.column_wins(), self.column_losses()],
            None => Side::BOTH.map(|side| self.mark_wins(letter(side))),
        };
        [(wins, view.tally.wins), (self.column_draws(), view.tally.draws), (losses, view.tally.losses)]
    }

    /// The name of what leads on from a stage of practice.
    pub(crate) fn next_in_practice(self, drill: &Drill) -> String {
        match drill.stage() {
            DrillStage::Ready => self.start(),
            DrillStage::Show(_) => self.hide_now(),
            DrillStage::Answer => self.send_answer(),
            DrillStage::Review(..) if drill.is_over() => self.play_again(),
            DrillStage::Review(..) => self.next_sequence(),
        }
    }

    /// The headline and the line that cover a board of 2048 while it takes no move.
    pub(crate) fn curtain(self, view: &twenty48::View) -> Option<(String, String)> {
        let line = |standing| match standing {
            Standing::Below(best) => self.best_is_still(best),
            Standing::Place(place @ ..=TOP) => self.place_in_top(place, TOP),
            Standing::Place(place) => self.place_outside_top(place, TOP),
            Standing::Unknown => String::new(),
        };
        match view.phase {
            Phase::Playing => None,
            Phase::Stuck => Some((self.no_move_left(), self.keep_to_rank())),
            Phase::Goal(standing) => Some((self.made_2048(), line(standing))),
            Phase::Kept(standing) => Some((self.result_kept(view.game.score()), line(standing))),
        }
    }
}
