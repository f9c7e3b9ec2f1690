//! The caps, timeouts and rates of records and of the engine.

use std::time::Duration;

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

// Sizes

/// Characters in a name, after NFC.
pub const MAX_NAME_CHARS: usize = 16;
/// Bytes in one record.
pub const MAX_RECORD_BYTES: usize = 52 * 1024;
/// Bytes in a message from one node to another.
pub const MAX_MESSAGE_BYTES: usize = 320 * 1024;
/// Bytes in a gossip message. Larger records travel by sync.
pub const MAX_GOSSIP_BYTES: usize = 10_000;
/// Moves in a shared 2048 run.
pub const MAX_RUN_MOVES: usize = 200_000;
/// Records in a replica, past which it takes only those of its own players. Its owner can raise this.
pub const MAX_RECORDS: usize = 2_000_000;
/// How many tenths of its limit a replica holds when its owner is warned.
pub(crate) const NEARLY_FULL_TENTHS: usize = 9;
/// Peers connected at once.
pub const MAX_PEERS: usize = 128;
/// Players signed in on one node. With more, their chat alone could get it cut off.
pub const MAX_PLAYERS: usize = 256;
pub(crate) const MAX_NESTING: usize = 16;
/// Relays that a presence names.
pub const MAX_RELAYS: usize = 3;
pub(crate) const MAX_PRESENCE_BYTES: usize = 2048;
pub(crate) const MAX_ADDRESSES: usize = 8;
pub(crate) const MAX_PRESENCES: usize = 2_000;
pub(crate) const MAX_NODES_PER_PLAYER: usize = 4;
pub(crate) const PRESENCES_PER_MESSAGE: usize = 64;
pub(crate) const MAX_INVITES: usize = 64;
pub(crate) const MAX_CLOSED_INVITES: usize = 256;
pub(crate) const MAX_RECENT_MATCHES: usize = 32;
pub(crate) const RECORDS_PER_GOSSIP: usize = 8;
pub(crate) const MAX_GOSSIP_CHECKS: usize = 256;
/// So that one neighbour's flood leaves checks for the others.
pub(crate) const MAX_GOSSIP_CHECKS_PER_PEER: usize = 64;

// Lobby and challenges

/// How long a challenge waits for an answer.
pub const CHALLENGE_LIFE: Duration = seconds(30);
/// Our presence is renewed at the first one that we hear in this span, or else at its end. So they
/// come in a few bursts, which wake an idle node far less often than an even trickle does.
pub(crate) const PRESENCE_EVERY: std::ops::RangeInclusive<Duration> = seconds(10)..=seconds(13);
pub(crate) const PRESENCE_LIFE: Duration = seconds(30);
/// Gossip from a stopped node can still be on its way for this long.
pub(crate) const GOSSIP_ECHO: Duration = seconds(5);
/// How often a challenge, an acceptance or a match's state is sent again.
pub(crate) const RESEND_EVERY: Duration = seconds(1);
/// How long a dial gets before the node is asked, through gossip, to dial us.
pub(crate) const DIAL_BACK_AFTER: Duration = Duration::from_millis(500);
/// The wait before asking again, which doubles.
pub(crate) const DIAL_BACK_GAPS: std::ops::RangeInclusive<Duration> = seconds(2)..=seconds(8);
/// A challenge that hasn't arrived by now is given up, so that its player knows within 5 s.
pub(crate) const PATH_WITHIN: Duration = Duration::from_millis(4500);
/// A connection that hasn't taken a challenge by now is dead, and another path may still do.
pub(crate) const CONFIRM_WITHIN: Duration = seconds(3);
/// How often a relayed peer is dialled directly.
pub(crate) const DIRECT_RETRY: Duration = seconds(15);
/// An invite or an acceptance that hears nothing for this long is over.
pub(crate) const HANDSHAKE_SILENCE: Duration = seconds(6);
pub(crate) const STANDINGS_EVERY: Duration = Duration::from_millis(200);

// Matches

