//! Reading a page as text.

/// What follows each `start`, up to the end of the attribute or string that it is in.
pub fn after<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// What a view holds once that cell of its board has a mark.
pub fn marked(cell: usize) -> String {
    format!("data-cell=\"{cell}\" class=")
}
