//! The command line.

mod account;
mod api;
mod bots;
mod class;
mod doctor;
mod engine;
mod gradebook;
mod help;
mod leaderboard;
mod lines;
mod options;
mod questions;
mod records;
mod roll;
mod rooms;
mod secrets;
mod serve;
mod spar;
mod table;
mod teach;
mod web;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub(crate) use options::{Options, settle};
use parlor_node::computer::{Bot, Level};

use crate::failure::Failure;
use crate::output::Stream;
use crate::signals::Signals;
use crate::text::{self, Lang};
use crate::tui::{self, Exit, Start};

#[derive(Parser)]
#[command(name = "parlor", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Account(account::Command),
    Leaderboard(leaderboard::BoardArguments),
    Results(leaderboard::ResultArguments),
    Gradebook(gradebook::Arguments),
    Questions(questions::Arguments),
    #[command(subcommand)]
    Class(class::Command),
    #[command(subcommand)]
    Rooms(rooms::Command),
    Serve,
    Teach {
        #[arg(long)]
        no_open: bool,
    },
    Web {
        #[arg(long = "as", value_name = "ORGANISER")]
        organiser: Option<String>,
    },
    Bot {
        #[arg(long = "as", value_name = "NAME", required = true)]
        names: Vec<String>,
        #[arg(long, default_value = "normal", value_parser = one_of(Level::ALL, Level::name))]
        level: Level,
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=30))]
        span: Option<u8>,
        #[arg(long)]
        tournaments: bool,
        #[arg(long)]
        parties: bool,
        #[arg(long, value_name = "PATH")]
        engine: Option<PathBuf>,
    },
    Engine,
    Spar(spar::Arguments),
    Projector,
    Api {
        #[arg(long = "as", value_name = "NAME")]
        names: Vec<String>,
    },
    Export {
        file: PathBuf,
        #[arg(long)]
        replace: bool,
    },
    Import {
        file: PathBuf,
    },
    Verify,
    Doctor,
    Completions {
        shell: clap_complete::Shell,
    },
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

fn command(lang: Lang) -> clap::Command {
    help::worded(lang, Arguments::command())
}

/// Ends the process if the arguments are wrong, or ask for help.
fn parse(lang: Lang) -> Arguments {
    let parsed = command(lang).try_get_matches().and_then(|matches| Arguments::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| {
        drop(error.print());
        #[cfg(windows)]
        crate::failure::keep_window_open(lang);
        std::process::exit(error.exit_code())
    })
}

fn open_screens(lang: Lang, options: &Options, start: Start) -> Result<(), Failure> {
    // First, since making the config creates the data folder.
    tui::require_terminal(lang)?;
    match tui::run(lang, options.config(lang)?, options.hosting.clone(), start)? {
        Exit::Quit => Ok(()),
        Exit::Teach(lang, signals) => teach::run(lang, options, true, &signals),
    }
}

pub(crate) fn run(lang: Lang) -> Result<(), Failure> {
    let Arguments { mut options, command } = parse(lang);
    options.gather_peers();
    // The screens and `doctor` have their own place for these.
    if !matches!(command, None | Some(Command::Projector | Command::Doctor)) {
        options.warn_of_bad_settings(lang);
    }
    match command {
        None => open_screens(lang, &options, Start::Home),
        Some(Command::Projector) => open_screens(lang, &options, Start::Projector),
        Some(Command::Account(command)) => account::run(lang, &options, command),
        Some(Command::Leaderboard(arguments)) => leaderboard::leaderboard(lang, &options, &arguments),
        Some(Command::Results(arguments)) => leaderboard::results(lang, &options, &arguments),
        Some(Command::Gradebook(arguments)) => gradebook::run(lang, &options, &arguments),
        Some(Command::Questions(arguments)) => questions::run(lang, &arguments),
        Some(Command::Class(command)) => class::run(lang, &options, command),
        Some(Command::Rooms(command)) => rooms::run(lang, &options, command),
        Some(Command::Serve) => serve::serve(lang, &options),
        Some(Command::Teach { no_open }) => teach::run(lang, &options, !no_open, &Signals::watch()),
        Some(Command::Web { organiser }) => web::run(lang, &options, organiser.as_deref()),
        Some(Command::Bot { names, level, span, tournaments, parties, engine }) => {
            let bot = span.into_iter().fold(Bot::new(level), Bot::with_span);
            let brain = engine.map(|path| engine::start(lang, &path)).transpose()?;
            let bot = brain.into_iter().fold(bot, Bot::with_brain);
            let bot = if parties { bot.joining_parties() } else { bot };
            serve::bot(lang, &options, &names, if tournaments { bot.entering_tournaments() } else { bot })
        }
        Some(Command::Engine) => engine::speak(),
        Some(Command::Spar(arguments)) => spar::run(lang, &arguments),
        Some(Command::Api { names }) => match spar::Ring::from_environment() {
            Some(ring) => ring.stand_in_for_api(),
            None => api::run(lang, &options, &names),
        },
        Some(Command::Export { file, replace }) => records::export(lang, &options, &file, replace),
        Some(Command::Import { file }) => records::import(lang, &options, &file),
        Some(Command::Verify) => records::verify(lang, &options),
        Some(Command::Doctor) => doctor::run(lang, &options),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self::command(lang), "parlor", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
