//! The words for what the application's models say, ask and offer.

use parlor_node::app::frame::{self, Banner};
use parlor_node::app::tournament::{self, RulingQuestion};
use parlor_node::app::{
    Notice, Question, Value, account, achievements, class, hosting, lesson, offline, own_match, picking,
    teacher, twenty48,
};
use parlor_node::questions::MAX_SETS;
use parlor_protocol::engine::{Invite, Ruling};
use parlor_protocol::limits::MAX_SEATS;

use super::Lang;

/// A question, and the name of saying yes to it.
type Asking = (String, String);

impl Lang {
    /// Some refusals need no comment.
    pub(crate) fn notice(self, notice: &Notice) -> Option<String> {
        Some(match notice {
            Notice::Failed(error) => self.failure(error),
            Notice::Refused(refusal) => self.refused(*refusal)?,
            Notice::Warning(warning) => self.warning(*warning),
            Notice::NoPath(no_path) => self.no_path(no_path),
            Notice::Declined { name, reason } => self.declined(*reason, name)?,
            Notice::ChallengeGone => self.challenge_gone(),
            Notice::Uncounted(why) => self.uncounted_line(*why),
            Notice::Membership(membership) => self.membership_line(membership),
            Notice::Muted { name, is_muted: true } => self.now_muted(name),
            Notice::Muted { name, is_muted: false } => self.now_unmuted(name),
            Notice::NotYourMove => self.not_your_move(),
            Notice::Chat(line) => format!("{}: {}", line.name, line.text),
            Notice::CellTaken => self.cell_taken(),
            Notice::Saved => self.saved(),
            Notice::ResultsAreFull => self.results_are_full(),
            Notice::BadName(error) => self.real_name_problem(*error),
            Notice::BadCode(error) => self.code_problem(*error),
            Notice::BadDate(error) => self.date_problem(error.clone()),
            Notice::NamesakesSkipped => self.admit_all_skips(),
            Notice::ClassCodeReplaced => self.code_is_replaced(),
            Notice::ClassExists(title) => self.class_exists(title),
            Notice::BadList(why) => why.clone(),
            Notice::RollIsFull => self.roll_is_full(MAX_SEATS),
            Notice::Enrolled(count) => self.enrolled(count),
            Notice::TooFewFor(count) => self.too_few_for(count),
            Notice::LessonIsOver => self.lesson_is_over(),
            Notice::NoLesson => self.no_lesson_now(),
            Notice::WrongLessonCode => self.wrong_lesson_code(),
            Notice::SetsAreFull => self.sets_are_full(MAX_SETS),
            Notice::SetsRead(count) => self.sets_read(count),
            Notice::SheetsSkipped(sheets) => self.sheets_were_skipped(sheets.join(", ")),
            Notice::BadQuestion(flaw) => self.flaw(flaw),
            Notice::NoPasswordHere => self.no_password_here(),
            Notice::TooManyPasswords => self.too_many_passwords(),
            Notice::AccountKept => self.account_kept(),
            Notice::PasswordChanged => self.password_changed(),
            Notice::Roams(true) => self.now_roams(),
            Notice::Roams(false) => self.no_longer_roams(),
            Notice::Exported { name, file } => self.account_exported(name, file.display()),
            Notice::Deleted(name) => self.account_deleted(name),
            Notice::OtherBrowserIsIn => self.other_browser_is_in(),
        })
    }

