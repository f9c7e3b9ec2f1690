//! Lines from stdin or a socket, of bounded length.

use std::io::{self, BufRead, BufReader, Read};

use crossbeam_channel::{Receiver, bounded};

const MAX_LINE: usize = 64 * 1024;

/// Each line that isn't blank, or what is wrong with it. The channel closes with stdin.
pub(super) fn from_stdin() -> Receiver<Result<String, String>> {
    from(io::stdin())
}

pub(super) fn from(input: impl Read + Send + 'static) -> Receiver<Result<String, String>> {
    let (sender, receiver) = bounded(16);
    std::thread::spawn(move || {
        let mut input = BufReader::new(input);
        while let Some(line) = next(&mut input) {
            if !line.as_ref().is_ok_and(String::is_empty) && sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

fn next(input: &mut impl BufRead) -> Option<Result<String, String>> {
    let mut line = Vec::new();
    input.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).ok().filter(|read| *read > 0)?;
    if line.len() > MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err(format!("a line holds at most {MAX_LINE} bytes")));
    }
    let text = String::from_utf8(line).map_err(|_| "the line is not UTF-8".to_owned());
    Some(text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned()))
}
