//! A small set in each language, to try a party with.

use parlor_protocol::games::party::{Question, Solution};

use super::set::{Entry, Set};

pub fn starter(is_vietnamese: bool) -> Set {
    let (name, entries) =
        if is_vietnamese { ("Đố vui khởi động", vietnamese()) } else { ("Warm-up quiz", english()) };
    Set { name: name.to_owned(), entries }
}

fn english() -> Vec<Entry> {
    vec![
        choose("Which planet is closest to the Sun?", &["Venus", "Mars", "Mercury", "Earth"], &[2]),
        choose("What is 12 × 12?", &["124", "144", "132", "154"], &[1]),
        choose("A spider has six legs.", &["True", "False"], &[1]),
        choose("Pick a mammal. More than one is right.", &["Whale", "Shark", "Penguin", "Bat"], &[0, 3]),
        typed("How many sides does a hexagon have?", &["6", "six"]),
        choose("Which is the largest ocean?", &["Atlantic", "Indian", "Arctic", "Pacific"], &[3]),
        choose("Pick a prime number. More than one is right.", &["21", "23", "27", "29"], &[1, 3]),
        typed("What is the capital of Japan?", &["Tokyo"]),
    ]
}

fn vietnamese() -> Vec<Entry> {
    vec![
        choose("Đỉnh núi nào cao nhất Việt Nam?", &["Bà Đen", "Ngọc Linh", "Phan Xi Păng", "Bạch Mã"], &[2]),
        choose("15 × 4 bằng bao nhiêu?", &["45", "60", "54", "64"], &[1]),
        choose("Mặt Trăng tự phát ra ánh sáng.", &["Đúng", "Sai"], &[1]),
        choose(
            "Con vật nào thuộc lớp thú? Có hơn một đáp án đúng.",
            &["Cá voi", "Cá mập", "Chim cánh cụt", "Dơi"],
            &[0, 3],
        ),
        typed("Một năm nhuận dương lịch có bao nhiêu ngày?", &["366", "366 ngày"]),
        choose("Ai là tác giả Truyện Kiều?", &["Nguyễn Trãi", "Hồ Xuân Hương", "Nam Cao", "Nguyễn Du"], &[3]),
        choose("Số nào là số nguyên tố? Có hơn một đáp án đúng.", &["21", "23", "27", "29"], &[1, 3]),
        typed("Thủ đô của Việt Nam tên là gì?", &["Hà Nội", "Thành phố Hà Nội"]),
    ]
}

fn choose(text: &str, choices: &[&str], correct: &[usize]) -> Entry {
    let solution = Solution::Choices { choices: owned(choices), correct: correct.to_vec() };
    Entry::Good(Question { text: text.to_owned(), seconds: Question::USUAL_SECONDS, solution })
}

/// Typing on a phone takes longer than a tap.
fn typed(text: &str, answers: &[&str]) -> Entry {
    let solution = Solution::Typed { answers: owned(answers) };
    Entry::Good(Question { text: text.to_owned(), seconds: 30, solution })
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}