    pub(crate) fn question(self, question: &Question) -> Asking {
        match question {
            Question::Frame(frame::Question::SignOut) => (self.ask_sign_out(), self.sign_out()),
            Question::Frame(frame::Question::HandOver(name)) => (self.ask_hand_over(name), self.sign_out()),
            Question::Lobby(question) => match *question {},
            Question::Match(own_match::Question::Leave(leaving)) => self.leaving_question(*leaving),
            Question::Watch(question) => match *question {},
            Question::Tournaments(question) => match *question {},
            Question::Tournament(question) => self.tournament_question(question),
            Question::Parties(question) => self.parties_question(question),
            Question::Party(question) => self.party_question(question),
            Question::PartyReport(question) => self.party_report_question(question),
            Question::Revision(question) => self.revision_question(question),
            Question::QuestionSets(question) => match *question {},
            Question::QuestionSet(question) => self.question_set_question(question),
            Question::Projector(question) => match *question {},
            Question::Alone(question) => match *question {},
            Question::Offline(offline::Question::DropGame) => (self.ask_drop_game(), self.new_game()),
            Question::Offline(offline::Question::ResetTally) => (self.ask_reset_tally(), self.reset()),
            Question::Practice(question) => match *question {},
            Question::Twenty48(question) => self.question_of_2048(question),
            Question::Achievements(achievements::Question::Reset) => {
                (self.ask_reset_achievements(), self.reset())
            }
            Question::Boards(question) => match *question {},
            Question::Player(question) => match *question {},
            Question::Replay(question) => match *question {},
            Question::Class(question) => self.class_question(question),
            Question::Waiting(question) => match *question {},
            Question::Account(account::Question::Delete(name)) => (self.about_delete(name), self.delete()),
            Question::Hosting(question) => self.hosting_question(question),
            Question::Teacher(teacher::Question::LeaveClass(title)) => {
                (self.ask_leave_class(title), self.change_class())
            }
            Question::Teacher(teacher::Question::ForgetCode) => (self.ask_forget_code(), self.code_is_safe()),
            Question::Lesson(lesson::Question::End) => (self.ask_end_lesson(), self.end_lesson()),
            Question::Lesson(lesson::Question::EndActivity) => (self.ask_end_activity(), self.end_now()),
            Question::Enrolment(question) => match *question {},
            Question::Picking(picking::Question::IsYou(name)) => (self.are_you(name), self.yes_i_am(name)),
        }
    }

    fn question_of_2048(self, question: &twenty48::Question) -> Asking {
        use twenty48::Question::*;

        match question {
            Assist(twenty48::Action::Undo) => (self.ask_assist(), self.undo()),
            Assist(_) => (self.ask_assist(), self.hint()),
            Keep(score) => (self.ask_end_and_keep(score), self.end_game()),
            Discard(score) => (self.ask_discard(score), self.discard()),
            KeepAndStart(score) => (self.ask_end_and_start(score), self.new_game()),
        }
    }

    fn class_question(self, question: &class::Question) -> Asking {
        use class::Question::*;

        match question {
            Remove(name) => (self.ask_remove_from_class(self.tagged(name.as_deref(), false)), self.remove()),
            VoidPair([first, second], matches) => (self.ask_void(matches.len(), first, second), self.void()),
            Merge([one, other]) => (self.ask_merge(one, other), self.merge()),
            ReplaceCode => (self.ask_replace_code(), self.replace_code()),
        }
    }

    fn hosting_question(self, question: &hosting::Question) -> Asking {
        use hosting::Question::*;

        match question {
            RemoveFromClass(name) => (self.ask_remove_from_class(name), self.remove()),
            ShutOut(name) => (self.ask_shut_out(name), self.remove()),
            Remove(name) => (self.ask_remove(name), self.remove()),
            ChangeCode => (self.ask_change_code(), self.change_code()),
            Quit => (self.ask_quit_desk(), self.stop_parlor()),
            Stop => (self.ask_stop_hosting(), self.stop_hosting()),
        }
    }

    fn tournament_question(self, question: &tournament::Question) -> Asking {
        use tournament::Question::*;

        match question {
            Start(count) => (self.ask_start(count), self.start()),
            CallOff => (self.ask_call_off(), self.call_off()),
            TakeEntryBack => (self.ask_take_back(), self.withdraw_from()),
            Withdraw => (self.ask_withdraw(), self.withdraw_from()),
            LeaveArena => (self.ask_leave_arena(), self.withdraw_from()),
            Ruling(question) => self.ruling_question(question),
        }
    }

    fn ruling_question(self, question: &RulingQuestion) -> Asking {
        let name = |(name, is_bot): &(Option<String>, bool)| self.tagged(name.as_deref(), *is_bot);
        let pairing = |round, [one, other]: &[_; 2]| {
            format!("{}\n{} – {}", self.named_round(round), name(one), name(other))
        };
        match question {
            RulingQuestion::Walkover(round, pair) => (
                format!("{}\n\n{}", pairing(*round, pair), self.ask_walkover(name(&pair[0]))),
                self.walkover(),
            ),
            RulingQuestion::Vote(round, pair) => {
                (format!("{}\n\n{}", pairing(*round, pair), self.ask_vote(name(&pair[0]))), self.vote())
            }
            RulingQuestion::UndoWalkover(round, absent) => (
                format!("{}\n{}", self.named_round(*round), self.ask_undo_walkover(name(absent))),
                self.undo_walkover(),
            ),
            RulingQuestion::Remove(entrant) => (self.ask_remove_entrant(name(entrant)), self.remove()),
            RulingQuestion::End => (self.ask_end(), self.end_now()),
        }
    }

