//! What is said of the gradebook, and of a student's lessons.

use parlor_node::classes::{LessonProgress, Progress};

use super::Lang;

messages! {
    help_gradebook: "Save a class's attendance and points as an Excel file", "Lưu sổ điểm danh và điểm của lớp thành tệp Excel";
    help_gradebook_output: "The .xlsx or .csv file to write", "Tệp .xlsx hoặc .csv cần ghi";
    not_xlsx(file): "This is saved as an Excel file, and {file} doesn't end in .xlsx.", "Nội dung này được lưu thành tệp Excel, mà {file} không có đuôi .xlsx.";
    not_xlsx_or_csv(file): "A gradebook is an Excel or CSV file, and {file} doesn't end in .xlsx or .csv.", "Sổ điểm là tệp Excel hoặc CSV, mà {file} không có đuôi .xlsx hay .csv.";
    gradebook_needs_room: "Name the class with --room.", "Hãy ghi tên lớp bằng --room.";
    gradebook_needs_class: "There is no gradebook, since this is not a class or its records aren't on this machine.", "Không có sổ điểm, vì đây không phải là lớp học hoặc máy này chưa có dữ liệu của lớp.";
    gradebook_is_organisers: "Only the class's organiser can download the gradebook.", "Chỉ người phụ trách lớp mới tải được sổ điểm.";
    gradebook: "Gradebook", "Sổ điểm";
    download_gradebook: "Download the gradebook", "Tải sổ điểm";
    about_gradebook: "An Excel file with each student's attendance and points at every lesson, and their answers in parties. If the name is taken, it gets a number.", "Tệp Excel ghi điểm danh và điểm của từng học sinh trong mỗi tiết học, cùng bài làm trong các cuộc chơi chung. Nếu tên đã có, tệp mới sẽ được đánh số.";

    column_number: "No.", "STT";
    column_present: "Present", "Có mặt";
    column_games: "Games", "Số ván";
    column_points_outside: "Points outside lessons", "Điểm ngoài giờ học";
    column_attended: "Lessons attended", "Số tiết có mặt";
    column_total_points: "Total points", "Tổng điểm";
    column_points_so_far: "So far", "Cộng dồn";
    students_lessons: "Lessons", "Các tiết học";
    came_to_lessons(attended, held): "Present at {attended} of {held}", "Có mặt {attended}/{held} tiết";
    played_outside_lessons(games, points): "Games outside lessons: {games}, for {points}.", "Ngoài giờ học: {games} ván, được {points}.";
}

impl Lang {
    pub(crate) fn progress_headings(self) -> [String; 5] {
        [
            self.date(),
            self.column_present(),
            self.column_games(),
            self.column_points(),
            self.column_points_so_far(),
        ]
    }

    pub(crate) fn progress_cells(self, lesson: &LessonProgress) -> [String; 5] {
        [
            lesson.began.strftime(&self.date_format()).to_string(),
            if lesson.is_present { self.yes() } else { self.no() },
            lesson.earned.games.to_string(),
            self.points(lesson.earned.points),
            self.points(lesson.points_so_far),
        ]
    }

    pub(crate) fn attendance_line(self, progress: &Progress) -> String {
        self.came_to_lessons(progress.attended, progress.lessons.len())
    }

    /// `None` if they have played only in lessons.
    pub(crate) fn outside_lessons_line(self, progress: &Progress) -> Option<String> {
        let (games, points) = (progress.outside.games, self.points(progress.outside.points));
        (games > 0).then(|| self.played_outside_lessons(games, self.points_count(points)))
    }
}
