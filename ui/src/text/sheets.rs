//! What is said of ratings, of periods, and of results that are saved to a file.

use parlor_node::client::{DateError, Days};
use parlor_protocol::replica::{MatchResult, Outcome};

use super::Lang;

messages! {
    help_by: "What to rank by", "Xếp hạng theo";
    help_since: "The first day, such as 2026-09-05", "Ngày đầu, ví dụ 2026-09-05";
    help_until: "The last day, which is included", "Ngày cuối, tính cả ngày này";
    help_output: "Write to this file, in the format that its .xlsx, .csv or .json says", "Ghi ra tệp này, theo định dạng của đuôi .xlsx, .csv hoặc .json";
    help_results: "Print one row for each match", "In mỗi ván một dòng";
    help_latest: "Only the latest N. The default, 0, is all", "Chỉ N ván gần nhất. Mặc định là 0, tức tất cả";
    no_format(file): "{file} doesn't end in .xlsx, .csv or .json. Rename it, or give --format.", "{file} không có đuôi .xlsx, .csv hay .json. Hãy đổi tên, hoặc thêm --format.";
    not_a_sheet(file): "{file} doesn't end in .xlsx, .csv or .json.", "{file} không có đuôi .xlsx, .csv hay .json.";
    xlsx_is_not_for_a_terminal: "An .xlsx file can't be shown in a terminal. Add --output FILE.xlsx.", "Không thể hiện tệp .xlsx trên dòng lệnh. Hãy thêm --output TỆP.xlsx.";
    too_much_for_excel: "That is more than a sheet of Excel's holds. Choose fewer days.", "Dữ liệu vượt quá sức chứa của một trang tính Excel. Hãy chọn ít ngày hơn.";
    workbook_failed(cause): "The .xlsx file couldn't be made: {cause}", "Không tạo được tệp .xlsx: {cause}";
    excel_date_format: "yyyy-mm-dd hh:mm", "dd/mm/yyyy hh:mm";
    runs_have_no_rating: "2048 has no ratings. Leave out --by rating.", "2048 không có hệ số. Hãy bỏ --by rating.";
    help_replace: "Don't keep a copy of the file that is replaced", "Không giữ bản sao của tệp bị ghi đè";
    earlier_file_kept(file): "The file that had this name is kept as {file}. To keep none, add --replace.", "Tệp cũ cùng tên được giữ lại thành {file}. Nếu không cần giữ, hãy thêm --replace.";
    rows_saved(count, file): "Rows saved to {file}: {count}.", "Đã lưu {count} dòng vào {file}.";
    too_many_rows(most): "A download holds at most {most} matches. Choose fewer days.", "Mỗi lần tải được tối đa {most} ván. Hãy chọn ít ngày hơn.";
    date_is_ambiguous(typed, one, other): "\"{typed}\" is ambiguous: it could be read two ways, as {one} or as {other}. Write it year first, like those.", "\"{typed}\" có thể hiểu theo hai cách: {one} hoặc {other}. Hãy ghi năm trước, như hai ngày đó.";
    year_is_short(typed): "\"{typed}\" is ambiguous: write the year in four digits, as in 2026-09-05.", "\"{typed}\" chưa rõ năm: hãy ghi năm đủ bốn chữ số, như 2026-09-05.";
    no_such_day(typed): "There is no such day as \"{typed}\".", "Không có ngày \"{typed}\".";
    not_a_date(typed): "\"{typed}\" is not a date. Write one like 2026-09-05.", "\"{typed}\" không phải là ngày. Hãy ghi như 2026-09-05.";
    days_are_backwards(first, last): "The first day, {first}, is after the last, {last}.", "Ngày đầu {first} lại sau ngày cuối {last}.";

    column_rating: "Rating", "Hệ số";
    column_first: "First", "Đi trước";
    column_second: "Second", "Đi sau";
    column_first_points: "First's points", "Điểm người đi trước";
    column_second_points: "Second's points", "Điểm người đi sau";
    column_not_counted: "Not counted", "Không tính điểm";
    column_result: "Result", "Kết quả";
    by_rating: "By rating", "Theo hệ số";
    rank_by: "Rank by", "Xếp theo";
    rating_is(rating): "Rating {rating}", "Hệ số {rating}";
    rating_by_week: "Rating by week", "Hệ số theo tuần";
    chart_of_rating(first, last, weeks): "From {first} to {last}. Weeks: {weeks}.", "Từ {first} đến {last}, qua {weeks} tuần.";
    about_ratings: "A rating says who is good, however much they play. 400 more is odds of 10 to 1. With a ? it rests on few results.", "Hệ số cho biết ai chơi giỏi, dù chơi nhiều hay ít. Hơn 400 nghĩa là cơ hội thắng 10 ăn 1. Dấu ? nghĩa là còn ít ván.";
    scoring_in_class: "A pair's first three results in each game each day earn points.", "Mỗi ngày, ở mỗi trò, ba kết quả đầu của một cặp được tính điểm.";
    period: "Days", "Thời gian";
    all_time: "All time", "Mọi lúc";
    today: "Today", "Hôm nay";
    this_week: "This week", "Tuần này";
    this_month: "This month", "Tháng này";
    other_dates: "Other dates", "Chọn ngày";
    first_day: "From", "Từ ngày";
    last_day: "To", "Đến ngày";
    show: "Show", "Xem";
    about_dates: "Such as 2026-09-05. Both days are included, and a blank leaves that end open.", "Ví dụ 2026-09-05. Tính cả hai ngày; để trống thì không giới hạn đầu đó.";
    save_sheet: "Save as a spreadsheet", "Lưu thành bảng tính";
    what_to_save: "What", "Nội dung";
    this_board: "This board", "Bảng này";
    every_match: "Every match", "Từng ván";
    about_sheets: "An .xlsx file opens in Excel. For a script, end the name in .csv or .json. It holds every row of these days. If the name is taken, it gets a number.", "Tệp .xlsx mở được bằng Excel. Nếu dùng cho chương trình khác, hãy đổi đuôi thành .csv hoặc .json. Tệp gồm mọi dòng trong khoảng ngày này. Nếu tên đã có, tệp mới sẽ được đánh số.";
    download_board: "Download the board", "Tải bảng xếp hạng";
    download_matches: "Download the matches", "Tải danh sách ván";
    board_as_csv: "The board as CSV", "Bảng dạng CSV";
    matches_as_csv: "The matches as CSV", "Các ván dạng CSV";
}

