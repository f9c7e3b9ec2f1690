//! The `parlor` program: the game's screens, its subcommands and its JSON API.

#[macro_use]
mod text;

mod api;
mod cli;
mod failure;
mod logging;
mod settings;
mod signals;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::FAILURE
        }
    }
}
