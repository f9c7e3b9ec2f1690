//! The engine as a "brain" of Gomocup's protocol, which a manager drives with lines of text.

use std::time::{Duration, Instant};

use super::engine::weights::Weights;
use super::engine::{Budget, Engine, Field, Rule, Whim};

/// The bits of `INFO rule`.
const EXACT: i64 = 1;
const CARO: i64 = 8;
/// For a manager that names no limit.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// A move takes at most this part of what is left of the match.
const MOVES_AHEAD: u32 = 15;
/// What is kept of a move's time for the pipes and the system: this part of it, and a little.
const SPARE: (u32, Duration) = (20, Duration::from_millis(3));
/// Even "as fast as possible" has time for this many nodes.
const FEWEST_NODES: u64 = 200;
const MOST_TABLE_BYTES: usize = 48 << 20;
/// A table is made for about this many bytes for each millisecond of a move, so that it is quick to clear.
const TABLE_BYTES_A_MILLISECOND: usize = 64 << 10;

pub(super) fn rule_code(rule: Rule) -> i64 {
    i64::from(rule.is_exact) * EXACT + i64::from(rule.is_blockable) * CARO
}

/// Numbers with commas between them, and nothing else.
pub(super) fn numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

#[derive(Clone, Copy)]
struct Mark {
    place: [usize; 2],
    is_own: bool,
}

/// One conversation with a manager.
pub struct Gomocup {
    size: Option<usize>,
    rule: i64,
    turn_time: Duration,
    match_time_left: Option<Duration>,
    memory: usize,
    marks: Vec<Mark>,
    /// While the lines of a `BOARD` come: the first thing that was wrong with them.
    board: Option<Result<(), &'static str>>,
    /// It is made at the first move, when the limits are known.
    engine: Option<Engine>,
    has_ended: bool,
}

impl Default for Gomocup {
    fn default() -> Gomocup {
        Gomocup {
            size: None,
            rule: 0,
            turn_time: USUAL_TURN,
            match_time_left: None,
            memory: usize::MAX,
            marks: Vec::new(),
            board: None,
            engine: None,
            has_ended: false,
        }
    }
}

type Reply = Result<Option<String>, &'static str>;

fn ok() -> Reply {
    Ok(Some("OK".into()))
}

impl Gomocup {
    /// Whether the manager has said `END`.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Takes a line, and gives the line that answers it, if one does.
    pub fn take(&mut self, line: &str) -> Option<String> {
        let line = line.trim().to_ascii_uppercase();
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        self.obey(command, rest.trim(), &line).unwrap_or_else(|why| Some(format!("ERROR {why}")))
    }

    fn obey(&mut self, command: &str, rest: &str, line: &str) -> Reply {
        match (command, self.board) {
            ("", _) => Ok(None),
            ("END", _) => {
                self.has_ended = true;
                Ok(None)
            }
            ("DONE", Some(read)) => {
                self.board = None;
                read.and_then(|()| self.play())
            }
            (_, Some(read)) => {
                self.board = Some(read.and_then(|()| self.add_line(line)));
                Ok(None)
            }
            ("START", _) => self.start(rest.parse().ok()),
            ("RECTSTART", _) => {
                self.start(numbers(rest).filter(|[width, height]| width == height).map(|it| it[0]))
            }
            ("RESTART", _) => self.start(self.size),
            ("INFO", _) => {
                self.note(rest);
                Ok(None)
            }
            ("BEGIN", _) => self.play(),
            ("TURN", _) => self.add(numbers(rest), false).and_then(|()| self.play()),
            ("BOARD", _) => {
                (self.marks, self.board) = (Vec::new(), Some(Ok(())));
                Ok(None)
            }
            ("TAKEBACK", _) => {
                let at = self.marks.iter().position(|mark| Some(mark.place) == numbers(rest));
                self.marks.remove(at.ok_or("that cell has no mark")?);
                ok()
            }
            ("ABOUT", _) => Ok(Some(format!("name=\"Parlor\", version=\"{}\"", env!("CARGO_PKG_VERSION")))),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn start(&mut self, size: Option<usize>) -> Reply {
        let size =
            size.filter(|size| Field::SIZES.contains(size)).ok_or("the board must be a square of 5 to 22")?;
        (self.size, self.marks, self.engine) = (Some(size), Vec::new(), None);
        // The engine's tables are worked out at their first use, which shouldn't be in a move's time.
        drop(self.field());
        ok()
    }

    /// What isn't known or can't be read is ignored, as the protocol asks.
    fn note(&mut self, info: &str) {
        let Some((key, Ok(value))) = info.split_once(' ').map(|(key, it)| (key, it.trim().parse::<i64>()))
        else {
            return;
        };
        let time = Duration::from_millis(value.clamp(0, i32::MAX.into()) as u64);
        match key {
            "TIMEOUT_TURN" => self.turn_time = time,
            "TIMEOUT_MATCH" => self.match_time_left = (value > 0).then_some(time),
            "TIME_LEFT" => self.match_time_left = Some(time),
            "MAX_MEMORY" => {
                self.memory = usize::try_from(value).ok().filter(|it| *it > 0).unwrap_or(usize::MAX)
            }
            "RULE" if value != self.rule => (self.rule, self.engine) = (value, None),
            _ => {}
        }
    }

    fn add_line(&mut self, line: &str) -> Result<(), &'static str> {
        match numbers(line) {
            Some([x, y, owner @ (1 | 2)]) => self.add(Some([x, y]), owner == 1),
            _ => Err("a line of the board is X,Y,1 or X,Y,2"),
        }
    }

    fn add(&mut self, place: Option<[usize; 2]>, is_own: bool) -> Result<(), &'static str> {
        let size = self.size.ok_or("START comes first")?;
        let place = place.filter(|[x, y]| *x.max(y) < size).ok_or("that is no cell of the board")?;
        if self.marks.iter().any(|mark| mark.place == place) {
            return Err("that cell is taken");
        }
        self.marks.push(Mark { place, is_own });
        Ok(())
    }

