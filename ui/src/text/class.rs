//! What is said of classes, remembered rooms and accounts that roam.

use parlor_node::Room;
use parlor_protocol::engine::Membership;
use parlor_protocol::limits::{MAX_REAL_NAME_CHARS, MAX_SEATS};
use parlor_protocol::replica::{
    ClassRefusal, ClassStatus, MatchResult, Outcome, PastMatch, Suspect, Uncounted,
};
use parlor_protocol::{CodeError, RealNameError};

use super::Lang;

messages! {
    refused_outside: "You need a seat in this class for that.", "Bạn cần có chỗ trong lớp mới làm được việc này.";
    refused_decided: "Only an unfinished or disputed match can be awarded.", "Chỉ phân xử được ván dở dang hoặc có tranh chấp.";
    award: "Award", "Phân xử";
    award_to(name): "{name} wins", "{name} thắng";
    undo_award: "Undo the award", "Hủy phân xử";
    was_disputed: "Disputed: each says that they stayed", "Tranh chấp: ai cũng báo mình đã ở lại";
    was_unfinished: "Unfinished", "Dở dang";
    was_awarded(name): "Awarded to {name}", "Đã xử {name} thắng";

    help_class: "Create a class, replace its code, or take it back", "Tạo lớp, đổi mã lớp, hoặc lấy lại lớp";
    help_class_create: "Create a class. Prints its code, and on stderr its recovery code", "Tạo lớp. In mã lớp, và in mã khôi phục ra stderr";
    help_class_recover: "Take the class in --room back with its recovery code, under a new account", "Lấy lại lớp trong --room bằng mã khôi phục, với một tài khoản mới";
    help_organiser: "The organiser's account", "Tài khoản của người phụ trách";
    help_utc_offset: "The class's time zone, such as +7 or -3:30. The default is this machine's", "Múi giờ của lớp, ví dụ +7 hoặc -3:30. Mặc định theo máy này";
    help_web_as: "Let the host's page run the class as this account", "Cho trang quản lý điều hành lớp bằng tài khoản này";
    help_rooms: "List or forget the rooms and classes that the game remembers", "Xem hoặc quên các phòng và lớp mà trò chơi đã nhớ";
    help_rooms_list: "List them, with the code of each class whose organiser's account is here", "Liệt kê chúng, kèm mã của những lớp có tài khoản người phụ trách trên máy này";
    help_rooms_forget: "Forget those with this name", "Quên những phòng có tên này";
    help_roam: "Let an account sign in on any machine of the room in --room", "Cho phép đăng nhập tài khoản trên mọi máy của phòng trong --room";
    help_roam_off: "Stop that", "Ngừng cho phép";
    help_max_records: "The most records to keep, in place of the setting", "Số bản ghi tối đa, thay cho giá trị trong cài đặt";
    not_an_offset: "write a time zone such as +7, -3:30 or 0", "hãy ghi múi giờ như +7, -3:30 hoặc 0";
    ask_recovery_code: "Recovery code: ", "Mã khôi phục: ";
    recovery_code_is(code): "The recovery code is {code}", "Mã khôi phục là {code}";
    needs_room: "Name the class with --room, and give its code as the secret.", "Hãy ghi tên lớp bằng --room, và dùng mã lớp làm mật mã phòng.";
    no_rooms: "This machine remembers no room.", "Máy này chưa nhớ phòng nào.";
    no_such_room(name): "This machine remembers no room called {name}.", "Máy này không nhớ phòng nào tên là {name}.";
    room_not_here(name): "This machine has no records of a room {name} with that secret. Check the name and the secret, or enter the room once to fetch them.", "Máy này không có dữ liệu của phòng {name} với mật mã đó. Hãy kiểm tra tên và mật mã, hoặc vào phòng một lần để tải về.";
    export_gives_code_away: "This file gives the class's code away: whoever has it can enter the class.", "Tệp này để lộ mã lớp: ai có tệp đều vào được lớp.";
    misplaced_records(count): "Records of a class that this room is not: {count}. Import with its name in --room, and its code as the secret.", "Có {count} bản ghi của một lớp khác. Hãy nhập lại với tên lớp đó trong --room và mã lớp làm mật mã phòng.";
    replica_nearly_full: "This machine's records are near their limit, at which it stops taking in others' results. Raise \"Records kept\" in Settings, or start with a higher --max-records.", "Số bản ghi trên máy này sắp chạm giới hạn; khi đó máy sẽ ngừng nhận kết quả của người khác. Hãy tăng \"Số bản ghi\" trong Cài đặt, hoặc chạy với --max-records lớn hơn.";
    setting_records: "Records kept", "Số bản ghi";
    millions(count): "{count} million", "{count} triệu";
    at_next_start: "This takes effect at the next start.", "Thay đổi có hiệu lực từ lần chạy sau.";

    class: "Class", "Lớp học";
    class_named(name): "Class {name}", "Lớp {name}";
    join_class: "Join a class", "Vào lớp";
    create_class: "Create a class", "Tạo lớp";
    create_another_class: "Create another class", "Tạo lớp khác";
    stop_hosting_first: "Stop hosting phones first.", "Hãy ngừng nhận điện thoại trước.";
    create: "Create", "Tạo";
    class_name: "Class name", "Tên lớp";
    class_code: "Class code", "Mã lớp";
    recovery_code: "Recovery code", "Mã khôi phục";
    about_join_class: "Your teacher has both. Type the code in any case, with or without its dashes.", "Hỏi thầy cô tên và mã lớp. Gõ chữ hoa hay thường, có hay không có dấu gạch đều được.";
    about_create_class(zone): "Letters and digits, such as 10A1. You will be its organiser, and its days will follow {zone}.", "Chỉ gồm chữ và số, ví dụ 10A1. Bạn sẽ là người phụ trách, và ngày của lớp tính theo {zone}.";
    give_students: "Give these to your students, for Join a class:", "Đưa cho học sinh để chọn Vào lớp:";
    write_recovery_down: "Write the recovery code down, and keep it to yourself. It takes the class back if you lose your password or your laptop, and it is never shown again.", "Hãy chép mã khôi phục lại và giữ kín. Mã này giúp lấy lại lớp khi quên mật khẩu hoặc mất máy, và sẽ không hiện lại nữa.";
    written_down: "I have written it down", "Tôi đã chép lại";
    code_character(character): "There is a slip in the code: no code has {character} in it.", "Mã bị gõ nhầm: trong mã không có ký tự {character}.";
    code_length(typed, wanted): "There is a slip in the code: it should have {wanted} characters, and has {typed}.", "Mã bị gõ nhầm: phải có {wanted} ký tự, nhưng đang có {typed}.";
    code_slip: "There is a slip in the code: one character is wrong, or two are swapped.", "Mã bị gõ nhầm: sai một ký tự, hoặc hai ký tự bị đảo chỗ.";
    code_of_another: "That code is of a class with another name. Check the name.", "Mã này là của một lớp có tên khác. Hãy kiểm tra lại tên lớp.";
    real_name_empty: "Type a name.", "Hãy gõ họ tên.";
    real_name_too_long(most): "A name has at most {most} characters.", "Họ tên dài tối đa {most} ký tự.";
    real_name_character(character): "A name can't have {character} in it.", "Họ tên không được chứa {character}.";

    rooms: "Rooms and classes", "Phòng và lớp";
    open_lan: "Open LAN", "Mạng chung";
    you_are_here: "here", "đang ở";
    more_or_forget: "All, or forget", "Tất cả, hoặc quên";
    back_in(place): "You are back in {place}, where this machine was last.", "Bạn đã trở lại {place}, nơi máy này vào lần trước.";
    forget_rooms: "Forget a room", "Quên một phòng";
    forget_all: "Forget all of them", "Quên tất cả";

    full_name: "Full name", "Họ và tên";
    your_full_name: "Your full name, as your teacher knows it", "Họ và tên của bạn trong lớp";
    ask_for_seat: "Ask for a seat", "Xin vào lớp";
    change_asked_name: "Change the name", "Sửa họ tên";
    about_asking: "Type your name as your teacher knows it. If you had a seat and lost its password, type the same name, and you can have the seat back with its points.", "Gõ họ tên như trong danh sách lớp. Nếu bạn từng có chỗ mà quên mật khẩu, hãy gõ đúng tên cũ để được nhận lại chỗ cùng toàn bộ điểm.";
    you_have_no_seat: "You have no seat yet, and earn no class points.", "Bạn chưa có chỗ nên chưa được tính điểm lớp.";
    you_are_asking(name): "Waiting to be admitted as {name}.", "Đang chờ được nhận với tên {name}.";
    you_are_seated(name): "Your seat is {name}.", "Chỗ của bạn: {name}.";
    you_are_replaced: "Another account now has your seat.", "Chỗ của bạn đã chuyển sang tài khoản khác.";
    you_are_removed: "The organiser has removed you from this class.", "Người phụ trách đã mời bạn ra khỏi lớp này.";
    you_organise: "You are the organiser of this class.", "Bạn là người phụ trách lớp này.";
    count_asking(count): "Waiting for a seat: {count}", "Đang chờ vào lớp: {count}";
    class_not_here: "This class's records haven't arrived yet. A machine that has them must be on, in this class.", "Chưa nhận được dữ liệu của lớp. Cần có một máy giữ dữ liệu lớp đang bật và ở trong lớp này.";

    tab_waiting(count): "Waiting {count}", "Đang chờ {count}";
    tab_seats(count): "Seats {count}", "Danh sách {count}";
    tab_suspects(count): "To check {count}", "Cần xem {count}";
    tab_matches: "Matches", "Các ván";
    tab_removed(count): "Removed {count}", "Đã mời ra {count}";
    switch_list: "List", "Mục";
    nobody_waits: "Nobody is waiting. Students choose Join a class, register, and ask for a seat.", "Không có ai đang chờ. Học sinh chọn Vào lớp, đăng ký rồi xin vào lớp.";
    no_seats: "Nobody has a seat yet.", "Lớp chưa có ai.";
    no_suspects: "No pair's results look thrown or misdated.", "Không có cặp nào có vẻ cố ý thua hay ghi sai ngày.";
    nobody_removed: "Nobody has been removed.", "Chưa có ai bị mời ra.";
    name_has_seat: "name has a seat", "trùng tên";
    has_not_asked: "hasn't asked", "chưa xin vào";
    admit: "Admit", "Nhận";
    admit_name(name): "Admit {name}", "Nhận {name}";
    admit_all: "Admit all", "Nhận tất cả";
    admit_all_skips: "Admitting all skips any name that has a seat. Admit those one by one.", "Nhận tất cả sẽ bỏ qua những tên đã có chỗ. Hãy nhận từng người đó.";
    has_a_seat(name): "{name} already has a seat", "{name} đã có chỗ trong lớp";
    who_is_this: "This is", "Đây là";
    choose_one: "Choose with the arrows", "Chọn bằng phím mũi tên";
    same_person: "The same person", "Cùng một người";
    same_person_as(seat): "The same person: {seat}", "Cùng một người: {seat}";
    second_seat: "Someone else: a second seat", "Người khác: thêm chỗ mới";
    about_namesake(account): "The account {account} asks under this name. Ask who that is. The same person gets the seat and all its points, and its old account earns no more.", "Tài khoản {account} xin vào với tên này. Hãy hỏi xem đó là ai. Nếu cùng một người, họ nhận lại chỗ và toàn bộ điểm, còn tài khoản cũ không được tính nữa.";
    say_which: "Choose whether this is the same person.", "Hãy chọn đây có phải cùng một người không.";
    rename: "Rename", "Đổi tên";
    silence: "Silence", "Cấm chat";
    let_speak: "Let chat", "Cho chat";
    silenced: "silenced", "bị cấm chat";
    turn_chat_off: "Chat off", "Tắt chat";
    turn_chat_on: "Chat on", "Bật chat";
    class_chat_is_off: "The organiser has turned chat off.", "Người phụ trách đã tắt chat.";
    show_code: "Code", "Xem mã";
    ask_remove_from_class(name): "Remove {name}? Their name, chat and results leave every screen of the class, until you undo it. To keep their computer out too, replace the class's code.", "Mời {name} ra khỏi lớp? Tên, tin nhắn và kết quả của họ sẽ biến khỏi mọi màn hình của lớp cho tới khi bạn khôi phục. Để máy tính của họ cũng không vào được, hãy đổi mã lớp.";
    restore: "Restore", "Khôi phục";
    void: "Void", "Hủy ván";
    unvoid: "Count again", "Tính lại";
    void_these: "Void these", "Hủy các ván này";
    ask_void(count, first, second): "Void these {count} matches between {first} and {second}? Each can be counted again from the list of matches.", "Hủy {count} ván này giữa {first} và {second}? Có thể tính lại từng ván trong mục Các ván.";
    look_thrown(count, results): "{count} of {results} look thrown", "{count}/{results} nghi cố ý thua";
    look_misdated(count): "{count} look misdated", "{count} nghi sai ngày";
    take_class_back: "Take the class back", "Lấy lại lớp";
    take_back: "Take back", "Lấy lại";
    about_recovery(seats): "For an organiser who has lost their account. This account takes its place, and nothing that the old one signs counts any more. This machine knows {seats} seats: if there should be more, first wait for a machine that has them.", "Dành cho người phụ trách đã mất tài khoản. Tài khoản này sẽ thay thế, và mọi thứ tài khoản cũ ký từ nay đều vô hiệu. Máy này đang biết {seats} chỗ: nếu còn thiếu, hãy chờ một máy có đủ dữ liệu trước đã.";
    recovery_trusts_host: "The machine that hosts this page will hold the organiser's key.", "Máy chủ của trang này sẽ giữ khóa của người phụ trách.";
    class_taken_back(name, seats): "{name} is now the organiser. Seats: {seats}.", "{name} giờ là người phụ trách. Số chỗ: {seats}.";
    about_class: "The boards have a row for every seat, and count only matches between seats. A pair's first three results in each game each day earn class points, and all of their results count for ratings.\n\nThe organiser admits students, gives a seat back to one who has lost their password, voids matches, and removes players. \"To check\" lists pairs whose results were mostly given up, or have odd dates.", "Bảng xếp hạng có một dòng cho mỗi chỗ, và chỉ tính các ván giữa những người có chỗ. Mỗi ngày, ở mỗi trò, chỉ ba kết quả đầu của một cặp được điểm lớp; mọi kết quả đều tính vào hệ số.\n\nNgười phụ trách nhận học sinh, trả lại chỗ cho người quên mật khẩu, hủy ván và mời người chơi ra khỏi lớp. Mục \"Cần xem\" liệt kê các cặp hay bỏ cuộc hoặc có ngày giờ bất thường.";

    uncounted_no_seat: "No class points until both have seats.", "Chưa có điểm lớp cho tới khi cả hai có chỗ.";
    uncounted_one_seat: "No class points: both are one seat.", "Không có điểm lớp: hai tài khoản cùng một chỗ.";
    uncounted_void: "No class points: it is void.", "Không có điểm lớp: ván đã bị hủy.";
    uncounted_daily: "No class points: you two have had today's three.", "Không có điểm lớp: hôm nay hai bạn đã đủ ba ván.";
    no_class_points: "no class points", "không tính điểm lớp";
    mark_no_seat: "no seat", "chưa có chỗ";
    mark_one_seat: "one seat", "cùng một chỗ";
    mark_void: "void", "đã hủy";
    mark_daily: "past three", "quá ba ván";

    refused_not_organiser: "Only the organiser can do that.", "Chỉ người phụ trách mới làm được việc này.";
    refused_organiser: "The organiser has no seat, and can't be removed.", "Người phụ trách không có chỗ và không thể bị mời ra.";
    refused_seated: "You have a seat already.", "Bạn đã có chỗ rồi.";
    refused_no_seat: "That player has no seat.", "Người này chưa có chỗ.";
    refused_class_paused: "The teacher has paused the class.", "Giáo viên đã cho cả lớp tạm dừng.";
    class_paused_clocks: "The clocks are stopped until the class goes on.", "Đồng hồ dừng cho đến khi lớp chơi tiếp.";
    refused_barred: "The teacher doesn't allow that game just now.", "Lúc này giáo viên chưa cho chơi trò này.";
    refused_events_closed: "Only the teacher can open a tournament in this class.", "Trong lớp này, chỉ giáo viên mới được mở giải.";
    refused_no_match: "There is no such match.", "Không có ván này.";
    refused_namesakes: "More than one seat has that name.", "Có nhiều chỗ trùng tên này.";
    refused_full(most): "A class has at most {most} seats.", "Một lớp có tối đa {most} chỗ.";
    refused_worn_out: "That seat has changed hands too often. Give them a second seat.", "Chỗ này đã đổi tài khoản quá nhiều lần. Hãy thêm chỗ mới.";
    refused_recovery_code: "That is not this class's recovery code.", "Đây không phải mã khôi phục của lớp này.";
    refused_needs_new_account: "Take the class back with a new account: one that has never been its organiser, has no seat, and signs in only here.", "Hãy lấy lại lớp bằng một tài khoản mới: chưa từng phụ trách lớp, không có chỗ, và chỉ đăng nhập ở đây.";

    manage: "Manage", "Quản lý";
    show_the_code: "Show the class's code", "Xem mã lớp";
    about_room_sign_in: "For an account that you kept here, or that may sign in on any machine of this room.", "Dành cho tài khoản bạn đã giữ ở máy này, hoặc được đăng nhập trên mọi máy của phòng.";

    any_machine: "On any machine", "Trên mọi máy";
    start_roaming: "Sign in on any machine of this room", "Cho đăng nhập trên mọi máy của phòng";
    stop_roaming: "Stop signing in on other machines", "Ngừng cho đăng nhập trên máy khác";
    about_roaming: "Your name and password then work on any machine or phone in this room, even a wiped one. Its members could guess at the password, so use one that you use nowhere else.", "Khi đó tên và mật khẩu của bạn dùng được trên mọi máy và điện thoại trong phòng, kể cả máy vừa bị xóa sạch. Người trong phòng có thể dò mật khẩu, nên đừng dùng mật khẩu của nơi khác.";
    about_roaming_choice: "With Yes, you can sign in on any machine or phone in this room, even a wiped one. Its members could then guess at the password, so use one that you use nowhere else.", "Chọn Có để đăng nhập được trên mọi máy và điện thoại trong phòng, kể cả máy vừa bị xóa sạch. Khi đó người trong phòng có thể dò mật khẩu, nên đừng dùng mật khẩu của nơi khác.";
    if_it_leaks: "If it leaks, the cure is a new account: in a class, the organiser puts that in your seat.", "Nếu bị lộ, hãy tạo tài khoản mới; trong lớp, người phụ trách sẽ chuyển chỗ của bạn sang đó.";
    allow: "Allow", "Cho phép";
    now_roams: "This account now signs in on any machine of the room.", "Tài khoản này giờ đăng nhập được trên mọi máy của phòng.";
    no_longer_roams: "This account now signs in only where it already has.", "Tài khoản này giờ chỉ đăng nhập được ở những máy đã từng đăng nhập.";
    roams_once_online: "The room hears of it when this machine is next online there.", "Cả phòng sẽ biết khi máy này vào phòng lần tới.";
    password_first: "Set a password first.", "Hãy đặt mật khẩu trước.";
    someone_else: "Someone else, by name", "Người khác, theo tên";
    about_sign_in_by_name: "For an account that may sign in on any machine of this room. Type its name, or your full name in the class.", "Dành cho tài khoản được đăng nhập trên mọi máy của phòng. Gõ tên tài khoản, hoặc họ tên của bạn trong lớp.";
    nobody_roams(name): "No account called {name} can sign in on any machine of this room. If yours should, a machine that has the room's records must be on. Otherwise, register.", "Không có tài khoản {name} nào được đăng nhập trên mọi máy của phòng. Nếu bạn đã cho phép, cần có một máy giữ dữ liệu phòng đang bật. Nếu chưa, hãy đăng ký.";
    deleted_on_another_machine: "This account was deleted on another machine, and is now erased here too.", "Tài khoản này đã bị xóa trên một máy khác, và giờ cũng đã bị xóa ở đây.";
    roams_only_in_a_room: "An account can roam only in a private room. Name one with --room.", "Chỉ trong phòng riêng mới đăng nhập được trên mọi máy. Hãy ghi tên phòng bằng --room.";
    organiser_cannot_roam: "An organiser's account can't be one that signs in on any machine. Use another account.", "Tài khoản của người phụ trách không được đăng nhập trên mọi máy. Hãy dùng tài khoản khác.";
}

