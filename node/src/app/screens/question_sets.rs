//! This machine's sets of questions, and bringing in more.

use serde::{Deserialize, Serialize};

use crate::app::context::{Context, Effect};
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::place::Place;
use crate::questions::{self, Listing, Set, SetId, set_name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes what the client has read from a file, or its words for why it couldn't.
    #[serde(skip)]
    Read(Result<Import, String>),
    /// Starts an empty set of that name.
    New(String),
    Starter {
        is_vietnamese: bool,
    },
}

/// What a file or a paste holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub sets: Vec<Set>,
    /// The names of the sheets that hold something else.
    pub skipped: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Default)]
pub struct QuestionSets {
    listing: Listing,
}

/// Keeps sets, and takes the windows at `from` to the set's page, or to the list if there are several.
pub(super) fn take(cx: &mut Context, from: Place, form: Form, Import { sets, skipped }: Import) {
    let added = questions::add(cx.node.folder(), sets).map_err(Notice::Failed);
    let Some(ids): Option<Vec<SetId>> = cx.read(form, added.and_then(|ids| ids.ok_or(Notice::SetsAreFull)))
    else {
        return;
    };
    cx.sets_have_changed = true;
    if !skipped.is_empty() {
        cx.warn(Notice::SheetsSkipped(skipped));
    } else if ids.len() > 1 {
        cx.say(Notice::SetsRead(ids.len()));
    }
    let to = if let [id] = ids[..] { Place::QuestionSet(id) } else { Place::QuestionSets };
    cx.effects.push_back(Effect::Open { from: Some(from), to });
}

impl Model for QuestionSets {
    type Action = Action;
    type Question = Question;
    type View<'a> = &'a Listing;

    fn view<'a>(&'a self, _: &'a Context) -> &'a Listing {
        &self.listing
    }

    fn allows(&self, _: &Context, action: &Action) -> bool {
        !matches!(action, Action::New(name) if set_name(name).is_empty())
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let only = |set| Ok(Import { sets: vec![set], skipped: Vec::new() });
        let read = match action {
            Action::Read(read) => read,
            Action::New(name) => only(Set { name, entries: Vec::new() }),
            Action::Starter { is_vietnamese } => only(questions::starter(is_vietnamese)),
        };
        if let Some(import) = cx.read(Form::Sets, read.map_err(Notice::BadList)) {
            take(cx, Place::QuestionSets, Form::Sets, import);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.listing = cx.check(questions::list(cx.node.folder())).unwrap_or_default();
    }

    fn update(&mut self, cx: &mut Context) {
        // Another window may have renamed, changed or deleted a set.
        if std::mem::take(&mut cx.sets_have_changed) {
            self.enter(cx);
        }
    }
}
