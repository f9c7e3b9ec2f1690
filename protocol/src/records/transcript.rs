//! A match as it grows, one signed step at a time.

use serde_bytes::ByteBuf;

use super::matches::{Steps, link};
use super::{Invalid, MatchId, Signed, Terms, Verified};
use crate::SecretKey;
use crate::games::{Action, Illegal, Pace, Position, Side};
use crate::identity::Domain;

/// The terms of a match, and its steps so far. Every step in it is legal and signed.
#[derive(Clone, Debug)]
pub struct Transcript {
    terms: Terms,
    id: MatchId,
    steps: Vec<Signed>,
    chain: [u8; 32],
    position: Position,
}

impl Transcript {
    /// A match before its first step.
    pub fn new(terms: Terms) -> Transcript {
        let chain = terms.hash();
        Transcript { id: terms.id(), position: terms.setup.start(&chain), terms, steps: Vec::new(), chain }
    }

    /// The match's terms.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The match's id.
    pub fn id(&self) -> MatchId {
        self.id
    }

    /// The steps so far.
    pub fn steps(&self) -> &[Signed] {
        &self.steps
    }

    /// The steps that an onlooker may see: where both act at once, those of whole rounds.
    pub(crate) fn public_steps(&self) -> &[Signed] {
        match self.position.rules().pace() {
            Pace::Turns(_) => &self.steps,
            Pace::Rounds { .. } => &self.steps[..self.steps.len() / 2 * 2],
        }
    }

    /// The position that they lead to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side that makes the next step.
    pub fn turn(&self) -> Side {
        Side::after(self.steps.len())
    }

    /// Whether the game is played out.
    pub fn is_over(&self) -> bool {
        self.position.rules().played_out().is_some()
    }

    /// Makes and signs the next step.
    ///
    /// # Panics
    ///
    /// If it isn't the turn of the key's owner.
    pub fn act(&mut self, key: &SecretKey, action: &Action) -> Result<(), Illegal> {
        self.make(key, self.position.rules().step_for(action)?)
    }

    pub(crate) fn make(&mut self, key: &SecretKey, step: Vec<u8>) -> Result<(), Illegal> {
        assert_eq!(self.terms.side(self.turn()).player, key.player());
        self.position.rules_mut().apply(&step)?;
        self.chain = link(&self.chain, &step);
        let signature = key.sign(Domain::Step, &self.chain);
        self.steps.push(Signed { step, signature });
        Ok(())
    }

    /// Adds a step that was signed elsewhere, or changes nothing.
    pub fn accept(&mut self, signed: Signed) -> Result<(), Invalid> {
        let chain = link(&self.chain, &signed.step);
        let maker = self.terms.side(self.turn()).player;
        if !maker.signed(Domain::Step, &chain, &signed.signature) {
            return Err(Invalid::Signature);
        }
        let applied = self.position.rules_mut().apply(&signed.step);
        applied.map_err(|_| Invalid::Rules)?;
        self.chain = chain;
        self.steps.push(signed);
        Ok(())
    }

    /// The match as it was after its first `count` steps.
    pub(crate) fn up_to(&self, count: usize) -> Transcript {
        let mut earlier = Transcript::new(self.terms.clone());
        for step in self.steps.iter().take(count) {
            earlier.accept(step.clone()).expect("every step is legal and signed");
        }
        earlier
    }

    /// The record of the match as it stands, or `None` before both players have made a step.
    ///
    /// If the last step is the opponent's, the key countersigns it, so that they can't later
    /// swap it for a better one.
    pub fn seal(&self, key: &SecretKey) -> Option<Verified> {
        let [.., before, last] = &self.steps[..] else {
            return None;
        };
        let waiting = self.turn();
        let countersigned = self.terms.side(waiting).player == key.player();
        let mut signatures = vec![last.signature; 2];
        signatures[waiting as usize] = match countersigned {
            true => key.sign(Domain::Countersign, &self.chain),
            false => before.signature,
        };
        let steps = self.steps.iter();
        let body = Steps {
            terms: self.terms.clone(),
            steps: steps.map(|signed| ByteBuf::from(&*signed.step)).collect(),
            countersigned,
        };
        Verified::assemble(&body, signatures).ok()
    }
}