/// Such as UTC+7 or UTC-3:30.
pub(crate) fn zone_name(minutes: i16) -> String {
    let (sign, hours, rest) = (if minutes < 0 { '-' } else { '+' }, minutes.abs() / 60, minutes.abs() % 60);
    if rest == 0 { format!("UTC{sign}{hours}") } else { format!("UTC{sign}{hours}:{rest:02}") }
}

impl Lang {
    /// The room that a player is in. A class goes by its title, once its records have arrived.
    pub(crate) fn present_place(self, cx: &parlor_node::app::Context) -> Option<String> {
        let titled = cx.view().membership().map(|membership| self.class_named(&membership.title));
        titled.or_else(|| cx.node.room().map(|room| self.place_name(room)))
    }

    /// "Class 10A" or "Room 10A".
    pub(crate) fn place_name(self, room: &Room) -> String {
        if room.class_code().is_some() { self.class_named(room.name()) } else { self.room_named(room.name()) }
    }

    pub(crate) fn membership_line(self, membership: &Membership) -> String {
        let name = membership.name.as_deref().unwrap_or_default();
        match membership.standing {
            Some(ClassStatus::Organiser) if membership.asking > 0 => self.count_asking(membership.asking),
            Some(ClassStatus::Organiser) => self.you_organise(),
            Some(ClassStatus::Seated) => self.you_are_seated(name),
            Some(ClassStatus::Asking) => self.you_are_asking(name),
            Some(ClassStatus::Replaced) => self.you_are_replaced(),
            Some(ClassStatus::Removed) => self.you_are_removed(),
            _ => self.you_have_no_seat(),
        }
    }

