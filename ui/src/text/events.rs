//! What is said of quick pairing, arenas, rulings and the projector.

use parlor_node::app::tournament::Round;
use parlor_node::client::Unfound;
use parlor_protocol::engine::{Opening, Part, RunningArena};
use parlor_protocol::records::{Format, Plan};
use parlor_protocol::replica::Bracket;

use super::Lang;

messages! {
    quick_play: "Play", "Chơi ngay";
    with_anyone: "with whoever is near your rating", "với người ngang sức";
    seeking(game): "Looking for an opponent: {game}", "Đang tìm đối thủ: {game}";
    nobody_seeks: "Nobody else wants this game yet. The match starts as soon as someone does.", "Chưa có ai khác tìm trò này. Có người là ván đấu bắt đầu ngay.";
    computer_meanwhile: "Play the computer meanwhile", "Chơi với máy trong lúc chờ";

    arena: "Arena", "Đấu trường";
    about_arenas: "Arena: up to 200 players, for a set time. Whoever finishes a match is paired again with someone near them in the table. A win is 2 points and a draw 1. Join late, pause or leave as you like. A match that is still in play at the end doesn't count.", "Đấu trường: tối đa 200 người, trong một khoảng thời gian định trước. Xong ván là được ghép tiếp với người gần mình trên bảng điểm. Thắng 2 điểm, hòa 1 điểm. Có thể vào muộn, tạm nghỉ hoặc rời đi. Ván chưa xong khi hết giờ không được tính.";
    title: "Name", "Tên giải";
    length: "Length", "Thời gian";
    minutes(count): "{count} min", "{count} phút";
    title_length(most): "A tournament's name has at most {most} characters.", "Tên giải dài tối đa {most} ký tự.";
    arena_length: "An arena lasts up to 180 minutes.", "Đấu trường kéo dài tối đa 180 phút.";
    arena_runs(count): "Under way, with {count} players. You can still join.", "Đang diễn ra với {count} người. Bạn vẫn vào được.";
    arena_barred(count): "Under way, with {count} players.", "Đang diễn ra với {count} người.";
    arena_pairs_you: "Finding your next opponent…", "Đang ghép ván tiếp theo…";
    arena_paused: "You have paused.", "Bạn đang tạm nghỉ.";
    take_a_break: "Pause", "Tạm nghỉ";
    pause_after_this: "Pause after this", "Nghỉ sau ván này";
    play_on: "Play on", "Chơi tiếp";
    ask_leave_arena: "Leave the arena? You keep your points, and can join again.", "Rời đấu trường? Điểm của bạn vẫn còn, và bạn có thể vào lại.";
    ask_take_back: "Take your entry back?", "Bạn muốn rút đăng ký?";
    ask_remove_entrant(name): "Remove {name} from the arena? Their opponents keep their points.", "Loại {name} khỏi đấu trường? Các đối thủ vẫn giữ điểm.";
    name_removed(name): "{name} (removed)", "{name} (bị loại)";
    removed_from_arena: "The organiser has removed you from the arena.", "Người tổ chức đã loại bạn khỏi đấu trường.";
    entry_replaced: "You can be in one at a time, so you have left the other tournament.", "Mỗi lúc chỉ đăng ký được một giải, nên bạn đã rời giải kia.";
    left_out: "The tournament goes on without you: it was full, or your entry came too late.", "Giải diễn ra mà không có bạn: giải đã đủ người, hoặc bạn đăng ký quá muộn.";

    end_now: "End now", "Kết thúc";
    ask_end: "End the tournament now, with the table as it stands? Matches still in play won't count in it.", "Kết thúc giải ngay với bảng điểm hiện tại? Các ván đang đấu sẽ không được tính vào giải.";
    tournament_is_over: "That tournament is over.", "Giải đó đã kết thúc.";
    undo_walkover: "Undo walkover", "Bỏ xử thua";
    ask_undo_walkover(name): "Undo the walkover against {name}? That match is then due again.", "Bỏ xử thua {name}? Ván đó sẽ phải đấu lại.";
    vote: "Vote absent", "Báo vắng mặt";
    ask_vote(name): "Vote that {name} is absent, and loses their next pairing? It takes most of those who are still in.", "Bỏ phiếu xác nhận {name} vắng mặt và bị xử thua ván kế tiếp? Cần quá nửa số người còn trong giải đồng ý.";
    votes_missing(name, count): "Votes still needed against {name}: {count}", "Cần thêm {count} phiếu để xử thua {name}";
    still_here: "That player is here. Play them.", "Người đó đang có mặt. Hãy vào đấu.";
    not_entered: "That player isn't in the tournament.", "Người đó không có trong giải.";
    no_walkover: "There is no walkover to undo.", "Không có lần xử thua nào để bỏ.";
    held_up_by(names): "Waiting for: {names}", "Đang chờ: {names}";
    absent: "absent", "vắng";
    semi_final: "Semi-final", "Bán kết";
    quarter_final: "Quarter-final", "Tứ kết";

    help_tournament: "A tournament's name or id, in place of a board", "Tên hoặc mã của một giải đấu, thay cho bảng xếp hạng";
    no_such_tournament(name): "This machine knows no tournament called {name}.", "Máy này không biết giải nào tên là {name}.";
    several_tournaments(name, ids): "More than one tournament is called {name}. Give one of these ids: {ids}", "Có nhiều giải tên là {name}. Hãy dùng một trong các mã sau: {ids}";

    follow_another: "Show another", "Chiếu giải khác";
    how_to_join: "To join, start Parlor on this network", "Để tham gia, hãy mở Parlor trong mạng này";
    how_to_join_room(room): "To join, start Parlor and enter {room}", "Để tham gia, hãy mở Parlor và vào {room}";
    or_by_address(address): "address {address}", "địa chỉ {address}";
    or_open(address): "Join at {address}", "Vào chơi tại {address}";
}