impl Lang {
    pub(crate) fn days_name(self, days: Days) -> String {
        let end = |day: Option<jiff::civil::Date>| day.map_or("…".to_owned(), |day| day.to_string());
        match days {
            Days::Today => self.today(),
            Days::Week => self.this_week(),
            Days::Month => self.this_month(),
            Days::Between(first, last) => format!("{} – {}", end(first), end(last)),
            _ => self.all_time(),
        }
    }

    pub(crate) fn date_problem(self, error: DateError) -> String {
        match error {
            DateError::Ambiguous(typed, one, other) => self.date_is_ambiguous(typed, one, other),
            DateError::ShortYear(typed) => self.year_is_short(typed),
            DateError::NoSuchDay(typed) => self.no_such_day(typed),
            DateError::NotADate(typed) => self.not_a_date(typed),
            DateError::Backwards(first, last) => self.days_are_backwards(first, last),
        }
    }

    pub(crate) fn result_names(self, result: &MatchResult) -> [String; 2] {
        result.names.clone().map(|name| name.unwrap_or_else(|| self.unknown_player()))
    }

    /// Such as "1 – 0".
    pub(crate) fn result_score(self, result: &MatchResult) -> String {
        match result.outcomes {
            [Outcome::Unfinished, _] => self.column_unfinished(),
            [Outcome::Draw, _] => "½ – ½".to_owned(),
            [first, second] => format!("{} – {}", first.points(), second.points()),
        }
    }
}
