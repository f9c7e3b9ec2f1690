//! Who answered what in a party.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::party_report::{Action, Paper, PartyReport, Report, Section, View, Whole};
use parlor_protocol::records::PartyId;

use crate::text::Lang;
use crate::web::assets;
use crate::web::context::{Context, Page};
use crate::web::paths::path;
use crate::web::taps::doing;
use crate::web::widgets::choices::buttons;
use crate::web::widgets::downloads::report_download;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::marksheet::{answer_grid, attempts, hardest_rounds};
use crate::web::widgets::ranking::{Rank, podium, ranking};

pub(super) struct PartyReportPage(pub(super) PartyId);

fn facts(lang: Lang, report: &Report, paper: &Paper) -> Markup {
    html! { p .facts { @for fact in lang.paper_facts(report, paper) { span .tag { (fact) } " " } } }
}

fn summary(cx: &Context, id: PartyId, report: &Report) -> Markup {
    let lang = cx.lang;
    html! {
        section #summary .card {
            div {
                h1 { (lang.party_name(report.kind, report.title)) }
                small { (lang.report_line(report)) }
                @if let Some(share) = report.whole.as_ref().and_then(|whole| whole.share_right()) {
                    p #average { (lang.report_average(share)) }
                }
                @if let Some(own) = &report.own { (facts(lang, report, own)) }
            }
            #report-actions .buttons {
                @if let Some(own) = report.own.as_ref().filter(|own| own.missed > 0) {
                    a #revise .button.primary href=(path(Place::Revision(id))) { (lang.revise_missed(own.missed)) }
                }
                @if let Some(whole) = &report.whole {
                    (report_download(cx, id))
                    @if let Some(action @ Action::Void(is_void)) = &whole.voiding {
                        button #void .quiet data-do=(doing(action.clone())) {
                            (if *is_void { lang.void_party() } else { lang.unvoid_party() })
                        }
                    }
                }
            }
        }
        @for caveat in &report.caveats { p .warning { (lang.caveat(*caveat)) } }
    }
}

fn table(cx: &Context, report: &Report) -> Markup {
    let (lang, names) = (cx.lang, cx.naming.names());
    let places = Vec::from_iter(report.rows.iter().map(|row| Rank::in_party(lang, row, report.asked)));
    html! {
        @if places.is_empty() { p .empty { (lang.nobody_has_points()) } }
        (podium(names, &places))
        (ranking(lang, names, &places, cx.view().me()))
        @if !report.teams.is_empty() {
            h2 { (lang.report_teams()) }
            ol #teams .rows.ranking {
                @for team in report.teams {
                    li {
                        span .rank { (team.rank) }
                        div {
                            span .name { (lang.team_name(team.team)) }
                            small { (lang.report_players(team.players)) }
                        }
                        strong { (team.points) }
                    }
                }
            }
        }
    }
}

/// For the leader and the organiser.
fn sections(cx: &Context, report: &Report, whole: &Whole) -> Markup {
    let lang = cx.lang;
    let tabs =
        whole.sections.iter().map(|it| (Action::Show(*it), lang.section_name(*it), *it == whole.section));
    html! {
        section #sections .card {
            @if whole.sections.len() > 1 { (buttons(&lang.report_heading(), tabs)) }
            @match (&whole.examined, whole.section) {
                (Some(paper), _) => #examined .stack.narrow.wide {
                    button .quiet data-do=(doing(Action::Show(whole.section))) { (icon(Icon::ArrowLeft)) (lang.back()) }
                    h2 { (paper.row.name) }
                    (facts(lang, report, paper))
                    (attempts(lang, &paper.attempts))
                },
                (None, Section::Hardest) => (hardest_rounds(lang, whole.sheet)),
                (None, Section::Answers) => (answer_grid(lang, cx.naming.names(), whole.sheet)),
                (None, Section::Table) => #table .stack.narrow.wide { (table(cx, report)) },
            }
        }
    }
}

/// For everyone else.
fn own_and_top(cx: &Context, report: &Report) -> Markup {
    let (lang, own) = (cx.lang, report.own.as_ref().filter(|own| !own.attempts.is_empty()));
    html! {
        div .columns[own.is_some()] {
            @if let Some(own) = own {
                section #own .card { h2 { (lang.section_own()) } (attempts(lang, &own.attempts)) }
            }
            section #table .card { h2 { (lang.section_top()) } (table(cx, report)) }
        }
    }
}

impl Page for PartyReportPage {
    fn place(&self) -> Place {
        Place::PartyReport(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.report_heading()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        html! {
            link #report-styles rel="stylesheet" href=(assets::path("report.css"));
            @match cx.view_of::<PartyReport>(self) {
                None | Some(View::Loading) => p .loading { (lang.loading()) },
                Some(View::Unknown) => section #gone .card.narrow {
                    h1 .empty { (lang.report_unknown()) }
                    a .button href=(path(Place::Parties)) { (lang.all_party_reports()) }
                },
                Some(View::Ready(report)) => #report .column {
                    (summary(cx, self.0, &report))
                    @match &report.whole {
                        Some(whole) => (sections(cx, &report, whole)),
                        None => (own_and_top(cx, &report)),
                    }
                    a #reports .button.quiet href=(path(Place::Parties)) { (lang.all_party_reports()) }
                },
            }
        }
    }
}
