//! Measures an .xls before calamine opens it. Many cells can point at one long string or formula,
//! and calamine makes a copy for each.

use std::collections::VecDeque;

use crate::sheets::SheetError;
use crate::sheets::limits::{Budget, MAX_SHEETS, at_most};

const FORMULA: usize = 0x06;
const END: usize = 0x0a;
const PASSWORD: usize = 0x2f;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const STRINGS: usize = 0xfc;
const STRING_CELL: usize = 0xfd;
const ARRAY_FORMULA: usize = 0x221;
const SHARED_FORMULA: usize = 0x4bc;
const BEGIN: usize = 0x809;

pub(super) fn check(stream: &[u8]) -> Result<(), SheetError> {
    let mut sheets = Vec::new();
    let mut lengths = Vec::new();
    let mut globals = records(stream).take_while(|(kind, _)| *kind != END).peekable();
    while let Some((kind, data)) = globals.next() {
        match kind {
            PASSWORD => return Err(SheetError::Password),
            SHEET => sheets.extend(data.get(..4).map(number)),
            STRINGS => {
                let mut parts = VecDeque::from([data.get(8..).unwrap_or_default()]);
                while let Some((_, more)) = globals.next_if(|(kind, _)| *kind == CONTINUE) {
                    parts.push_back(more);
                }
                let mut strings = Strings { parts };
                lengths = std::iter::from_fn(|| strings.next_length()).collect();
            }
            _ => {}
        }
    }
    at_most(sheets.len(), MAX_SHEETS, SheetError::TooManySheets)?;
    let mut budget = Budget::default();
    sheets
        .into_iter()
        .try_for_each(|start| check_sheet(stream.get(start..).unwrap_or_default(), &lengths, &mut budget))
}

fn check_sheet(sheet: &[u8], lengths: &[usize], budget: &mut Budget) -> Result<(), SheetError> {
    let (mut depth, mut formulas, mut longest_shared) = (0, 0_usize, 0);
    for (kind, data) in records(sheet) {
        budget.spend_bytes(4 + data.len())?;
        match kind {
            BEGIN => depth += 1,
            END if depth <= 1 => break,
            END => depth -= 1,
            FORMULA => formulas += 1,
            SHARED_FORMULA | ARRAY_FORMULA => longest_shared = data.len().max(longest_shared),
            STRING_CELL => {
                let length = data.get(6..10).and_then(|index| lengths.get(number(index)));
                budget.spend_bytes(length.copied().unwrap_or(u16::MAX.into()))?;
            }
            _ => {}
        }
    }
    budget.spend_bytes(formulas.saturating_mul(longest_shared))
}

/// Each record's kind and data.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (head, rest) = stream.split_at_checked(4)?;
        let (data, rest) = rest.split_at_checked(number(&head[2..]))?;
        stream = rest;
        Some((number(&head[..2]), data))
    })
}

fn number(little_endian: &[u8]) -> usize {
    little_endian.iter().rev().fold(0, |sum, byte| sum << 8 | usize::from(*byte))
}

/// The table of strings that cells share, which runs on over several records.
struct Strings<'a> {
    parts: VecDeque<&'a [u8]>,
}

impl Strings<'_> {
    fn next_length(&mut self) -> Option<usize> {
        let length = self.number(2)?;
        let mut flags = self.number(1)?;
        let styles = if flags & 8 == 0 { 0 } else { self.number(2)? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.number(4)? };
        for _ in 0..length {
            // Each new record says again whether a character takes one byte or two.
            if self.parts.front()?.is_empty() {
                flags = self.number(1)?;
            }
            self.number(1 + (flags & 1))?;
        }
        for _ in 0..phonetics.saturating_add(4 * styles) {
            self.number(1)?;
        }
        Some(length)
    }

    fn number(&mut self, bytes: usize) -> Option<usize> {
        (0..bytes).try_fold(0, |sum, place| {
            while self.parts.front()?.is_empty() {
                self.parts.pop_front();
            }
            Some(sum | usize::from(*self.parts.front_mut()?.split_off_first()?) << (8 * place))
        })
    }
}
