//! What tournaments, watching and chat say.

messages! {
    tournaments: "Tournaments", "Giải đấu";
    tournament: "Tournament", "Giải đấu";
    about_tournaments: "Anyone can open a tournament for 3 to 64 players. Once it has started it needs nobody in particular, not even its organiser.\n\nRound robin: everyone plays everyone; ties break by wins, then by the points of those beaten. Knockout: a drawn match is replayed with sides swapped, and after two draws the higher seed, drawn by lot, goes on. An unfinished match is replayed. The organiser can give a walkover against a player who doesn't show up.", "Ai cũng có thể mở giải cho 3 đến 64 người. Khi đã bắt đầu, giải vẫn tiếp tục dù người tổ chức rời đi.\n\nVòng tròn: mỗi người đấu với tất cả; bằng điểm thì xét số ván thắng, rồi điểm của những người đã thua mình. Loại trực tiếp: hòa thì đổi bên đấu lại, hòa hai ván thì hạt giống cao hơn (do bốc thăm) đi tiếp. Ván dở dang sẽ đấu lại. Người tổ chức có thể xử thua người vắng mặt.";
    no_tournaments: "There is no tournament yet. Press n to open one, and everyone in the lobby can join.", "Chưa có giải đấu nào. Nhấn n để mở giải, mọi người trong sảnh đều có thể tham gia.";
    sign_in_to_organise: "Sign in to open a tournament.", "Hãy đăng nhập để mở giải đấu.";
    new_tournament: "New tournament", "Mở giải mới";
    format: "Format", "Cách đấu";
    round_robin: "Round robin", "Vòng tròn";
    knockout: "Knockout", "Loại trực tiếp";
    you_play_too: "You play too", "Bạn cũng thi đấu";
    projector: "Projector", "Trình chiếu";
    projector_waits: "The next tournament on this network will show here.", "Giải đấu tiếp theo trong mạng sẽ hiện ở đây.";
    count_open(count): "{count} open", "{count} giải mở";
    open_to_join(count): "Open to join ({count} in)", "Đang nhận đăng ký ({count})";
    under_way: "Under way", "Đang diễn ra";
    champion: "Champion", "Vô địch";
    champion_is(name): "Champion: {name}", "Vô địch: {name}";
    no_champion: "Over, with no champion", "Kết thúc, không có nhà vô địch";
    entrants(count): "Entrants ({count})", "Đã đăng ký ({count})";
    organised_by(game, name): "{game}, organised by {name}", "{game}, do {name} tổ chức";
    needs_more(count): "Players needed before it can start: {count} more", "Cần thêm {count} người nữa mới bắt đầu được";
    start_when_ready: "Press s to start, once everyone is in.", "Nhấn s để bắt đầu khi đã đủ người.";
    waiting_for_start(name): "Waiting for {name} to start it.", "Đang chờ {name} bắt đầu giải.";
    tournament_is_open(name, count): "{name} opened it. Entrants: {count}", "{name} mở giải. Đã đăng ký: {count}";
    you_are_in(count): "You are in. Entrants: {count}", "Bạn đã đăng ký. Tổng cộng: {count}";
    join_tournament: "Join", "Tham gia";
    withdraw_from: "Withdraw", "Rút lui";
    ask_withdraw: "Withdraw from the tournament? You lose the pairings that you haven't played.", "Rút khỏi giải? Bạn sẽ bị xử thua các ván chưa đấu.";
    call_off: "Call off", "Hủy giải";
    ask_call_off: "Call the tournament off?", "Bạn muốn hủy giải đấu này?";
    called_off: "This tournament was called off, or its organiser has left.", "Giải đã bị hủy, hoặc người tổ chức đã rời đi.";
    too_few_entrants: "A tournament needs at least 3 players.", "Giải đấu cần ít nhất 3 người.";
    tournament_full: "That tournament is full.", "Giải đấu đã đủ người.";
    no_pairing: "There is no match to play just now.", "Hiện chưa có ván nào cần đấu.";
    next_opponent(round, name, status): "Round {round}: you play {name} ({status})", "Vòng {round}: bạn gặp {name} ({status})";
    play_now: "Play", "Vào đấu";
    next_match: "Next match", "Ván tiếp theo";
    tournament_match(name): "{name} is ready for your tournament match", "{name} mời bạn vào ván đấu của giải";
    table: "Table", "Bảng điểm";
    pairings: "Pairings", "Cặp đấu";
    bye: "(bye)", "(miễn đấu)";
    final_round: "Final", "Chung kết";
    round_number(round): "Round {round}", "Vòng {round}";
    round_of(round, rounds): "Round {round} of {rounds}", "Vòng {round}/{rounds}";
    name_withdrawn(name): "{name} (withdrew)", "{name} (rút lui)";
    walkover: "Walkover", "Xử thua";
    choose_the_absent: "Choose the player who didn't show up, and press w.", "Hãy chọn người vắng mặt rồi nhấn w.";
    ask_walkover(name): "{name} didn't show up, and loses their next pairing?", "{name} vắng mặt và bị xử thua ván kế tiếp?";

    watch: "Watch", "Xem";
    watching: "Watching", "Đang xem";
    live: "Live", "Trực tiếp";
    rounds_show_later: "Each round shows once both have answered.", "Mỗi vòng sẽ hiện khi cả hai đã trả lời.";
    match_has_ended: "The match has ended.", "Ván đấu đã kết thúc.";
    nothing_to_watch: "That match has ended, or can't be reached.", "Ván đó đã kết thúc, hoặc không kết nối được.";

    send: "Send", "Gửi";
    press_to_chat(key): "Press {key} to chat", "Nhấn {key} để nhắn";
    chat_off: "Chat is off.", "Đã tắt trò chuyện.";
    chat_is_off: "Chat is off. You can turn it on in Settings.", "Trò chuyện đang tắt. Bạn có thể bật trong Cài đặt.";
    chat_too_fast: "That was too many lines at once. Wait a second.", "Bạn nhắn nhanh quá. Hãy chờ một giây.";
    mute: "Mute", "Chặn";
    unmute: "Unmute", "Bỏ chặn";
    muted: "muted", "đã chặn";
    now_muted(name): "{name} is muted: no chat and no challenges from them.", "Đã chặn {name}: không nhận tin nhắn và lời mời từ người này.";
}
