//! A file of records, to carry a replica from one machine to another.
//!
//! It is text: a heading, one record a line in base64, and a closing line. Damage to one line
//! costs that line only.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlor_protocol::limits::MAX_RECORD_BYTES;
use parlor_protocol::records::Invalid;

use crate::accounts::codes::SealedProof;
use crate::error::{At, Error};
use crate::{FORMAT_VERSION, accounts, disk};

const HEADING: &str = "parlor-records ";
const CLOSING: &str = "end of records";
/// Starts the line that holds the sealed proof of a class's code, if that has been replaced.
const CODE: &str = "class code ";
const MAX_LINE: usize = MAX_RECORD_BYTES.div_ceil(3) * 4 + 2;

/// Writes the file, all at once. It replaces an earlier file of records, and no other file.
pub fn write<Record: AsRef<[u8]>>(
    path: &Path,
    pages: impl Iterator<Item = Result<Vec<Record>, Error>>,
) -> Result<u64, Error> {
    write_class(path, None, pages)
}

/// The same, with the proof by which a machine that has only this file knows a class's new code.
pub fn write_class<Record: AsRef<[u8]>>(
    path: &Path,
    proof: Option<&SealedProof>,
    pages: impl Iterator<Item = Result<Vec<Record>, Error>>,
) -> Result<u64, Error> {
    let occupied = path.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file());
    if occupied && !(path.is_file() && Reader::open(path).is_ok()) {
        return Err(Error::Exists(path.to_owned()));
    }
    disk::replace_with(path, |file, _| {
        let mut file = BufWriter::new(file);
        let mut count = 0;
        writeln!(file, "{HEADING}{FORMAT_VERSION}").at(path)?;
        if let Some(proof) = proof {
            writeln!(file, "{CODE}{}", STANDARD.encode(proof.to_bytes())).at(path)?;
        }
        for page in pages {
            for bytes in page? {
                writeln!(file, "{}", STANDARD.encode(bytes)).at(path)?;
                count += 1;
            }
        }
        writeln!(file, "{CLOSING}").and_then(|()| file.flush()).at(path)?;
        Ok(count)
    })
}

/// One record's line: its number from 1, and its bytes, which nobody has checked.
pub type Line = (u64, Result<Vec<u8>, Invalid>);

pub struct Reader {
    path: PathBuf,
    file: BufReader<File>,
    lines: u64,
    /// The file's size, and how much of it has been read.
    pub size: u64,
    pub read: u64,
    /// Whether the last line read was the closing one.
    pub closed: bool,
    /// The proof of a class's code, which comes before the first record.
    pub proof: Option<SealedProof>,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Reader, Error> {
        let file = File::open(path).at(path)?;
        let size = file.metadata().at(path)?.len();
        let path = path.to_owned();
        let file = BufReader::new(file);
        let mut reader = Reader { path, file, lines: 0, size, read: 0, closed: false, proof: None };
        let version = reader.heading()?.strip_prefix(HEADING).and_then(|version| version.parse().ok());
        match version {
            Some(FORMAT_VERSION) => Ok(reader),
            Some(version) if version > FORMAT_VERSION => Err(Error::Newer(reader.path)),
            _ => Err(Error::Foreign(reader.path)),
        }
    }

    /// The first line that isn't blank.
    fn heading(&mut self) -> Result<String, Error> {
        while let Some(line) = self.line()? {
            let line = disk::without_blank_start(&line).trim_ascii_end();
            if accounts::is_export(line) {
                return Err(Error::Foreign(self.path.clone()));
            }
            match str::from_utf8(line) {
                Ok("") => {}
                // UTF-16 with no byte order mark passes for UTF-8, with a NUL beside each letter.
                Ok(text) if !text.contains('\0') => return Ok(text.to_owned()),
                _ => return Err(Error::NotUtf8(self.path.clone())),
            }
        }
        Err(Error::Damaged(self.path.clone()))
    }

    /// The next line, or its first `MAX_LINE + 1` bytes.
    fn line(&mut self) -> Result<Option<Vec<u8>>, Error> {
        let mut line = Vec::new();
        let mut start = (&mut self.file).take(MAX_LINE as u64 + 1);
        self.read += start.read_until(b'\n', &mut line).at(&self.path)? as u64;
        self.lines += 1;
        Ok((!line.is_empty()).then_some(line))
    }

    pub fn record(&mut self) -> Result<Option<Line>, Error> {
        while let Some(line) = self.line()? {
            if line.len() > MAX_LINE {
                if !line.ends_with(b"\n") {
                    self.read += self.file.skip_until(b'\n').at(&self.path)? as u64;
                }
                return Ok(Some((self.lines, Err(Invalid::TooLarge))));
            }
            let line = line.trim_ascii();
            if let Some(proof) = line.strip_prefix(CODE.as_bytes()) {
                self.proof = STANDARD.decode(proof).ok().and_then(|bytes| SealedProof::from_bytes(&bytes));
            } else if !line.is_empty() {
                self.closed = line == CLOSING.as_bytes();
                if !self.closed {
                    return Ok(Some((self.lines, STANDARD.decode(line).map_err(|_| Invalid::Malformed))));
                }
            }
        }
        Ok(None)
    }
}
