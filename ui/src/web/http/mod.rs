//! HTTP: connections, their guards, the pages before the lobby, and the socket of a live page.

mod accounts;
mod admission;
mod browser;
mod connections;
mod document;
mod entrance;
mod forms;
mod guard;
mod joining;
mod patch;
mod picking;
mod question_sets;
mod routes;
mod sheets;
mod socket;
mod tls;
mod uploads;
mod waiting;

pub(super) use connections::serve;
pub(super) use tls::tls;
