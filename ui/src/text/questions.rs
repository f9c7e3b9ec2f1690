//! Reading, keeping and mending sets of questions.

use super::Lang;

messages! {}

impl Lang {
    pub(super) fn question_sets_question(
        self,
        question: &parlor_node::app::question_sets::Question,
    ) -> (String, String) {
        match *question {}
    }
}

impl Lang {
    pub(super) fn question_set_question(
        self,
        question: &parlor_node::app::question_set::Question,
    ) -> (String, String) {
        match *question {}
    }
}
