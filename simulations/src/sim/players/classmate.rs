//! What a player does in a private room: roaming, and in a class asking for a seat or running it.

use parlor_protocol::engine::Command;
use parlor_protocol::games::Game;
use parlor_protocol::records::{ClassRules, Roaming};
use parlor_protocol::replica::{ClassAct, ClassStatus, WhichSeat};
use parlor_protocol::{PlayerId, RealName};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::hands::Hands;
use crate::sim::place::{CHARTER, Place, charter, recovery_code};

/// So few that students share them.
const NAMES: [&str; 6] = ["Trần Thị Hòa", "TRẦN THỊ HOÀ", "Lê Văn An", "Phạm Minh", "Đỗ Chi", "=1+1"];

fn any_name(hands: &mut Hands) -> Option<RealName> {
    RealName::new(NAMES.choose(hands.random)?).ok()
}

pub(super) fn whim(hands: &mut Hands) -> Option<Command> {
    let (room, me, replica) = (hands.place.room_id()?, hands.key.player(), hands.engine.replica());
    if hands.chance(0.02) {
        let lock = hands.chance(0.8).then(|| hands.random.random::<[u8; 8]>().to_vec().into());
        let copy = Roaming { player: me, at: hands.wall, room, version: hands.wall.into(), lock };
        return Some(Command::Publish(vec![copy.sign(hands.key).ok()?]));
    }
    let act = match replica.standing(me) {
        _ if hands.place != Place::Class => return None,
        None if CHARTER.claim().signers() == [me] || hands.chance(0.1) => {
            return Some(Command::Publish(vec![CHARTER.clone()]));
        }
        _ if hands.chance(0.01) => return Some(Command::Publish(vec![charter(hands.key, 0)])),
        Some(ClassStatus::Organiser) => ruling(hands)?,
        Some(ClassStatus::Unseated | ClassStatus::Asking) if hands.chance(0.02) => {
            ClassAct::Recover(recovery_code())
        }
        Some(ClassStatus::Unseated | ClassStatus::Replaced) if hands.chance(0.5) => {
            ClassAct::Ask(any_name(hands)?)
        }
        _ if hands.chance(0.02) => ruling(hands)?,
        _ => return None,
    };
    Some(Command::Class(hands.key.clone(), act))
}

/// Something that only the organiser may do. One who hasn't heard of their successor goes on doing it.
fn ruling(hands: &mut Hands) -> Option<ClassAct> {
    let replica = hands.engine.replica();
    let (class, applicants) = (replica.class()?, replica.applicants());
    let seated = |hands: &mut Hands| -> Option<PlayerId> { Some(class.seats.choose(hands.random)?.holder()) };
    Some(match hands.random.random_range(0..100) {
        0..50 => ClassAct::AdmitAll(applicants.iter().map(|applicant| applicant.player).collect()),
        50..70 => {
            let applicant = applicants.choose(hands.random)?;
            let seat = *[WhichSeat::Named, WhichSeat::Own].choose(hands.random)?;
            ClassAct::Admit(applicant.player, applicant.name.clone(), seat)
        }
        70..73 => ClassAct::Rename(seated(hands)?, any_name(hands)?),
        73..75 => ClassAct::Remove(seated(hands)?),
        75..80 => ClassAct::Restore(class.removed().choose(hands.random)?.0),
        80..83 => ClassAct::Silence(seated(hands)?, hands.chance(0.5)),
        83..85 => ClassAct::Chat(hands.chance(0.7)),
        85..93 => {
            ClassAct::Void(vec![replica.history(seated(hands)?).choose(hands.random)?.id], hands.chance(0.7))
        }
        93..96 => {
            // An entrant's seat goes to another account, which is a merge if that one has a seat too.
            let bracket = replica.bracket(replica.tournaments(None).first()?.id())?;
            let seat = class.seat(bracket.entrants.choose(hands.random)?.player)?;
            let to = applicants.choose(hands.random).map(|it| it.player).or_else(|| seated(hands))?;
            ClassAct::Admit(to, seat.name().clone(), WhichSeat::HeldBy(seat.holder()))
        }
        96 => ClassAct::Unmerge(class.merged().next()?.0.id()),
        _ => {
            let barred = Game::ALL.iter().filter(|_| hands.chance(0.1)).map(|game| game.name().to_owned());
            let barred = barred.collect();
            ClassAct::Rules(ClassRules {
                paused: hands.chance(0.6),
                barred,
                open_events: true,
                activity: None,
            })
        }
    })
}

/// The organiser ends a pause before long, and at once when the run winds down.
pub(super) fn resume(hands: &mut Hands) -> Option<Command> {
    let class = hands.engine.replica().class()?;
    let is_due =
        class.organiser == hands.key.player() && class.rules.paused && (hands.calm || hands.chance(0.1));
    let rules = ClassRules { paused: false, ..class.rules.clone() };
    is_due.then(|| Command::Class(hands.key.clone(), ClassAct::Rules(rules)))
}
