//! What is said of results: on the boards, on a player's page, in a replay and in a tournament.

use parlor_node::app::tournament::{self, Started, State};
use parlor_node::app::tournaments::Progress;
use parlor_node::client::TournamentStep;
use parlor_protocol::engine::{NextMatch, Opening, Part};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::records::Format;
use parlor_protocol::replica::{Bracket, Entrant, Poll, Tally};

use super::Lang;

messages! {
    won_drawn_lost(wins, draws, losses): "{wins} won · {draws} drawn · {losses} lost", "{wins} thắng · {draws} hòa · {losses} thua";
    count_unfinished(count): "{count} unfinished", "{count} dở dang";
    count_moves(count): "{count} moves", "{count} nước";
    every_size: "Every size", "Mọi cỡ";
    only_unassisted: "Unassisted only", "Không trợ giúp";
    whose_results: "Whose results", "Kết quả của ai";
    show_more: "Show more", "Xem thêm";
    search_for_the_rest(shown, count): "These are the first {shown} of {count}. Search for anyone else.", "Đây là {shown} người đầu trong số {count}. Hãy tìm theo tên để xem người khác.";
    scoring_of_matches: "A win is 1 point, and a draw is half.", "Thắng được 1 điểm, hòa được nửa điểm.";
    scoring_of_recall: "This board ranks by recall points.", "Bảng này xếp theo điểm ghi nhớ.";
    scoring_of_runs: "Each player's best score counts.", "Tính điểm cao nhất của mỗi người.";

    no_such_player: "This player has deleted their account, or isn't known on this network.", "Người chơi này đã xóa tài khoản, hoặc không có trong mạng này.";
    among_people: "With people", "Đấu với người";
    among_bots: "With bots", "Đấu với bot";
    against_you: "Against you", "Đối đầu với bạn";
    never_met: "You haven't played each other yet.", "Hai bạn chưa đấu với nhau ván nào.";
    count_drawn(count): "Draws: {count}", "Hòa: {count}";
    best_runs: "Best at 2048", "Kỷ lục 2048";
    chart_of_points(points, matches): "Points: {points}. Matches: {matches}.", "{points} điểm sau {matches} ván.";

    no_such_record: "There is no such game here. A later record may have replaced it.", "Không tìm thấy ván này. Có thể nó đã được thay bằng bản ghi mới hơn.";
    first_step: "First step", "Về đầu";
    previous_step: "Previous step", "Lùi một bước";
    next_step: "Next step", "Tiến một bước";
    last_step: "Last step", "Về cuối";

    open_the_first: "There is no tournament yet. Open one, and everyone in the lobby can join.", "Chưa có giải đấu nào. Hãy mở giải, mọi người trong sảnh đều có thể tham gia.";
    open_tournament: "Open the tournament", "Mở giải";
    how_tournaments_work: "How tournaments work", "Thể lệ giải đấu";
    nobody_entered: "Nobody has joined yet.", "Chưa có ai đăng ký.";
    start_once_all_are_in: "Start it once everyone is in.", "Hãy bắt đầu khi đã đủ người.";
    ask_start(count): "Start with these {count} players? Nobody can join after that.", "Bắt đầu với {count} người này? Sau đó sẽ không ai vào thêm được.";
    wait_for_opponent: "Your next opponent isn't known yet.", "Chưa biết đối thủ tiếp theo của bạn.";
    someone_absent: "Someone didn't show up?", "Có người vắng mặt?";
    previous_round: "Previous round", "Vòng trước";
    next_round: "Next round", "Vòng sau";
    to_be_decided: "To be decided", "Chưa xác định";
    by_walkover: "walkover", "xử thắng";
    by_seed: "higher seed", "hạt giống";
    and_others(count): "and {count} more", "và {count} người nữa";
    be_the_first: "Scan the code, and be the first one in.", "Quét mã để là người vào đầu tiên.";
}

pub(crate) fn side_by_side(size: Size) -> String {
    format!("{0}×{0}", size.get())
}

impl Lang {
    pub(crate) fn tally_line(self, tally: Tally) -> String {
        let line = self.won_drawn_lost(tally.wins, tally.draws, tally.losses);
        match tally.unfinished {
            0 => line,
            count => format!("{line} · {}", self.count_unfinished(count)),
        }
    }

