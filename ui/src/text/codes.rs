//! A class's code and who is let in by it, and what a machine remembers of its rooms.

messages! {
    help_class_replace_code: "Give the class in --room a new code, and print it. Every record is kept", "Đổi mã của lớp trong --room và in mã mới. Mọi kết quả được giữ nguyên";
    replace_code: "Replace the code", "Đổi mã lớp";
    ask_replace_code: "Replace the class's code? Every seat and result is kept, and phones play on. Each other computer must be given the new code once, and loses touch until then. The old code reaches nothing newer.", "Đổi mã lớp? Mọi chỗ ngồi và kết quả được giữ nguyên, điện thoại vẫn chơi tiếp. Mỗi máy tính khác phải nhập mã mới một lần, và mất kết nối cho tới lúc đó. Mã cũ sẽ không xem được gì mới nữa.";
    code_is_replaced: "The class has a new code. Keep Parlor running here while the other computers are given it.", "Lớp đã có mã mới. Hãy để Parlor chạy ở máy này trong lúc các máy tính khác nhập mã.";
    run_with_new_code: "The class has a new code. Start Parlor here with it, and then give it to the other computers.", "Lớp đã có mã mới. Hãy mở Parlor ở máy này bằng mã đó, rồi cho các máy tính khác nhập mã.";
    new_code: "New code", "Mã mới";
    about_new_code: "If your teacher has replaced the class's code, type the new one. This machine keeps its accounts and results.", "Nếu thầy cô đã đổi mã lớp, hãy nhập mã mới. Máy này vẫn giữ nguyên tài khoản và kết quả.";
    new_code_taken: "This machine now has the class's new code.", "Máy này đã dùng mã mới của lớp.";
    code_is_the_same: "This machine has that code already.", "Máy này đang dùng chính mã đó.";
    code_of_another_class: "That code is of another class with this name. To go there, choose Join a class.", "Mã đó thuộc một lớp khác cùng tên. Để vào lớp đó, hãy chọn Vào lớp.";
    cause_new_code: "If the class has a new code, choose Class, then New code.", "Nếu lớp đã đổi mã, hãy chọn Lớp học, rồi Mã mới.";
    seat_opens_the_class: "The class's players, chat and results are shown only to those who have a seat.", "Chỉ những ai đã có chỗ mới xem được người chơi, trò chuyện và kết quả của lớp.";
    nobody_to_admit_you: "No other machine of the class is in reach. Your request is sent as soon as one is. If the class has a new code, choose New code.", "Chưa kết nối được máy nào khác của lớp. Yêu cầu sẽ được gửi ngay khi có kết nối. Nếu lớp đã đổi mã, hãy chọn Mã mới.";
    sign_in_for_projector: "In a class, the projector opens once the organiser or a student with a seat has signed in.", "Trong lớp, màn chiếu sẽ mở khi người phụ trách hoặc một học sinh có chỗ đăng nhập.";
    looking_for_new_code: "This class code is new here. Looking for a machine that has it…", "Máy này chưa biết mã lớp này. Đang tìm một máy đã có mã…";
    code_was_replaced: "This class code has been replaced. Ask the organiser for the new one.", "Mã lớp này đã được thay bằng mã khác. Hãy hỏi thầy cô mã mới.";
    code_unproved: "No machine with this class code was reached. Check the name and the code. The first time that it is used here, Parlor must be running with it on another machine of this network, such as the teacher's.", "Không tìm thấy máy nào dùng mã lớp này. Hãy kiểm tra tên lớp và mã. Lần đầu nhập mã ở đây, cần có một máy khác cùng mạng, chẳng hạn máy của thầy cô, đang chạy Parlor với mã đó.";
    remember_room: "Remember it here", "Nhớ trên máy này";
    about_remembering: "Anyone at this machine can enter a room that it remembers.", "Ai ngồi vào máy này cũng vào được phòng mà máy đã nhớ.";
    rooms_sealed(count): "Rooms forgotten: {count}. Their records are locked away until the secret or code is typed again.", "Số phòng đã quên: {count}. Dữ liệu của các phòng đó được khóa lại cho tới khi nhập lại mật mã hoặc mã lớp.";
    has_roamed: "This account has been able to sign in on any machine, so others hold its locked key. Organise with a new account.", "Tài khoản này từng đăng nhập được trên mọi máy, nên người khác đang giữ bản khóa của nó. Hãy dùng tài khoản mới để phụ trách lớp.";
}
