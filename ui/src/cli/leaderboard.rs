//! `parlor leaderboard` and `parlor results`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor_node::client::Calendar;
use parlor_node::client::{Board, BoardChoice, find_tournament};
use parlor_node::{FileError, archive};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::replica::{Replica, SortBy};

use super::records::{read_only, write_file};
use super::{Options, one_of, say, table};
use crate::failure::Failure;
use crate::tables::{self, Sheet};
use crate::text::Lang;

/// The rows of a board that go to stdout, unless `--top` says otherwise.
const TOP: usize = 20;

/// What both commands take.
#[derive(clap::Args)]
struct Common {
    #[arg(long)]
    bots: bool,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    #[arg(long, value_name = "NAME_OR_ID", conflicts_with_all = ["game", "since", "until"])]
    tournament: Option<String>,
    #[arg(long)]
    format: Option<Format>,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    replace: bool,
}

#[derive(clap::Args)]
pub(super) struct BoardArguments {
    #[arg(long, default_value = "all", value_parser = board_among(Board::all()))]
    game: Board,
    #[arg(long, default_value = "points", value_parser = one_of(SortBy::ALL, SortBy::name))]
    by: SortBy,
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=10))]
    size: Option<u8>,
    #[arg(long)]
    unassisted: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub(super) struct ResultArguments {
    #[arg(long, default_value = "all", value_parser = board_among(match_boards()))]
    game: Board,
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Table,
    Json,
    Csv,
    Xlsx,
}

fn match_boards() -> Vec<Board> {
    Board::all().into_iter().filter(|board| board.has_matches()).collect()
}

fn board_among(boards: Vec<Board>) -> impl TypedValueParser<Value = Board> {
    PossibleValuesParser::new(boards.iter().map(|board| board.name())).try_map(move |given| {
        boards.iter().copied().find(|board| board.name() == given).ok_or("unknown value")
    })
}

fn at_most(top: Option<usize>) -> usize {
    top.filter(|top| *top > 0).unwrap_or(usize::MAX)
}

impl Common {
    /// `None` is a table.
    fn format(&self, lang: Lang) -> Result<Option<tables::Format>, Failure> {
        Ok(match (self.format, &self.output) {
            (Some(Format::Table), _) | (None, None) => None,
            (Some(Format::Json), _) => Some(tables::Format::Json),
            (Some(Format::Csv), None) => Some(tables::Format::Csv),
            (Some(Format::Csv), Some(_)) => Some(tables::Format::CsvFile),
            (Some(Format::Xlsx), None) if io::stdout().is_terminal() => {
                return Err(lang.xlsx_is_not_for_a_terminal().into());
            }
            (Some(Format::Xlsx), _) => Some(tables::Format::Xlsx),
            (None, Some(file)) => {
                Some(tables::Format::of(file).ok_or_else(|| lang.no_format(file.display()))?)
            }
        })
    }

    /// Reads the replica, and gives that board of it for these days.
    fn read(
        &self,
        lang: Lang,
        options: &Options,
        board: Board,
    ) -> Result<(Replica, BoardChoice, Calendar), Failure> {
        self.format(lang)?;
        let replica =
            read_only(lang, archive::read(&options.data_dir(lang)?, options.room_to_read(lang)?.as_ref()))?;
        let calendar = Calendar::now(replica.class().map(|class| class.utc_offset));
        let mut choice = BoardChoice::of(board);
        choice.bots = self.bots;
        if let Some(typed) = &self.tournament {
            choice.tournament =
                Some(find_tournament(&replica, typed).map_err(|why| lang.unfound(typed, why))?);
        }
        let [since, until] = [&self.since, &self.until].map(|day| day.as_deref().unwrap_or(""));
        choice.days = calendar.read_days(since, until)?;
        Ok((replica, choice, calendar))
    }

    /// `bots_have_any` is asked only to explain an empty table.
    fn deliver(
        &self,
        lang: Lang,
        sheet: &Sheet,
        bots_have_any: impl FnOnce() -> bool,
    ) -> Result<(), Failure> {
        match (self.format(lang)?, &self.output) {
            (Some(format), None) => Ok(sheet.write(lang, format, io::stdout())?),
            (None, None) if sheet.len() > 0 => Ok(io::stdout().write_all(table::of(lang, sheet).as_bytes())?),
            (None, None) => say(if bots_have_any() { lang.only_bots_played() } else { lang.no_results() }),
            (format, Some(file)) => {
                write_file(lang, file, self.replace, || match format {
                    Some(format) => Ok(sheet.save(lang, format, file)?),
                    None => std::fs::write(file, table::of(lang, sheet))
                        .map_err(|error| FileError::Io(file.clone(), error).into()),
                })?;
                say(lang.rows_saved(sheet.len(), file.display()))
            }
        }
    }
}

pub(super) fn leaderboard(lang: Lang, options: &Options, arguments: &BoardArguments) -> Result<(), Failure> {
    let BoardArguments { game, by, top, size, unassisted, common } = arguments;
    match (game, by) {
        (Board::Runs, SortBy::Rating) => return Err(lang.runs_have_no_rating().into()),
        (Board::Parties, SortBy::Rating) => return Err(lang.parties_have_no_rating().into()),
        _ => {}
    }
    let (replica, mut choice, calendar) = common.read(lang, options, *game)?;
    choice.order = *by;
    choice.size = size.and_then(Size::new);
    choice.unassisted = *unassisted;
    let mut rows = choice.rows_in(&replica, &calendar);
    let is_printed = common.output.is_none() && common.format != Some(Format::Xlsx);
    rows.truncate(at_most(top.or((is_printed && common.tournament.is_none()).then_some(TOP))));
    choice.bots = true;
    common.deliver(lang, &Sheet::Board(*game, rows), || !choice.rows_in(&replica, &calendar).is_empty())
}

pub(super) fn results(lang: Lang, options: &Options, arguments: &ResultArguments) -> Result<(), Failure> {
    let (replica, mut choice, calendar) = arguments.common.read(lang, options, arguments.game)?;
    let sheet =
        Sheet::Results(choice.results_in(&replica, &calendar, at_most(arguments.top)), calendar.clone());
    choice.bots = true;
    arguments.common.deliver(lang, &sheet, || !choice.results_in(&replica, &calendar, 1).is_empty())
}
