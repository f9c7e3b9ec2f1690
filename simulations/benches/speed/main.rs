//! Times the real program, each figure beside its baseline. `docs/performance.md` has the method.
//!
//! `cargo bench --workspace --bench speed -- [ROW...]`

mod arena;
mod bare;
mod desk;
mod figures;
mod lobby;
mod moves;
mod party;
mod players;
mod ratings;
mod relay;
mod replicas;
mod resume;
mod size;
mod sync;
mod web;

use std::process::ExitCode;

const ROWS: [(&str, fn()); 22] = [
    ("move", moves::latency),
    ("relay", relay::moves),
    ("firewall", relay::firewalled_class),
    ("sync", sync::from_empty),
    ("stall", sync::stalls),
    ("bytes", sync::bytes),
    ("lobby", lobby::newcomer_and_idle),
    ("result", lobby::cost_of_a_result),
    ("players", players::moves),
    ("arena", arena::waits),
    ("screen", size::first_screen),
    ("memory", size::memory),
    ("growth", size::growth),
    ("resume", resume::after_faults),
    ("ratings", ratings::of_a_million),
    ("class", ratings::in_a_class),
    ("visit", web::first_visit),
    ("tap", web::taps),
    ("guests", web::many_guests),
    ("scan", web::scans),
    ("desk", desk::lessons),
    ("party", party::parties),
];

fn main() -> ExitCode {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    if wanted == [bare::NODE] {
        bare::node();
        return ExitCode::SUCCESS;
    }
    if let Some(unknown) = wanted.iter().find(|wanted| ROWS.iter().all(|(name, _)| name != wanted)) {
        eprintln!("there is no row {unknown}. The rows: {}", ROWS.map(|(name, _)| name).join(" "));
        return ExitCode::from(2);
    }
    parlor_simulations::lan::build_parlor();
    for (name, measure) in ROWS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("{name}");
            measure();
        }
    }
    ExitCode::SUCCESS
}