/// The countdown that each player has for coming back, over the whole match.
pub(crate) const GRACE: Duration = seconds(60);
/// Silence from the opponent that counts as a lost link.
pub(crate) const SILENCE: Duration = seconds(4);
/// A node that had other neighbours, and hears nobody for this long, is the one that is cut off.
pub(crate) const CUT_OFF_AFTER: Duration = seconds(10);
/// A neighbour is heard at least this often, since it sends summaries.
pub(crate) const NEIGHBOUR_HEARD_WITHIN: Duration = seconds(20);
/// After an absence, heartbeats show that the opponent still plays only once they have come for this long.
pub(crate) const BACK_FOR: Duration = Duration::from_millis(1500);
/// Guests who all go within this time have lost the network, and haven't left.
pub(crate) const GUESTS_TOGETHER: Duration = seconds(5);
/// Guests who stop answering within this time of each other have lost one network.
pub(crate) const GUESTS_SILENT_TOGETHER: Duration = seconds(2);
/// While a host has this many other guests, it takes three of those, and not two.
pub(crate) const MANY_GUESTS: usize = 10;
/// The neighbours that are remembered to have stopped.
pub(crate) const MAX_FAREWELLS: usize = 256;
/// The longest that a host takes to let go of a guest whose link has died.
pub(crate) const GUESTS_NOTICED_WITHIN: Duration = seconds(10);
/// Silence after which another of the opponent's nodes may take the match over.
pub(crate) const TAKEOVER_SILENCE: Duration = Duration::from_millis(1500);
/// The engine wakes every second, so a gap this long means that the machine didn't run.
pub(crate) const FROZEN: Duration = seconds(2);
/// How long the opponent's record of a finished match gets, before ours is gossiped after all.
pub(crate) const COUNTERSIGN_WITHIN: Duration = Duration::from_millis(500);
pub(crate) const OVERDUE: Duration = seconds(10);
pub(crate) const JOURNAL_EVERY: Duration = seconds(5);
/// The opponent has given up on a journal older than this, unless the wall clock is wrong.
pub(crate) const JOURNAL_STALE: Duration = seconds(600);
/// How long a restarted player looks for the opponent of a stale journal.
pub(crate) const STALE_WAIT: Duration = seconds(10);
/// How long they look for one whose match already has a record.
pub(crate) const RECORDED_WAIT: Duration = seconds(3);
/// The longest gap between two matches in a row. For so long, a player's last match outlasts their client.
pub(crate) const REMATCH_GAP: Duration = seconds(30 * 60);

// Tournaments, spectators and chat

/// The players of a tournament.
pub const ENTRANTS: std::ops::RangeInclusive<usize> = 3..=64;
pub(crate) const MAX_OPENINGS: usize = 32;
/// Characters in a tournament's name, after NFC.
pub const MAX_TITLE_CHARS: usize = 48;
/// A tournament in which a player has had no new match for this long gives way to any that is open.
pub(crate) const TOURNAMENT_STALE: Duration = seconds(30 * 60);
/// How long an open tournament, an entry or a place in an arena waits for its player to sign in again.
pub(crate) const AGENDA_LIFE: Duration = seconds(4 * 60 * 60);
/// Nodes that watch one player.
pub(crate) const MAX_SPECTATORS: usize = 48;
/// How long after a step the spectators get it, so that they never delay the opponent.
pub(crate) const FEED_DELAY: Duration = Duration::from_millis(50);
/// How long the heartbeat that says why a player left is awaited, once their forfeit has come by gossip.
pub(crate) const LAST_HEARTBEAT_WITHIN: Duration = Duration::from_millis(250);
/// How long the forfeit of an opponent who has been removed is awaited.
pub(crate) const REMOVAL_WITHIN: Duration = seconds(2);
/// How long a spectator stays for a rematch.
pub(crate) const REMATCH_WITHIN: Duration = seconds(120);
/// Characters in a line of chat, after NFC.
pub const MAX_CHAT_CHARS: usize = 200;
/// The lines of one speaker that are remembered, to drop repeats.
pub(crate) const CHAT_MEMORY: usize = 16;

// Arenas and quick pairing

