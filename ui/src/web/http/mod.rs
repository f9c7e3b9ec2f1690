//! HTTP: connections, their guards, the pages before the lobby, and the socket of a live page.

mod accounts;
mod admission;
mod browser;
mod connections;
mod document;
mod entrance;
mod guard;
mod patch;
mod routes;
mod sheets;
mod socket;
mod tls;

pub(super) use connections::serve;
pub(super) use tls::tls;