    /// Why the player's own match earns no class points.
    pub(crate) fn uncounted_line(self, why: Uncounted) -> String {
        match why {
            Uncounted::OneSeat => self.uncounted_one_seat(),
            Uncounted::Void => self.uncounted_void(),
            Uncounted::DailyLimit => self.uncounted_daily(),
            _ => self.uncounted_no_seat(),
        }
    }

    /// The same in a word or two, for a list.
    pub(crate) fn uncounted_mark(self, why: Uncounted) -> String {
        match why {
            Uncounted::OneSeat => self.mark_one_seat(),
            Uncounted::Void => self.mark_void(),
            Uncounted::DailyLimit => self.mark_daily(),
            _ => self.mark_no_seat(),
        }
    }

    pub(crate) fn suspicion(self, suspect: &Suspect) -> String {
        let thrown =
            (!suspect.thrown.is_empty()).then(|| self.look_thrown(suspect.thrown.len(), suspect.results));
        let misdated = (!suspect.misdated.is_empty()).then(|| self.look_misdated(suspect.misdated.len()));
        Vec::from_iter(thrown.into_iter().chain(misdated)).join(", ")
    }

    /// How a match that waits for the organiser stands.
    pub(crate) fn unsettled_line(self, result: &MatchResult) -> String {
        match result.outcomes.iter().position(|outcome| *outcome == Outcome::Win) {
            Some(winner) => self.was_awarded(result.names[winner].as_deref().unwrap_or_default()),
            None if result.disputed => self.was_disputed(),
            None => self.was_unfinished(),
        }
    }

