//! The application: what each screen shows, and what can be done on it.
//!
//! An [`App`] is one player's. It holds a [`Model`] for each [`Place`] that they visit. The terminal and
//! the browser turn a key or a tap into an [`Action`], carry out the [`Effect`]s, and draw the views.

mod activity;
mod application;
mod chat;
mod choices;
mod context;
pub mod handover;
mod keypad;
mod model;
mod naming;
mod news;
mod notice;
mod place;
mod reading;
mod screens;
mod task;
mod usher;

pub use activity::Claim;
pub use application::{App, Asked};
pub use chat::{Chat, Returned};
pub use choices::{Choice, Preferred, Value};
pub use context::{Context, Effect, Surroundings};
pub use keypad::Key;
pub use model::Model;
pub use naming::Naming;
pub use notice::{Form, Notice};
pub use place::{Place, Station};
pub use reading::Reading;
pub use screens::*;
pub use task::{Task, Waker};
