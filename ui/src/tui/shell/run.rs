//! The loop that joins the terminal, the node and the app. It draws only after a change.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, after, bounded, never, select_biased};
use parlor_node::app::{Place, Surroundings};
use parlor_node::{Config, Error, Node, RunningNode, guests, rooms};
use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::app::App;
use super::terminal::{self, Terminal};
use crate::failure::Failure;
use crate::settings::{MISTAKES_SHOWN, Settings, ThemeName};
use crate::signals::{Signals, Stop};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::draw::Depth;
use crate::web::Hosting;

/// Events taken in before the next frame, so that a flood of them can't freeze the screen.
const EVENTS_PER_FRAME: usize = 512;
/// No signal says that a job which runs in the background has been brought to the front.
const FOREGROUND_POLL: Duration = Duration::from_millis(100);

/// The screen that the program opens on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Home,
    Projector,
}

/// What comes after the screens.
pub(crate) enum Exit {
    Quit,
    /// The teacher's desk, in the language that was last chosen. It takes over the watch for signals.
    Teach(Lang, Signals),
}

struct Shell {
    app: App,
    config: Config,
    /// `None` only while it moves to another room.
    node: Option<RunningNode>,
    woken: Receiver<()>,
}

pub(crate) fn require_terminal(lang: Lang) -> Result<(), Failure> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Err(lang.no_terminal().into());
    }
    Ok(())
}

/// Failing to remember a room is no reason not to enter it.
fn remember_room(cx: &mut Context) {
    if let Err(error) = rooms::note_entry(cx.node.folder(), cx.node.room()) {
        cx.warn(error);
    }
}

fn start_node(config: &Config) -> Result<RunningNode, Error> {
    let node = Node::start(config.clone())?;
    // Hosting says so, if it is started.
    if let Err(error) = guests::hide_the_removed(&node) {
        tracing::warn!(%error, "can't read who has been removed");
    }
    Ok(node)
}

fn usual_theme() -> ThemeName {
    // A terminal that can't say answers at once. A shorter wait would let a slow link's answer in as keys.
    let is_light = match terminal_colorsaurus::theme_mode(QueryOptions::default()) {
        Ok(mode) => mode == ThemeMode::Light,
        Err(_) => std::env::var("COLORFGBG")
            .is_ok_and(|colours| colours.ends_with(";15") || colours.ends_with(";7")),
    };
    if is_light { ThemeName::Light } else { ThemeName::Dark }
}

pub(crate) fn run(lang: Lang, mut config: Config, hosting: Hosting, start: Start) -> Result<Exit, Failure> {
    let remembered = rooms::remembered(config.folder.path());
    let returns_to = remembered.as_ref().ok().and_then(|remembered| remembered.last.clone());
    let returns_to = returns_to.filter(|_| start == Start::Home && config.room.is_none());
    config.room = config.room.or(returns_to.clone());
    let node = start_node(&config)?;
    let (settings, mistakes) = Settings::load(config.folder.path());
    let (waker, woken) = bounded(1);
    let around = Surroundings::new(Arc::new(move || _ = waker.try_send(())));
    let mut cx = Context::new(lang, &node, &config, settings, around);
    cx.connect();
    cx.hosting = hosting;
    if let Some(room) = returns_to {
        cx.say(lang.back_in(lang.place_name(&room)));
    } else if start == Start::Home && config.room.is_some() {
        remember_room(&mut cx);
    }
    if let Err(error) = remembered {
        cx.warn(error);
    }
    let awaits_projector = start == Start::Projector && cx.is_outside();
    if awaits_projector {
        cx.say(lang.sign_in_for_projector());
    } else if start == Start::Projector {
        cx.go(Place::Projector);
    }
    if !mistakes.is_empty() {
        cx.warn(
            Vec::from_iter(mistakes.iter().take(MISTAKES_SHOWN).map(|mistake| mistake.describe(lang)))
                .join("\n"),
        );
    }
    let variable = |name: &str| std::env::var(name).ok();
    let mut app = App::new(cx, Depth::detect(variable, terminal::depth()), usual_theme());
    app.awaits_projector = awaits_projector;
    let mut shell = Shell { app, config, node: Some(node), woken };
    let signals = Signals::watch();
    let ended = shell.play(&signals.stops);
    shell.app.cx.app.show(&[]);
    shell.app.cx.host(None);
    let saved = shell.app.cx.session.take().map(|session| session.flush());
    let stopped = shell.node.map(|node| ended.as_ref().copied().unwrap_or(Stop::Suspend).apply(node));
    // The player may have changed it since the start.
    let lang = shell.app.cx.lang;
    // Each says what it couldn't save, so neither may hide the other.
    let mut failures = [saved, stopped].into_iter().flatten().filter_map(Result::err).map(Failure::from);
    if let Some(first) = failures.next() {
        failures.for_each(|failure| failure.report(lang));
        return Err(first.worded(lang));
    }
    let exit = if shell.app.wishes.teach { Exit::Teach(lang, signals) } else { Exit::Quit };
    ended.map(|_| exit).map_err(|failure| failure.worded(lang))
}

