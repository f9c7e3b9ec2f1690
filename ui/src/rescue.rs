//! Saving the signed-in accounts when the data folder has gone, and memory holds their only copies.

use parlor_node::{Error, Event, FileError, Session};

use crate::failure::Failure;
use crate::text::Lang;

pub(crate) fn is_needed(event: &Event) -> bool {
    matches!(event, Event::DiskFailing(FileError::Gone(_)))
}

/// [`warning`], which also saves the accounts if that is needed, and says where.
///
/// It doesn't ask first: a bot has nobody to ask, and a player who is alarmed may just quit.
pub(crate) fn warning_with_rescue<'a>(
    lang: Lang,
    event: &Event,
    sessions: impl IntoIterator<Item = &'a Session>,
) -> Option<String> {
    let endangered = is_needed(event);
    let mut message = lang.node_warning(event)?;
    for session in sessions.into_iter().filter(|_| endangered) {
        message = format!("{message} {}", rescue(lang, session));
    }
    Some(message)
}

fn rescue(lang: Lang, session: &Session) -> String {
    let in_home = std::env::home_dir().map(|home| session.rescue(&home));
    let saved: Result<_, Error> = match in_home {
        Some(Ok(file)) => Ok(file),
        // At a school, home may be on the very share that has gone.
        _ => session.rescue(&std::env::temp_dir()),
    };
    let name = &session.account().name;
    match saved {
        Ok(file) => lang.account_rescued(name, file.display()),
        Err(error) => lang.account_not_rescued(name, Failure::from(error).words(lang)),
    }
}
