//! Drives real browsers, each on a host of a sealed LAN.
//!
//! ```no_run
//! use parlor_simulations::browser::{Browser, Device, Site};
//! use parlor_simulations::lan::Lan;
//!
//! let lan = Lan::new(2);
//! let machine = lan.host(0).machine();
//! let site = Site::start(&machine, &[]);
//! let phone = Browser::chromium(lan.host(1), Device::PHONE);
//! phone.join(&site.address, "Lan");
//! phone.sees("Nobody else is here yet.");
//! ```
//!
//! Everything here panics when it can't go on, and so does dropping a browser whose pages have had a
//! script error or have broken their security policy. `scripts/test.sh` installs what it needs.

mod acceptance;
mod audit;
mod desk;
mod driver;
mod guest;
mod input;
mod launch;
mod site;
mod window;

pub use acceptance::scan_and_play_a_terminal;
pub use desk::{Desk, roll};
pub use input::keys;
pub use launch::Device;
pub use site::Site;
pub use window::Browser;