    pub(crate) fn format_name(self, format: Format) -> String {
        match format {
            Format::Knockout => self.knockout(),
            Format::Arena => self.arena(),
            _ => self.round_robin(),
        }
    }

    pub(crate) fn entrant_name(self, entrant: &Entrant) -> String {
        self.tagged(entrant.name.as_deref(), entrant.bot)
    }

    pub(crate) fn next_match_line(self, next: &NextMatch) -> String {
        let (round, name) =
            (self.round_title(next.round, next.rounds_after), self.tagged(next.name.as_deref(), next.bot));
        self.next_opponent(round, name, self.status_word(next.status))
    }

    pub(crate) fn progress_line(self, progress: &Progress) -> String {
        match progress {
            Progress::Open(entrants) => self.open_to_join(entrants),
            Progress::UnderWay => self.under_way(),
            Progress::Won(champion) => self.champion_is(champion),
            Progress::NoChampion => self.no_champion(),
        }
    }

    /// What an open tournament waits for, as anyone but its organiser is told.
    pub(crate) fn opening_line(self, opening: &Opening) -> String {
        match opening.plan.format.entrants().start().saturating_sub(opening.entrants.len()) {
            0 => self.waiting_for_start(&opening.organiser),
            missing => self.needs_more(missing),
        }
    }

    /// What the lobby says of the tournament that most concerns the player, and what its key does.
    pub(crate) fn step_lines(self, step: TournamentStep) -> (String, String) {
        match step {
            TournamentStep::Play(next) => (self.next_match_line(next), self.play_now()),
            TournamentStep::Wait(opening) => (self.you_are_in(opening.entrants.len()), self.open()),
            TournamentStep::Organise(it) => {
                (self.tournament_is_open(&it.organiser, it.entrants.len()), self.open())
            }
            TournamentStep::Enter(it) => {
                (self.tournament_is_open(&it.organiser, it.entrants.len()), self.join_tournament())
            }
            TournamentStep::JoinArena(arena) => (self.arena_line(arena), self.join_tournament()),
            TournamentStep::InArena(arena) => (
                self.arena_line(arena),
                if arena.part == Part::Paused { self.play_on() } else { self.open() },
            ),
        }
    }

    pub(crate) fn poll_line(self, bracket: &Bracket, poll: &Poll) -> String {
        self.votes_missing(self.entrant_name(&bracket.entrants[poll.absent]), poll.missing)
    }

    pub(crate) fn step_title(self, step: TournamentStep) -> String {
        match step {
            TournamentStep::Play(next) => format!("{}: {}", self.tournament(), self.setup_name(next.setup)),
            TournamentStep::Wait(it) | TournamentStep::Organise(it) | TournamentStep::Enter(it) => {
                self.event_name(&it.plan, &it.name)
            }
            TournamentStep::InArena(it) | TournamentStep::JoinArena(it) => {
                self.event_name(&it.plan, &it.name)
            }
        }
    }

    pub(crate) fn tournament_title(self, view: Option<&tournament::View>) -> String {
        let named = view.and_then(|view| view.stage.named());
        named.map_or_else(|| self.tournament(), |(plan, name)| self.event_name(plan, name))
    }

    /// The champion, or what the player has to do next.
    pub(crate) fn tournament_state(self, started: &Started) -> String {
        match (&started.state, started.bracket.champion()) {
            (_, Some(champion)) => self.champion_is(self.entrant_name(champion)),
            (State::Arena(arena, _), _) => self.arena_line(arena),
            (State::MatchDue(next), _) => self.next_match_line(next),
            (State::Waiting, _) => self.wait_for_opponent(),
            (State::Looking(progress), _) => self.progress_line(progress),
        }
    }

    /// For its organiser: who has a match due and isn't playing it.
    pub(crate) fn holding_up_line(self, started: &Started) -> Option<String> {
        let bracket = started.bracket;
        let named = |(seed, status)| {
            format!("{} ({})", self.entrant_name(&bracket.entrants[seed]), self.status_word(status))
        };
        let names = Vec::from_iter(started.holding_up.iter().copied().map(named));
        (started.organises && !names.is_empty()).then(|| self.held_up_by(names.join(", ")))
    }
}
