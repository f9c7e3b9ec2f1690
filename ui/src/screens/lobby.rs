//! The lobby: who is here, and the way to everything else.

use std::cmp::Reverse;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Player, Status};
use ratatui::layout::{Position, Rect};

use super::boards::Boards;
use super::dialog::Dialog;
use super::menu::{Item, act_on_items, draw_items, item, item_keys};
use super::offline::Offline;
use super::player::PlayerPage;
use super::settings::SettingsScreen;
use super::{account, challenge, network, solo};
use crate::app::{Act, Binding, Context, Screen, bind, key};
use crate::draw::{Align, Canvas, centred, columns, rows};
use crate::text;
use crate::widgets::list::{Column, Selection, cells, headings};

const COLUMNS: [Column; 3] = [(0, Align::Left), (6, Align::Right), (13, Align::Left)];

#[derive(Default)]
pub(crate) struct Lobby {
    players: Selection,
    /// The selection stays on this player as the list is sorted anew.
    selected: Option<PlayerId>,
    menu: Selection,
    in_menu: bool,
}

fn players(cx: &Context) -> Vec<&Player> {
    let mut players = Vec::from_iter(cx.lobby.values());
    players.sort_by_key(|player| (player.status, player.bot, Reverse(player.points), &player.name));
    players
}

fn is_empty(cx: &Context) -> bool {
    cx.lobby.values().all(|player| player.status == Status::Offline)
}

fn items() -> Vec<Item> {
    vec![
        item('o', text::play_alone(), |cx| cx.open(solo::menu())),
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
            let (symbol, status, colour) = match player.status {
                Status::Online => ("●", text::online(), theme.good),
                Status::Playing => ("►", text::playing(), theme.accent),
                _ => ("○", text::offline(), theme.dim),
            };
            let name =
                if player.bot { format!("{} [{}]", player.name, text::bot()) } else { player.name.clone() };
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
                    Some(_) => Some(text::cause_wrong_secret()),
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

    fn open_player(cx: &mut Context, player: &Player) {
        match player.status {
            Status::Online => cx.open(challenge::form(cx, player)),
            _ => cx.open(PlayerPage::new(player.id)),
        }
    }
}

impl Screen for Lobby {
    fn title(&self, _: &Context) -> String {
        text::lobby()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let mut keys = Vec::new();
        if !cx.invites.is_empty() {
            keys.extend([key('y', text::accept()), key('n', text::decline())]);
        }
        keys.push(bind(Act::Down, text::choose()));
        match self.player(cx).filter(|_| !self.in_menu) {
            Some(player) if player.status == Status::Online => {
                keys.extend([bind(Act::Enter, text::challenge()), key('i', text::their_page())])
            }
            Some(_) => {
                keys.extend([bind(Act::Enter, text::their_page()), key('i', text::their_page()).quiet()])
            }
            None => keys.push(bind(Act::Enter, text::open())),
        }
        keys.push(bind(Act::Back, if cx.challenge.is_some() { text::withdraw() } else { text::sign_out() }));
        keys.push(bind(Act::Tab, text::switch_panel()));
        keys.push(key('v', text::play_the_computer()).quiet());
        keys.extend(item_keys(&items()));
        keys
    }

    fn help(&self, _: &Context) -> String {
        text::about_lobby()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let area = centred(area, 124, area.height);
        let (left, right) = columns(area, (area.width * 3 / 5).min(64), 0);
        self.draw_players(cx, canvas, left);
        let items = items();
        let (menu, _) = rows(right, items.len() as u16 + 2);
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
            Act::Key(answer @ ('y' | 'n')) => cx.answer_challenge(answer == 'y'),
            Act::Key('i') => self
                .player(cx)
                .map(|player| player.id)
                .into_iter()
                .for_each(|id| cx.open(PlayerPage::new(id))),
            Act::Key('v') => cx.open(Offline::new(parlor_protocol::games::Game::TicTacToe)),
            Act::Back if cx.challenge.take().is_some() => cx.send(parlor_protocol::engine::Command::Withdraw),
            Act::Back => cx.open(Dialog::confirm(text::ask_sign_out(), text::sign_out(), 'o')),
            Act::Answer(_) => account::sign_out(cx),
            Act::Tab | Act::BackTab => self.in_menu ^= true,
            Act::Left | Act::Right => self.in_menu = act == Act::Right,
            Act::Key(_) => act_on_items(cx, &items(), &mut self.menu, act),
            _ if (self.in_menu || cx.lobby.is_empty()) && !matches!(act, Act::Pick(_)) => {
                self.in_menu = true;
                act_on_items(cx, &items(), &mut self.menu, act);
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
