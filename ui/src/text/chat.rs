//! What chat says.

messages! {
    send: "Send", "Gửi";
    press_to_chat(key): "Press {key} to chat", "Nhấn {key} để nhắn";
    chat_off: "Chat is off.", "Đã tắt trò chuyện.";
    chat_is_off: "Chat is off. You can turn it on in Settings.", "Trò chuyện đang tắt. Bạn có thể bật trong Cài đặt.";
    chat_too_fast: "That was too many lines at once. Wait a second.", "Bạn nhắn nhanh quá. Hãy chờ một giây.";
    chat_length: "A line of chat has 1 to 200 characters.", "Mỗi tin nhắn có từ 1 đến 200 ký tự.";
    mute: "Mute", "Chặn";
    unmute: "Unmute", "Bỏ chặn";
    muted: "muted", "đã chặn";
    now_unmuted(name): "{name} can chat with you and challenge you again.", "{name} lại có thể nhắn tin và mời bạn chơi.";
    now_muted(name): "{name} is muted: no chat and no challenges from them.", "Đã chặn {name}: không nhận tin nhắn và lời mời từ người này.";
}
