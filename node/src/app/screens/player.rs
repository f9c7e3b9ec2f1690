//! A player's page: totals, ratings, head to head, lessons, parties, and games to replay.

use parlor_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use super::lobby::Approach;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::reading::Reading;
use crate::classes::{PastParty, Progress};
use crate::client::Career;

const MATCHES_AT_A_TIME: usize = 10;
const MATCHES_AT_MOST: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Shows the matches with a bot in them, or those without.
    Bots(bool),
    /// Raises [`View::listed`].
    More,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    pub career: &'a Career,
    /// For the organiser and for the student, once their class has had a lesson.
    pub progress: Option<&'a Progress>,
    /// For the organiser and for the player, the latest first.
    pub parties: &'a [PastParty],
    /// `None` on one's own page.
    pub approach: Option<Approach>,
    pub is_muted: bool,
    /// How many of the latest matches to list, for a client that can't scroll through them all.
    pub listed: usize,
    pub has_more: bool,
}

pub struct Player {
    player: PlayerId,
    /// `None` goes by what the player is.
    bots: Option<bool>,
    listed: usize,
    past: Reading<(Career, Option<Progress>, Vec<PastParty>)>,
}

impl Player {
    pub(super) fn new(player: PlayerId) -> Player {
        Player { player, bots: None, listed: MATCHES_AT_A_TIME, past: Reading::default() }
    }
}

impl Model for Player {
    type Action = Action;
    type Question = Question;
    /// There is none until it has been read.
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let (career, progress, parties) = self.past.get()?;
        Some(View {
            career,
            progress: progress.as_ref(),
            parties,
            approach: (cx.view().me() != Some(self.player)).then(|| Approach::to(cx, self.player)),
            is_muted: cx.is_muted(self.player),
            listed: self.listed,
            has_more: self.listed < career.matches.len().min(MATCHES_AT_MOST),
        })
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        self.view(cx).is_some_and(|view| match action {
            Action::Bots(bots) => *bots != view.career.bots,
            Action::More => view.has_more,
        })
    }

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {
            Action::Bots(bots) => *self = Player { bots: Some(bots), ..Player::new(self.player) },
            Action::More => self.listed += MATCHES_AT_A_TIME,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let (player, bots) = (self.player, self.bots);
        self.past.renew(cx, |cx| {
            let (calendar, viewer) = (cx.calendar(), cx.view().me());
            move |node| {
                let career = Career::read(node, &calendar, player, viewer, bots)?;
                Ok((career, Progress::read(node, player, viewer)?, PastParty::read(node, player, viewer)?))
            }
        });
    }

    fn leave(&mut self, _: &mut Context) {
        self.past = Reading::default();
    }
}
