//! Puts the command line's help, and its complaints about values, into the user's language.

use clap::{Arg, Command};

use super::class::utc_offset;
use super::options::room_name;
use crate::text::Lang;
use crate::web::host_name;

pub(super) fn worded(lang: Lang, parlor: Command) -> Command {
    with_help(lang, "", parlor).after_help(lang.help_environment())
}

/// `path` is a command's words after `parlor`. `mut_arg` and `mut_subcommand` would change the order.
fn with_help(lang: Lang, path: &str, command: Command) -> Command {
    command
        .about(about(lang, path).unwrap_or_default())
        .mut_args(|argument| match help(lang, path, argument.get_id().as_str()) {
            Some(help) => argument.help(help),
            None => argument,
        })
        .mut_args(|argument| with_parser(lang, path, argument))
        .mut_subcommands(|inner| {
            let path = format!("{path} {}", inner.get_name());
            with_help(lang, path.trim_start(), inner)
        })
}

fn with_parser(lang: Lang, path: &str, argument: Arg) -> Arg {
    match (path, argument.get_id().as_str()) {
        ("", "room") | ("class create", "name") => {
            argument.value_parser(move |typed: &str| room_name(lang, typed))
        }
        ("", "http_name") => argument.value_parser(move |typed: &str| host_name(lang, typed)),
        ("class create", "utc_offset") => argument.value_parser(move |typed: &str| utc_offset(lang, typed)),
        _ => argument,
    }
}

fn about(lang: Lang, path: &str) -> Option<String> {
    Some(match path {
        "" => lang.help_parlor(),
        "account" => lang.help_account(),
        "account create" => lang.help_create(),
        "account list" => lang.help_list(),
        "account passwd" => lang.help_passwd(),
        "account delete" => lang.help_delete(),
        "account roam" => lang.help_roam(),
        "account export" => lang.help_account_export(),
        "account import" => lang.help_account_import(),
        "leaderboard" => lang.help_leaderboard(),
        "results" => lang.help_results(),
        "gradebook" => lang.help_gradebook(),
        "questions" => lang.help_questions(),
        "class" => lang.help_class(),
        "class create" => lang.help_class_create(),
        "class recover" => lang.help_class_recover(),
        "class replace-code" => lang.help_class_replace_code(),
        "class roll" => lang.help_class_roll(),
        "rooms" => lang.help_rooms(),
        "rooms list" => lang.help_rooms_list(),
        "rooms forget" => lang.help_rooms_forget(),
        "serve" => lang.help_serve(),
        "teach" => lang.help_teach(),
        "web" => lang.help_web(),
        "bot" => lang.help_bot(),
        "engine" => lang.help_engine(),
        "spar" => lang.help_spar(),
        "projector" => lang.help_projector(),
        "api" => lang.help_api(),
        "export" => lang.help_export(),
        "import" => lang.help_import(),
        "verify" => lang.help_verify(),
        "doctor" => lang.help_doctor(),
        "completions" => lang.help_completions(),
        _ => return None,
    })
}

/// `field` is the argument's name in its struct.
fn help(lang: Lang, path: &str, field: &str) -> Option<String> {
    Some(match (path, field) {
        ("questions", "file") => lang.help_questions_file(),
        ("", "data_dir") => lang.help_data_dir(),
        ("", "listen") => lang.help_listen(),
        ("", "peer") => lang.help_peer(),
        ("", "no_mdns") => lang.help_no_mdns(),
        ("", "offline") => lang.help_offline(),
        ("", "lang") => lang.help_lang(),
        ("", "room") => lang.help_room(),
        ("", "max_records") => lang.help_max_records(),
        ("", "http") => lang.help_http(),
        ("", "http_name") => lang.help_http_name(),
        ("", "cert") => lang.help_cert(),
        ("", "key") => lang.help_key(),
        ("account create", "bot") => lang.help_create_bot(),
        ("account delete", "yes") => lang.help_yes(),
        ("account roam", "off") => lang.help_roam_off(),
        ("leaderboard", "by") => lang.help_by(),
        ("leaderboard", "top") => lang.help_top(),
        ("leaderboard", "size") => lang.help_size(),
        ("leaderboard", "unassisted") => lang.help_unassisted(),
        ("results", "top") => lang.help_latest(),
        ("leaderboard" | "results", "game") => lang.help_game(),
        ("leaderboard" | "results", "bots") => lang.help_bots(),
        ("leaderboard" | "results" | "gradebook", "since") => lang.help_since(),
        ("leaderboard" | "results" | "gradebook", "until") => lang.help_until(),
        ("leaderboard" | "results", "tournament") => lang.help_tournament(),
        ("leaderboard" | "results" | "questions", "format") => lang.help_format(),
        ("leaderboard" | "results", "output") => lang.help_output(),
        ("class create" | "class recover" | "class replace-code" | "class roll", "organiser") => {
            lang.help_organiser()
        }
        ("gradebook", "output") => lang.help_gradebook_output(),
        ("leaderboard" | "results" | "gradebook" | "export", "replace") => lang.help_replace(),
        ("class create", "utc_offset") => lang.help_utc_offset(),
        ("class roll", "sheet") => lang.help_roll_sheet(),
        ("class roll", "format") => lang.help_roll_format(),
        ("teach", "no_open") => lang.help_no_open(),
        ("rooms forget", "all") => lang.forget_all(),
        ("web", "organiser") => lang.help_web_as(),
        ("bot" | "api", "names") => lang.help_as(),
        ("bot", "level") => lang.help_level(),
        ("bot", "span") => lang.help_span(),
        ("bot", "engine") => lang.help_bot_engine(),
        ("spar", "one" | "other") => lang.help_contender(),
        ("spar", "game") => lang.help_spar_game(),
        ("spar", "games") => lang.help_spar_games(),
        ("spar", "ms") => lang.help_spar_ms(),
        ("bot", "tournaments") => lang.help_tournaments(),
        ("bot", "parties") => lang.help_bot_parties(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_explained(command: &Command) {
        let name = command.get_name();
        assert!(command.get_about().is_some_and(|about| !about.to_string().is_empty()), "{name}");
        for option in command.get_arguments().filter(|argument| !argument.is_positional()) {
            assert!(option.get_help().is_some(), "{name} {}", option.get_id());
        }
        command.get_subcommands().for_each(assert_explained);
    }

    #[test]
    fn every_command_and_option_has_help() {
        assert_explained(&crate::cli::command(Lang::En));
    }
}
