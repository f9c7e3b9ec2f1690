//! A connection that counts its bytes.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use socket2::{Domain, Socket, Type};

use crate::lan::DEADLINE;

/// That of Wi-Fi. With loopback's own, the system would buffer megabytes for a browser that doesn't read.
#[cfg(target_os = "linux")]
const SEGMENT_BYTES: u32 = 1460;

/// A TCP connection. Its clones are the same connection.
#[derive(Clone, Debug)]
pub struct Wire {
    stream: Arc<TcpStream>,
    bytes: Arc<AtomicUsize>,
}

impl Wire {
    /// Adds all that it carries, both ways, to `bytes`.
    pub(super) fn connect(from: IpAddr, to: SocketAddr, bytes: Arc<AtomicUsize>) -> io::Result<Wire> {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
        #[cfg(target_os = "linux")]
        socket.set_tcp_mss(SEGMENT_BYTES)?;
        socket.bind(&SocketAddr::new(from, 0).into())?;
        socket.connect(&to.into())?;
        let stream = TcpStream::from(socket);
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(DEADLINE))?;
        stream.set_write_timeout(Some(DEADLINE))?;
        Ok(Wire { stream: Arc::new(stream), bytes })
    }

    pub(super) fn close(&self) {
        drop(self.stream.shutdown(Shutdown::Both));
    }

    /// Waits for the host to close it, and gives what came first.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        let mut rest = Vec::new();
        if let Err(error) = self.read_to_end(&mut rest) {
            assert_eq!(error.kind(), ErrorKind::ConnectionReset, "the host didn't close it");
        }
        String::from_utf8_lossy(&rest).into_owned()
    }

    fn count(&self, moved: io::Result<usize>) -> io::Result<usize> {
        moved.inspect(|bytes| _ = self.bytes.fetch_add(*bytes, Ordering::Relaxed))
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.count((&*self.stream).read(buffer))
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.count((&*self.stream).write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
