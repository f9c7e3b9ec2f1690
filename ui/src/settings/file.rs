//! A small text file that belongs to the user, and is changed without being replaced.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const MAX_BYTES: u64 = 64 * 1024;

pub(super) struct TextFile {
    path: PathBuf,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    pub(super) text: String,
}

impl TextFile {
    /// A file that isn't there is empty.
    pub(super) fn read(path: &Path) -> io::Result<TextFile> {
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Ok(size) if size as u64 > MAX_BYTES => return Err(ErrorKind::FileTooLarge.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        // A byte order mark decides, if there is one. Otherwise each byte is taken for a character: every
        // setting is ASCII, and a comment is then written back unchanged, in UTF-8 or in any code page.
        let (text, encoding, _) = WINDOWS_1252.decode(&bytes);
        Ok(TextFile { path: path.to_owned(), text: text.into_owned(), bytes, encoding })
    }

    /// Writes into the file itself. Renaming a new one over it would undo its links, its owner
    /// and its permissions.
    pub(super) fn write(&self, text: &str) -> io::Result<()> {
        let marked = format!("\u{feff}{text}");
        // encoding_rs writes no UTF-16.
        let bytes = match self.encoding {
            it if it == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it if it == UTF_8 => marked.into_bytes(),
            it => it.encode(text).0.into_owned(),
        };
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(false).open(&self.path)?;
        // On a full disk the old content still fits where it was.
        overwrite(&mut file, &bytes).inspect_err(|_| drop(overwrite(&mut file, &self.bytes)))
    }
}

/// It never empties the file first, so a crash leaves no empty file.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}
