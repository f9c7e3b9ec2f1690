//! Taking a class back, with its recovery code.

use maud::{Markup, html};
use parlor_protocol::RecoveryCode;
use parlor_protocol::replica::ClassAct;

use crate::failure::Failure;
use crate::web::context::{Act, Context};

/// There is none where the network could read the code.
pub(super) fn card(cx: &Context, seats: usize) -> Markup {
    let lang = cx.lang;
    html! {
        @if cx.ticket.is_private {
            details #recovery .card {
                summary { (lang.take_class_back()) }
                p { (lang.about_recovery(seats)) " " (lang.recovery_trusts_host()) }
                form .stack data-do="recover" {
                    label for="code" { (lang.recovery_code()) }
                    input #code type="text" name="code" maxlength="100" required autocomplete="off"
                        autocapitalize="characters" spellcheck="false";
                    button .danger { (lang.take_back()) }
                }
            }
        }
    }
}

pub(super) fn act(cx: &Context, act: &Act) -> Result<Option<ClassAct>, Failure> {
    if act.verb() != "recover" || !cx.ticket.is_private {
        return Ok(None);
    }
    Ok(Some(ClassAct::Recover(RecoveryCode::read(act.field("code"))?)))
}
