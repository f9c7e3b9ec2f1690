//! The board of parties, their reports, and practising what was missed.

use super::Lang;

messages! {}

impl Lang {
    pub(super) fn party_report_question(
        self,
        question: &parlor_node::app::party_report::Question,
    ) -> (String, String) {
        match *question {}
    }
}

impl Lang {
    pub(super) fn revision_question(
        self,
        question: &parlor_node::app::revision::Question,
    ) -> (String, String) {
        match *question {}
    }
}
