//! A class: joining or founding one, and its page.

mod forms;
mod founding;
mod lists;
mod page;
mod waiting;

pub(crate) use forms::{join_form, new_code_form};
pub(crate) use page::{ClassScreen, open};
pub(crate) use waiting::WaitingScreen;
