use parlor_protocol::engine::Stake;
use parlor_protocol::games::Action;
use parlor_protocol::records::{Fixture, MatchId, TournamentId};

use super::*;
use crate::client::Leaving;
use crate::client::TournamentStep;
use crate::client::samples::SAMPLES;

const SECOND: Duration = Duration::from_secs(1);

/// An's view, with Bao and Chi in the lobby.
fn in_lobby() -> View {
    let mut view = View::new(Some(SAMPLES.an));
    hear(&mut view, Event::Player(SAMPLES.bao.clone()));
    hear(&mut view, Event::Player(SAMPLES.chi.clone()));
    view
}

fn in_match() -> View {
    let mut view = in_lobby();
    hear(&mut view, showing(Cue::Started, |_| {}));
    view
}

fn hear(view: &mut View, event: Event) -> Option<Change> {
    view.apply(&event, Instant::now())
}

fn altered<T: Clone>(sample: &T, alter: impl FnOnce(&mut T)) -> T {
    let mut copy = sample.clone();
    alter(&mut copy);
    copy
}

fn showing(cue: Cue, alter: impl FnOnce(&mut MatchView)) -> Event {
    Event::Match(cue, Box::new(altered(&SAMPLES.state, alter)))
}

fn chis_invite() -> Invite {
    altered(&SAMPLES.invite, |invite| {
        invite.id = InviteId([9; 16]);
        invite.opponent = SAMPLES.chi.clone();
    })
}

fn chis_opening() -> Opening {
    altered(&SAMPLES.opening, |opening| {
        opening.id = TournamentId([9; 16]);
        opening.plan.organiser = SAMPLES.chi.id;
    })
}

fn names(view: &View) -> Vec<&str> {
    view.players().iter().map(|player| player.name.as_str()).collect()
}

#[test]
fn the_lobby_never_holds_the_player_or_a_deleted_account() {
    let own_row = Event::Player(altered(&SAMPLES.bao, |row| row.id = SAMPLES.an));
    let mut view = View::new(None);
    hear(&mut view, own_row.clone());
    assert_eq!(view.lobby().len(), 1);
    view.sign_in(SAMPLES.an);
    hear(&mut view, own_row);
    assert!(view.lobby().is_empty());

    let mut view = in_lobby();
    hear(&mut view, Event::PlayerDeleted(SAMPLES.bao.id));
    assert_eq!(names(&view), ["Chi"]);
}

#[test]
fn the_free_are_listed_first_and_challenged_and_the_busy_are_watched() {
    let (mut view, bao) = (in_lobby(), SAMPLES.bao.id);
    assert_eq!(names(&view), ["Bao", "Chi"]);
    assert!(view.can_challenge(bao) && !view.can_watch(bao));
    hear(&mut view, Event::Player(altered(&SAMPLES.bao, |row| row.status = Status::Playing)));
    assert_eq!(names(&view), ["Chi", "Bao"]);
    assert!(!view.can_challenge(bao) && view.can_watch(bao));
    hear(&mut view, showing(Cue::Started, |_| {}));
    assert!(!view.can_challenge(SAMPLES.chi.id) && !view.can_watch(bao));
    hear(&mut view, Event::Player(altered(&SAMPLES.bao, |row| row.status = Status::Offline)));
    assert_eq!(view.players_here(), 1);
}

#[test]
fn an_invite_goes_when_it_is_answered_or_withdrawn() {
    let (mut view, now) = (in_lobby(), Instant::now());
    assert_eq!(view.apply(&Event::Invited(SAMPLES.invite.clone()), now), Some(Change::Invited));
    hear(&mut view, Event::Invited(chis_invite()));
    assert_eq!(view.invites()[0].left(now + SECOND), CHALLENGE_LIFE - SECOND);
    assert_eq!(hear(&mut view, Event::Withdrawn(chis_invite().id)), None);
    assert_eq!(view.invites().len(), 1);
    view.sent(&Command::Accept(SAMPLES.invite.id));
    assert!(view.invites().is_empty());
    assert_eq!(hear(&mut view, Event::Withdrawn(SAMPLES.invite.id)), Some(Change::AcceptedInVain));
}

#[test]
fn a_declined_challenge_says_whose_it_was_unless_it_was_taken_back() {
    let mut view = in_lobby();
    hear(&mut view, Event::Challenging(chis_invite()));
    let declined = Change::Declined(Box::new(chis_invite()), Reason::Busy);
    assert_eq!(hear(&mut view, Event::Declined(Reason::Busy)), Some(declined));
    hear(&mut view, Event::Challenging(chis_invite()));
    view.sent(&Command::Withdraw);
    assert_eq!(view.challenge(), None);
    assert_eq!(hear(&mut view, Event::Declined(Reason::Withdrawn)), None);
}

