//! The `parlor` program: the game's screens, its subcommands and its JSON API.

mod cli;
mod failure;
mod logging;
mod output;
mod qr;
mod rescue;
mod saving;
mod settings;
mod sheet;
mod signals;
mod text;
mod tui;
mod web;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            #[cfg(windows)]
            failure::keep_window_open();
            ExitCode::FAILURE
        }
    }
}
