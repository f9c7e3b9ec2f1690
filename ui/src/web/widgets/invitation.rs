//! How to join this host: its QR code, and its address.

use std::fmt::Write;

use maud::{Markup, html};

use crate::qr::Qr;
use crate::text::Lang;
use parlor_node::hosting::Door;

pub(super) fn picture(lang: Lang, qr: &Qr) -> Markup {
    let mut strokes = String::new();
    for y in 0..qr.side() {
        let row = Vec::from_iter((0..qr.side()).map(|x| qr.is_dark(x, y)));
        _ = write!(strokes, "M0 {y}.5");
        for run in row.chunk_by(PartialEq::eq) {
            _ = if run[0] { write!(strokes, "h{}", run.len()) } else { write!(strokes, "m{} 0", run.len()) };
        }
    }
    html! {
        svg .qr role="img" aria-label=(lang.qr_code()) viewBox={ "0 0 " (qr.side()) " " (qr.side()) } {
            path d=(strokes) {}
        }
    }
}

pub(in crate::web) fn invitation(lang: Lang, door: &Door) -> Markup {
    html! {
        .invitation {
            @if door.awaits_lesson() {
                p { (lang.lesson_not_started()) }
            } @else if door.is_closed() && door.class_in_lesson().is_none() {
                p { (lang.door_is_closed()) }
            } @else {
                @if let Some(qr) = Qr::of(&door.address()) { (picture(lang, &qr)) }
                p .hint { (lang.scan_or_open()) }
                p .address { (door.origin()) }
                @if let Some(code) = door.spaced_code() {
                    p .address { span .hint { (lang.join_code()) ": " } (code) }
                }
            }
        }
    }
}
