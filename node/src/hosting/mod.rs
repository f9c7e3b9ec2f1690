//! Hosting browsers: who is let in, and what the host can do about it. It knows nothing of HTTP.

mod door;
mod host_browsers;
mod keys;
mod lessons;
mod limits;
mod lock;
mod rates;
mod register;
mod removal;
mod requests;
mod returning;
mod secrets;
mod site;
mod teaching;
mod ticket;

pub use door::{Caller, Door};
pub use host_browsers::{Device, Purpose};
pub use keys::HostKeys;
pub use lessons::Tapper;
pub use lock::lock;
pub use rates::{Allowance, Rate};
pub use requests::{Access, Judge, Offer, Request};
pub use returning::{Doubt, Returning};
pub use secrets::{is_same_secret, random_secret, read_code, spaced};
pub use site::Site;
pub use teaching::{TaughtClass, Teaching};
pub use ticket::Ticket;
