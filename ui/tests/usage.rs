//! Help and wrong usage. Having a test here also makes `cargo test --workspace` build the program
//! that the scenarios in `simulations` run.

use std::process::{Command, Output};

fn parlor(arguments: &str) -> Output {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.env("PARLOR_DATA_DIR", folder.path()).arg("--offline").args(arguments.split(' '));
    command.output().expect("the program runs")
}

#[test]
fn help_names_every_subcommand_and_option() {
    let help = parlor("--help");
    assert!(help.status.success());
    let help = String::from_utf8(help.stdout).unwrap();
    let words = "account leaderboard serve bot api export import verify doctor \
                 --data-dir --listen --peer --no-mdns --offline --lang --room";
    for word in words.split(' ') {
        assert!(help.contains(&format!(" {word} ")), "{word}");
    }
    assert!(String::from_utf8(parlor("--lang vi --help").stdout).unwrap().contains("bảng xếp hạng"));
}

#[test]
fn wrong_usage_exits_with_2_and_prints_to_stderr_only() {
    for arguments in [
        "dance",
        "--loud",
        "account",
        "account create",
        "account create An --password Secret-123",
        "account export An",
        "leaderboard --game chess",
        "leaderboard --top -1",
        "leaderboard --format xml",
        "bot",
        "bot --as An --level godlike",
        "export",
        "import",
        "serve --listen nowhere",
        "serve --lang fr",
        "serve --room a/b",
    ] {
        let Output { status, stdout, stderr } = parlor(arguments);
        assert!(status.code() == Some(2) && stdout.is_empty() && !stderr.is_empty(), "{arguments}");
    }
}
