//! A connection that counts its bytes, and may record them.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use socket2::{Domain, Socket, Type};

use crate::lan::{DEADLINE, Machine};

/// That of Wi-Fi. With loopback's own, the system would buffer megabytes for a browser that doesn't read.
#[cfg(target_os = "linux")]
const SEGMENT_BYTES: u32 = 1460;
/// Joins its stdin and stdout to a TCP connection, until either end closes.
const BRIDGE: &str =
    "exec 3<>/dev/tcp/$0/$1 || exit; cat <&3 & down=$!; cat <&0 >&3 & wait -n; kill $down $!";

/// All that has passed on one connection.
#[derive(Clone, Debug, Default)]
pub(super) struct Conversation {
    pub(super) sent: Vec<u8>,
    pub(super) received: Vec<u8>,
}

/// A TCP connection. Its clones are the same connection.
#[derive(Clone, Debug)]
pub struct Wire {
    stream: Arc<Socket>,
    bytes: Arc<AtomicUsize>,
    recording: Option<Arc<Mutex<Conversation>>>,
}

/// From one of this computer's own addresses.
pub(super) fn connect(from: IpAddr, to: SocketAddr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_mss(SEGMENT_BYTES)?;
    socket.bind(&SocketAddr::new(from, 0).into())?;
    socket.connect(&to.into())?;
    socket.set_tcp_nodelay(true)?;
    Ok(socket)
}

/// From a machine of a sealed LAN. The test is outside its network, so a process there makes the connection.
#[cfg(unix)]
pub(super) fn connect_on(machine: &Machine, to: SocketAddr) -> io::Result<Socket> {
    use std::os::fd::OwnedFd;

    let (ours, theirs) = Socket::pair(Domain::UNIX, Type::STREAM, None)?;
    let mut bridge = machine.program("bash");
    bridge.args(["-c", BRIDGE, &to.ip().to_string(), &to.port().to_string()]);
    bridge.stdin(OwnedFd::from(theirs.try_clone()?)).stdout(OwnedFd::from(theirs));
    bridge.stderr(std::process::Stdio::null());
    // The bridge is killed when the thread that started it ends.
    std::thread::spawn(move || {
        let child = bridge.spawn();
        drop(bridge);
        child.and_then(|mut child| child.wait())
    });
    Ok(ours)
}

#[cfg(not(unix))]
pub(super) fn connect_on(_: &Machine, _: SocketAddr) -> io::Result<Socket> {
    Err(io::Error::new(ErrorKind::Unsupported, BRIDGE))
}

impl Wire {
    /// Adds all that it carries, both ways, to `bytes` and to any recording.
    pub(super) fn new(
        stream: Socket,
        bytes: Arc<AtomicUsize>,
        recording: Option<Arc<Mutex<Conversation>>>,
    ) -> io::Result<Wire> {
        stream.set_read_timeout(Some(DEADLINE))?;
        stream.set_write_timeout(Some(DEADLINE))?;
        Ok(Wire { stream: Arc::new(stream), bytes, recording })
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

    fn note(&self, bytes: &[u8], side: fn(&mut Conversation) -> &mut Vec<u8>) {
        self.bytes.fetch_add(bytes.len(), Ordering::Relaxed);
        if let Some(recording) = &self.recording {
            side(&mut recording.lock().unwrap_or_else(PoisonError::into_inner)).extend(bytes);
        }
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&*self.stream).read(buffer)?;
        self.note(&buffer[..count], |conversation| &mut conversation.received);
        Ok(count)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = (&*self.stream).write(bytes)?;
        self.note(&bytes[..count], |conversation| &mut conversation.sent);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
