//! Parties, as they are led and played.

use super::Lang;

messages! {}

impl Lang {
    pub(super) fn parties_question(self, question: &parlor_node::app::parties::Question) -> (String, String) {
        match *question {}
    }
}

impl Lang {
    pub(super) fn party_question(self, question: &parlor_node::app::party::Question) -> (String, String) {
        match *question {}
    }
}
