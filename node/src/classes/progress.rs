//! One student's row of the gradebook, lesson by lesson, for their page.

use jiff::Zoned;
use parlor_protocol::PlayerId;
use parlor_protocol::games::Points;

use super::gradebook::{Earned, Gradebook};
use crate::{Error, Node};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The latest first. There is at least one.
    pub lessons: Vec<LessonProgress>,
    /// How many of them the student came to.
    pub attended: usize,
    /// What they played while no lesson was open.
    pub outside: Earned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonProgress {
    pub began: Zoned,
    pub is_present: bool,
    pub earned: Earned,
    /// Their points from this lesson and those before it.
    pub points_so_far: Points,
}

/// Whether a viewer is shown what is private to a player: they are that player, or the organiser.
pub(super) fn is_shown_to(node: &Node, player: PlayerId, viewer: Option<PlayerId>) -> Result<bool, Error> {
    let organiser = node.query(|replica| replica.class().map(|class| class.organiser))?;
    Ok(viewer.is_some_and(|viewer| viewer == player || Some(viewer) == organiser))
}

impl Progress {
    /// Reads a student's, and blocks meanwhile. Only they and the organiser are shown it, and only once
    /// the class has had a lesson.
    pub fn read(node: &Node, student: PlayerId, viewer: Option<PlayerId>) -> Result<Option<Progress>, Error> {
        if !is_shown_to(node, student, viewer)? {
            return Ok(None);
        }
        Ok(Gradebook::read_lessons(node)?.and_then(|gradebook| Progress::of(&gradebook, student)))
    }

    pub(super) fn of(gradebook: &Gradebook, student: PlayerId) -> Option<Progress> {
        let grades = gradebook.students.iter().find(|grades| grades.holder == student)?;
        let (mut lessons, mut so_far) = (Vec::new(), Earned::default());
        for (began, lesson) in gradebook.lessons.iter().zip(&grades.lessons) {
            so_far = so_far.plus(lesson.earned);
            lessons.push(LessonProgress {
                began: began.clone(),
                is_present: lesson.is_present,
                earned: lesson.earned,
                points_so_far: so_far.points,
            });
        }
        lessons.reverse();
        (!lessons.is_empty()).then(|| Progress {
            lessons,
            attended: grades.attended(),
            outside: grades.outside,
        })
    }
}
