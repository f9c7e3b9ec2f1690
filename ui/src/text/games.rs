//! What the games say.

use parlor_node::client::Board;
use parlor_protocol::games::{Game, Setup};

use super::Lang;

messages! {
    tictactoe: "Tic-tac-toe", "Cờ XO";
    caro: "Caro", "Cờ caro";
    memory: "Memory", "Trí nhớ";
    ladder: "Ladder", "Tăng dần";
    duel: "Duel", "Đấu loại";
    digits: "Digits", "Chữ số";
    letters: "Letters", "Chữ cái";
    mixed: "Mixed", "Chữ và số";
    rules_tictactoe: "X moves first. Three in a row, across, down or diagonally, wins, and a full board is a draw.", "X đi trước. Ai xếp được ba quân thẳng hàng ngang, dọc hoặc chéo thì thắng. Kín bàn là hòa.";
    rules_caro: "X moves first. Five or more in a row wins, unless the opponent's marks block that row at both ends. The edge of the board is no block.", "X đi trước. Ai xếp được từ năm quân liền nhau thì thắng, trừ khi bị đối thủ chặn cả hai đầu. Mép bàn không tính là chặn.";
    rules_memory: "You both see a sequence, it vanishes, and you both type it back. Ladder: more characters right over five rounds wins. Duel: the first round that just one of you gets exactly right wins. An exact answer earns recall points; if nobody gives one, it is a draw. Case and spaces don't matter.", "Hai người cùng xem một dãy ký tự, dãy biến mất, rồi cùng gõ lại. Tăng dần: sau năm vòng, ai đúng nhiều ký tự hơn thì thắng. Đấu loại: vòng nào chỉ một người gõ đúng cả dãy thì người đó thắng. Gõ đúng cả dãy được điểm ghi nhớ; nếu không ai làm được thì hòa. Không phân biệt hoa thường và dấu cách.";
    about_matches: "Leaving, or letting your move clock run out, loses. If your link drops, the clocks stop and you have 60 seconds in all to get back. Nobody loses when the network fails for everyone.", "Bỏ cuộc hoặc để hết giờ là thua. Nếu bạn rớt mạng, đồng hồ dừng lại và bạn có tổng cộng 60 giây để quay lại. Khi cả mạng gặp sự cố thì không ai bị xử thua.";

    move_cursor: "Move", "Di chuyển";
    mark_cell: "Mark", "Đánh";
    mark_that_cell: "Mark that cell", "Đánh vào ô đó";
    cell_taken: "That cell is taken.", "Ô đó đã có quân.";
    your_move: "Your move", "Đến lượt bạn";
    their_move(name): "{name}'s move", "Đến lượt {name}";
    not_your_move: "It isn't your move yet.", "Chưa đến lượt bạn.";
    last_move(mark, cell): "Last move: {mark} on {cell}", "Vừa đi: {mark} ở ô {cell}";
    link_lost(name, seconds): "Waiting for {name} to come back: {seconds} s", "Đang chờ {name} kết nối lại: {seconds} giây";
    clocks_stopped: "The link is down, and the clocks are stopped.", "Mất kết nối, đồng hồ đang tạm dừng.";
    win_if_not_back: "If they aren't back by then, you win.", "Hết thời gian mà đối thủ chưa quay lại thì bạn thắng.";
    you_are_cut_off(seconds): "You are cut off from the network: {seconds} s", "Máy bạn đã mất kết nối: còn {seconds} giây";
    lose_if_not_back: "Check your cable or Wi-Fi. If you alone are away by then, you lose.", "Hãy kiểm tra dây mạng hoặc Wi-Fi. Hết giờ mà chỉ mình bạn vắng thì bạn thua.";
    play_is_paused: "Play is paused, since the computer that runs Parlor can't save results.", "Tạm dừng chơi vì máy đang chạy Parlor không lưu được kết quả.";
    paused_clocks: "The clocks are stopped until it can.", "Đồng hồ dừng cho đến khi máy lưu lại được.";
    resign: "Resign", "Xin thua";
    leave: "Leave", "Rời ván";
    ask_resign: "Resign? You lose this match.", "Xin thua? Bạn sẽ thua ván này.";
    ask_abort: "Leave? The match has hardly begun, so it won't count.", "Rời ván? Ván mới bắt đầu nên sẽ không được tính.";
    ask_stop_waiting: "Stop waiting? The match stays unfinished, unless it is already decided.", "Không chờ nữa? Ván sẽ tính là dở dang, trừ khi thắng thua đã rõ.";
    ask_risk_loss: "Leave? You seem to be cut off, so you lose if your opponent is still there.", "Rời ván? Có vẻ máy bạn đã mất kết nối, nên bạn sẽ thua nếu đối thủ vẫn còn đó.";
    moved_on: "That changed while you were being asked, so nothing was done.", "Tình hình đã thay đổi trong lúc hỏi bạn, nên chưa có gì được thực hiện.";
    you_win: "You win!", "Bạn thắng!";
    you_lose: "You lose", "Bạn thua";
    draw: "Draw", "Hòa";
    aborted: "Aborted", "Ván bị hủy";
    why_aborted: "It ended before you had both played, and doesn't count.", "Ván kết thúc khi hai bên chưa cùng đi nên không tính.";
    why_unfinished: "It was interrupted. Nobody gains or loses.", "Ván bị gián đoạn. Không ai được hay mất điểm.";
    why_resigned: "You resigned.", "Bạn đã xin thua.";
    why_timed_out: "Your time ran out.", "Bạn đã hết giờ.";
    why_they_left(name): "{name} resigned or ran out of time.", "{name} đã xin thua hoặc hết giờ.";
    why_ended_early(name): "{name} didn't play on.", "{name} không chơi tiếp.";
    why_they_resigned(name): "{name} resigned.", "{name} đã xin thua.";
    why_they_timed_out(name): "{name}'s time ran out.", "{name} đã hết giờ.";
    why_abandoned: "You left, and weren't back in time.", "Bạn đã rời ván và không quay lại kịp.";
    why_they_abandoned(name): "{name} left, and wasn't back in time.", "{name} đã rời ván và không quay lại kịp.";
    why_awarded: "It broke off, and the organiser decided it.", "Ván bị gián đoạn và đã được người tổ chức phân xử.";
    lost_by_leaving: "You lost the match that you were cut off from, since your opponent stayed.", "Bạn đã thua ván bị mất kết nối, vì đối thủ vẫn ở lại.";
    why_three: "Three in a row.", "Ba quân thẳng hàng.";
    why_five: "Five in a row.", "Năm quân liền nhau.";
    why_board_full: "The board is full.", "Bàn cờ đã kín.";
    why_none_exact: "Nobody gave an exact answer, and a win takes one.", "Không ai trả lời đúng hoàn toàn lần nào, nên ván này hòa.";
    why_characters(most, fewest): "Characters right: {most} to {fewest}.", "Số ký tự đúng: {most} so với {fewest}.";
    why_only_exact(round): "Only the winner got round {round} exactly right.", "Chỉ người thắng trả lời đúng hoàn toàn ở vòng {round}.";
    why_duel_level: "In no round was just one answer exact.", "Không có vòng nào chỉ một người đúng hoàn toàn.";
    why_decided: "It was interrupted, but already decided.", "Ván bị gián đoạn nhưng kết quả đã rõ.";
    match_points_won(points): "Match points: +{points}", "Điểm trận: +{points}";
    recall_points_won(points): "Recall points: +{points}", "Điểm ghi nhớ: +{points}";
    rematch: "Rematch", "Đấu lại";
    accept_rematch: "Accept the rematch", "Nhận đấu lại";

    round: "Round", "Vòng";
    right_total: "Right", "Đúng";
    sequence: "Sequence", "Dãy";
    your_answer: "Your answer", "Bạn gõ";
    get_ready(round, length): "Round {round}: {length} characters. Get ready…", "Vòng {round}: {length} ký tự. Chuẩn bị…";
    remember_this: "Remember this", "Hãy nhớ dãy này";
    type_it_back(seconds): "Type it back, then press Enter ({seconds} s)", "Gõ lại rồi nhấn Enter ({seconds} giây)";
    type_it_back_untimed: "Type it back, then press Enter", "Gõ lại rồi nhấn Enter";
    their_answer(name): "Waiting for {name}'s answer…", "Đang chờ {name} trả lời…";
    round_result(round): "Round {round}", "Kết quả vòng {round}";
    hide_now: "Hide it and answer", "Ẩn và trả lời";
    send_answer: "Answer", "Trả lời";
    memory_practice: "Memory practice", "Luyện trí nhớ";
    about_practice: "The sequence grows by one each time you get it right, until you miss twice at one length. The longest that you recall is your span.", "Mỗi lần gõ đúng, dãy dài thêm một ký tự, cho đến khi bạn sai hai lần ở cùng độ dài. Dãy dài nhất nhớ được là thành tích của bạn.";
    span_now(span): "Span: {span}", "Đã nhớ: {span}";
    span_best(span): "Best: {span}", "Kỷ lục: {span}";
    misses(count): "Misses: {count} of 2", "Sai: {count}/2";
    practice_ready(length): "{length} characters. Press Enter when you are ready.", "{length} ký tự. Nhấn Enter khi bạn sẵn sàng.";
    practice_right(length): "Right! Press Enter for {length} characters.", "Đúng rồi! Nhấn Enter để thử {length} ký tự.";
    practice_wrong: "Not quite. Press Enter for one more try at this length.", "Chưa đúng. Nhấn Enter để thử thêm một lần với độ dài này.";
    practice_over(span): "That's the end. Your span: {span}", "Kết thúc. Số ký tự bạn nhớ được: {span}";
    next_sequence: "Next", "Tiếp";
    play_again: "Play again", "Chơi lại";

    computer_or_friend: "the computer, or a friend beside you", "với máy, hoặc với bạn ngồi cạnh";
    sign_in_first: "sign in first", "cần đăng nhập";
    about_offline: "Offline games are never ranked. Each mode and level has a tally of its own, and you and the computer take turns to start.", "Ván ngoại tuyến không được xếp hạng. Mỗi chế độ và trình độ có tỉ số riêng; bạn và máy thay nhau đi trước.";
    against_computer: "Against the computer", "Chơi với máy";
    two_players: "Two players", "Hai người chơi";
    level_is(level): "Level: {level}", "Trình độ: {level}";
    easy: "easy", "dễ";
    casual: "casual", "hơi dễ";
    normal: "normal", "vừa";
    club: "club", "hơi khó";
    hard: "hard", "khó";
    expert: "expert", "rất khó";
    master: "master", "cao thủ";
    perfect: "perfect", "bất bại";
    new_game: "New game", "Ván mới";
    tally: "Tally", "Tỉ số";
    reset_tally: "Reset tally", "Xóa tỉ số";
    ask_reset_tally: "Set this mode's tally back to zero?", "Đưa tỉ số của chế độ này về 0?";
    mark_to_move(mark): "{mark} to move", "Đến lượt {mark}";
    mark_wins(mark): "{mark} wins", "{mark} thắng";
    computer_thinks: "The computer is thinking…", "Máy đang nghĩ…";

    rules_2048: "Slide the tiles with the arrows or h, j, k and l. Two equal tiles merge into their sum, which adds to your score. Make a 2048, and then as much as you can. The game saves itself.", "Trượt các ô bằng phím mũi tên hoặc h, j, k, l. Hai ô cùng số sẽ gộp lại và cộng vào điểm. Hãy tạo ô 2048, rồi đi xa nhất có thể. Ván chơi được tự động lưu.";
    about_assisted: "A game that uses undo or a hint is marked as assisted.", "Ván có đi lại hoặc xem gợi ý sẽ được ghi là có trợ giúp.";
    new_2048: "2048: new game", "2048: ván mới";
    continue_2048: "2048: continue", "2048: chơi tiếp";
    achievements_2048: "2048: achievements", "2048: thành tích";
    no_game_in_progress: "no game in progress", "không có ván đang chơi";
    assisted: "assisted", "có trợ giúp";
    best: "Best", "Kỷ lục";
    time: "Time", "Giờ chơi";
    date: "Date", "Ngày";
    slide: "Slide", "Trượt";
    undo: "Undo", "Đi lại";
    redo: "Redo", "Làm lại";
    hint: "Hint", "Gợi ý";
    save: "Save", "Lưu";
    end: "End", "Kết thúc";
    later: "Later", "Để sau";
    left: "left", "trái";
    right: "right", "phải";
    up: "up", "lên";
    down: "down", "xuống";
    saved: "Saved.", "Đã lưu.";
    nothing_to_undo: "There is nothing left to undo.", "Không còn nước nào để đi lại.";
    nothing_to_redo: "There is nothing left to redo.", "Không còn nước nào để làm lại.";
    made_2048: "You made 2048!", "Bạn đã tạo được ô 2048!";
    place_in_top(place, top): "That is place {place} in the top {top}.", "Bạn đang đứng thứ {place} trong top {top}.";
    place_outside_top(place, top): "That is place {place}, not yet in the top {top}.", "Bạn đang đứng thứ {place}, chưa vào top {top}.";
    go_on: "Go on", "Chơi tiếp";
    end_game: "End the game", "Kết thúc ván";
    no_move_left: "There is no move left.", "Hết nước đi rồi.";
    discard: "Discard", "Bỏ";
    top_20: "Top 20", "Xem top 20";
    nothing_kept: "No results yet. When a game of 2048 ends, you can keep it here.", "Chưa có kết quả nào. Khi kết thúc một ván 2048, bạn có thể giữ lại ở đây.";
    about_achievements: "These are the results that you kept, and only you see them. Your best for each size goes to the 2048 leaderboard.", "Đây là các kết quả bạn đã giữ, chỉ mình bạn thấy. Kết quả tốt nhất ở mỗi cỡ bàn được đưa lên bảng xếp hạng 2048.";
    ask_reset_achievements: "Clear all your results, here and on everyone's 2048 leaderboard? This can't be undone.", "Xóa mọi kết quả của bạn, ở đây và trên bảng xếp hạng 2048 của mọi người? Không thể hoàn tác.";
}

impl Lang {
    pub(crate) fn game_name(self, game: Game) -> String {
        match game {
            Game::TicTacToe => self.tictactoe(),
            Game::Caro => self.caro(),
            Game::Memory => self.memory(),
        }
    }

    pub(crate) fn rules_of(self, game: Game) -> String {
        match game {
            Game::TicTacToe => self.rules_tictactoe(),
            Game::Caro => self.rules_caro(),
            Game::Memory => self.rules_memory(),
        }
    }

    /// The game's name, and its options if it has any.
    pub(crate) fn setup_name(self, setup: Setup) -> String {
        let name = self.game_name(setup.game());
        match setup {
            Setup::Memory(options) => {
                format!("{name} ({}, {})", self.mode_name(options.mode), self.alphabet_name(options.alphabet))
            }
            _ => name,
        }
    }

    pub(crate) fn board_name(self, board: Board) -> String {
        match board {
            Board::Matches => self.all_matches(),
            Board::Game(game) => self.game_name(game),
            Board::Runs => "2048".to_owned(),
            Board::Parties => self.parties(),
        }
    }
}
