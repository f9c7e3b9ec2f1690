//! Starting and stopping the host.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parlor_node::{Error, Node, Session};
use tokio::sync::oneshot;

use super::registry::Registry;
use super::site::Hosting;
use super::{http, visitor};
use crate::failure::Failure;
use crate::text::Lang;
use parlor_node::hosting::{Door, Teaching};

const CLEAR_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

/// A node's open door. Drop it before the node: its guests' matches then wait to be resumed,
/// whereas a node that quits would resign them.
pub(crate) struct Server {
    door: Arc<Door>,
    registry: Arc<Registry>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// What makes the host's page a teacher's desk.
#[derive(Default)]
pub(crate) struct Desk {
    /// The account that it runs the class as.
    pub(crate) session: Option<Session>,
    pub(crate) teaching: Option<Arc<Teaching>>,
}

fn bind(lang: Lang, address: SocketAddr) -> Result<(TcpListener, SocketAddr), Failure> {
    let bound = TcpListener::bind(address).and_then(|listener| {
        listener.set_nonblocking(true)?;
        Ok((listener.local_addr()?, listener))
    });
    match bound {
        Ok((address, listener)) => Ok((listener, address)),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(lang.http_port_taken(address).into()),
        Err(error) => Err(lang.cannot_listen(address, error).into()),
    }
}

async fn clear_absent_guests(door: Arc<Door>) {
    loop {
        let door = door.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || door.guests.clear_absent()).await {
            tracing::warn!(%error, "can't clear absent guests");
        }
        tokio::time::sleep(CLEAR_EVERY).await;
    }
}

impl Server {
    pub(crate) fn start(
        lang: Lang,
        node: &Node,
        hosting: &Hosting,
        desk: Option<Desk>,
    ) -> Result<Server, Failure> {
        let Desk { session, teaching } = desk.unwrap_or_default();
        let tls = http::tls(lang, hosting)?;
        let (listener, address) = bind(lang, hosting.socket_address())?;
        let registry = Arc::new(Registry::new());
        let reviewed = registry.clone();
        let door = Arc::new(Door::open(node, hosting.site(address), teaching, move || reviewed.review())?);
        door.hide_the_removed();
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Start)?;
        let listener = {
            let _context = runtime.enter();
            session.map_or(Ok(()), |session| visitor::open_desk(&door, &registry, session))?;
            tokio::net::TcpListener::from_std(listener).map_err(Error::Start)?
        };
        runtime.spawn(http::serve(listener, tls, door.clone(), registry.clone()));
        runtime.spawn(clear_absent_guests(door.clone()));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("web".into()).spawn(move || {
            _ = runtime.block_on(stopped);
            // Passwords may still be waiting their turn, for browsers that are now cut off.
            runtime.shutdown_background();
        });
        Ok(Server { door, registry, running: Some((stop, thread.map_err(Error::Start)?)) })
    }

    pub(crate) fn door(&self) -> &Arc<Door> {
        &self.door
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It must be heard before the guests go, or they would lose their matches by leaving.
        self.door.node.hosting_stopped();
        drop(self.door.node.query(|_| ()));
        self.registry.stop();
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            drop(thread.join());
        }
    }
}
