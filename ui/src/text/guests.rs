//! What is said of who a browser is: coming back, one-time codes, and the host's other devices.

use parlor_node::hosting::{Doubt, Returning};

use super::Lang;

messages! {
    not_you(name): "Not {name}?", "Không phải {name}?";
    ask_hand_over(name): "Sign {name} out of this browser? To come back, they type their name and the host lets them in.", "Đăng xuất {name} khỏi trình duyệt này? Muốn quay lại, bạn ấy chỉ cần gõ tên rồi chờ chủ phòng cho vào.";
    browser_is_in_use(name): "{name} is playing in this browser", "{name} đang chơi trên trình duyệt này";
    about_switching(name): "If you join, {name} is signed out here. Their account stays, and the host can let them back in.", "Nếu bạn vào, {name} sẽ bị đăng xuất khỏi đây. Tài khoản vẫn còn, và chủ phòng có thể cho bạn ấy vào lại.";
    join_as(name): "Join as {name}", "Vào với tên {name}";
    go_on_as(name): "Go on as {name}", "Chơi tiếp với tên {name}";

    played_here_before: "Played here before? Type the same name to get your account back.", "Đã từng chơi ở đây? Hãy gõ đúng tên cũ để lấy lại tài khoản.";
    been_here_before: "Have you played here before?", "Bạn đã từng chơi ở đây chưa?";
    yes_i_am(name): "Yes, I am {name}", "Đúng, tôi là {name}";
    no_i_am_new: "No, I am new here", "Chưa, tôi là người mới";
    first_came(date): "First came {date}", "Vào lần đầu lúc {date}";
    welcome_back: "Welcome back", "Chào mừng bạn trở lại";
    address_has_changed: "This device has a new address on the network, so the host must let you back in.", "Thiết bị này vừa đổi địa chỉ mạng, nên chủ phòng cần cho bạn vào lại.";
    ask_the_host: "Waiting for the host to let you back in. They see this number beside your name.", "Đang chờ chủ phòng cho bạn vào lại. Chủ phòng thấy số này bên cạnh tên bạn.";
    you_were_not_let_in: "You weren't let in, or the request has lapsed.", "Yêu cầu đã bị từ chối hoặc đã hết hạn.";
    nobody_to_let_back: "The door is closed to newcomers, and nobody who has played here has that name.", "Hiện không nhận thêm người, và chưa có ai từng chơi ở đây với tên đó.";
    account_is_sealed(name): "{name} hasn't been here since Parlor was updated, so the host can't open that account. Use the browser that it was made in, or its password on the host's machine. In a class you can also join as new, and be given your seat back.", "{name} chưa vào lại từ khi Parlor được cập nhật, nên chủ phòng không mở được tài khoản đó. Hãy dùng trình duyệt cũ, hoặc nhập mật khẩu trên máy chủ phòng. Trong lớp, bạn cũng có thể vào như người mới rồi xin nhận lại chỗ.";
    which_of_these: "More than one account has that name and password. Choose yours, and type the password again.", "Có nhiều tài khoản trùng cả tên lẫn mật khẩu. Hãy chọn tài khoản của bạn rồi nhập lại mật khẩu.";

    asking_to_come_back(count): "Asking to come back ({count})", "Xin vào lại ({count})";
    about_coming_back: "Anyone can type a name. Each screen shows its own number, so you can check who is asking.", "Ai cũng có thể gõ một cái tên. Mỗi máy hiện một số riêng để bạn kiểm tra ai đang xin.";
    let_all_back: "Let all back in", "Cho tất cả vào lại";
    turn_away: "Refuse", "Từ chối";
    check_number(number): "No. {number}", "Số {number}";
    doubt_is_here: "already here in another browser", "đang chơi ở trình duyệt khác";
    doubt_asked_twice: "someone else claims this name too", "có người khác cũng nhận tên này";
    doubt_is_organiser: "this account runs the class", "đây là tài khoản phụ trách lớp";

    one_time_code: "One-time code", "Mã dùng một lần";
    have_one_time_code: "I have a one-time code", "Tôi có mã dùng một lần";
    about_one_time_code: "Type the code that your other browser shows on its account page, or that the host's page shows.", "Hãy gõ mã đang hiện ở trang tài khoản trên trình duyệt cũ của bạn, hoặc ở trang quản lý.";
    use_code: "Use the code", "Dùng mã";
    wrong_one_time_code: "That code is wrong, has been used or has lapsed. Make a new one.", "Mã không đúng, đã được dùng hoặc đã hết hạn. Hãy tạo mã mới.";
    confirm_on_other_screen: "Now go back to the screen that showed the code, and confirm this number there.", "Giờ hãy quay lại màn hình đã hiện mã và xác nhận số này ở đó.";
    scan_or_type: "On the other device, scan this, or open the address and type the code.", "Trên thiết bị kia, hãy quét mã QR, hoặc mở địa chỉ rồi gõ mã.";
    works_once: "It works once. Time left:", "Mã chỉ dùng được một lần. Còn lại:";
    is_this_the_number: "Does the other device show this number?", "Thiết bị kia có đang hiện số này không?";
    if_not_the_number: "If it doesn't, someone else has typed your code.", "Nếu không, đã có người khác gõ mã của bạn.";
    yes_let_in: "Yes, let it in", "Đúng, cho vào";
    no_refuse: "No", "Không";
    other_browser_is_in: "The other device is let in.", "Thiết bị kia đã được cho vào.";

    account_is_with_host: "The host keeps this account. If this browser forgets you, type your name and they let you back in.", "Chủ phòng giữ tài khoản này. Nếu trình duyệt quên bạn, chỉ cần gõ tên rồi chờ chủ phòng cho vào lại.";
    another_browser: "Play in another browser", "Chơi trên trình duyệt khác";
    about_moving: "A one-time code takes this account to another phone or browser.", "Dùng mã một lần để mang tài khoản này sang điện thoại hoặc trình duyệt khác.";
    show_a_code: "Show a code", "Hiện mã";
    sign_others_out: "Sign my other browsers out", "Đăng xuất các trình duyệt khác";
    no_password_here: "Others on this network could read a password, so passwords and account files work only on the host's own machine.", "Người cùng mạng có thể đọc được mật khẩu, nên mật khẩu và tệp tài khoản chỉ dùng được ngay trên máy chủ phòng.";
    move_to_hosts_machine(address): "Open {address}/code there, and type a one-time code from this page.", "Hãy mở {address}/code trên máy đó rồi gõ mã dùng một lần lấy từ trang này.";
    deleting_takes_password: "Deleting this account takes its password, so it is done on the host's own machine.", "Muốn xóa tài khoản này cần nhập mật khẩu, nên phải làm ngay trên máy chủ phòng.";

    other_devices: "Other devices", "Thiết bị khác";
    about_devices: "Use this page from your phone, or show the projector from another computer.", "Dùng trang này trên điện thoại của bạn, hoặc chiếu màn hình lớn từ một máy tính khác.";
    let_in_to_host: "Let my phone in", "Cho điện thoại của tôi vào";
    let_in_to_project: "Let a projector in", "Cho máy chiếu vào";
    host_page_is_local: "The host's page opens only on the host's own machine. To use it here, choose \"Let my phone in\" there, and type the code.", "Trang quản lý chỉ mở được trên máy chủ phòng. Muốn dùng ở đây, hãy chọn \"Cho điện thoại của tôi vào\" trên máy đó rồi gõ mã.";
    projector_is_for_class: "A class's projector shows its students' names. Open it from the host's page, or choose \"Let a projector in\" there, and type the code.", "Màn chiếu của lớp có họ tên học sinh. Hãy mở từ trang quản lý, hoặc chọn \"Cho máy chiếu vào\" ở đó rồi gõ mã.";
    code_stays_on_host: "It is shown only on the host's own machine, since others on this network could read it here.", "Mã lớp chỉ hiện trên máy chủ phòng, vì ở đây người cùng mạng có thể đọc được.";

    only_with_a_seat: "This is only for those who have a seat in the class.", "Mục này chỉ dành cho người đã có chỗ trong lớp.";
    page_changes_when_admitted: "This page changes by itself when your teacher admits you.", "Trang này sẽ tự chuyển khi thầy cô nhận bạn vào lớp.";
}

impl Lang {
    /// What to show under the name of a guest who asks to come back.
    pub(crate) fn returning_line(self, guest: &Returning) -> String {
        let line = format!("{} · {}", self.check_number(guest.check), guest.address);
        match guest.doubt {
            None => line,
            Some(Doubt::IsHere) => format!("{line} · {}", self.doubt_is_here()),
            Some(Doubt::AskedTwice) => format!("{line} · {}", self.doubt_asked_twice()),
            Some(Doubt::IsOrganiser) => format!("{line} · {}", self.doubt_is_organiser()),
        }
    }
}
