//! What a client is to the class.

use crate::PlayerId;
use crate::engine::event::Membership;
use crate::engine::net::Net;
use crate::records::ClassRules;
use crate::replica::ClassStatus;

/// `None` outside a class.
pub(super) fn membership(net: &Net, player: Option<PlayerId>) -> Option<Membership> {
    let replica = net.replica();
    let class = replica.class()?;
    let standing = player.and_then(|player| replica.standing(player));
    let name = player.and_then(|player| match standing? {
        ClassStatus::Seated => replica.label(player),
        ClassStatus::Asking => replica.name_asked(player).map(ToString::to_string),
        ClassStatus::Organiser | ClassStatus::Unseated | ClassStatus::Replaced | ClassStatus::Removed => None,
    });
    Some(Membership {
        standing,
        name,
        may_chat: player.is_some_and(|player| class.hears(player)),
        asking: if standing == Some(ClassStatus::Organiser) { replica.applicants().len() } else { 0 },
        utc_offset: class.utc_offset,
        title: class.title(),
        organiser: class.organiser,
        rules: ClassRules { paused: net.is_class_paused(), ..class.rules.clone() }.into(),
    })
}
