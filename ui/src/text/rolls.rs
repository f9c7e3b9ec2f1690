//! Why a spreadsheet or a class list can't be read.

use parlor_protocol::limits::{MAX_PARTY_ROUNDS, MAX_SEATS};

use super::Lang;
use crate::sheets::SheetError;
use crate::sheets::limits::{
    MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_BYTES, MEGABYTE,
};

messages! {
    sheet_too_big(most): "The file is larger than {most} MB, so copy just the list into a new file.", "Tệp lớn hơn {most} MB, hãy chép riêng danh sách sang một tệp mới.";
    sheet_too_big_unpacked(most): "The file holds more than {most} MB once unpacked, so copy just the list into a new file.", "Sau khi giải nén, tệp lớn hơn {most} MB, hãy chép riêng danh sách sang một tệp mới.";
    sheet_too_many_sheets(most): "The file has more than {most} sheets, so copy the ones you need into a new file.", "Tệp có hơn {most} trang tính, hãy chép những trang cần dùng sang một tệp mới.";
    sheet_too_many_rows(most): "There is something below row {most}, so copy just the list into a new file.", "Có dữ liệu nằm dưới dòng {most}, hãy chép riêng danh sách sang một tệp mới.";
    sheet_too_many_columns(most): "There is something beyond column {most}, so copy just the list into a new file.", "Có dữ liệu nằm ngoài {most} cột đầu, hãy chép riêng danh sách sang một tệp mới.";
    sheet_too_many_cells(most): "The file has more than {most} cells, so copy just the list into a new file.", "Tệp có hơn {most} ô, hãy chép riêng danh sách sang một tệp mới.";
    sheet_has_password: "The file is protected by a password, so open it and save a copy that has none.", "Tệp đang được đặt mật khẩu, hãy mở tệp rồi lưu một bản không có mật khẩu.";
    sheet_is_pdf: "This is a PDF, so use the Excel file that it came from, or copy the list and paste it.", "Đây là tệp PDF, hãy dùng tệp Excel gốc, hoặc chép danh sách rồi dán vào.";
    sheet_is_document: "This is a Word file or another document, so open it, copy the list and paste it.", "Đây là tệp văn bản như Word, hãy mở tệp, chép danh sách rồi dán vào.";
    sheet_is_image: "This is a picture, so use an Excel file, or type the list.", "Đây là ảnh, hãy dùng tệp Excel hoặc gõ danh sách vào.";
    sheet_is_web_page: "This is a web page or XML, whatever its name ends in, so open it in Excel and save it as .xlsx.", "Tệp này thực ra là trang web hoặc XML, hãy mở bằng Excel rồi lưu lại dưới dạng .xlsx.";
    sheet_is_other_kind: "Parlor doesn't read this kind of file, so save the list as .xlsx.", "Parlor không đọc được loại tệp này, hãy lưu danh sách dưới dạng .xlsx.";
    sheet_is_not_utf8: "The file isn't text in UTF-8, so open it in Excel and save it as CSV UTF-8 or .xlsx.", "Tệp không dùng bảng mã UTF-8, hãy mở bằng Excel rồi lưu lại dưới dạng CSV UTF-8 hoặc .xlsx.";
    sheet_has_open_quote(row): "A quotation mark in row {row} is never closed, so close it or remove it.", "Dòng {row} có dấu ngoặc kép chưa đóng, hãy đóng lại hoặc xóa dấu đó.";
    sheet_is_damaged: "The file is damaged, so download it again, or open it in Excel and save it as .xlsx.", "Tệp bị hỏng, hãy tải lại, hoặc mở bằng Excel rồi lưu lại dưới dạng .xlsx.";
    roll_has_no_names: "No students' names were found, so put them in one column under the heading \"Name\".", "Không tìm thấy tên học sinh, hãy ghi tên vào một cột có tiêu đề \"Họ và tên\".";
    roll_too_long(most): "The list has more than {most} names, so split it into a list for each class.", "Danh sách có hơn {most} tên, hãy tách thành mỗi lớp một danh sách.";
    roll_sheet_too_long(sheet, most): "The sheet \"{sheet}\" has more than {most} names, so split it into a sheet for each class.", "Trang tính \"{sheet}\" có hơn {most} tên, hãy tách thành mỗi lớp một trang.";
}

impl Lang {
    pub(crate) fn sheet_problem(self, error: &SheetError) -> String {
        match error {
            SheetError::TooBig => self.sheet_too_big(MAX_FILE_BYTES / MEGABYTE),
            SheetError::TooBigUnpacked => self.sheet_too_big_unpacked(MAX_UNPACKED_BYTES / MEGABYTE),
            SheetError::TooManySheets => self.sheet_too_many_sheets(MAX_SHEETS),
            SheetError::TooManyRows => self.sheet_too_many_rows(MAX_ROWS),
            SheetError::TooManyColumns => self.sheet_too_many_columns(MAX_COLUMNS),
            SheetError::TooManyCells => self.sheet_too_many_cells(MAX_CELLS),
            SheetError::Password => self.sheet_has_password(),
            SheetError::Pdf => self.sheet_is_pdf(),
            SheetError::Document => self.sheet_is_document(),
            SheetError::Image => self.sheet_is_image(),
            SheetError::WebPage => self.sheet_is_web_page(),
            SheetError::OtherKind => self.sheet_is_other_kind(),
            SheetError::NotUtf8 => self.sheet_is_not_utf8(),
            SheetError::OpenQuote { row } => self.sheet_has_open_quote(row),
            SheetError::Damaged => self.sheet_is_damaged(),
            SheetError::NoNames => self.roll_has_no_names(),
            SheetError::TooManyNames { sheet } if sheet.is_empty() => self.roll_too_long(MAX_SEATS),
            SheetError::TooManyNames { sheet } => self.roll_sheet_too_long(sheet, MAX_SEATS),
            SheetError::NoQuestions => self.no_questions_found(),
            SheetError::ClassList => self.class_list_is_no_questions(),
            SheetError::TooManyQuestions { .. } => self.too_many_questions(MAX_PARTY_ROUNDS),
        }
    }
}
