//! Any match or shared run of 2048, step by step.

use parlor_protocol::records::RecordId;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::client::Replay;

/// All but `Play` pause it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Plays, or pauses.
    Play,
    First,
    Previous,
    Next,
    Last,
    JumpBack,
    JumpOn,
    Seek(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

pub struct Replaying {
    record: RecordId,
    replay: Option<Replay>,
}

impl Replaying {
    pub(super) fn new(record: RecordId) -> Replaying {
        Replaying { record, replay: None }
    }
}

impl Model for Replaying {
    type Action = Action;
    type Question = Question;
    /// There is none if the replica has no such record.
    type View<'a> = Option<&'a Replay>;

    fn view<'a>(&'a self, _: &'a Context) -> Option<&'a Replay> {
        self.replay.as_ref()
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let Some(replay) = &mut self.replay else { return };
        let step = match action {
            Action::Play => return replay.play_or_pause(cx.now),
            Action::First => 0,
            Action::Previous => replay.at().saturating_sub(1),
            Action::Next => replay.at() + 1,
            Action::Last => replay.last(),
            Action::JumpBack => replay.at().saturating_sub(replay.jump()),
            Action::JumpOn => replay.at() + replay.jump(),
            Action::Seek(step) => step,
        };
        replay.seek(step);
    }

    /// It is read afresh, since a name in it may have gone.
    fn enter(&mut self, cx: &mut Context) {
        let (at, loaded) = (self.replay.as_ref().map_or(0, Replay::at), Replay::load(&cx.node, self.record));
        self.replay = cx.check(loaded).flatten();
        self.act(cx, Action::Seek(at));
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(replay) = &mut self.replay else { return };
        replay.tick(cx.now);
        if let Some(at) = replay.next_at() {
            cx.wake_at(at);
        }
    }
}