    pub(crate) fn class_refusal(self, refusal: ClassRefusal) -> String {
        match refusal {
            ClassRefusal::NotOrganiser => self.refused_not_organiser(),
            ClassRefusal::Organiser => self.refused_organiser(),
            ClassRefusal::Seated => self.refused_seated(),
            ClassRefusal::Removed => self.you_are_removed(),
            ClassRefusal::Silenced => self.class_chat_is_off(),
            ClassRefusal::Outside => self.refused_outside(),
            ClassRefusal::Decided => self.refused_decided(),
            ClassRefusal::NoSeat => self.refused_no_seat(),
            ClassRefusal::NoMatch => self.refused_no_match(),
            ClassRefusal::Namesakes => self.refused_namesakes(),
            ClassRefusal::Full => self.refused_full(MAX_SEATS),
            ClassRefusal::SeatWornOut => self.refused_worn_out(),
            ClassRefusal::WrongRecoveryCode => self.refused_recovery_code(),
            ClassRefusal::NeedsNewAccount => self.refused_needs_new_account(),
            ClassRefusal::Paused => self.refused_class_paused(),
            ClassRefusal::Barred => self.refused_barred(),
            ClassRefusal::EventsClosed => self.refused_events_closed(),
            _ => self.class_not_here(),
        }
    }

    pub(crate) fn code_problem(self, error: CodeError) -> String {
        match error {
            CodeError::Character(character) => self.code_character(character.to_uppercase()),
            CodeError::Length { typed, wanted } => self.code_length(typed, wanted),
            CodeError::OtherName => self.code_of_another(),
            _ => self.code_slip(),
        }
    }

    pub(crate) fn real_name_problem(self, error: RealNameError) -> String {
        match error {
            RealNameError::TooLong => self.real_name_too_long(MAX_REAL_NAME_CHARS),
            RealNameError::Character(character) => self.real_name_character(character.escape_debug()),
            _ => self.real_name_empty(),
        }
    }

    /// Adds that a match won't earn class points, if it won't.
    pub(crate) fn with_caveat(self, line: String, uncounted: Option<Uncounted>) -> String {
        if uncounted.is_some() { format!("{line} ({})", self.no_class_points()) } else { line }
    }

    /// A past match's opponent, and why it earned no class points if it didn't.
    pub(crate) fn opponent_line(self, past: &PastMatch) -> String {
        let name = past.opponent_name.clone().unwrap_or_else(|| self.unknown_player());
        past.uncounted.map_or(name.clone(), |why| format!("{name} ({})", self.uncounted_mark(why)))
    }
}