#[test]
fn challenging_someone_closes_their_challenge() {
    let mut view = in_lobby();
    hear(&mut view, Event::Invited(SAMPLES.invite.clone()));
    hear(&mut view, Event::Invited(chis_invite()));
    hear(&mut view, Event::Challenging(chis_invite()));
    assert_eq!(Vec::from_iter(view.invites().iter().map(|open| open.invite.id)), [SAMPLES.invite.id]);
}

#[test]
fn a_match_begins_once_whichever_of_its_events_comes_first() {
    for first in [Cue::Started, Cue::Turn, Cue::Changed] {
        let mut view = in_lobby();
        hear(&mut view, Event::Invited(SAMPLES.invite.clone()));
        hear(&mut view, Event::Challenging(chis_invite()));
        view.sent(&Command::Watch(Some(SAMPLES.chi.id)));
        assert_eq!(hear(&mut view, showing(first, |_| {})), Some(Change::MatchBegan));
        assert!(view.is_playing() && view.invites().is_empty());
        assert!(view.challenge().is_none() && view.watching().is_none());
        assert_eq!(hear(&mut view, showing(Cue::Turn, |_| {})), None);
    }
}

#[test]
fn an_ending_stays_with_its_own_match() {
    let mut view = in_match();
    hear(&mut view, Event::Ended(SAMPLES.ended));
    hear(&mut view, showing(Cue::Changed, |state| state.stage = Stage::Over));
    assert_eq!(view.own_match().unwrap().ended, Some(SAMPLES.ended));
    let next = showing(Cue::Turn, |state| state.id = MatchId([9; 16]));
    assert_eq!(hear(&mut view, next), Some(Change::MatchBegan));
    hear(&mut view, Event::Ended(SAMPLES.ended));
    assert!(view.is_playing());
}

#[test]
fn challenges_that_a_match_has_overtaken_stay_closed() {
    let mut view = in_match();
    assert_eq!(hear(&mut view, Event::Invited(SAMPLES.invite.clone())), None);
    hear(&mut view, Event::Challenging(chis_invite()));
    assert!(view.invites().is_empty() && view.challenge().is_none());
}

#[test]
fn an_interruption_stops_every_clock_but_that_of_a_prompt() {
    let (mut view, now) = (in_lobby(), Instant::now());
    let mut clocks = |stage, countdown| {
        let event = showing(Cue::Changed, |state| {
            state.stage = stage;
            state.left = 10 * SECOND;
            state.countdown = countdown;
        });
        view.apply(&event, now);
        let own = view.own_match().unwrap();
        (own.left(now + SECOND), own.countdown(now + SECOND))
    };
    assert_eq!(clocks(Stage::OurTurn, None), (9 * SECOND, None));
    assert_eq!(clocks(Stage::OurTurn, Some(60 * SECOND)), (10 * SECOND, Some(59 * SECOND)));
    assert_eq!(clocks(Stage::Show, Some(60 * SECOND)), (9 * SECOND, Some(59 * SECOND)));
}

#[test]
fn what_leaving_does_follows_the_moves_the_link_and_who_is_away() {
    let leaving = |moves: usize, countdown, stake| {
        let mut view = in_lobby();
        let event = showing(Cue::Changed, |state| {
            for cell in 0..moves {
                state.position.play(&Action::Mark(cell)).unwrap();
            }
            state.countdown = countdown;
            state.stake = stake;
        });
        hear(&mut view, event);
        view.own_match().unwrap().leaving()
    };
    assert_eq!(leaving(1, None, Stake::Unknown), Leaving::Aborts);
    assert_eq!(leaving(2, None, Stake::Unknown), Leaving::Resigns);
    assert_eq!(leaving(2, Some(SECOND), Stake::Win), Leaving::StopsWaiting);
    assert_eq!(leaving(2, Some(SECOND), Stake::Loss), Leaving::RisksLoss);
    assert_eq!(leaving(2, Some(SECOND), Stake::Unknown), Leaving::RisksLoss);
}

#[test]
fn a_rematch_follows_a_match_and_the_next_pairing_follows_a_tournaments() {
    let mut view = in_match();
    assert_eq!(view.sequel(), None);
    hear(&mut view, Event::Ended(SAMPLES.ended));
    hear(&mut view, Event::NextMatch(Some(SAMPLES.next.clone())));
    hear(&mut view, Event::Invited(altered(&chis_invite(), |invite| invite.rematch = true)));
    assert_eq!(view.sequel(), Some(Sequel::OfferRematch));
    hear(&mut view, Event::Invited(altered(&SAMPLES.invite, |invite| invite.rematch = true)));
    assert_eq!(view.sequel(), Some(Sequel::AcceptRematch));
    assert!(view.can_play_sequel());
    hear(&mut view, Event::Challenging(chis_invite()));
    assert!(!view.can_play_sequel());

    let tournament = SAMPLES.next.tournament;
    let fixture = Fixture { tournament, attempt: 0 };
    hear(&mut view, showing(Cue::Changed, |state| state.fixture = Some(fixture)));
    assert_eq!(view.sequel(), Some(Sequel::NextMatch(tournament)));
}

