//! The lobby: who is here, and the way to everything else.

use parlor_node::client::TournamentStep;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, Opening, Player, Status};
use parlor_protocol::games::Game;
use ratatui::layout::{Position, Rect};

use super::boards::Boards;
use super::dialog::Dialog;
use super::menu::{Item, act_on_items, draw_items, item, item_keys};
use super::player::PlayerPage;
use super::settings::SettingsScreen;
use super::tournament::{TournamentScreen, plan_name};
use super::tournaments::Tournaments;
use super::{account, challenge, hosting, network, offline, solo, watch};
use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::list::{Column, Selection, cells, headings};
use crate::tui::widgets::names::status_name;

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

fn is_muted(cx: &Context, player: &Player) -> bool {
    cx.session.as_ref().is_some_and(|session| session.is_muted(player.id))
}

/// The panel of the tournament that most concerns the player.
struct TournamentPanel {
    title: String,
    line: String,
    /// What its one key does.
    action: String,
}

fn tournament_panel(cx: &Context) -> Option<TournamentPanel> {
    let is_open = |opening: &Opening| text::tournament_is_open(&opening.organiser, opening.entrants.len());
    let (title, line, action) = match cx.view().tournament_step()? {
        TournamentStep::Play(next) => (text::tournament(), text::next_match_line(next), text::play_now()),
        TournamentStep::Wait(opening) => {
            (plan_name(&opening.plan), text::you_are_in(opening.entrants.len()), text::open())
        }
        TournamentStep::Organise(opening) => (plan_name(&opening.plan), is_open(opening), text::open()),
        TournamentStep::Enter(opening) => {
            (plan_name(&opening.plan), is_open(opening), text::join_tournament())
        }
        _ => return None,
    };
    Some(TournamentPanel { title, line, action })
}

fn take_tournament_step(cx: &mut Context) {
    let Some(step) = cx.view().tournament_step() else { return };
    let shown = step.opening().map(|opening| opening.id);
    if let Some(command) = step.command() {
        cx.send(command);
    }
    if let Some(id) = shown {
        cx.open(TournamentScreen::new(id));
    }
}

fn open_own_page(cx: &mut Context) {
    if let Some(me) = cx.view().me() {
        cx.open(PlayerPage::new(me));
    }
}

fn items(cx: &Context) -> Vec<Item> {
    let open = match cx.view().openings().len() {
        0 => String::new(),
        count => text::count_open(count),
    };
    vec![
        item('o', text::play_alone(), |cx| cx.open(solo::menu())),
        item('t', text::tournaments(), |cx| cx.open(Tournaments::default())).detail(open),
        item('b', text::leaderboard(), |cx| cx.open(Boards::default())),
        item('p', text::my_page(), open_own_page),
        hosting::menu_item(cx),
        item('d', text::join_by_address(), network::join),
        item('a', text::account(), |cx| cx.open(account::menu())),
        item('g', text::settings(), |cx| cx.open(SettingsScreen::default())),
    ]
}

