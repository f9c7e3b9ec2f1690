use parlor_protocol::RealNameError;
use rust_xlsxwriter::Workbook;
use unicode_normalization::UnicodeNormalization;

use super::*;

const TWO: [&str; 2] = ["Nguyễn Văn An", "Trần Gia Bảo"];

fn sheet(text: &str) -> RollSheet {
    read_roll(text.as_bytes()).unwrap_or_else(|error| panic!("{error:?}: {text}")).remove(0)
}

fn names(reading: &RollReading) -> Vec<String> {
    reading.names.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_clear(text: &str, expected: &[&str]) {
    let sheet = sheet(text);
    assert_eq!(names(&sheet.readings[0]), expected, "{text}");
    assert!(sheet.is_clear && sheet.readings[0].bad_rows.is_empty(), "{text}");
}

#[test]
fn vietnamese_lists_of_many_shapes_give_the_same_names() {
    for text in [
        "Nguyễn Văn An\n\nTrần Gia Bảo",
        "1. Nguyễn Văn An\r\n2) Trần Gia Bảo\r\n",
        "01\tNguyễn Văn An\tNam\n02\tTrần Gia Bảo\tNam",
        "Lớp 10A1\n- Nguyễn Văn An\n- Trần Gia Bảo\nTổng cộng 2",
        "1 Nguyễn Văn An 03/01/2011\n2 Trần Gia Bảo - bao@example.org",
        "sep=;\nSTT;HỌ VÀ TÊN;Điểm\n1;Nguyễn Văn An;7,5\n2;Trần Gia Bảo;8,5\n3;;\n;;",
        "TT,Họ đệm,Tên,Tên lớp\n1,Nguyễn Văn,An,10A\n2,Trần Gia,Bảo,10A",
        "Tên,Họ,Tên đệm\nAn,Nguyễn,Văn\nBảo,Trần,Gia",
        "Last name,First name\nNguyễn Văn,An\nTrần Gia,Bảo",
        "STT,Họ và tên,,Ngày sinh\n(1),(2),,(3)\n1,Nguyễn Văn,An,1/1/2011\n2,Trần Gia,Bảo,2/1/2011",
        "STT,Họ và tên,\n,Họ lót,Tên\n1,Nguyễn Văn,An\n2,Trần Gia,Bảo",
        "Dấu thời gian,Họ và tên\n05/09/2026 7:01:02,Nguyễn Văn An\n05/09/2026 7:03:04,Trần Gia Bảo",
        "Tổ,Họ tên\nTổ 1,Nguyễn Văn An\nTổ 2,Trần Gia Bảo",
        "Họ và tên,Tên\nNguyễn Văn An,An\nTrần Gia Bảo,Bảo",
        "Họ tên,\nNguyễn Văn An,Nam\nTrần Gia Bảo,Nữ",
        "Họ tên cha,Họ tên học sinh\nNguyễn Văn Ba,Nguyễn Văn An\nTrần Tư,Trần Gia Bảo",
        "STT,Mẹ,,Học sinh\n,Năm sinh,Họ tên,Họ tên\n1,1980,Lê Mai,Nguyễn Văn An\n2,1981,Võ Hà,Trần Gia Bảo",
        "STT,Họ tên\n1,Nguyễn Văn An\nSTT,Họ tên\n2,Trần Gia Bảo",
        "Họ tên:,Lê Thị Lan\nSTT,Họ tên\n1,Nguyễn Văn An\n2,Trần Gia Bảo\n,\"Huế, ngày 5 tháng 9 năm 2026\"\n,Giáo viên chủ nhiệm\n,(Ký và ghi rõ họ tên)\n\n,Lê Thị Lan",
    ] {
        assert_clear(text, &TWO);
        assert_clear(&String::from_iter(text.nfd()), &TWO);
    }
}

#[test]
fn english_names_are_given_name_first() {
    for text in [
        "Last name,First name,Email\nRoy,Anne,a@example.org\nO'Neil,Sam,s@example.org",
        "Forename;Surname;Parent name\nAnne;Roy;Jo Roy\nSam;O'Neil;Al O'Neil",
        "Roy, Anne\nO'Neil, Sam",
        "Student,ID\n\"Roy, Anne\",1\n\"O'Neil, Sam\",2\nTotal,2",
    ] {
        assert_clear(text, &["Anne Roy", "Sam O'Neil"]);
    }
}

#[test]
fn namesakes_and_names_that_resemble_labels_are_kept() {
    let names = [
        "Hồ Thị Sinh",
        "Tống Công Minh",
        "Hiếu Trường",
        "Trọng Đô",
        "Lê Nam",
        "Lê Nam",
        "Lê Nam 2",
        "Võ Hà (học sinh mới)",
    ];
    assert_clear(&names.join("\n"), &names);
}

#[test]
fn where_the_column_is_unclear_only_names_are_offered() {
    let sheet = sheet(
        "Nguyễn Văn An,3/1/2011,Lê Thị Mai,0901234567,a@example.org\nTrần Gia Bảo,5/3/2011,Võ Thu Hà,0907654321,b@example.org",
    );
    assert!(!sheet.is_clear);
    assert_eq!(Vec::from_iter(sheet.readings.iter().map(|reading| &reading.heading)), ["A", "C"]);
}

#[test]
fn half_a_name_is_never_taken_silently() {
    assert_eq!(names(&sheet(",Họ và tên\nAn,Nguyễn Văn\nBảo,Trần Gia").readings[1]), TWO);
    assert!(!sheet("STT,Họ đệm\n1,Nguyễn Văn").is_clear);
    assert_eq!(sheet("Họ,Tên\nLê,An\nVõ,2011").readings[0].bad_rows, [(3, RealNameError::Character('2'))]);
}

#[test]
fn halves_side_by_side_are_offered_as_one_list() {
    let sheet = sheet("STT,Họ tên,STT,Họ tên\n1,An,3,Chi\n2,Bảo,,");
    assert_eq!(names(&sheet.readings[0]), ["An", "Bảo", "Chi"]);
}

#[test]
fn a_bad_name_is_reported_with_its_row() {
    let text = format!(
        "STT,Name,Sex\r\n\r\n1,An,F\r\n2,#REF!,F\r\n\r\n3,,M\r\n4,{},M\r\n5,0901234567,M",
        "a".repeat(65)
    );
    assert_eq!(
        sheet(&text).readings[0].bad_rows,
        [
            (4, RealNameError::Character('#')),
            (6, RealNameError::Empty),
            (7, RealNameError::TooLong),
            (8, RealNameError::Character('0'))
        ]
    );
}

#[test]
fn a_list_has_from_one_name_to_a_full_class() {
    assert_eq!(read_roll(b"").err(), Some(SheetError::NoNames));
    assert_eq!(read_roll(b"No,Name,Age\n").err(), Some(SheetError::NoNames));
    let list = |count| format!("Name\n{}", "An\n".repeat(count));
    assert_eq!(sheet(&list(MAX_SEATS)).readings[0].names.len(), MAX_SEATS);
    assert_eq!(
        read_roll(list(MAX_SEATS + 1).as_bytes()).err(),
        Some(SheetError::TooManyNames { sheet: String::new() })
    );
}

#[test]
fn each_visible_sheet_with_names_is_a_class() {
    let mut workbook = Workbook::new();
    for name in ["10A1", "Old", "10A2"] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap().set_hidden(name == "Old");
        sheet.write_column(2, 1, ["Họ tên", TWO[0], TWO[1]]).unwrap();
    }
    workbook.add_worksheet();
    let sheets = read_roll(&workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(sheets.iter().map(|sheet| &sheet.name)), ["10A1", "10A2"]);
}

#[test]
fn xls_ods_and_utf16_are_read() {
    let utf16 =
        Vec::from_iter(format!("\u{feff}{}", TWO.join("\r\n")).encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&include_bytes!("../fixtures/roll.xls")[..], include_bytes!("../fixtures/roll.ods"), &utf16]
    {
        assert_eq!(names(&read_roll(bytes).unwrap()[0].readings[0]), TWO);
    }
}