impl Shell {
    fn play(&mut self, signals: &Receiver<Stop>) -> Result<Stop, Failure> {
        let mut terminal = Terminal::open().map_err(|error| self.app.cx.lang.unexpected(error))?;
        let input = terminal.input.clone();
        let notices = terminal.notices.clone();
        loop {
            self.app.cx.now = Instant::now();
            self.app.update();
            self.grant_wishes(&mut terminal)?;
            if self.app.wishes.quit {
                return Ok(Stop::Quit);
            }
            // The terminal fails when its window has been closed.
            let Ok(redraw_in) = self.draw(&mut terminal) else {
                return Ok(signals.try_recv().unwrap_or(Stop::Quit));
            };
            let events = self.app.cx.events.clone();
            let mut keys = None;
            let mut news = None;
            select_biased! {
                recv(signals) -> stop => return Ok(stop.unwrap_or(Stop::Suspend)),
                recv(notices) -> notice => match notice {
                    Ok(notice) => terminal.heed(notice),
                    Err(_) => return Ok(Stop::Quit),
                },
                recv(input) -> batch => match batch {
                    Ok(batch) => keys = Some(batch),
                    Err(_) => return Ok(Stop::Quit),
                },
                recv(events) -> event => news = Some(event.map_err(|_| Error::Stopped)?),
                recv(self.woken) -> _ => {}
                recv(redraw_in.map_or_else(never, after)) -> _ => {}
            }
            self.app.cx.now = Instant::now();
            // All waiting keys come before the next frame, so none queues behind an animation.
            for (batch, at) in keys.into_iter().chain(input.try_iter().take(EVENTS_PER_FRAME)) {
                self.app.input(batch, at);
            }
            for event in news.into_iter().chain(events.try_iter().take(EVENTS_PER_FRAME)) {
                self.app.hear(event);
            }
        }
    }

    /// Draws a frame, unless the shell has the terminal, and gives the time until the next.
    fn draw(&mut self, terminal: &mut Terminal) -> io::Result<Option<Duration>> {
        let Some(mut frame) = terminal.new_frame()? else { return Ok(Some(FOREGROUND_POLL)) };
        let drawn = self.app.draw(&mut frame);
        terminal.show(frame, drawn.cursor)?;
        Ok(drawn.redraw_in)
    }

    fn grant_wishes(&mut self, terminal: &mut Terminal) -> Result<(), Failure> {
        let cx = &mut self.app.cx;
        terminal.capture_mouse(cx.settings.mouse);
        if std::mem::take(&mut self.app.wishes.bell) {
            terminal.ring();
        }
        if let Some(room) = self.app.wishes.room.take() {
            let was_hosting = cx.door.is_some();
            cx.host(None);
            // The old node must let go of the port first.
            let stopped = self.node.take().map_or(Ok(()), RunningNode::stop);
            let forgotten = std::mem::take(&mut self.app.wishes.forget);
            let forgetting = (!forgotten.is_empty()).then(|| rooms::forget(&self.config.folder, &forgotten));
            self.config.room = room;
            let node = self.node.insert(start_node(&self.config)?);
            cx.move_to(node, &self.config);
            remember_room(cx);
            if let Err(error) = stopped {
                cx.warn(error);
            }
            match forgetting {
                Some(Ok(())) => cx.say(cx.lang.rooms_sealed(forgotten.len())),
                Some(Err(error)) => cx.warn(error),
                None => {}
            }
            if was_hosting {
                cx.say(cx.lang.hosting_ended_with_room());
            }
            self.app.update();
        }
        Ok(())
    }
}
