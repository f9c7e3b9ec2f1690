//! The lobby: who is here, and the way to everything else.

use parlor_node::app::lobby::{Action, Approach, Lobby, Row, View};
use parlor_node::app::{Place, frame};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use parlor_protocol::games::Game;
use parlor_protocol::records::PartyId;
use ratatui::layout::{Position, Rect};

use super::menu::{Item, act_on_items, draw_items, item, item_keys};
use super::settings::SettingsScreen;
use super::{challenge, class, hosting, network, seek};
use crate::text::Columns;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::list::{Column, Selection, cells, headings};
use crate::tui::widgets::names::status_name;

const COLUMNS: [Column; 4] = [(0, Align::Left), (6, Align::Right), (6, Align::Right), (13, Align::Left)];
/// Where real names need the room, a status is only its symbol.
const NARROW_COLUMNS: [Column; 4] = [COLUMNS[0], COLUMNS[1], COLUMNS[2], (2, Align::Left)];

#[derive(Default)]
pub(crate) struct LobbyScreen {
    players: Selection,
    /// The selection stays on this player as the list is sorted anew.
    selected: Option<PlayerId>,
    menu: Selection,
    in_menu: bool,
    chat: ChatBox,
}

fn is_waiting(cx: &Context) -> bool {
    cx.view().challenge().is_some() || cx.view().seeking().is_some()
}

/// Something that waits for the player, over the list.
struct Panel {
    title: String,
    line: String,
    key: char,
    /// What that key does.
    action: String,
}

fn class_panel(cx: &Context, view: &View) -> Option<Panel> {
    let (lang, line) = (cx.lang, cx.lang.membership_line(view.asking?));
    Some(Panel { title: cx.class_room().and(lang.present_place(cx))?, line, key: 'k', action: lang.open() })
}

fn coming_back_panel(cx: &Context) -> Option<Panel> {
    let names = Vec::from_iter(hosting::returning(cx).into_iter().map(|guest| guest.name));
    let (title, line) = (cx.lang.asking_to_come_back(names.len()), names.join(", "));
    (!names.is_empty()).then(|| Panel { title, line, key: 'w', action: cx.lang.open() })
}

fn tournament_panel(cx: &Context, view: &View) -> Option<Panel> {
    let step = view.tournament?;
    let (line, action) = cx.lang.step_lines(step);
    Some(Panel { title: cx.lang.step_title(step), line, key: 'x', action })
}

fn party_panel(cx: &Context, view: &View) -> Option<Panel> {
    let (lang, open) = (cx.lang, view.parties.first()?);
    let title = lang.party_name(open.plan.kind, open.title.as_deref());
    Some(Panel { title, line: lang.open_party_line(open), key: 'e', action: lang.join_tournament() })
}

/// The one that the panel offers.
fn offered_party(cx: &Context) -> Option<PartyId> {
    Some(cx.view_of::<Lobby>()?.parties.first()?.id)
}

fn open_own_page(cx: &mut Context) {
    if let Some(me) = cx.view().me() {
        cx.go(Place::Player(me));
    }
}

fn items(cx: &Context) -> Vec<Item> {
    let lang = cx.lang;
    let open = |count| if count == 0 { String::new() } else { lang.count_open(count) };
    vec![
        item('f', lang.quick_play(), seek::open),
        item('o', lang.play_alone(), |cx| cx.go(Place::Alone)),
        item('t', lang.tournaments(), |cx| cx.go(Place::Tournaments))
            .detail(open(cx.view().openings().len() + cx.view().arenas().len())),
        item('r', lang.parties(), |cx| cx.go(Place::Parties)).detail(open(cx.view().parties().len())),
        item('b', lang.leaderboard(), |cx| cx.go(Place::Boards)),
        item('p', lang.my_page(), open_own_page),
        item('k', lang.class(), class::open),
        hosting::menu_item(cx),
        item('d', lang.join_by_address(), network::join),
        item('a', lang.account(), |cx| cx.go(Place::Account)),
        item('g', lang.settings(), |cx| cx.open(SettingsScreen::default())),
    ]
}

