//! The game in a browser.
//!
//! Pages are drawn here, and a small script shows them and sends back what is tapped. Each visitor has
//! an `App` of the node, whose models the pages draw.

mod assets;
mod context;
mod frame;
mod games;
mod http;
mod limits;
mod pages;
mod paths;
mod phones;
mod registry;
mod server;
mod site;
mod tabs;
mod taps;
mod tickets;
mod visit;
mod visitor;
mod widgets;

pub(crate) use server::{Desk, Server};
pub(crate) use site::{Hosting, host_name};
pub(crate) use tickets::host_address;