/// The players of an arena. It starts with the fewest, and others can join later.
pub(crate) const ARENA_ENTRANTS: std::ops::RangeInclusive<usize> = 2..=200;
/// How long an arena can run.
pub(crate) const ARENA_LENGTHS: std::ops::RangeInclusive<Duration> = seconds(1)..=seconds(3 * 60 * 60);
/// How often two players meet in one.
pub(crate) const MAX_MEETINGS: u8 = 10;
/// How far our clock may be behind the other entrants' before it is put forward.
pub(crate) const CLOCK_LEEWAY: Duration = seconds(1);
/// After a restart, how long the others get to say what the time is.
pub(crate) const CLOCK_DOUBT: Duration = seconds(5);
/// How long a class's pause holds with no word from its organiser. That is time for their machine to restart.
pub(crate) const PAUSE_UNATTENDED: Duration = seconds(45);
/// How much sooner or later than ours an opponent's node may hear of a pause or its end, at no cost to them.
pub(crate) const PAUSE_HEARD_WITHIN: Duration = seconds(30);
/// After the bell, how long the organiser waits for every entrant's word, and how long for most.
pub(crate) const CLOSE_AFTER: std::ops::RangeInclusive<Duration> = seconds(3)..=seconds(60);
/// How old a table may be when it is paired by.
pub(crate) const RANKS_EVERY: Duration = seconds(1);
/// How long a person is shown a result before their next match.
pub(crate) const REST: Duration = Duration::from_millis(1200);
/// Someone who has waited this long in an arena is taken first, and may meet their last opponent again.
pub(crate) const EAGER_AFTER: Duration = seconds(3);
/// The gap between two tries at an opponent, and between two looks for one.
pub(crate) const SEEK_GAPS: std::ops::RangeInclusive<Duration> =
    Duration::from_millis(50)..=Duration::from_millis(500);
/// A program answers such a try, so one that takes longer has failed.
pub(crate) const SEEK_LIFE: Duration = Duration::from_millis(2500);
/// How long a player isn't tried again: one who was busy, and one who didn't answer.
pub(crate) const SEEK_BACKOFF: std::ops::RangeInclusive<Duration> = seconds(1)..=seconds(10);

// Parties

/// The players of a party, besides its leader. It starts with the fewest, and others can join later.
pub const PARTY_PLAYERS: std::ops::RangeInclusive<usize> = 2..=250;
/// The teams that a leader can split them into.
pub const PARTY_TEAMS: std::ops::RangeInclusive<u8> = 2..=8;
/// Questions, words or sequences in one party.
pub const MAX_PARTY_ROUNDS: usize = 1_000;
/// Characters in a question.
pub const MAX_QUESTION_CHARS: usize = 500;
/// The choices of a question that has any.
pub const CHOICES: std::ops::RangeInclusive<usize> = 2..=6;
/// Characters in a choice.
pub const MAX_CHOICE_CHARS: usize = 200;
/// Characters in a typed answer, and in a word to remember.
pub const MAX_ANSWER_CHARS: usize = 100;
/// The right answers that a question lists for typing.
pub const MAX_RIGHT_ANSWERS: usize = 20;
/// The seconds that a question can be open for.
pub const QUESTION_SECONDS: std::ops::RangeInclusive<u16> = 1..=600;
/// The seconds that a race can last.
pub const RACE_SECONDS: std::ops::RangeInclusive<u16> = 1..=30 * 60;
/// One player's moves in a race, which is enough to make the tile 32768.
pub const MAX_RACE_MOVES: usize = 16_000;
/// The places of a party's table that everyone is shown.
pub const PUBLIC_PLACES: usize = 5;
/// How much longer than its player says an answer may have taken to reach the leader, at no cost. A round
/// stays open for this long after its time is up.
pub const LINK_ALLOWANCE: Duration = Duration::from_millis(1500);
/// The count before a party's first round, and before each other.
pub(crate) const READY_TIMES: [Duration; 2] = [seconds(3), seconds(2)];
/// How long a round's results show, unless the party waits for its leader.
pub(crate) const RESULTS_TIME: Duration = seconds(6);
/// How long a leader who has restarted waits for the players to be back.
pub(crate) const PLAYERS_BACK_WITHIN: Duration = seconds(15);
/// How often a leader tells of new answers and scores.
pub(crate) const PARTY_NEWS_EVERY: Duration = Duration::from_millis(200);
/// How often a leader publishes who has joined late.
pub(crate) const LATE_JOINS_EVERY: Duration = seconds(1);
/// How often a client says that it still follows a party. It is fed for three times as long.
pub(crate) const FOLLOW_EVERY: Duration = seconds(3);

// Classes

