//! A class: joining or founding one, and its page.

mod forms;
mod founding;
mod lists;
mod page;
mod picking;
mod waiting;

pub(crate) use forms::{join_form, new_code_form};
pub(crate) use page::{ClassScreen, open};
pub(crate) use picking::{names, pick_name};
pub(crate) use waiting::WaitingScreen;
