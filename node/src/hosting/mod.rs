//! Hosting browsers: who is let in, and what the host can do about it. It knows nothing of HTTP.

mod door;
mod host_browsers;
mod limits;
mod lock;
mod rates;
mod removal;
mod requests;
mod returning;
mod secrets;
mod site;
mod ticket;

pub use door::{Caller, Door};
pub use host_browsers::{Device, Purpose};
pub use lock::lock;
pub use rates::{Allowance, Rate};
pub use requests::{Access, Judge, Offer, Request};
pub use returning::{Doubt, Returning};
pub use secrets::{is_same_secret, random_secret, read_code, spaced};
pub use site::Site;
pub use ticket::Ticket;