    /// Our side is 0, and is to move. The marks may have come in any order.
    fn field(&self) -> Result<Field, &'static str> {
        if self.rule & !(EXACT | CARO) != 0 {
            return Err("renju and the continuous game are not played");
        }
        let rule = Rule { is_exact: self.rule & EXACT != 0, is_blockable: self.rule & CARO != 0 };
        let mut field = Field::new(self.size.ok_or("START comes first")?, rule, Weights::trained());
        for &Mark { place: [x, y], is_own } in &self.marks {
            if (field.mover() == 0) != is_own {
                field.pass();
            }
            field.cell(x, y).into_iter().for_each(|cell| field.play(cell));
        }
        if field.mover() != 0 {
            field.pass();
        }
        Ok(field)
    }

    fn play(&mut self) -> Reply {
        let asked_at = Instant::now();
        let time = self.match_time_left.map_or(self.turn_time, |left| self.turn_time.min(left / MOVES_AHEAD));
        let budget = match (time - time / SPARE.0).checked_sub(SPARE.1) {
            Some(time) => Budget { nodes: u64::MAX, deadline: Some(asked_at + time) },
            None => Budget { nodes: FEWEST_NODES, deadline: None },
        };
        let wanted = TABLE_BYTES_A_MILLISECOND.saturating_mul(time.as_millis() as usize + 1);
        let (mut field, bytes) = (self.field()?, wanted.min(self.memory / 2).min(MOST_TABLE_BYTES));
        let engine = self.engine.get_or_insert_with(|| Engine::new(bytes));
        let (x, y) =
            engine.think(&mut field, budget, Whim::default()).ok_or("the board is full")?.cell.place();
        self.marks.push(Mark { place: [x, y], is_own: true });
        Ok(Some(format!("{x},{y}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers to those lines, which are parted by semicolons.
    fn answers(lines: &str) -> Vec<String> {
        let mut brain = Gomocup::default();
        format!("INFO timeout_turn 0;{lines}").split(';').filter_map(|line| brain.take(line)).collect()
    }

    #[test]
    fn it_opens_answers_and_takes_back_on_a_board_of_20() {
        let said =
            answers("START 20\r;BEGIN;;takeback 10,10;TURN 16,16;RESTART;BEGIN;INFO folder C:\\;SWAP2BOARD");
        assert!(numbers(&said[3]).is_some_and(|[x, y]| (12..20).contains(&x) && (12..20).contains(&y)));
        assert_eq!(
            [&said[..3], &said[4..]].concat(),
            ["OK", "10,10", "OK", "OK", "10,10", "UNKNOWN command"]
        );
    }

    #[test]
    fn each_rule_has_its_own_winning_row() {
        // Marking 5,0 makes five between two of the opponent's, and 4,5 makes six. The opponent wins next at 4,9.
        let rows = [".OXXX.XO", "", "", "", "", ".XXX.XX", "", "", "", "OOOO."];
        let marks = |rows: &[&str]| {
            let marks = rows
                .iter()
                .enumerate()
                .flat_map(|(y, row)| row.match_indices(['X', 'O']).map(move |it| (y, it)));
            String::from_iter(
                marks.map(|(y, (x, mark))| format!("{x},{y},{};", if mark == "X" { 1 } else { 2 })),
            )
        };
        let played = |rule: u8, without: usize| {
            let mut rows = rows;
            rows[without] = "";
            answers(&format!("START 15;INFO rule {rule};BOARD;{}DONE", marks(&rows))).remove(1)
        };
        assert_eq!([0, 1, 8, 9].map(|rule| played(rule, 5)), ["5,0", "5,0", "4,9", "4,9"]);
        assert_eq!([0, 1, 8, 9].map(|rule| played(rule, 0)), ["4,5", "4,9", "4,5", "4,9"]);
    }

    #[test]
    fn what_it_cannot_do_is_one_error_and_the_game_goes_on() {
        for (lines, cause) in [
            ("START 4", "square of 5 to 22"),
            ("RECTSTART 20,15", "square of 5 to 22"),
            ("BEGIN", "START comes first"),
            ("START 15;TURN 15,0", "no cell"),
            ("START 15;TURN -1,x", "no cell"),
            ("START 15;BEGIN;TURN 7,7", "taken"),
            ("START 15;TAKEBACK 1,1", "no mark"),
            ("START 15;BOARD;1,1,3;2,2,1;DONE", "X,Y,1 or X,Y,2"),
            ("START 15;INFO rule 4;BEGIN;INFO rule 0", "renju"),
        ] {
            let said = answers(&format!("{lines};INFO time_left -5;START 15;BEGIN"));
            let errors = Vec::from_iter(said.iter().filter(|line| line.starts_with("ERROR ")));
            assert!(errors.len() == 1 && errors[0].contains(cause), "{lines}: {said:?}");
            assert_eq!(said[said.len() - 1], "7,7");
        }
    }
}
