//! Taking connections, within limits of number and time.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use super::browser::Connection;
use super::routes::router;
use crate::web::limits::{
    CONNECTION_LIFE, CONNECTIONS, CONNECTIONS_PER_ADDRESS, HEADER_BYTES, REQUEST_WITHIN,
};
use crate::web::registry::Registry;
use parlor_node::hosting::Door;

/// The pause when the system has no file to spare for a connection.
const RETRY_AFTER: Duration = Duration::from_millis(100);

struct Places {
    free: Arc<Semaphore>,
    /// Each of an address's connections holds a clone.
    shares: BTreeMap<IpAddr, Weak<()>>,
}

impl Places {
    fn take(&mut self, stream: &TcpStream) -> Option<Connection> {
        let remote = stream.peer_addr().ok()?.ip().to_canonical();
        let local = stream.local_addr().ok()?.ip().to_canonical();
        self.shares.retain(|_, share| share.strong_count() > 0);
        let share = self.shares.get(&remote).and_then(Weak::upgrade).unwrap_or_default();
        if Arc::strong_count(&share) > CONNECTIONS_PER_ADDRESS {
            return None;
        }
        self.shares.insert(remote, Arc::downgrade(&share));
        let place = self.free.clone().try_acquire_owned().ok()?;
        Some(Connection { local, remote, _held: Arc::new((place, share)) })
    }
}

pub(in crate::web) async fn serve(
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    door: Arc<Door>,
    registry: Arc<Registry>,
) {
    let router = router(door.clone(), registry);
    let mut places = Places { free: Arc::new(Semaphore::new(CONNECTIONS)), shares: BTreeMap::new() };
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(RETRY_AFTER).await;
            continue;
        };
        let Some(connection) = places.take(&stream) else { continue };
        if !door.serves(connection.remote) {
            tracing::debug!(from = %connection.remote, "refused a browser from beyond this network");
            continue;
        }
        drop(stream.set_nodelay(true));
        let (tls, router) = (tls.clone(), router.clone());
        tokio::spawn(async move {
            match tls {
                None => answer(stream, connection, router).await,
                Some(tls) => {
                    if let Ok(Ok(stream)) = timeout(REQUEST_WITHIN, tls.accept(stream)).await {
                        answer(stream, connection, router).await;
                    }
                }
            }
        });
    }
}

async fn answer(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    connection: Connection,
    router: Router,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_WITHIN).max_buf_size(HEADER_BYTES);
    drop(
        timeout(CONNECTION_LIFE, http.serve_connection(TokioIo::new(stream), service).with_upgrades()).await,
    );
}
