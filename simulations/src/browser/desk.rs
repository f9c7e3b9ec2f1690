//! A teacher at her desk, and students who tap their names. It works in either language.

use std::path::PathBuf;

use serde_json::json;

use super::launch::Device;
use super::window::Browser;
use crate::lan::{Host, Machine, Process};

const FAMILY: [&str; 9] = ["Nguyễn", "Trần", "Lê", "Phạm", "Hoàng", "Vũ", "Đặng", "Bùi", "Huỳnh"];
const GIVEN: [&str; 15] = [
    "Văn An",
    "Thị Ngọc Ánh",
    "Gia Bảo",
    "Thị Kim Chi",
    "Tiến Dũng",
    "Thu Hà",
    "Minh Hiếu",
    "Quốc Khánh",
    "Thị Thùy Linh",
    "Hoàng Nam",
    "Yến Nhi",
    "Hồng Phúc",
    "Thị Phương Thảo",
    "Thị Minh Thư",
    "Anh Tuấn",
];

/// The made-up names of a class of 45, in the order of a Vietnamese roll.
pub fn roll() -> Vec<String> {
    (0..45).map(|at| format!("{} {}", FAMILY[at * 4 % FAMILY.len()], GIVEN[at / 3])).collect()
}

/// `parlor teach`, and the teacher's browser.
pub struct Desk {
    pub browser: Browser,
    pub machine: Machine,
    _process: Process,
}

impl Desk {
    /// The smallest of laptops, less what its browser takes.
    pub const LAPTOP: Device = Device { width: 1366, height: 650, ..Device::DESKTOP };

    /// Starts it for the first time.
    #[track_caller]
    pub fn open(host: &Host, language: &'static str) -> Desk {
        let machine = host.machine();
        let process = machine.start(&["teach", "--no-open"]);
        let browser = Browser::chromium(host, Device { language, ..Desk::LAPTOP });
        browser.open(&process.line());
        Desk { browser, machine, _process: process }
    }

    /// Writes [`roll`] as a Vietnamese Excel would save it.
    pub fn class_list(&self) -> PathBuf {
        let rows =
            roll().into_iter().zip(1..).map(|(name, number)| format!("{number};{name};01/01/2011\r\n"));
        let file = self.machine.home().join("list.csv");
        let text = format!("DANH SÁCH LỚP;;\r\nSTT;Họ và tên;Ngày sinh\r\n{}", String::from_iter(rows));
        std::fs::write(&file, text).expect("the file is written");
        file
    }

    /// Gives that to the page's field for files, as its dialog would.
    #[track_caller]
    pub fn choose_class_list(&self) {
        let field = self.browser.until("all('[type=file]')[0]");
        let id = field.as_object().and_then(|reference| reference.values().next()?.as_str());
        let path = format!("/element/{}/value", id.expect("it is an element"));
        self.browser.post(&path, json!({"text": self.class_list()}));
    }
}

impl Browser {
    /// Goes from the roll to the lobby.
    #[track_caller]
    pub fn tap_name(&self, name: &str) {
        self.tap(name);
        self.tap_on("#who button");
        self.shows("#players");
    }
}