    pub(crate) fn tournament_action(self, action: &tournament::Action) -> String {
        use tournament::Action::*;

        match action {
            Start => self.start(),
            CallOff => self.call_off(),
            Join => self.join_tournament(),
            Play => self.play_now(),
            Pause => self.take_a_break(),
            GoOn => self.play_on(),
            Leave => self.withdraw_from(),
            Rule(Ruling::Walkover { .. }) => self.walkover(),
            Rule(Ruling::UndoWalkover { .. }) => self.undo_walkover(),
            Rule(Ruling::Vote { .. }) => self.vote(),
            Rule(Ruling::Remove { .. }) => self.remove(),
            Rule(Ruling::LetBack { .. }) => self.readmit(),
            Rule(Ruling::End) => self.end_now(),
            Round(_) => self.round(),
        }
    }

    /// The name of the row that a value is chosen in.
    pub(crate) fn heading(self, value: Value) -> String {
        match value {
            Value::Game(_) => self.game(),
            Value::Mode(_) => self.mode(),
            Value::Alphabet(_) => self.alphabet(),
            Value::Format(_) => self.format(),
            Value::Minutes(_) => self.length(),
            Value::Plays(_) => self.you_play_too(),
            Value::Party(_) => self.game(),
            Value::Rounds(_) => self.party_rounds(),
            Value::Teams(_) => self.teams(),
            Value::BySpeed(_) => self.speed_counts(),
            Value::AccentsCount(_) => self.accents_count(),
            Value::Waits(_) => self.next_round(),
        }
    }

    pub(crate) fn value(self, value: Value) -> String {
        match value {
            Value::Game(game) => self.game_name(game),
            Value::Mode(mode) => self.mode_name(mode),
            Value::Alphabet(alphabet) => self.alphabet_name(alphabet),
            Value::Format(format) => self.format_name(format),
            Value::Minutes(minutes) => self.minutes(minutes),
            Value::Party(kind) => self.party_kind(kind),
            Value::Rounds(rounds) => rounds.to_string(),
            Value::Teams(0) => self.no_teams(),
            Value::Teams(teams) => self.count_teams(teams),
            Value::Waits(true) => self.at_my_click(),
            Value::Waits(false) => self.by_itself(),
            Value::Plays(true) | Value::BySpeed(true) | Value::AccentsCount(true) => self.yes(),
            Value::Plays(false) | Value::BySpeed(false) | Value::AccentsCount(false) => self.no(),
        }
    }

    pub(crate) fn invitation(self, invite: &Invite) -> String {
        let name = self.player_name(&invite.opponent);
        match invite.fixture {
            Some(_) => self.tournament_match(name),
            None if invite.rematch => self.wants_rematch(name),
            None => self.challenges_you(name, self.setup_name(invite.setup)),
        }
    }

    /// What a banner says, and the names of its yes and its no.
    pub(crate) fn banner(self, banner: Banner) -> (String, [String; 2]) {
        match banner {
            Banner::Invited(open) => (
                self.with_caveat(self.invitation(&open.invite), open.invite.uncounted),
                [self.accept(), self.decline()],
            ),
            Banner::Challenging(open) => {
                let waiting = self.waiting_for(self.player_name(&open.invite.opponent));
                (self.with_caveat(waiting, open.invite.uncounted), [String::new(), self.withdraw()])
            }
            Banner::Seeking(setup) => (self.seeking(self.setup_name(setup)), [String::new(), self.cancel()]),
            Banner::Playing => (self.match_goes_on(), [self.go_on(), String::new()]),
            Banner::Party => (self.party_goes_on(), [self.back_to_party(), String::new()]),
            Banner::NextMatch(next) => (self.next_match_line(next), [self.play_now(), String::new()]),
        }
    }
}