impl LobbyScreen {
    fn row<'a>(&self, cx: &'a Context) -> Option<Row<'a>> {
        cx.view_of::<Lobby>()?.rows.get(self.players.at).copied()
    }

    fn draw_players(&self, cx: &Context, canvas: &mut Canvas, area: Rect, view: &View) {
        let (lang, theme) = (cx.lang, canvas.theme);
        let (players, here) = (&view.rows, view.here);
        let mut inner = canvas.panel(area, &lang.players_here(here), Focus::when(!self.in_menu));
        if !cx.node_state.other_versions.is_empty() {
            let advice = lang.other_versions(&cx.node_state.other_versions);
            inner = rows(canvas.paragraph(inner, &advice, theme.strong(theme.accent), Align::Left), 1).1;
        }
        if here == 0 {
            inner = LobbyScreen::draw_advice(cx, canvas, inner);
        }
        if players.is_empty() || inner.height < 2 {
            return;
        }
        let fixed: u16 = COLUMNS.iter().map(|(width, _)| width + 1).sum();
        let is_narrow =
            players.iter().any(|row| row.player.name.columns() + usize::from(fixed + 2) > inner.width.into());
        let layout = if is_narrow { &NARROW_COLUMNS } else { &COLUMNS };
        let status = if is_narrow { String::new() } else { format!(" {}", lang.column_status()) };
        headings(
            canvas,
            inner,
            layout,
            [lang.column_player(), lang.column_points(), lang.column_rating(), status],
        );
        self.players.draw(
            canvas,
            rows(inner, 1).1,
            players.len(),
            Focus::when(!self.in_menu),
            |canvas, row, at| {
                let Row { player, rating, is_muted, .. } = players[at];
                let (symbol, status, colour) = status_name(lang, player.status, theme);
                let tag = is_muted.then(|| lang.muted()).or(player.bot.then(|| lang.bot()));
                let name = tag.map_or_else(|| player.name.clone(), |tag| format!("{} [{tag}]", player.name));
                let style = if player.status == Status::Offline { theme.faint() } else { theme.plain() };
                let status = if is_narrow { format!(" {symbol}") } else { format!(" {symbol} {status}") };
                let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
                let points = (lang.points(player.points), style);
                cells(
                    canvas,
                    row,
                    layout,
                    [(name, style), points, (rating, style), (status, theme.plain().fg(colour))],
                );
            },
        );
    }

    /// Explains an empty lobby, and gives the area below.
    fn draw_advice(cx: &Context, canvas: &mut Canvas, area: Rect) -> Rect {
        let lang = cx.lang;
        let theme = canvas.theme;
        let mut rest = canvas.paragraph(area, &lang.nobody_here(), theme.strong(theme.text), Align::Left);
        let advice = match network::own_address(cx) {
            None => lang.started_offline(),
            Some(address) => {
                canvas.line(rest, 0, &lang.your_address(address), theme.strong(theme.accent), Align::Left);
                rest = rows(rest, 1).1;
                let unplugged = cx.node_state.addresses.iter().all(|address| address.ip().is_loopback());
                let cause = match cx.node.room() {
                    _ if cx.node_state.peers > 0 => Some(lang.cause_not_signed_in()),
                    Some(_) if cx.organises_class() => None,
                    Some(_) if cx.view().membership().is_some() => Some(lang.cause_new_code()),
                    // Whoever has come and gone had the same secret.
                    Some(_) => cx.view().lobby().is_empty().then(|| lang.cause_wrong_secret()),
                    None => unplugged.then(|| lang.cause_no_network()),
                };
                Vec::from_iter(cause.into_iter().chain([lang.likely_causes()])).join("\n")
            }
        };
        rest = rows(canvas.paragraph(rows(rest, 1).1, &advice, theme.faint(), Align::Left), 1).1;
        let buttons = [
            (!cx.node_state.offline).then(|| ('d', lang.join_by_address())),
            Some(('v', lang.play_the_computer())),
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

    fn act_on_row(&mut self, cx: &mut Context, act: Act) {
        let count = cx.view_of::<Lobby>().map_or(0, |view| view.rows.len());
        let is_opened = self.players.opened(act, count).is_some();
        let Some(Row { player, is_muted, approach, .. }) = self.row(cx) else { return };
        let id = *self.selected.insert(player.id);
        match (act, approach) {
            (Act::Key('m'), _) => {
                cx.act(if is_muted { frame::Action::Unmute(id) } else { frame::Action::Mute(id) })
            }
            (Act::Key('i'), _) => cx.go(Place::Player(id)),
            _ if !is_opened => {}
            (_, Approach::Challenge) => cx.open(challenge::form(cx, player)),
            (_, Approach::Watch) => cx.go(Place::Watch(id)),
            (_, Approach::SeePage) => cx.go(Place::Player(id)),
        }
    }
}

impl Screen for LobbyScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Lobby)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.lobby()
    }

    fn is_typing(&self, _: &Context) -> bool {
        self.chat.is_open()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        if self.chat.is_open() {
            return ChatBox::keys(lang);
        }
        let mut keys = Vec::new();
        if !cx.view().invites().is_empty() {
            keys.extend([key('y', lang.accept()), key('n', lang.decline())]);
        }
        let row = self.row(cx).filter(|_| !self.in_menu);
        let enter = match row.map(|row| row.approach) {
            Some(Approach::Challenge) => lang.challenge(),
            Some(Approach::Watch) => lang.watch(),
            Some(Approach::SeePage) => lang.their_page(),
            None => lang.open(),
        };
        keys.extend([bind(Act::Down, lang.choose()), bind(Act::Enter, enter)]);
        let back = if is_waiting(cx) { lang.withdraw() } else { lang.sign_out() };
        keys.push(bind(Act::Back, back));
        if let Some(Row { player, is_muted, .. }) = row {
            let page = key('i', lang.their_page());
            keys.extend([
                // Enter does the same for a player who has left.
                if player.status == Status::Offline { page.quiet() } else { page },
                key('m', if is_muted { lang.unmute() } else { lang.mute() }),
            ]);
        }
        keys.push(bind(Act::Tab, lang.menu()));
        let panels = cx.view_of::<Lobby>().map(|view| [party_panel(cx, &view), tournament_panel(cx, &view)]);
        keys.extend(panels.into_iter().flatten().flatten().map(|panel| key(panel.key, panel.action).quiet()));
        keys.extend([key('c', lang.chat()).quiet(), key('v', lang.play_the_computer()).quiet()]);
        keys.extend(item_keys(&items(cx)));
        keys
    }

    fn subject(&self, cx: &Context, act: Act) -> String {
        let subject = match act {
            Act::Key('y' | 'n') => cx.view().invites().first().map(|open| open.invite.id.to_string()),
            Act::Key('x') => cx.view().tournament_step().map(|step| step.id().to_string()),
            Act::Key('e') => offered_party(cx).map(|id| id.to_string()),
            Act::Key('m') | Act::Enter if !self.chat.is_open() => {
                self.row(cx).map(|it| it.player.id.to_string())
            }
            _ => None,
        };
        subject.unwrap_or_default()
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_lobby()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(view) = cx.view_of::<Lobby>() else { return };
        let area = centred(area, 124, area.height);
        let (mut left, right) = columns(area, (area.width * 13 / 20).min(72), 0);
        let panels = [
            class_panel(cx, &view),
            coming_back_panel(cx),
            party_panel(cx, &view),
            tournament_panel(cx, &view),
        ];
        for Panel { title, line, key, action } in panels.into_iter().flatten() {
            let (top, rest) = rows(left, 4);
            left = rest;
            let inner = canvas.panel(top, &title, Focus::On);
            canvas.line(inner, 0, &line, canvas.theme.strong(canvas.theme.text), Align::Left);
            canvas.button(
                Position::new(inner.x, inner.y + 1),
                &key.to_string(),
                &action,
                Focus::Off,
                Act::Key(key),
            );
        }
        self.draw_players(cx, canvas, left, &view);
        let items = items(cx);
        let (menu, chat) = rows(right, items.len() as u16 + 2);
        let inner = canvas.panel(chat, &cx.lang.chat(), Focus::when(self.chat.is_open()));
        self.chat.draw(cx, canvas, inner, &view.chat, Act::Key('c'));
        let inner = canvas.panel(menu, &cx.lang.menu(), Focus::when(self.in_menu));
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
            _ if self.chat.act(cx, act, |text| Action::Say(text).into()) => {}
            Act::Key('c') => self.chat.open(cx),
            Act::Key('x') => {
                if let Some(step) = cx.view().tournament_step() {
                    cx.act(Action::TakeStep(step.id()));
                }
            }
            Act::Key('e') => {
                offered_party(cx).into_iter().for_each(|id| cx.act(frame::Action::JoinParty(id)))
            }
            Act::Key('m' | 'i') => self.act_on_row(cx, act),
            Act::Key('y') => cx.answer_banner(true),
            Act::Key('n') => cx.answer_banner(false),
            Act::Key('v') => cx.go(Place::Offline(Game::TicTacToe)),
            Act::Back if is_waiting(cx) => cx.act(frame::Action::Withdraw),
            Act::Back => cx.act(frame::Action::SignOut),
            Act::Tab | Act::BackTab => self.in_menu = !self.in_menu,
            Act::Left | Act::Right => self.in_menu = act == Act::Right,
            Act::Key(_) => act_on_items(cx, &items(cx), &mut self.menu, act),
            _ if (self.in_menu || cx.view().lobby().is_empty()) && !matches!(act, Act::Pick(_)) => {
                self.in_menu = true;
                act_on_items(cx, &items(cx), &mut self.menu, act);
            }
            _ => {
                self.in_menu = false;
                self.act_on_row(cx, act);
            }
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if let Some(view) = cx.view_of::<Lobby>().filter(|_| layer == Layer::Top) {
            self.players.at =
                view.rows.iter().position(|row| Some(row.player.id) == self.selected).unwrap_or(0);
            self.chat.follow(&view.chat);
        }
    }
}
