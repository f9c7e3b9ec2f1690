//! What is said of the games for one device.

use parlor_node::computer::Level;
use parlor_protocol::games::twenty48::Direction;

use super::Lang;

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
            Level::Normal => self.normal(),
            Level::Hard => self.hard(),
            _ => self.perfect(),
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

    /// A place on the 2048 leaderboard, from 1.
    pub(crate) fn place_line(self, place: usize) -> String {
        if place <= TOP { self.place_in_top(place, TOP) } else { self.place_outside_top(place, TOP) }
    }
}
