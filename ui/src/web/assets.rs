//! The styles, the script and the icon, which are inside the binary.

use std::io::Read;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::bufread::GzEncoder;

pub(super) struct Asset {
    name: &'static str,
    pub(super) kind: &'static str,
    pub(super) text: String,
    pub(super) gzipped: Vec<u8>,
}

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const STYLES: &str = concat!(
    include_str!("styles/theme.css"),
    include_str!("styles/controls.css"),
    include_str!("styles/frame.css"),
    include_str!("styles/entrance.css"),
    include_str!("styles/lobby.css"),
    include_str!("styles/boards.css"),
    include_str!("styles/class.css"),
    include_str!("styles/tournaments.css"),
    include_str!("styles/projector.css"),
    include_str!("styles/match.css"),
    include_str!("styles/marks.css"),
    include_str!("styles/memory.css"),
    include_str!("styles/alone.css"),
    include_str!("styles/twenty48.css"),
    include_str!("styles/short.css"),
    include_str!("styles/older.css"),
);

const FILES: &[(&str, &str, &str)] = &[
    ("parlor.css", CSS, STYLES),
    ("desk.css", CSS, include_str!("styles/desk.css")),
    ("party.css", CSS, include_str!("styles/party.css")),
    ("questions.css", CSS, include_str!("styles/questions.css")),
    ("report.css", CSS, include_str!("styles/report.css")),
    ("icon.svg", "image/svg+xml", include_str!("styles/icon.svg")),
    ("too-old.js", SCRIPT, include_str!("script/too-old.js")),
    ("join.js", SCRIPT, include_str!("script/join.js")),
    ("live.js", SCRIPT, include_str!("script/live.js")),
    ("link.js", SCRIPT, include_str!("script/link.js")),
    ("morph.js", SCRIPT, include_str!("script/morph.js")),
    ("input.js", SCRIPT, include_str!("script/input.js")),
    ("history.js", SCRIPT, include_str!("script/history.js")),
    ("presses.js", SCRIPT, include_str!("script/presses.js")),
    ("board.js", SCRIPT, include_str!("script/board.js")),
    ("desk.js", SCRIPT, include_str!("script/desk.js")),
    ("sound.js", SCRIPT, include_str!("script/sound.js")),
    ("clocks.js", SCRIPT, include_str!("script/clocks.js")),
];

/// Leaves a file's comment lines blank, since a whole class loads it at once over one Wi-Fi.
fn without_comments(kind: &str, text: &str) -> String {
    let starts: &[&str] = if kind == SCRIPT { &["//", "/*", "*"] } else { &["/*"] };
    let is_comment = |line: &str| starts.iter().any(|start| line.starts_with(start));
    let lines = text.lines().map(str::trim).map(|line| if is_comment(line) { "" } else { line });
    Vec::from_iter(lines).join("\n")
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let pack = |&(name, kind, text): &(_, _, &'static str)| {
        let text = without_comments(kind, text);
        let mut gzipped = Vec::new();
        let read = GzEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut gzipped);
        read.expect("memory can be read");
        Asset { name, kind, text, gzipped }
    };
    FILES.iter().map(pack).collect()
});

/// It is in every asset's path, so that a browser keeps them for good, and never keeps a stale one.
pub(super) static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = blake3::Hasher::new();
    for (_, _, text) in FILES {
        hasher.update(text.as_bytes());
    }
    hasher.finalize().to_hex()[..8].to_owned()
});

pub(super) fn path(name: &str) -> String {
    format!("/assets/{}/{name}", *VERSION)
}

pub(super) fn named(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}
