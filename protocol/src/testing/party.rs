//! Made-up parties, and answers that no engine has made.

use super::key;
use crate::SecretKey;
use crate::games::memory::Alphabet;
use crate::games::party::{Kind, Question, Reply, Scoring, Solution, Task, race_board};
use crate::games::twenty48::{Direction, Moves};
use crate::records::{Answer, Answers, Member, Nonce, Party, PartyPlan, PromptId, Seal, Taken, Verified};
use crate::wire::{Moment, PartyFeed};

/// An answer to the round that a feed has open, whatever its reply and its time.
pub fn answer(key: &SecretKey, feed: &PartyFeed, reply: Reply, took: u32) -> Option<Answer> {
    let Moment::Open(prompt, seal) = &feed.moment else { return None };
    Some(Answer::sign(key, PromptId::of(feed.party, feed.round, prompt, *seal), reply, took))
}

/// A party of each kind that player 1 has led, and players 2 and 3 have played: its own record, and then its rounds.
pub fn party_records(at: u32) -> Vec<Verified> {
    let text = |typed: &str| Reply::Text(typed.into());
    let asking = |text: &str, solution| Task::Question {
        question: Question { text: text.into(), seconds: 20, solution },
        scoring: Scoring { by_speed: true, accents_count: false },
    };
    let choices =
        Solution::Choices { choices: ["2", "4", "7"].map(String::from).into(), correct: vec![0, 2] };
    let questions = vec![
        (asking("Số nguyên tố?", choices), [Reply::Choice(2), Reply::Choice(1)]),
        (
            asking("Thủ đô?", Solution::Typed { answers: vec!["Hà Nội".into()] }),
            [text("Huế"), text("ha noi")],
        ),
    ];
    let memory = vec![
        (Task::Sequence { text: "4071".into(), alphabet: Alphabet::Digits }, [text("4071"), text("407")]),
        (Task::Word { text: "xe đạp".into(), accents_count: true }, [text("Xe Đạp"), text("xe dap")]),
    ];
    let seed = Nonce([4; 16]);
    let race =
        vec![(Task::Race { seed, seconds: 60 }, [30, 50].map(|count| Reply::Moves(circling(seed, count))))];
    [(Kind::Questions, questions), (Kind::Memory, memory), (Kind::Race, race)]
        .into_iter()
        .flat_map(|(kind, rounds)| played(kind, at, rounds))
        .collect()
}

fn circling(seed: Nonce, count: usize) -> Moves {
    let mut play = race_board(seed, &Moves::default()).expect("a race has a first board");
    let tries = Direction::ALL.into_iter().cycle().take(4 * count);
    tries.filter(|to| play.step(*to).is_some()).take(count).collect()
}

fn played(kind: Kind, at: u32, rounds: Vec<(Task, [Reply; 2])>) -> Vec<Verified> {
    let (leader, players, count) = (key(1), [key(2), key(3)], rounds.len());
    let plan = PartyPlan { kind, leader: leader.player(), at, nonce: Nonce([3; 16]) };
    let member = |(key, team): (&SecretKey, u8)| Member {
        player: key.player(),
        team: (kind == Kind::Questions).then_some(team),
        entry: Member::entry(key, plan.id()),
    };
    let mut members = Vec::from_iter(players.iter().zip(0..).map(member));
    members.sort_by_key(|member| member.player);
    let party =
        Party {
            plan, version: 1, title: Some("Ôn tập".into()), members, ended_after: None, is_void: false
        };
    let mut records = vec![Verified::sign(&party, &leader).expect("a test's party is valid")];
    for (round, (task, replies)) in rounds.into_iter().enumerate() {
        let salt = Nonce([round as u8; 16]);
        let to = PromptId::of(plan.id(), round, &task.prompt(), Seal::of(&task, salt));
        let take = |((key, reply), added)| Taken { answer: Answer::sign(key, to, reply, 4_000), added };
        let mut taken = Vec::from_iter(players.iter().zip(replies).zip([0, 2_000]).map(take));
        taken.sort_by_key(|taken| taken.answer.player);
        let last_of = (round + 1 == count).then_some(count);
        let answers = Answers { plan, round, last_of, part: 0, parts: 1, task, salt, taken };
        let sign = |part| Verified::sign(part, &leader).expect("a test's round is valid");
        records.extend(answers.into_parts().iter().map(sign));
    }
    records
}
