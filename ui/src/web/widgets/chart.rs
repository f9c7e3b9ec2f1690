//! A player's points and rating over time.

use maud::{Markup, html};
use parlor_node::client::Calendar;
use parlor_node::client::Career;

use super::date::date;
use crate::text::Lang;

const WIDTH: usize = 300;
const HEIGHT: u64 = 100;
/// However many the matches, the line has no more pieces than this.
const PIECES: usize = 60;

/// The corners of the line of a running total. Matches are spaced evenly, since one clock that is
/// years off would flatten the rest.
fn corners(gains: &[u32]) -> Vec<(usize, u64)> {
    let most = gains.iter().copied().map(u64::from).sum::<u64>().max(1);
    let mut corners = vec![(0, HEIGHT)];
    let mut counted = 0;
    let mut total = 0;
    for piece in gains.chunks(gains.len().div_ceil(PIECES).max(1)) {
        counted += piece.len();
        total += piece.iter().copied().map(u64::from).sum::<u64>();
        corners.push((WIDTH * counted / gains.len(), HEIGHT - HEIGHT * total / most));
    }
    corners
}

/// It is empty until they have played.
pub(in crate::web) fn points_chart(lang: Lang, career: &Career, calendar: &Calendar) -> Markup {
    let matches = &career.matches;
    let Some((first, last)) = matches.first().zip(matches.last()) else { return Markup::default() };
    let gains = Vec::from_iter(matches.iter().map(|past| past.points().halves));
    let ends = [first, last].map(|past| date(lang, calendar, past.record.at()));
    chart(&corners(&gains), &lang.chart_of_points(lang.points(career.points()), matches.len()), ends)
}

/// Each week is a level step, so that one week alone shows too.
pub(in crate::web) fn rating_chart(lang: Lang, career: &Career) -> Markup {
    let weeks = &career.weeks;
    let Some((first, last)) = weeks.first().zip(weeks.last()) else { return Markup::default() };
    let (low, high) = career.rating_range();
    let mut corners = Vec::new();
    for (at, (_, rating)) in weeks.iter().enumerate() {
        let y = HEIGHT * u64::from(high.abs_diff(rating.value)) / u64::from(high.abs_diff(low));
        corners.extend([at, at + 1].map(|edge| (WIDTH * edge / weeks.len(), y)));
    }
    let ends = [first, last].map(|(monday, rating)| format!("{monday}: {rating}"));
    chart(&corners, &lang.chart_of_rating(first.1, last.1, weeks.len()), ends)
}

fn chart(corners: &[(usize, u64)], label: &str, [first, last]: [String; 2]) -> Markup {
    let line = String::from_iter(corners.iter().map(|(x, y)| format!(" {x},{y}")));
    html! {
        svg .chart role="img" aria-label=(label) viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } preserveAspectRatio="none" {
            path d={ "M" (line) "V" (HEIGHT) "H0z" } {}
            polyline points=(line) {}
        }
        p .ends { small { (first) } @if last != first { small { (last) } } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_rises_with_each_gain() {
        assert_eq!(corners(&[2, 0, 2]), [(0, 100), (100, 50), (200, 50), (300, 0)]);
        assert_eq!(corners(&[0]), [(0, 100), (300, 100)]);
    }

    #[test]
    fn a_long_career_makes_a_short_line_that_reaches_the_top() {
        let corners = corners(&[1; 10_001]);
        assert!(corners.len() <= PIECES + 1);
        assert_eq!(corners.last(), Some(&(WIDTH, 0)));
    }
}
