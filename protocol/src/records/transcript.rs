//! A match as it grows, one signed step at a time.

use super::{Invalid, MatchId, Signed, Step, Steps, Terms, Verified};
use crate::SecretKey;
use crate::games::{Action, Illegal, Position, Side};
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
        &self.steps[..self.position.steps()]
    }

    /// The position that they lead to.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side that makes the next step.
    pub fn turn(&self) -> Side {
        self.position.rules().next_side()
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

    pub(crate) fn make(&mut self, key: &SecretKey, bytes: Vec<u8>) -> Result<(), Illegal> {
        let step = Step { side: self.turn(), bytes };
        assert_eq!(self.terms.side(step.side).player, key.player());
        self.position.apply(step.side, &step.bytes)?;
        self.chain = self.terms.link(&self.chain, &step);
        self.steps.push(Signed { step, signature: key.sign(Domain::Step, &self.chain) });
        Ok(())
    }

    /// Adds a step that was signed elsewhere, or changes nothing.
    pub fn accept(&mut self, signed: Signed) -> Result<(), Invalid> {
        let Signed { step, signature } = &signed;
        let chain = self.terms.link(&self.chain, step);
        if !self.terms.side(step.side).player.signed(Domain::Step, &chain, signature) {
            return Err(Invalid::Signature);
        }
        self.position.apply(step.side, &step.bytes).map_err(|_| Invalid::Rules)?;
        self.chain = chain;
        self.steps.push(signed);
        Ok(())
    }

    /// The last step, if that side made it.
    pub(crate) fn last_by(&self, side: Side) -> Option<&Signed> {
        self.steps.last().filter(|last| last.step.side == side)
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
        let last = self.steps.last()?;
        let before = self.steps.iter().rfind(|signed| signed.step.side != last.step.side)?;
        let countersigns = self.terms.side(before.step.side).player == key.player();
        let body = Steps {
            terms: self.terms.clone(),
            steps: self.steps.iter().map(|signed| signed.step.clone()).collect(),
            last: last.signature,
            before: (!countersigns).then_some(before.signature),
        };
        Verified::seal(&body, key).ok()
    }
}
