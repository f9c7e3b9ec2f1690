//! A class: joining or founding one, and its page.

mod forms;
mod founding;
mod lists;
mod page;

pub(crate) use forms::{ask_form, join_form, new_code_form};
pub(crate) use page::open;
