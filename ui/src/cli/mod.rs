//! The command line.

mod account;
mod api;
mod bots;
mod class;
mod doctor;
mod leaderboard;
mod lines;
mod options;
mod records;
mod rooms;
mod secrets;
mod serve;
mod table;
mod web;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
pub(crate) use options::{Options, settle};
use parlor_node::computer::{Bot, Level};

use crate::failure::Failure;
use crate::output::Stream;
use crate::text;
use crate::tui::{self, Start};

#[derive(Parser)]
#[command(name = "parlor", version, about = text::help_parlor(), after_help = text::help_environment())]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand, about = text::help_account())]
    Account(account::Command),
    #[command(about = text::help_leaderboard())]
    Leaderboard(leaderboard::BoardArguments),
    #[command(about = text::help_results())]
    Results(leaderboard::ResultArguments),
    #[command(subcommand, about = text::help_class())]
    Class(class::Command),
    #[command(subcommand, about = text::help_rooms())]
    Rooms(rooms::Command),
    #[command(about = text::help_serve())]
    Serve,
    #[command(about = text::help_web())]
    Web {
        #[arg(long = "as", value_name = "ORGANISER", help = text::help_web_as())]
        organiser: Option<String>,
    },
    #[command(about = text::help_bot())]
    Bot {
        #[arg(long = "as", value_name = "NAME", required = true, help = text::help_as())]
        names: Vec<String>,
        #[arg(long, default_value = "normal", value_parser = one_of(Level::ALL, Level::name), help = text::help_level())]
        level: Level,
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=30), help = text::help_span())]
        span: Option<u8>,
        #[arg(long, help = text::help_tournaments())]
        tournaments: bool,
    },
    #[command(about = text::help_projector())]
    Projector,
    #[command(about = text::help_api())]
    Api {
        #[arg(long = "as", value_name = "NAME", help = text::help_as())]
        names: Vec<String>,
    },
    #[command(about = text::help_export())]
    Export {
        file: PathBuf,
        #[arg(long, help = text::help_replace())]
        replace: bool,
    },
    #[command(about = text::help_import())]
    Import { file: PathBuf },
    #[command(about = text::help_verify())]
    Verify,
    #[command(about = text::help_doctor())]
    Doctor,
    #[command(about = text::help_completions())]
    Completions { shell: clap_complete::Shell },
}

/// Parses one of a library's values by its name.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |given: String| all.iter().copied().find(|value| name(*value) == given).ok_or("unknown value");
    PossibleValuesParser::new(all.iter().map(|value| name(*value))).try_map(named)
}

/// Prints a line. A closed pipe is an error here, where `println!` would panic.
fn say(line: impl AsRef<str>) -> Result<(), Failure> {
    Ok(Stream::Stdout.line(&text::plain(line.as_ref()))?)
}

/// Ends the process if the arguments are wrong, or ask for help.
fn parse() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        drop(error.print());
        #[cfg(windows)]
        crate::failure::keep_window_open();
        std::process::exit(error.exit_code())
    })
}

fn open_screens(options: &Options, start: Start) -> Result<(), Failure> {
    // First, since making the config creates the data folder.
    tui::require_terminal()?;
    tui::run(options.config()?, options.hosting.clone(), start)
}

pub(crate) fn run() -> Result<(), Failure> {
    Options::choose_language();
    let Arguments { mut options, command } = parse();
    options.gather_peers();
    // The screens and `doctor` have their own place for these.
    if !matches!(command, None | Some(Command::Projector | Command::Doctor)) {
        options.warn_of_bad_settings();
    }
    match command {
        None => open_screens(&options, Start::Home),
        Some(Command::Projector) => open_screens(&options, Start::Projector),
        Some(Command::Account(command)) => account::run(&options, command),
        Some(Command::Leaderboard(arguments)) => leaderboard::leaderboard(&options, &arguments),
        Some(Command::Results(arguments)) => leaderboard::results(&options, &arguments),
        Some(Command::Class(command)) => class::run(&options, command),
        Some(Command::Rooms(command)) => rooms::run(&options, command),
        Some(Command::Serve) => serve::serve(&options),
        Some(Command::Web { organiser }) => web::run(&options, organiser.as_deref()),
        Some(Command::Bot { names, level, span, tournaments }) => {
            let bot = span.into_iter().fold(Bot::new(level), Bot::with_span);
            serve::bot(&options, &names, if tournaments { bot.entering_tournaments() } else { bot })
        }
        Some(Command::Api { names }) => api::run(&options, &names),
        Some(Command::Export { file, replace }) => records::export(&options, &file, replace),
        Some(Command::Import { file }) => records::import(&options, &file),
        Some(Command::Verify) => records::verify(&options),
        Some(Command::Doctor) => doctor::run(&options),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "parlor", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
