//! As much of HTTP as a host speaks.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

use flate2::read::GzDecoder;

/// A request, which a test may change before it is sent.
#[derive(Clone, Debug)]
pub struct Request {
    /// Its method and its path.
    line: String,
    headers: Vec<(String, String)>,
    body: String,
}

/// What the host said to a [`Request`].
#[derive(Clone, Debug)]
pub struct Answer {
    /// Such as 200.
    pub status: u16,
    /// With their names in lower case.
    pub headers: Vec<(String, String)>,
    /// Unpacked, if it came packed.
    pub body: Vec<u8>,
}

/// Text as it goes in a form or after a `?`.
pub(super) fn encoded(text: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(encode).collect()
}

impl Request {
    pub(super) fn new(method: &str, path: &str) -> Request {
        Request { line: format!("{method} {path}"), headers: Vec::new(), body: String::new() }
    }

    /// Sets a header.
    pub fn with(self, name: &str, value: &str) -> Request {
        let mut request = self.without(name);
        request.headers.push((name.to_owned(), value.to_owned()));
        request
    }

    /// Takes a header out.
    pub fn without(mut self, name: &str) -> Request {
        self.headers.retain(|(other, _)| other != name);
        self
    }

    /// Sets the body.
    pub fn with_body(self, body: String) -> Request {
        let length = body.len().to_string();
        Request { body, ..self }.with("Content-Length", &length)
    }

    /// All that is sent.
    pub fn text(&self) -> String {
        let headers =
            String::from_iter(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        format!("{} HTTP/1.1\r\n{headers}\r\n{}", self.line, self.body)
    }

    /// Sends it, and reads the answer. Whatever follows that is left in the reader.
    pub fn send_on(&self, stream: &mut BufReader<impl Read + Write>) -> io::Result<Answer> {
        stream.get_mut().write_all(self.text().as_bytes())?;
        let mut answer = Answer::read_head(stream)?;
        if self.line.starts_with("HEAD ") {
            return Ok(answer);
        }
        let mut body = vec![0; answer.header("content-length").parse().unwrap_or(0)];
        stream.read_exact(&mut body)?;
        if answer.header("content-encoding") == "gzip" {
            GzDecoder::new(&body[..]).read_to_end(&mut answer.body)?;
        } else {
            answer.body = body;
        }
        Ok(answer)
    }
}

impl Answer {
    /// Reads its status and its headers.
    pub(super) fn read_head(stream: &mut impl BufRead) -> io::Result<Answer> {
        let mut lines = stream.lines();
        let first = lines.next().ok_or(ErrorKind::UnexpectedEof)??;
        let status = first.split(' ').nth(1).and_then(|status| status.parse().ok());
        let mut answer =
            Answer { status: status.ok_or(ErrorKind::InvalidData)?, headers: Vec::new(), body: Vec::new() };
        while let Some((name, value)) = lines.next().ok_or(ErrorKind::UnexpectedEof)??.split_once(':') {
            answer.headers.push((name.to_ascii_lowercase(), value.trim().to_owned()));
        }
        Ok(answer)
    }

    /// The values of a header.
    pub fn all(&self, name: &str) -> Vec<&str> {
        self.headers.iter().filter(|(other, _)| other == name).map(|(_, value)| value.as_str()).collect()
    }

    /// The value of a header, or nothing.
    pub fn header(&self, name: &str) -> &str {
        self.all(name).first().copied().unwrap_or_default()
    }

    /// The body.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// Requires this status, and these words in the body.
    #[track_caller]
    pub fn is(self, status: u16, saying: &str) -> Answer {
        let text = self.text();
        assert!(
            self.status == status && text.contains(saying),
            "not {status} {saying:?}: {} {text}",
            self.status
        );
        self
    }
}