impl Lobby {
    fn player<'a>(&self, cx: &'a Context) -> Option<&'a Player> {
        cx.view().players().get(self.players.at).copied()
    }

    fn draw_players(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let players = cx.view().players();
        let here = cx.view().players_here();
        let mut inner = canvas.panel(area, &text::players_here(here), Focus::when(!self.in_menu));
        if here == 0 {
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
        self.players.draw(
            canvas,
            rows(inner, 1).1,
            players.len(),
            Focus::when(!self.in_menu),
            |canvas, row, at| {
                let player = players[at];
                let (symbol, status, colour) = status_name(player.status, theme);
                let tag = is_muted(cx, player).then(text::muted).or(player.bot.then(text::bot));
                let name = tag.map_or_else(|| player.name.clone(), |tag| format!("{} [{tag}]", player.name));
                let style = if player.status == Status::Offline { theme.faint() } else { theme.plain() };
                let status = (format!(" {symbol} {status}"), theme.plain().fg(colour));
                cells(canvas, row, &COLUMNS, [(name, style), (player.points.to_string(), style), status]);
            },
        );
    }

    /// Explains an empty lobby, and gives the area below.
    fn draw_advice(cx: &Context, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = canvas.theme;
        let mut rest = canvas.paragraph(area, &text::nobody_here(), theme.strong(theme.text), Align::Left);
        let advice = match network::own_address(cx) {
            Some(_) if cx.node_state.offline => text::started_offline(),
            None => text::started_offline(),
            Some(address) => {
                canvas.line(rest, 0, &text::your_address(address), theme.strong(theme.accent), Align::Left);
                rest = rows(rest, 1).1;
                let unplugged = cx.node_state.addresses.iter().all(|address| address.ip().is_loopback());
                let cause = match cx.node.room() {
                    _ if cx.node_state.peers > 0 => Some(text::cause_not_signed_in()),
                    // Whoever has come and gone had the same secret.
                    Some(_) => cx.view().lobby().is_empty().then(text::cause_wrong_secret),
                    None => unplugged.then(text::cause_no_network),
                };
                Vec::from_iter(cause.into_iter().chain([text::likely_causes()])).join("\n")
            }
        };
        rest = rows(canvas.paragraph(rows(rest, 1).1, &advice, theme.faint(), Align::Left), 1).1;
        let buttons = [
            (!cx.node_state.offline).then(|| ('d', text::join_by_address())),
            Some(('v', text::play_the_computer())),
        ];
        for (letter, label) in buttons.into_iter().flatten() {
            if !rest.is_empty() {
                canvas.button(
                    Position::new(rest.x, rest.y),
                    &letter.to_string(),
                    &label,
                    Focus::Off,
                    Act::Key(letter),
                );
            }
            rest = rows(rest, 2).1;
        }
        rest
    }

    fn toggle_mute(cx: &mut Context, player: &Player) {
        let muted = !is_muted(cx, player);
        if let Some(session) = &mut cx.session {
            session.keep_muted(player.id, muted);
        }
        cx.send(Command::Mute(player.id, muted));
        if muted {
            cx.say(text::now_muted(&player.name));
        }
    }

    fn open_player(cx: &mut Context, player: &Player) {
        if cx.view().can_challenge(player.id) {
            cx.open(challenge::form(cx, player));
        } else if cx.view().can_watch(player.id) {
            watch::open(cx, player.id);
        } else {
            cx.open(PlayerPage::new(player.id));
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
        if !cx.view().invites().is_empty() {
            keys.extend([key('y', text::accept()), key('n', text::decline())]);
        }
        let player = self.player(cx).filter(|_| !self.in_menu);
        let enter = match player {
            Some(player) if cx.view().can_challenge(player.id) => text::challenge(),
            Some(player) if cx.view().can_watch(player.id) => text::watch(),
            Some(_) => text::their_page(),
            None => text::open(),
        };
        keys.extend([bind(Act::Down, text::choose()), bind(Act::Enter, enter)]);
        let back = if cx.view().challenge().is_some() { text::withdraw() } else { text::sign_out() };
        keys.push(bind(Act::Back, back));
        if let Some(player) = player {
            let page = key('i', text::their_page());
            keys.extend([
                // Enter does the same for a player who has left.
                if player.status == Status::Offline { page.quiet() } else { page },
                key('m', if is_muted(cx, player) { text::unmute() } else { text::mute() }),
            ]);
        }
        keys.push(bind(Act::Tab, text::switch_panel()));
        keys.extend(tournament_panel(cx).map(|panel| key('x', panel.action).quiet()));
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
        let tournament = tournament_panel(cx);
        let (top, left) = rows(left, if tournament.is_some() { 4 } else { 0 });
        if let Some(TournamentPanel { title, line, action }) = tournament {
            let inner = canvas.panel(top, &title, Focus::On);
            canvas.line(inner, 0, &line, canvas.theme.strong(canvas.theme.text), Align::Left);
            canvas.button(Position::new(inner.x, inner.y + 1), "x", &action, Focus::Off, Act::Key('x'));
        }
        self.draw_players(cx, canvas, left);
        let items = items(cx);
        let (menu, chat) = rows(right, items.len() as u16 + 2);
        let inner = canvas.panel(chat, &text::chat(), Focus::when(self.chat.is_open()));
        self.chat.draw(cx, canvas, inner, Audience::Lobby, Act::Key('c'));
        let inner = canvas.panel(menu, &text::menu(), Focus::when(self.in_menu));
        draw_items(
            canvas,
            Rect { x: inner.x - 1, width: inner.width + 2, ..inner },
            &items,
            &self.menu,
            Focus::when(self.in_menu),
        );
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            _ if self.chat.act(cx, Audience::Lobby, act) => {}
            Act::Key('c') => self.chat.open(cx),
            Act::Key('x') => take_tournament_step(cx),
            Act::Key('m') => {
                if let Some(player) = self.player(cx).cloned() {
                    Lobby::toggle_mute(cx, &player);
                }
            }
            Act::Key('y') => cx.accept_challenge(),
            Act::Key('n') => cx.decline_challenge(),
            Act::Key('i') => {
                if let Some(player) = self.player(cx) {
                    cx.open(PlayerPage::new(player.id));
                }
            }
            Act::Key('v') => offline::open(cx, Game::TicTacToe),
            Act::Back if cx.view().challenge().is_some() => cx.send(Command::Withdraw),
            Act::Back => cx.open(Dialog::confirm(text::ask_sign_out(), text::sign_out(), 'o')),
            Act::Answer(_) => cx.sign_out(),
            Act::Tab | Act::BackTab => self.in_menu = !self.in_menu,
            Act::Left | Act::Right => self.in_menu = act == Act::Right,
            Act::Key(_) => act_on_items(cx, &items(cx), &mut self.menu, act),
            _ if (self.in_menu || cx.view().lobby().is_empty()) && !matches!(act, Act::Pick(_)) => {
                self.in_menu = true;
                act_on_items(cx, &items(cx), &mut self.menu, act);
            }
            _ => {
                self.in_menu = false;
                let opened = self.players.opened(act, cx.view().lobby().len());
                let player = self.player(cx).cloned();
                self.selected = player.as_ref().map(|player| player.id);
                if let Some(player) = opened.and(player) {
                    Lobby::open_player(cx, &player);
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top {
            self.players.at =
                cx.view().players().iter().position(|player| Some(player.id) == self.selected).unwrap_or(0);
        }
    }
}
