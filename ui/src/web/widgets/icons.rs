//! Icons, as strokes on a grid of 24. They only ever stand beside words, or in a named control.

use maud::{Markup, html};

#[derive(Clone, Copy)]
pub(in crate::web) enum Icon {
    People,
    Computer,
    ArrowLeft,
    Undo,
    Bulb,
    Trophy,
    Podium,
    First,
    Previous,
    Play,
    Pause,
    Next,
    Last,
    Signal,
    Close,
    Send,
    Flag,
    Erase,
    Eye,
    Cap,
    Download,
    Sound,
    Party,
}

const STROKES: &[(Icon, &str)] = &[
    (
        Icon::People,
        "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M2.5 20a6.5 6 0 0 1 13 0\
         M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.5q3.5 1.5 3.5 5.5",
    ),
    (
        Icon::Computer,
        "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2",
    ),
    (Icon::ArrowLeft, "M19 12H5M11 6l-6 6 6 6"),
    (Icon::Undo, "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5"),
    (Icon::Bulb, "M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4"),
    (Icon::Trophy, "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.7 5.5M17 6h3.5q0 5-3.7 5.5M12 15v5M8 20h8"),
    (Icon::Podium, "M3 20v-8h6V5h6v10h6v5zM9 12v8M15 15v5"),
    (Icon::Cap, "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5M22 9v6"),
    (Icon::Download, "M12 4v11M7 11l5 5 5-5M5 20h14"),
    (Icon::Sound, "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12"),
    (Icon::Party, "M4 20L9 7l8 8zM13 7l1-4M17 11l4-1M16 8l4-4"),
    (Icon::First, "M6 6v12M18 6l-6 6 6 6"),
    (Icon::Previous, "M15 6l-6 6 6 6"),
    (Icon::Play, "M8 5v14l11-7z"),
    (Icon::Pause, "M8 5v14M16 5v14"),
    (Icon::Next, "M9 6l6 6-6 6"),
    (Icon::Last, "M18 6v12M6 6l6 6-6 6"),
    (Icon::Signal, "M6 18v-3M12 18v-7M18 18V6"),
    (Icon::Close, "M6 6l12 12M18 6L6 18"),
    (Icon::Send, "M12 19V5M6 11l6-6 6 6"),
    (Icon::Flag, "M6 21V4h12l-3 4.5 3 4.5H6"),
    (Icon::Erase, "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5"),
    (Icon::Eye, "M2 12q10-13 20 0-10 13-20 0M14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0"),
];

/// Every icon, once for the document.
pub(in crate::web) fn sprite() -> Markup {
    html! {
        svg hidden {
            @for (icon, strokes) in STROKES {
                symbol id={ "i" (*icon as u8) } viewBox="0 0 24 24" { path d=(strokes) {} }
            }
        }
    }
}

pub(in crate::web) fn icon(icon: Icon) -> Markup {
    html! { svg .icon aria-hidden="true" { use href={ "#i" (icon as u8) } {} } }
}

pub(in crate::web) fn logo() -> Markup {
    html! { span .logo aria-hidden="true" { i .x {} i .o {} i .o {} i .x {} } }
}