#[test]
fn the_tournament_on_offer_is_the_one_that_most_concerns_the_player() {
    let (mut view, theirs, ours) = (in_lobby(), chis_opening(), SAMPLES.opening.clone());
    assert_eq!(view.tournament_step(), None);
    hear(&mut view, Event::Openings(vec![theirs.clone()]));
    assert_eq!(view.own_opening(), None);
    assert_eq!(view.tournament_step(), Some(TournamentStep::Enter(&theirs)));
    hear(&mut view, Event::Openings(vec![theirs.clone(), ours.clone()]));
    assert_eq!(view.tournament_step(), Some(TournamentStep::Organise(&ours)));
    let entered = altered(&theirs, |opening| opening.entered = true);
    hear(&mut view, Event::Openings(vec![ours.clone(), entered.clone()]));
    assert_eq!((view.own_opening(), view.organised_opening()), (Some(&entered), Some(&ours)));
    assert_eq!(view.tournament_step(), Some(TournamentStep::Wait(&entered)));
    hear(&mut view, Event::NextMatch(Some(SAMPLES.next.clone())));
    assert_eq!(view.tournament_step(), Some(TournamentStep::Play(&SAMPLES.next)));
}

#[test]
fn a_next_opponent_is_news_only_once() {
    let mut view = in_lobby();
    assert_eq!(hear(&mut view, Event::NextMatch(Some(SAMPLES.next.clone()))), Some(Change::NewOpponent));
    let away = altered(&SAMPLES.next, |next| next.status = Status::Offline);
    assert_eq!(hear(&mut view, Event::NextMatch(Some(away))), None);
    assert_eq!(hear(&mut view, Event::NextMatch(None)), None);
}

#[test]
fn watching_shows_only_the_match_asked_for_and_ends_if_that_is_refused() {
    let (mut view, watched) = (View::new(None), Event::SpectatorView(Box::new(SAMPLES.watched.clone())));
    view.sent(&Command::Watch(Some(SAMPLES.chi.id)));
    hear(&mut view, watched.clone());
    assert_eq!(view.watching().unwrap().watched, None);
    hear(&mut view, Event::Refused(Refusal::NotPlaying));
    assert_eq!(view.watching(), None);

    view.sent(&Command::Watch(Some(SAMPLES.bao.id)));
    hear(&mut view, watched);
    hear(&mut view, Event::Refused(Refusal::NotOnline));
    assert_eq!(view.watching().unwrap().watched.as_ref(), Some(&SAMPLES.watched));
}

#[test]
fn an_opponents_chat_lasts_through_a_rematch_and_no_further() {
    let mut view = in_match();
    hear(&mut view, Event::Chat(SAMPLES.line.clone()));
    hear(&mut view, Event::Chat(altered(&SAMPLES.line, |line| line.audience = Audience::Lobby)));
    let counts = |view: &View| [Audience::Opponent, Audience::Lobby].map(|to| view.chat(to).count());
    hear(&mut view, showing(Cue::Started, |state| state.id = MatchId([8; 16])));
    assert_eq!(counts(&view), [1, 1]);
    hear(&mut view, showing(Cue::Started, |state| state.opponent = SAMPLES.chi.clone()));
    assert_eq!(counts(&view), [0, 1]);
    view.sent(&Command::Mute(SAMPLES.bao.id, true));
    assert_eq!(counts(&view), [0, 0]);
}

#[test]
fn only_the_latest_chat_is_kept() {
    let mut view = in_match();
    for number in 0..CHAT_LINES + 5 {
        hear(&mut view, Event::Chat(altered(&SAMPLES.line, |line| line.text = number.to_string())));
    }
    assert_eq!(view.chat(Audience::Opponent).count(), CHAT_LINES);
    assert_eq!(view.chat(Audience::Opponent).next().unwrap().text, "5");
}

#[test]
fn signing_out_leaves_the_lobby_and_drops_what_was_still_on_its_way() {
    let mut view = in_match();
    view.sent(&Command::SignOut);
    assert_eq!(hear(&mut view, showing(Cue::Changed, |_| {})), None);
    hear(&mut view, Event::Chat(SAMPLES.line.clone()));
    hear(&mut view, Event::Standings);
    assert!(view.me().is_none() && view.own_match().is_none());
    assert_eq!(view.chat(Audience::Opponent).count(), 0);
    assert_eq!((view.lobby().len(), view.standings()), (2, 1));
    assert!(!view.can_challenge(SAMPLES.bao.id));
}
