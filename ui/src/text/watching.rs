//! What watching a match says.

use parlor_protocol::engine::SpectatorView;
use parlor_protocol::games::Side;

use super::Lang;

messages! {
    watch: "Watch", "Xem";
    watching: "Watching", "Đang xem";
    live: "Live", "Trực tiếp";
    rounds_show_later: "Each round shows once both have answered.", "Mỗi vòng sẽ hiện khi cả hai đã trả lời.";
    waits_for(name): "Waiting for {name} to come back.", "Đang chờ {name} kết nối lại.";
    match_is_interrupted: "The match is interrupted.", "Ván đấu đang bị gián đoạn.";
    match_has_ended: "The match has ended.", "Ván đấu đã kết thúc.";
    nothing_to_watch: "That match has ended, or can't be reached.", "Ván đó đã kết thúc, hoặc không kết nối được.";
}

impl Lang {
    pub(crate) fn watched_wait(self, game: &SpectatorView, away: Option<Side>) -> String {
        match away {
            Some(side) => self.waits_for(&self.watched_names(game)[side as usize]),
            None => self.match_is_interrupted(),
        }
    }
}
