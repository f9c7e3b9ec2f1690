//! Engines, and sparring.

use parlor_node::computer::caro::BrainError;

use super::Lang;

messages! {
    help_engine: "Run the caro engine, in Gomocup's protocol on stdin and stdout", "Chạy bộ máy cờ caro, theo giao thức Gomocup qua stdin và stdout";
    help_bot_engine: "Play caro through this Gomocup engine", "Chơi caro bằng bộ máy Gomocup này";
    help_spar: "Play two computer players against each other, and print the score", "Cho hai máy đấu với nhau, rồi in tỉ số";
    help_contender: "A level, a script, or a Gomocup engine whose name starts with pbrain-", "Một trình độ, một tập lệnh, hoặc một bộ máy Gomocup có tên bắt đầu bằng pbrain-";
    help_spar_game: "What they play", "Trò chơi để đấu";
    help_spar_games: "How many games, with sides swapped after each", "Số ván, đổi bên sau mỗi ván";
    help_spar_ms: "The milliseconds that an engine has for a move", "Số mili giây cho mỗi nước của bộ máy";
    not_an_engine(path, fault): "{path} can't be used as a Gomocup engine. {fault}", "Không dùng được {path} làm bộ máy Gomocup. {fault}";
    engine_has_failed(fault): "The engine has failed. {fault}", "Bộ máy gặp lỗi. {fault}";
    engines_play_caro: "An engine plays only caro.", "Bộ máy chỉ chơi được caro.";
    no_such_contender(name, levels): "{name} is neither a file nor a level. The levels are {levels}.", "{name} không phải là tệp, cũng không phải trình độ. Các trình độ: {levels}.";
    program_cannot_start(error): "It can't be started: {error}", "Không khởi động được: {error}";
    program_has_stopped: "It has stopped.", "Chương trình đã dừng.";
    program_is_silent: "It gave no answer in time.", "Chương trình không trả lời kịp.";
    program_has_refused(words): "It said: {words}", "Chương trình báo: {words}";
    program_played_illegally(cell): "It played {cell}, which is no free cell.", "Chương trình đi vào {cell}, không phải ô trống.";
    script_has_resigned: "It resigned.", "Chương trình đã xin thua.";
    script_did_not_come(path, fault): "{path} must run `parlor api`, unless it is an engine, whose name starts with pbrain-. {fault}", "{path} phải chạy `parlor api`, trừ khi là bộ máy có tên bắt đầu bằng pbrain-. {fault}";
    forfeits_game(name, game, fault): "{name} forfeits game {game}. {fault}", "{name} bị xử thua ván {game}. {fault}";
    sparring_tally(one, other, wins, draws, losses): "{one} against {other}: {wins} won, {draws} drawn, {losses} lost", "{one} đấu với {other}: thắng {wins}, hòa {draws}, thua {losses}";
    sparring_score(one, score, error): "{one} scores {score}% ± {error} (95% confidence)", "{one} đạt {score}% ± {error} (độ tin cậy 95%)";
}

impl Lang {
    pub(crate) fn engine_fault(self, fault: &BrainError) -> String {
        match fault {
            BrainError::Start(error) => self.program_cannot_start(error),
            BrainError::Stopped => self.program_has_stopped(),
            BrainError::Silent => self.program_is_silent(),
            BrainError::Refused(words) => self.program_has_refused(words),
            BrainError::Illegal(x, y) => self.program_played_illegally(format!("{x},{y}")),
        }
    }
}
