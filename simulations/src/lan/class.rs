//! A class that `parlor class create` has made.

use super::{Api, Machine};

/// Its two codes.
#[derive(Clone, Debug)]
pub struct Class {
    /// The secret of its room.
    pub code: String,
    /// What takes it back.
    pub recovery: String,
}

impl Class {
    /// The arguments that enter it, on a machine that has its code.
    pub const ROOM: [&str; 2] = ["--room", "Lớp10A"];

    /// Makes an account `Teacher` on that machine, founds the class with it, and gives the machine its code.
    #[track_caller]
    pub fn found(laptop: &mut Machine) -> Class {
        laptop.create_bot("Teacher");
        let made = laptop.run(&["class", "create", Class::ROOM[1], "--as", "Teacher", "--utc-offset", "+7"]);
        let recovery = made.stderr.split_whitespace().last().unwrap_or_default().to_owned();
        let class = Class { code: made.ok().trim_end().to_owned(), recovery };
        laptop.set_secret(&class.code);
        class
    }

    /// That machine, with the code.
    pub fn on(&self, mut machine: Machine) -> Machine {
        machine.set_secret(&self.code);
        machine
    }

    /// Starts `parlor api` in the class, as an account that is on the machine or roams.
    #[track_caller]
    pub fn enter(machine: &Machine, name: &str, arguments: &[&str]) -> Api {
        machine.api(&[&["--as", name], &Class::ROOM[..], arguments].concat())
    }

    /// What a subcommand prints in the class.
    #[track_caller]
    pub fn print(machine: &Machine, arguments: &[&str]) -> String {
        machine.run(&[arguments, &Class::ROOM].concat()).ok()
    }
}
