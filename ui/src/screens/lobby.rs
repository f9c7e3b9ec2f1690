//! The lobby: who is here, and the way to everything else.

use std::cmp::Reverse;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, NextMatch, Player, Status};
use ratatui::layout::{Position, Rect};

use super::boards::Boards;
use super::dialog::Dialog;
use super::menu::{Item, act_on_items, draw_items, item, item_keys};
use super::offline::Offline;
use super::player::PlayerPage;
use super::settings::SettingsScreen;
use super::tournament::TournamentScreen;
use super::tournaments::{Tournaments, plan_name};
use super::{account, challenge, network, solo, watch};
use crate::app::{Act, Binding, Context, Screen, bind, key};
use crate::draw::{Align, Canvas, centred, columns, rows};
use crate::text;
use crate::widgets::chat::ChatBox;
use crate::widgets::list::{Column, Selection, cells, headings};
use crate::widgets::{status_name, status_word};

const COLUMNS: [Column; 3] = [(0, Align::Left), (6, Align::Right), (13, Align::Left)];

#[derive(Default)]
pub(crate) struct Lobby {
    players: Selection,
    /// The selection stays on this player as the list is sorted anew.
    selected: Option<PlayerId>,
    menu: Selection,
    in_menu: bool,
    chat: ChatBox,
}

fn players(cx: &Context) -> Vec<&Player> {
    let mut players = Vec::from_iter(cx.lobby.values());
    players.sort_by_key(|player| (player.status, player.bot, Reverse(player.points), &player.name));
    players
}

fn is_empty(cx: &Context) -> bool {
    cx.lobby.values().all(|player| player.status == Status::Offline)
}

pub(crate) fn next_match_line(next: &NextMatch) -> String {
    text::next_opponent(
        next.round,
        next.name.clone().unwrap_or_else(text::unknown_player),
        status_word(next.status),
    )
}

fn is_muted(cx: &Context, player: &Player) -> bool {
    cx.session.as_ref().is_some_and(|session| session.is_muted(player.id))
}

/// The tournament that most concerns the player: a title, a line, and what its one key does.
fn call_to_play(cx: &Context) -> Option<(String, String, String)> {
    if let Some(next) = &cx.next_match {
        return Some((text::tournament(), next_match_line(next), text::play_now()));
    }
    let opening = cx.openings.iter().min_by_key(|opening| !opening.entered)?;
    let (title, count) = (plan_name(&opening.plan), opening.entrants.len());
    Some(match opening.entered || Some(opening.plan.organiser) == cx.me {
        true if opening.entered => (title, text::you_are_in(count), text::open()),
        ours => (
            title,
            text::tournament_is_open(&opening.organiser, count),
            if ours { text::open() } else { text::join_tournament() },
        ),
    })
}

fn answer_call(cx: &mut Context) {
    if let Some(next) = &cx.next_match {
        return cx.send(Command::PlayPairing(next.tournament));
    }
    if let Some(opening) = cx.openings.iter().min_by_key(|opening| !opening.entered).cloned() {
        if !opening.entered && Some(opening.plan.organiser) != cx.me {
            cx.send(Command::EnterTournament(opening.id));
        }
        cx.open(TournamentScreen::new(opening.id));
    }
}

fn items(cx: &Context) -> Vec<Item> {
    let open = if cx.openings.is_empty() { String::new() } else { text::count_open(cx.openings.len()) };
    vec![
        item('o', text::play_alone(), |cx| cx.open(solo::menu())),
        item('t', text::tournaments(), |cx| cx.open(Tournaments::default())).detail(open),
        item('b', text::leaderboard(), |cx| cx.open(Boards::default())),
        item('p', text::my_page(), |cx| cx.me.into_iter().for_each(|me| cx.open(PlayerPage::new(me)))),
        item('d', text::join_by_address(), network::join),
        item('a', text::account(), |cx| cx.open(account::menu())),
        item('g', text::settings(), |cx| cx.open(SettingsScreen::default())),
    ]
}