/// Seats in a class.
pub const MAX_SEATS: usize = 500;
/// The seconds after which a lesson that nobody has ended is over.
pub const LONGEST_LESSON: u32 = 6 * 60 * 60;
/// Characters in a real name, after NFC.
pub const MAX_REAL_NAME_CHARS: usize = 64;
/// A pair's results in one game on one day that earn class points.
pub(crate) const DAILY_RESULTS: usize = 3;
/// Accounts that a seat has had before its present one. A new one every lesson of a year fits.
pub(crate) const MAX_FORMER_ACCOUNTS: usize = 400;
/// Matches of those that are named one by one, being dated after their accounts were replaced.
pub(crate) const MAX_LATE_MATCHES: usize = 1_000;
/// Requests for a seat that the organiser is shown at a time.
pub(crate) const MAX_REQUESTS_SHOWN: usize = 1_000;
/// The minutes that a class's clock can be ahead of UTC.
pub const UTC_OFFSETS: std::ops::RangeInclusive<i16> = -12 * 60..=14 * 60;
/// Bytes in the locked key of an account that roams.
pub(crate) const MAX_LOCK_BYTES: usize = 1024;
/// How many seconds a challenge may be dated ahead, to come after its pair's last match.
pub(crate) const MAX_POSTDATING: u32 = 300;

// Sync

pub(crate) const SUMMARY_EVERY: Duration = seconds(15);
pub(crate) const SUMMARY_DELAY: Duration = Duration::from_millis(250);
pub(crate) const SYNC_FRAME_BYTES: usize = 64 * 1024;
pub(crate) const SYNC_SILENCE: Duration = seconds(3);
/// How long one peer may keep our one pull while others wait for it.
pub(crate) const SYNC_TURN: Duration = seconds(10);
pub(crate) const MAX_SYNC_ROUNDS: u32 = 4_000;
/// Unreadable records that a node remembers, so as not to fetch them again.
pub(crate) const MAX_SKIPPED_RECORDS: usize = 200_000;
pub(crate) const IDS_PER_FETCH: usize = 256;
/// Batches asked for or being checked, at once.
pub(crate) const MAX_BATCHES: usize = 8;
pub(crate) const FETCH_BYTES: usize = 256 * 1024;

// Rates

/// How much of one thing a peer may send before it is cut off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) per_second: u32,
    pub(crate) burst: u32,
}

impl Rate {
    const fn new(per_second: u32, burst: u32) -> Rate {
        Rate { per_second, burst }
    }

    /// One of that many equal parts. An honest node uses only some, so that delays never push it
    /// over the limit.
    pub(crate) const fn share(self, parts: u32) -> Rate {
        Rate::new(self.per_second / parts, self.burst / parts)
    }
}

/// How long a peer that was cut off stays so.
pub const CUT_OFF: Duration = seconds(60);
pub(crate) const MESSAGE_RATE: Rate = Rate::new(5_000, 20_000);
/// Challenges that a player is shown from one other. One more is declined.
pub(crate) const INVITE_RATE: Rate = Rate::new(2, 10);
/// The same, from all the players of one node, since keys cost nothing.
pub(crate) const NODE_INVITE_RATE: Rate = Rate::new(8, 32);
/// Challenges and requests to watch that a node sends. Its players have equal shares of it.
pub(crate) const OWN_REQUEST_RATE: Rate = Rate::new(300, 1_500);
/// How soon a player who has used up their share tries again.
pub(crate) const SHARE_RETRY: Duration = Duration::from_millis(100);
pub(crate) const CHALLENGE_RATE: Rate = Rate::new(400, 2_000);
pub(crate) const PRESENCE_RATE: Rate = Rate::new(1_000, 10_000);
pub(crate) const RECORD_RATE: Rate = Rate::new(1_000, 4_000);
pub(crate) const SYNC_RATE: Rate = Rate::new(400, 800);
/// Lines that are taken from one speaker, who may send half as many.
pub(crate) const CHAT_RATE: Rate = Rate::new(2, 10);
/// Presences and records of one player that go ahead of a flood. Playing makes fewer.
pub(crate) const AUTHOR_RATE: Rate = Rate::new(2, 10);
/// Answers that a party's leader takes from one player. In a race they send one a second, and each is replayed whole.
pub(crate) const ANSWER_RATE: Rate = Rate::new(2, 20);
pub(crate) const JUNK_RATE: Rate = Rate::new(20, 100);
