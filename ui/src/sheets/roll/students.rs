//! Goes down the list, and tells students' rows from titles, totals and signatures.

use parlor_protocol::{RealName, RealNameError};

use super::lines::Line;
use super::name::{is_serial, looks_like_name, read_name};
use super::words::{is_remark, is_signature, name_role};

/// Each student's row number, with the name or what is wrong with it.
pub(super) fn students(
    body: &[Line],
    columns: &[usize],
    has_header: bool,
) -> Vec<(usize, Result<RealName, RealNameError>)> {
    let is_numbered_list = body.iter().filter(|line| line.is_numbered()).count() * 2 > body.len();
    let is_wide = body.iter().filter(|line| line.filled().count() > 1).count() * 2 > body.len();
    let mut students = Vec::new();
    let mut awaits_signer = false;
    for line in body {
        let cells = Vec::from_iter(columns.iter().map(|column| line.cell(*column)));
        let written = || cells.iter().copied().filter(|cell| !cell.is_empty());
        let is_blank = written().next().is_none();
        let is_alone = line.filled().count() == 1;
        // Rows that are numbered ahead and left blank, and rows that number the columns.
        if line.filled().all(|cell| is_serial(cell.trim_start_matches('('))) {
            continue;
        }
        if !line.is_numbered() {
            let labels = || line.filled().take(1).chain(written());
            if !is_blank && written().all(|cell| name_role(cell).is_some()) {
                awaits_signer = false;
                continue;
            }
            if labels().any(is_signature) {
                awaits_signer = !students.is_empty() && !labels().any(has_value);
                continue;
            }
            // A group or a time may stand in front of a name, as in the answers to a form.
            let has_name = written().any(looks_like_name);
            let is_labelled = line
                .filled()
                .next()
                .is_some_and(|first| first.ends_with(':') || (!has_name && is_remark(first)));
            if is_labelled
                || written().any(is_remark)
                || (is_blank && (is_numbered_list || is_alone || students.is_empty()))
            {
                continue;
            }
            let is_title = students.is_empty() && !has_header && is_alone && (is_numbered_list || is_wide);
            if is_title || std::mem::take(&mut awaits_signer) {
                continue;
            }
        } else if is_alone && is_blank {
            continue;
        }
        awaits_signer = false;
        students.push((line.number, read_name(&cells)));
    }
    students
}

/// Whether a label has its value with it, as in "Teacher: Ms Lan".
fn has_value(label: &str) -> bool {
    label.split_once(':').is_some_and(|(_, value)| !value.is_empty())
}