impl Lobby {
    fn player<'a>(&self, cx: &'a Context) -> Option<&'a Player> {
        players(cx).get(self.players.at).copied()
    }

    fn draw_players(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (theme, players) = (canvas.theme, players(cx));
        let here = players.iter().filter(|player| player.status != Status::Offline).count();
        let mut inner = canvas.panel(area, &text::players_here(here), !self.in_menu);
        if is_empty(cx) {
            inner = Lobby::draw_advice(cx, canvas, inner);
        }
        if players.is_empty() || inner.height < 2 {
            return;
        }
        headings(
            canvas,
            inner,
            &COLUMNS,
            [text::column_player(), text::column_points(), format!(" {}", text::column_status())],
        );
        self.players.draw(canvas, rows(inner, 1).1, players.len(), !self.in_menu, |canvas, row, at| {
            let player = players[at];
            let (symbol, status, colour) = status_name(player.status, theme);
            let tag = is_muted(cx, player).then(text::muted).or(player.bot.then(text::bot));
            let name = tag.map_or_else(|| player.name.clone(), |tag| format!("{} [{tag}]", player.name));
            let style = if player.status == Status::Offline { theme.faint() } else { theme.plain() };
            let status = (format!(" {symbol} {status}"), theme.plain().fg(colour));
            cells(canvas, row, &COLUMNS, [(name, style), (player.points.to_string(), style), status]);
        });
    }

    /// Explains an empty lobby, and gives the area below.
    fn draw_advice(cx: &Context, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = canvas.theme;
        let mut rest = canvas.paragraph(area, &text::nobody_here(), theme.strong(theme.text), Align::Left);
        let advice = match network::own_address(cx) {
            Some(_) if cx.offline => text::started_offline(),
            None => text::started_offline(),
            Some(address) => {
                canvas.line(rest, 0, &text::your_address(address), theme.strong(theme.accent), Align::Left);
                rest = rows(rest, 1).1;
                let unplugged = cx.addresses.iter().all(|address| address.ip().is_loopback());
                let cause = match cx.node.room() {
                    _ if cx.peers > 0 => Some(text::cause_not_signed_in()),
                    // Whoever has come and gone had the same secret.
                    Some(_) => cx.lobby.is_empty().then(text::cause_wrong_secret),
                    None => unplugged.then(text::cause_no_network),
                };
                Vec::from_iter(cause.into_iter().chain([text::likely_causes()])).join("\n")
            }
        };
        rest = rows(canvas.paragraph(rows(rest, 1).1, &advice, theme.faint(), Align::Left), 1).1;
        let buttons =
            [(!cx.offline).then(|| ('d', text::join_by_address())), Some(('v', text::play_the_computer()))];
        for (letter, label) in buttons.into_iter().flatten() {
            if !rest.is_empty() {
                canvas.button(
                    Position::new(rest.x, rest.y),
                    &letter.to_string(),
                    &label,
                    false,
                    Act::Key(letter),
                );
            }
            rest = rows(rest, 2).1;
        }
        rest
    }

    fn toggle_mute(cx: &mut Context, player: &Player) {
        let muted = !is_muted(cx, player);
        cx.session.iter_mut().for_each(|session| session.keep_muted(player.id, muted));
        cx.send(Command::Mute(player.id, muted));
        if muted {
            cx.chat.retain(|line| line.player != player.id);
            cx.say(text::now_muted(&player.name));
        }
    }

    fn open_player(cx: &mut Context, player: &Player) {
        match player.status {
            Status::Online => cx.open(challenge::form(cx, player)),
            Status::Playing => watch::open(cx, player.id),
            _ => cx.open(PlayerPage::new(player.id)),
        }
    }
}

impl Screen for Lobby {
    fn title(&self, _: &Context) -> String {
        text::lobby()
    }

