//! The game in a browser.
//!
//! Pages are drawn here, and a small script shows them and sends back what is tapped. Each visitor has
//! a thread with a `Client` of the node, so a page may block, and delays nobody else.

mod assets;
mod context;
mod door;
mod frame;
mod games;
mod http;
mod limits;
mod lock;
mod pages;
mod rates;
mod registry;
mod server;
mod site;
mod tabs;
mod visit;
mod visitors;
mod widgets;

pub(crate) use door::{Door, Returning};
pub(crate) use server::Server;
pub(crate) use site::{Hosting, host_name};