impl Lang {
    /// A round of a knockout by how many come after it, or of anything else by its number from 1.
    pub(crate) fn round_title(self, number: usize, rounds_after: Option<usize>) -> String {
        match rounds_after {
            Some(0) => self.final_round(),
            Some(1) => self.semi_final(),
            Some(2) => self.quarter_final(),
            _ => self.round_number(number),
        }
    }

    /// `round` counts from 0.
    pub(crate) fn round_name(self, bracket: &Bracket, round: usize) -> String {
        self.named_round(Round::of(bracket, round))
    }

    pub(crate) fn named_round(self, round: Round) -> String {
        match round.format {
            Format::Knockout => self.round_title(round.number, Some(round.of - round.number)),
            Format::RoundRobin | Format::Arena => self.round_of(round.number, round.of),
        }
    }

    pub(crate) fn arena_line(self, arena: &RunningArena) -> String {
        match arena.part {
            Part::Playing => self.arena_pairs_you(),
            Part::Paused => self.arena_paused(),
            Part::Outside | Part::Left => self.arena_runs(arena.entrants),
            _ => self.arena_barred(arena.entrants),
        }
    }

    pub(crate) fn unfound(self, typed: &str, why: Unfound) -> String {
        match why {
            Unfound::Several(plans) => {
                let ids = Vec::from_iter(plans.iter().map(|plan| format!("{:.8}", plan.id())));
                self.several_tournaments(typed, ids.join(", "))
            }
            _ => self.no_such_tournament(typed),
        }
    }

    /// Its name, or else its game and format.
    pub(crate) fn event_name(self, plan: &Plan, name: &Option<String>) -> String {
        name.clone().unwrap_or_else(|| {
            format!("{} · {}", self.game_name(plan.setup.game()), self.format_name(plan.format))
        })
    }

    /// What is played and how, and who has opened it.
    pub(crate) fn event_facts(self, opening: &Opening) -> String {
        let length = opening.length.map(|length| self.minutes(length.as_secs().div_ceil(60)));
        let parts = [self.setup_name(opening.plan.setup), self.format_name(opening.plan.format)]
            .into_iter()
            .chain(length);
        self.organised_by(Vec::from_iter(parts).join(" · "), &opening.organiser)
    }
}
