//! A tournament's pairings, by the round or as a knockout's tree.

use std::ops::Range;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::tournament::is_being_played;
use parlor_node::client::{ShortNames, View};
use parlor_protocol::replica::{Bracket, Pairing, PairingState};

use super::icons::{Icon, icon};
use super::people::player_link;
use crate::text::Lang;
use crate::web::paths::path;
use crate::web::taps::Tap;

/// A tournament as one visitor sees it just now.
pub(in crate::web) struct Pairings<'a> {
    view: &'a View,
    names: &'a ShortNames,
    bracket: &'a Bracket,
    /// The seeds of those who play each other.
    live: Vec<[usize; 2]>,
}

impl<'a> Pairings<'a> {
    pub(in crate::web) fn new(view: &'a View, names: &'a ShortNames, bracket: &'a Bracket) -> Pairings<'a> {
        // All of a round robin's pairings are due at once, and players take their earliest first.
        let mut live = Vec::<[usize; 2]>::new();
        for pairing in bracket.rounds.iter().flatten() {
            if let [Some(first), Some(second)] = pairing.players
                && is_being_played(view, bracket, pairing)
                && !live.as_flattened().iter().any(|seed| [first, second].contains(seed))
            {
                live.push([first, second]);
            }
        }
        Pairings { view, names, bracket, live }
    }

    fn side(&self, lang: Lang, pairing: &Pairing, seed: Option<usize>) -> Markup {
        let Some(seed) = seed else {
            let nobody = if pairing.state.is_settled() { lang.bye() } else { lang.to_be_decided() };
            return html! { p .out { span .name { (nobody) } } };
        };
        let entrant = &self.bracket.entrants[seed];
        let is_ours = Some(entrant.player) == self.view.me();
        let name = self.names.short(&lang.entrant_name(entrant));
        let name = if is_ours { lang.name_you(name) } else { name };
        let has_won = pairing.state.winner() == Some(seed);
        let (score, why) = match pairing.state {
            PairingState::Walkover(_) if has_won => ("", Some(lang.by_walkover())),
            PairingState::Walkover(_) => ("", Some(lang.absent())),
            PairingState::Seeded(_) if has_won => ("½", Some(lang.by_seed())),
            PairingState::Seeded(_) | PairingState::Drawn => ("½", None),
            PairingState::Won(_) if has_won => ("1", None),
            PairingState::Won(_) | PairingState::Void => ("0", None),
            _ => ("", None),
        };
        let has_lost = pairing.state.is_settled() && pairing.state != PairingState::Drawn && !has_won;
        html! {
            p .out[has_lost] .ours[is_ours] { (player_link(entrant.player, &name)) b { @if let Some(why) = why { small { (why) } " " } (score) } }
        }
    }

    /// Some pairings, each with a way to watch it while it is played.
    pub(in crate::web) fn list(&self, lang: Lang, pairings: &[Pairing]) -> Markup {
        html! {
            ul .pairings {
                @for pairing in pairings {
                    @let live = self.live.iter().find(|seeds| seeds.map(Some) == pairing.players);
                    li {
                        .pairing.live[live.is_some()] {
                            div { @for seed in pairing.players { (self.side(lang, pairing, seed)) } }
                            @if let Some([seed, _]) = live {
                                @let entrant = &self.bracket.entrants[*seed];
                                button .quiet data-do=(Tap::Go(path(Place::Watch(entrant.player))).attribute())
                                    disabled[!self.view.can_watch(entrant.player)]
                                    aria-label={ (lang.watch()) " " (lang.entrant_name(entrant)) } {
                                    (icon(Icon::Eye))
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    /// Those rounds of a knockout. A narrow screen shows only the `chosen` one.
    pub(in crate::web) fn tree(&self, lang: Lang, rounds: Range<usize>, chosen: usize) -> Markup {
        html! {
            #tree .tree {
                @for round in rounds {
                    section .chosen[round == chosen] {
                        h3 .hint { (lang.round_name(self.bracket, round)) }
                        (self.list(lang, &self.bracket.rounds[round]))
                    }
                }
            }
        }
    }
}