    fn is_typing(&self, _: &Context) -> bool {
        self.chat.is_open()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        if self.chat.is_open() {
            return ChatBox::keys();
        }
        let mut keys = Vec::new();
        if !cx.invites.is_empty() {
            keys.extend([key('y', text::accept()), key('n', text::decline())]);
        }
        let player = self.player(cx).filter(|_| !self.in_menu);
        let enter = player.map_or_else(text::open, |player| match player.status {
            Status::Online => text::challenge(),
            Status::Playing => text::watch(),
            _ => text::their_page(),
        });
        keys.extend([bind(Act::Down, text::choose()), bind(Act::Enter, enter)]);
        keys.push(bind(Act::Back, if cx.challenge.is_some() { text::withdraw() } else { text::sign_out() }));
        if let Some(player) = player {
            let page = key('i', text::their_page());
            keys.extend([
                // Enter does the same for a player who has left.
                if player.status == Status::Offline { page.quiet() } else { page },
                key('m', if is_muted(cx, player) { text::unmute() } else { text::mute() }),
            ]);
        }
        keys.push(bind(Act::Tab, text::switch_panel()));
        keys.extend(call_to_play(cx).map(|(.., action)| key('x', action).quiet()));
        keys.extend([key('c', text::chat()).quiet(), key('v', text::play_the_computer()).quiet()]);
        keys.extend(item_keys(&items(cx)));
        keys
    }

    fn help(&self, _: &Context) -> String {
        text::about_lobby()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let area = centred(area, 124, area.height);
        let (left, right) = columns(area, (area.width * 3 / 5).min(64), 0);
        let call = call_to_play(cx);
        let (top, left) = rows(left, 4 * u16::from(call.is_some()));
        if let Some((title, line, action)) = call {
            let inner = canvas.panel(top, &title, true);
            canvas.line(inner, 0, &line, canvas.theme.strong(canvas.theme.text), Align::Left);
            canvas.button(Position::new(inner.x, inner.y + 1), "x", &action, false, Act::Key('x'));
        }
        self.draw_players(cx, canvas, left);
        let items = items(cx);
        let (menu, chat) = rows(right, items.len() as u16 + 2);
        let inner = canvas.panel(chat, &text::chat(), self.chat.is_open());
        self.chat.draw(cx, canvas, inner, Audience::Lobby, Act::Key('c'));
        let inner = canvas.panel(menu, &text::menu(), self.in_menu);
        draw_items(
            canvas,
            Rect { x: inner.x - 1, width: inner.width + 2, ..inner },
            &items,
            &self.menu,
            self.in_menu,
        );
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            _ if self.chat.act(cx, Audience::Lobby, act) => {}
            Act::Key('c') => self.chat.open(cx),
            Act::Key('x') => answer_call(cx),
            Act::Key('m') => {
                self.player(cx).cloned().iter().for_each(|player| Lobby::toggle_mute(cx, player))
            }
            Act::Key(answer @ ('y' | 'n')) => cx.answer_challenge(answer == 'y'),
            Act::Key('i') => self
                .player(cx)
                .map(|player| player.id)
                .into_iter()
                .for_each(|id| cx.open(PlayerPage::new(id))),
            Act::Key('v') => cx.open(Offline::new(parlor_protocol::games::Game::TicTacToe)),
            Act::Back if cx.challenge.take().is_some() => cx.send(Command::Withdraw),
            Act::Back => cx.open(Dialog::confirm(text::ask_sign_out(), text::sign_out(), 'o')),
            Act::Answer(_) => account::sign_out(cx),
            Act::Tab | Act::BackTab => self.in_menu ^= true,
            Act::Left | Act::Right => self.in_menu = act == Act::Right,
            Act::Key(_) => act_on_items(cx, &items(cx), &mut self.menu, act),
            _ if (self.in_menu || cx.lobby.is_empty()) && !matches!(act, Act::Pick(_)) => {
                self.in_menu = true;
                act_on_items(cx, &items(cx), &mut self.menu, act);
            }
            _ => {
                self.in_menu = false;
                let opened = self.players.opened(act, cx.lobby.len());
                let player = self.player(cx).cloned();
                self.selected = player.as_ref().map(|player| player.id);
                opened.and(player).iter().for_each(|player| Lobby::open_player(cx, player));
            }
        }
    }

    fn update(&mut self, cx: &mut Context, on_top: bool) {
        if on_top {
            self.players.at =
                players(cx).iter().position(|player| Some(player.id) == self.selected).unwrap_or(0);
        }
    }
}
