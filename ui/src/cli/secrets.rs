//! Passwords and secrets: from the environment or a prompt, and never from an argument.

use parlor_node::{Error, FileError, Password};
use zeroize::Zeroizing;

use crate::failure::{Failure, warn};
use crate::text::Lang;

pub(super) const PASSWORD: &str = "PARLOR_PASSWORD";
pub(super) const NEW_PASSWORD: &str = "PARLOR_NEW_PASSWORD";
const ROOM_SECRET: &str = "PARLOR_ROOM_SECRET";
const RECOVERY_CODE: &str = "PARLOR_RECOVERY_CODE";
const TRIES: usize = 3;

fn from_environment(variable: &str) -> Option<Password> {
    std::env::var(variable).ok().map(|text| Password::new(&Zeroizing::new(text)))
}

fn prompt(lang: Lang, question: String, variable: &str) -> Result<Password, Failure> {
    let typed = Zeroizing::new(rpassword::prompt_password(question).map_err(|_| lang.cannot_ask(variable))?);
    // The terminal erases with only one of the two codes that Vietnamese keyboards send.
    let mut kept = Zeroizing::new(String::with_capacity(typed.len()));
    for c in typed.chars() {
        match c {
            '\u{8}' | '\u{7f}' => _ = kept.pop(),
            c => kept.push(c),
        }
    }
    Ok(Password::new(&kept))
}

/// Runs `unlock` with the password, and asks again after a wrong one.
pub(super) fn with_password<T>(
    lang: Lang,
    unlock: impl Fn(&Password) -> Result<T, Error>,
) -> Result<T, Failure> {
    if let Some(password) = from_environment(PASSWORD) {
        return Ok(unlock(&password)?);
    }
    for _ in 1..TRIES {
        match unlock(&prompt(lang, lang.ask_password(), PASSWORD)?) {
            Err(Error::File(FileError::WrongPassword)) => warn(&lang.wrong_password()),
            done => return Ok(done?),
        }
    }
    Ok(unlock(&prompt(lang, lang.ask_password(), PASSWORD)?)?)
}

pub(super) fn new_password(lang: Lang, variable: &str) -> Result<Password, Failure> {
    if let Some(password) = from_environment(variable) {
        return Ok(password);
    }
    let mut tries = 1..TRIES;
    loop {
        let password = prompt(lang, lang.ask_new_password(), variable)?;
        let failure = match password.unmet() {
            unmet if !unmet.is_empty() => Failure::from(Error::WeakPassword(unmet)),
            _ if prompt(lang, lang.ask_again(), variable)? != password => lang.passwords_differ().into(),
            _ => return Ok(password),
        };
        if tries.next().is_none() {
            return Err(failure);
        }
        failure.report(lang);
    }
}

pub(super) fn recovery_code(lang: Lang) -> Result<Zeroizing<String>, Failure> {
    let typed =
        std::env::var(RECOVERY_CODE).or_else(|_| rpassword::prompt_password(lang.ask_recovery_code()));
    Ok(Zeroizing::new(typed.map_err(|_| lang.cannot_ask(RECOVERY_CODE))?))
}

pub(super) fn room_secret(lang: Lang) -> Result<Password, Failure> {
    let secret =
        from_environment(ROOM_SECRET).map_or_else(|| prompt(lang, lang.ask_secret(), ROOM_SECRET), Ok)?;
    if secret == Password::new("") { Err(lang.secret_empty().into()) } else { Ok(secret) }
}
