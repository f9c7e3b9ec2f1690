//! The `parlor` program: the game's screens, its subcommands and its JSON API.

mod cli;
mod failure;
mod logging;
mod output;
mod qr;
mod reading;
mod rescue;
mod saving;
mod settings;
mod sheets;
mod signals;
mod tables;
mod text;
mod tui;
mod web;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

fn main() -> ExitCode {
    let lang = cli::Options::choose_language();
    match cli::run(lang) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report(lang);
            #[cfg(windows)]
            failure::keep_window_open(lang);
            ExitCode::FAILURE
        }
    }
}
