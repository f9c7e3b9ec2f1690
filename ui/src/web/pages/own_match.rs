//! The guest's own match. Its game's controls draw it and make the moves.

use maud::{Markup, PreEscaped, html};
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{Audience, Command, Ended, Line, Part, Stage};
use parlor_protocol::records::MatchId;
use parlor_protocol::replica::Outcome;

use crate::text::Lang;
use crate::web::context::{Act, Context, Dialog, Layout, Page};
use crate::web::games::{Controls, view_of};
use crate::web::widgets::chat::chat;
use crate::web::widgets::clock::{Running, clock, seconds};
use crate::web::widgets::icons::{Icon, icon};

#[derive(Default)]
pub(super) struct MatchPage {
    controls: Option<(MatchId, Box<dyn Controls>)>,
    /// The last line of chat that the guest has been shown.
    announced: Option<Line>,
}

impl MatchPage {
    /// The match, and its controls, which are new if it is.
    fn current(&mut self, cx: &Context) -> Option<(OwnMatch, &mut dyn Controls)> {
        let own = cx.view().own_match()?.clone();
        self.controls.take_if(|(id, _)| *id != own.state.id);
        let new = || (own.state.id, view_of(own.state.setup.game()).controls());
        let (_, controls) = self.controls.get_or_insert_with(new);
        Some((own, &mut **controls))
    }
}

/// The words of a yes to leaving, which say what it was said to amount to.
fn words_to_leave(own: &OwnMatch) -> String {
    format!("resign {:?}", own.leaving())
}

fn leaving_question(lang: Lang, own: &OwnMatch) -> Dialog {
    let (question, answer) = lang.leaving_question(own.leaving());
    Dialog::Confirm { question, answer, words: words_to_leave(own) }
}

fn result(lang: Lang, own: &OwnMatch, ended: Ended) -> Markup {
    let class = match ended.outcome {
        Outcome::Win => "result win",
        Outcome::Loss => "result loss",
        _ => "result",
    };
    html! {
        strong class=(class) { (lang.headline(ended.outcome)) }
        @for line in lang.ending_lines(ended, &own.state) { small { (line) } }
    }
}

fn status(cx: &Context, own: &OwnMatch, controls: &dyn Controls) -> Markup {
    let lang = cx.lang;
    if let Some(ended) = own.ended {
        return result(lang, own, ended);
    }
    if let Some(left) = own.countdown(cx.now) {
        let name = html! { (own.state.opponent.name) };
        // The message is our own text, with two pieces of markup in it.
        let [waiting, stake] = lang.waiting_lines(own.state.stake, name.0, seconds(left).0);
        return html! { strong .bad { (PreEscaped(waiting)) } small { (stake) } };
    }
    let (line, small_print) = controls.status(lang, &own.state);
    html! {
        strong .ours[own.state.stage == Stage::OurTurn] { (line) }
        @if let Some(small_print) = small_print { small { (small_print) } }
    }
}

fn buttons(cx: &Context, own: &OwnMatch) -> Markup {
    let lang = cx.lang;
    html! {
        @if own.ended.is_none() {
            button #leave data-do="leave" { (icon(Icon::Flag)) (lang.leaving_question(own.leaving()).1) }
        } @else {
            @if let Some(fixture) = own.state.fixture {
                a #back .button href={ "/tournaments/" (fixture.tournament) } { (lang.tournament()) }
            } @else {
                a #back .button href="/" { (lang.lobby()) }
            }
            button #sequel .primary data-do="sequel" disabled[!cx.view().can_play_sequel()] {
                (lang.sequel_label(cx.view().sequel()))
            }
        }
    }
}

impl Page for MatchPage {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        match cx.view().own_match() {
            Some(own) if own.state.stage == Stage::OurTurn && own.ended.is_none() => lang.your_move(),
            Some(own) => lang.setup_name(own.state.setup),
            None => lang.lobby(),
        }
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let (Some(own), Some((_, controls))) = (cx.view().own_match(), &self.controls) else {
            return Markup::default();
        };
        let (opponent, name) = (own.state.opponent.id, &own.state.opponent.name);
        html! {
            .table.over[own.ended.is_some()] {
                #stage .stage { (controls.draw(cx, own)) }
                #side .side {
                    section .card.state {
                        h1 .hint {
                            (lang.match_title(lang.setup_name(own.state.setup), own))
                            @if let Some(arena) = cx.view().own_arena() {
                                " · " (lang.arena()) " " (clock(cx.view().time_left(arena, cx.now), Running::Yes))
                            }
                        }
                        p role="status" { (status(cx, own, &**controls)) }
                        .buttons { (buttons(cx, own)) }
                    }
                    #aside .column.veiled[!controls.allows_chat(&own.state)] {
                        @if let Some(arena) = cx.view().own_arena().filter(|it| it.part == Part::Playing) {
                            button #pause data-do={ "pause " (arena.id) } { (icon(Icon::Pause)) (lang.pause_after_this()) }
                        }
                        (chat(cx, Audience::Opponent))
                        details .card {
                            summary { (lang.rules()) }
                            p { (lang.rules_of(own.state.setup.game())) }
                            p { (lang.about_matches()) }
                        }
                        @if cx.is_muted(opponent) {
                            button .quiet data-do={ "unmute " (opponent) } { (lang.unmute()) " " (name) }
                        } @else {
                            button .quiet data-do={ "mute " (opponent) } { (lang.mute()) " " (name) }
                        }
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let Some((own, controls)) = self.current(cx) else { return };
        match (act.verb(), own.ended) {
            ("sequel", Some(_)) => {
                if let Some(sequel) = cx.view().sequel().filter(|_| cx.view().can_play_sequel()) {
                    cx.send(sequel.command());
                }
            }
            (_, Some(_)) => {}
            ("leave", None) => cx.orders.dialog = Some(leaving_question(cx.lang, &own)),
            // Its question was revised just before this, so that is what the guest has agreed to.
            ("resign", None) => cx.send(Command::Leave(own.state.id, own.leaving())),
            (_, None) => controls.act(cx, &own.state, act),
        }
    }

    fn subject(&self, cx: &Context) -> String {
        cx.view().own_match().map(|own| format!("{:.12}", own.state.id)).unwrap_or_default()
    }

    fn revise(&self, cx: &Context, words: &str) -> Option<Dialog> {
        let own = cx.view().own_match()?;
        (words.starts_with("resign") && words != words_to_leave(own)).then(|| leaving_question(cx.lang, own))
    }

    fn update(&mut self, cx: &mut Context) {
        let Some((own, controls)) = self.current(cx) else { return cx.go("/") };
        controls.update(cx, &own.state);
        // On a short screen a note would cover the sequence.
        cx.note.take_if(|_| own.ended.is_none() && !controls.allows_chat(&own.state));
        // On a phone the chat is out of sight, under the board.
        let latest = cx.view().chat(Audience::Opponent).rfind(|line| line.player == own.state.opponent.id);
        if controls.allows_chat(&own.state) && latest != self.announced.as_ref() {
            self.announced = latest.cloned();
            if let Some(line) = &self.announced {
                cx.say(format!("{}: {}", line.name, line.text));
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some((own, controls)) = self.current(cx) {
            controls.enter(cx, &own.state);
        }
    }

    /// Half an answer outlives a reload.
    fn lasts(&self) -> bool {
        true
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
