// Made by scripts/freeze_items.py, and never edited. It only has to compile.

use parlor_node as _;

use parlor_node::Account as _;
fn use1(it: &parlor_node::Account) { if let parlor_node::Account { player: f0, name: f1, bot: f2, created: f3, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &parlor_protocol::Name = f1; let _: &bool = f2; let _: &u32 = f3; } }
fn use2() where parlor_node::Account: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::Config as _;
fn use3(it: &parlor_node::Config) { if let parlor_node::Config { folder: f0, listen: f1, peers: f2, discovery: f3, offline: f4, room: f5, max_records: f6, .. } = it { let _: &parlor_storage::Folder = f0; let _: &std::option::Option<std::net::SocketAddr> = f1; let _: &std::vec::Vec<std::net::SocketAddr> = f2; let _: &bool = f3; let _: &bool = f4; let _: &std::option::Option<parlor_node::Room> = f5; let _: &usize = f6; } }
fn use4(a: parlor_storage::Folder) -> parlor_node::Config { parlor_node::Config::new(a) }
fn use5() where parlor_node::Config: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::DEFAULT_PORT as _;
const _: u16 = parlor_node::DEFAULT_PORT;

use parlor_node::Error as _;
fn use7(f0: parlor_storage::Error) -> parlor_node::Error { parlor_node::Error::File(f0) }
fn use8(f0: std::net::SocketAddr, f1: std::io::Error) -> parlor_node::Error { parlor_node::Error::Listen(f0, f1) }
fn use9(f0: std::string::String) -> parlor_node::Error { parlor_node::Error::Address(f0) }
fn use10(f0: std::string::String) -> parlor_node::Error { parlor_node::Error::HostNotFound(f0) }
fn use11(f0: std::string::String) -> parlor_node::Error { parlor_node::Error::InterfaceNotFound(f0) }
fn use12(f0: std::string::String) -> parlor_node::Error { parlor_node::Error::NameTaken(f0) }
fn use13(f0: std::vec::Vec<parlor_storage::PasswordRule>) -> parlor_node::Error { parlor_node::Error::WeakPassword(f0) }
fn use14() -> parlor_node::Error { parlor_node::Error::NotInRoom }
fn use15() -> parlor_node::Error { parlor_node::Error::OrganiserRoams }
fn use16() -> parlor_node::Error { parlor_node::Error::DeletedElsewhere }
fn use17(f0: std::string::String) -> parlor_node::Error { parlor_node::Error::NobodyRoams(f0) }
fn use18(f0: i16) -> parlor_node::Error { parlor_node::Error::UtcOffset(f0) }
fn use19(f0: std::io::Error) -> parlor_node::Error { parlor_node::Error::Start(f0) }
fn use20() -> parlor_node::Error { parlor_node::Error::Stopped }
fn use21() where parlor_node::Error: std::convert::From<parlor_storage::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { }
fn use22() where parlor_node::json::Problem: std::convert::From<parlor_node::Error> { }

use parlor_node::Event as _;
fn use23(f0: parlor_protocol::engine::Event) -> parlor_node::Event { parlor_node::Event::Engine(f0) }
fn use24() -> parlor_node::Event { parlor_node::Event::Loaded }
fn use25(f0: std::vec::Vec<parlor_protocol::PlayerId>) -> parlor_node::Event { parlor_node::Event::Interrupted(f0) }
fn use26(f0: std::vec::Vec<std::net::SocketAddr>) -> parlor_node::Event { parlor_node::Event::Addresses(f0) }
fn use27(f0: usize) -> parlor_node::Event { parlor_node::Event::Peers(f0) }
fn use28(f0: std::net::SocketAddr, f1: bool) -> parlor_node::Event { parlor_node::Event::Joined(f0, f1) }
fn use29(f0: parlor_storage::SetAside) -> parlor_node::Event { parlor_node::Event::ReplicaSetAside(f0) }
fn use30(f0: parlor_storage::Error) -> parlor_node::Event { parlor_node::Event::DiskFailing(f0) }
fn use31() -> parlor_node::Event { parlor_node::Event::DiskRecovered }
fn use32(f0: parlor_node::Error) -> parlor_node::Event { parlor_node::Event::Failed(f0) }
fn use33() where parlor_node::Event: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { }

use parlor_node::Handle as _;
fn use34<'s>(a: &'s parlor_node::Handle, b: parlor_protocol::engine::Command) { parlor_node::Handle::send(a, b) }
fn use35<'s>(a: &'s parlor_node::Handle, b: std::net::SocketAddr) { parlor_node::Handle::join(a, b) }
fn use36<'s>(a: &'s parlor_node::Handle, b: parlor_protocol::replica::MatchFilter, c: parlor_protocol::replica::Order) -> std::result::Result<std::sync::Arc<[parlor_protocol::replica::RatedRow]>, parlor_node::Error> { parlor_node::Handle::board(a, b, c) }
fn use37<'s, T: std::marker::Send + 'static>(a: &'s parlor_node::Handle, b: impl std::ops::FnOnce(&parlor_protocol::replica::Replica) -> T + std::marker::Send + 'static) -> std::result::Result<T, parlor_node::Error> { parlor_node::Handle::query(a, b) }
fn use38<'s>(a: &'s parlor_node::Handle) -> std::result::Result<parlor_node::Status, parlor_node::Error> { parlor_node::Handle::status(a) }
fn use39<'s>(a: &'s parlor_node::Handle, b: parlor_protocol::records::RecordId) -> std::result::Result<std::option::Option<parlor_protocol::records::Verified>, parlor_node::Error> { parlor_node::Handle::record(a, b) }
fn use40<'s>(a: &'s parlor_node::Handle) -> &'s parlor_storage::Folder { parlor_node::Handle::folder(a) }
fn use41<'s>(a: &'s parlor_node::Handle) -> std::option::Option<&'s parlor_node::Room> { parlor_node::Handle::room(a) }
fn use42() where parlor_node::Handle: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::Kept as _;
fn use43(f0: u32, f1: parlor_protocol::games::twenty48::Size, f2: u64, f3: usize, f4: u32, f5: bool) -> parlor_node::Kept { parlor_node::Kept { at: f0, size: f1, score: f2, steps: f3, seconds: f4, assisted: f5, } }
fn use44() where parlor_node::Kept: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::NewClass as _;
fn use45(it: &parlor_node::NewClass) { if let parlor_node::NewClass { room: f0, code: f1, recovery: f2, .. } = it { let _: &parlor_node::Room = f0; let _: &parlor_protocol::ClassCode = f1; let _: &parlor_protocol::RecoveryCode = f2; } }
fn use46() where parlor_node::NewClass: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::Node as _;
fn use47(a: parlor_node::Config) -> std::result::Result<parlor_node::Node, parlor_node::Error> { parlor_node::Node::start(a) }
fn use48<'s>(a: &'s parlor_node::Node) -> &'s crossbeam_channel::Receiver<parlor_node::Event> { parlor_node::Node::events(a) }
fn use49<'s>(a: &'s parlor_node::Node) -> &'s [std::net::SocketAddr] { parlor_node::Node::addresses(a) }
fn use50(a: parlor_node::Node) { parlor_node::Node::quit(a) }
fn use51() where parlor_node::Node: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Deref<Target = parlor_node::Handle> { }

use parlor_node::Room as _;
fn use52(a: parlor_protocol::Name, b: &parlor_storage::Password) -> parlor_node::Room { parlor_node::Room::new(a, b) }
fn use53(a: parlor_protocol::Name, b: &parlor_protocol::ClassCode) -> parlor_node::Room { parlor_node::Room::of_class(a, b) }
fn use54<'s>(a: &'s parlor_node::Room) -> std::option::Option<&'s parlor_protocol::ClassCode> { parlor_node::Room::class_code(a) }
fn use55<'s>(a: &'s parlor_node::Room) -> &'s parlor_protocol::Name { parlor_node::Room::name(a) }
fn use56<'s>(a: &'s parlor_node::Room) -> &'s str { parlor_node::Room::id(a) }
fn use57() where parlor_node::Room: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::Session as _;
fn use58<'s>(a: &'s mut parlor_node::Session, b: parlor_protocol::Name, c: i16) -> std::result::Result<parlor_node::NewClass, parlor_node::Error> { parlor_node::Session::found_class(a, b, c) }
fn use59<'s>(a: &'s mut parlor_node::Session, b: parlor_protocol::replica::ClassAct) -> std::result::Result<parlor_protocol::engine::Command, parlor_node::Error> { parlor_node::Session::class_command(a, b) }
fn use60(a: &parlor_node::Handle, b: &parlor_protocol::Name) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::check_name(a, b) }
fn use61(a: &parlor_node::Handle, b: parlor_protocol::Name, c: bool, d: &parlor_storage::Password) -> std::result::Result<parlor_node::Session, parlor_node::Error> { parlor_node::Session::register(a, b, c, d) }
fn use62(a: &parlor_node::Handle, b: parlor_protocol::PlayerId, c: &parlor_storage::Password) -> std::result::Result<parlor_node::Session, parlor_node::Error> { parlor_node::Session::unlock(a, b, c) }
fn use63(a: &parlor_node::Handle, b: &str, c: &parlor_storage::Password) -> std::result::Result<parlor_node::Session, parlor_node::Error> { parlor_node::Session::unlock_by_name(a, b, c) }
fn use64<'s>(a: &'s parlor_node::Session) -> bool { parlor_node::Session::roams(a) }
fn use65<'s>(a: &'s parlor_node::Session, b: bool) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::set_roaming(a, b) }
fn use66(a: &parlor_node::Handle, b: &std::path::Path, c: &parlor_storage::Password) -> std::result::Result<parlor_node::Session, parlor_node::Error> { parlor_node::Session::import(a, b, c) }
fn use67<'s>(a: &'s parlor_node::Session, b: &std::path::Path) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::export(a, b) }
fn use68<'s>(a: &'s parlor_node::Session) -> std::result::Result<std::vec::Vec<u8>, parlor_node::Error> { parlor_node::Session::exported(a) }
fn use69<'s>(a: &'s parlor_node::Session, b: &parlor_storage::Password) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::check_password(a, b) }
fn use70<'s>(a: &'s parlor_node::Session) { parlor_node::Session::sign_in(a) }
fn use71<'s>(a: &'s parlor_node::Session, b: parlor_protocol::PlayerId) -> bool { parlor_node::Session::is_muted(a, b) }
fn use72<'s>(a: &'s mut parlor_node::Session, b: parlor_protocol::PlayerId, c: bool) { parlor_node::Session::keep_muted(a, b, c) }
fn use73<'s>(a: &'s parlor_node::Session, b: &parlor_storage::Password) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::set_password(a, b) }
fn use74<'s>(a: &'s mut parlor_node::Session) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::delete(a) }
fn use75<'s>(a: &'s parlor_node::Session) -> &'s parlor_node::Account { parlor_node::Session::account(a) }
fn use76<'s>(a: &'s parlor_node::Session) -> std::option::Option<&'s parlor_storage::SetAside> { parlor_node::Session::set_aside(a) }
fn use77<'s>(a: &'s parlor_node::Session) -> std::option::Option<parlor_storage::Error> { parlor_node::Session::take_save_failure(a) }
fn use78<'s>(a: &'s parlor_node::Session) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::flush(a) }
fn use79<'s>(a: &'s parlor_node::Session) -> bool { parlor_node::Session::has_saved_game(a) }
fn use80<'s>(a: &'s parlor_node::Session) -> std::option::Option<parlor_node::solo::Twenty48> { parlor_node::Session::saved_game(a) }
fn use81<'s>(a: &'s mut parlor_node::Session, b: std::option::Option<&parlor_node::solo::Twenty48>) { parlor_node::Session::save_game(a, b) }
fn use82<'s>(a: &'s mut parlor_node::Session, b: &parlor_node::solo::Twenty48) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::finish_game(a, b) }
fn use83<'s>(a: &'s parlor_node::Session) -> std::vec::Vec<parlor_node::Kept> { parlor_node::Session::achievements(a) }
fn use84<'s>(a: &'s mut parlor_node::Session) -> std::result::Result<(), parlor_node::Error> { parlor_node::Session::reset_achievements(a) }
fn use85<'s>(a: &'s parlor_node::Session, b: parlor_node::solo::OfflineMode) -> parlor_node::solo::OfflineTally { parlor_node::Session::tally(a, b) }
fn use86<'s>(a: &'s mut parlor_node::Session, b: parlor_node::solo::OfflineMode, c: parlor_node::solo::OfflineTally) { parlor_node::Session::set_tally(a, b, c) }
fn use87<'s>(a: &'s parlor_node::Session, b: parlor_protocol::games::memory::Alphabet) -> usize { parlor_node::Session::best_span(a, b) }
fn use88<'s>(a: &'s mut parlor_node::Session, b: parlor_protocol::games::memory::Alphabet, c: usize) { parlor_node::Session::keep_span(a, b, c) }
fn use89() where parlor_node::Session: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { }

use parlor_node::Status as _;
fn use90(it: &parlor_node::Status) { if let parlor_node::Status { records: f0, digest: f1, all_records: f2, full_digest: f3, peers: f4, relayed: f5, .. } = it { let _: &usize = f0; let _: &parlor_protocol::replica::Digest = f1; let _: &usize = f2; let _: &parlor_protocol::replica::Digest = f3; let _: &usize = f4; let _: &usize = f5; } }
fn use91() where parlor_node::Status: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::accounts as _;
fn use92(a: &std::path::Path) -> std::result::Result<(std::vec::Vec<parlor_node::Account>, std::vec::Vec<parlor_storage::Error>, ), parlor_node::Error> { parlor_node::accounts(a) }

use parlor_node::archive as _;

use parlor_node::archive::Refused as _;
fn use93(it: &parlor_node::archive::Refused) { if let parlor_node::archive::Refused { count: f0, first: f1, .. } = it { let _: &u64 = f0; let _: &u64 = f1; } }
fn use94() where parlor_node::archive::Refused: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::archive::Report as _;
fn use95(it: &parlor_node::archive::Report) { if let parlor_node::archive::Report { added: f0, known: f1, refused: f2, no_room: f3, misplaced: f4, cut_short: f5, set_aside: f6, .. } = it { let _: &u64 = f0; let _: &u64 = f1; let _: &std::collections::BTreeMap<parlor_protocol::records::Invalid, parlor_node::archive::Refused> = f2; let _: &u64 = f3; let _: &u64 = f4; let _: &bool = f5; let _: &std::option::Option<parlor_storage::SetAside> = f6; } }
fn use96() where parlor_node::archive::Report: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::archive::exists as _;
fn use97(a: &std::path::Path, b: &parlor_node::Room) -> bool { parlor_node::archive::exists(a, b) }

use parlor_node::archive::export as _;
fn use98(a: &std::path::Path, b: std::option::Option<&parlor_node::Room>, c: &std::path::Path, d: impl std::ops::FnMut(u64, u64)) -> std::result::Result<u64, parlor_node::Error> { parlor_node::archive::export(a, b, c, d) }

use parlor_node::archive::import as _;
fn use99(a: &parlor_storage::Folder, b: std::option::Option<&parlor_node::Room>, c: &std::path::Path, d: impl std::ops::FnMut(u64, u64)) -> std::result::Result<parlor_node::archive::Report, parlor_node::Error> { parlor_node::archive::import(a, b, c, d) }

use parlor_node::archive::import_up_to as _;
fn use100(a: usize, b: &parlor_storage::Folder, c: std::option::Option<&parlor_node::Room>, d: &std::path::Path, e: impl std::ops::FnMut(u64, u64)) -> std::result::Result<parlor_node::archive::Report, parlor_node::Error> { parlor_node::archive::import_up_to(a, b, c, d, e) }

use parlor_node::archive::read as _;
fn use101(a: &std::path::Path, b: std::option::Option<&parlor_node::Room>) -> std::result::Result<parlor_protocol::replica::Replica, parlor_node::Error> { parlor_node::archive::read(a, b) }

use parlor_node::archive::verify as _;
fn use102(a: &std::path::Path, b: std::option::Option<&parlor_node::Room>, c: impl std::ops::FnMut(u64, u64)) -> std::result::Result<parlor_node::archive::Report, parlor_node::Error> { parlor_node::archive::verify(a, b, c) }

use parlor_node::client as _;

use parlor_node::client::Challenge as _;
fn use103(it: &parlor_node::client::Challenge) { if let parlor_node::client::Challenge { invite: f0, .. } = it { let _: &parlor_protocol::engine::Invite = f0; } }
fn use104<'s>(a: &'s parlor_node::client::Challenge, b: std::time::Instant) -> std::time::Duration { parlor_node::client::Challenge::left(a, b) }
fn use105() where parlor_node::client::Challenge: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::Change as _;
fn use106() -> parlor_node::client::Change { parlor_node::client::Change::Invited }
fn use107() -> parlor_node::client::Change { parlor_node::client::Change::AcceptedInVain }
fn use108(f0: std::boxed::Box<parlor_protocol::engine::Invite>, f1: parlor_protocol::engine::Reason) -> parlor_node::client::Change { parlor_node::client::Change::Declined(f0, f1) }
fn use109() -> parlor_node::client::Change { parlor_node::client::Change::MatchBegan }
fn use110() -> parlor_node::client::Change { parlor_node::client::Change::NewOpponent }
fn use111(f0: parlor_protocol::replica::Standing) -> parlor_node::client::Change { parlor_node::client::Change::Standing(f0) }
fn use112() where parlor_node::client::Change: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::Client as _;
fn use113(a: &parlor_node::Handle) -> parlor_node::client::Client { parlor_node::client::Client::new(a) }
fn use114<'s>(a: &'s parlor_node::client::Client) -> &'s parlor_node::client::View { parlor_node::client::Client::view(a) }
fn use115<'s>(a: &'s parlor_node::client::Client) -> std::option::Option<&'s parlor_node::client::Change> { parlor_node::client::Client::last_change(a) }
async fn use116<'s>(a: &'s mut parlor_node::client::Client, b: parlor_protocol::engine::Command) { parlor_node::client::Client::send(a, b).await }
async fn use117<'s>(a: &'s mut parlor_node::client::Client, b: &parlor_node::Session) { parlor_node::client::Client::sign_in(a, b).await }
async fn use118<'s>(a: &'s mut parlor_node::client::Client) -> std::result::Result<parlor_protocol::engine::Event, parlor_node::Error> { parlor_node::client::Client::next_event(a).await }
fn use119<'s>(a: &'s mut parlor_node::client::Client) -> std::result::Result<std::option::Option<parlor_protocol::engine::Event>, parlor_node::Error> { parlor_node::client::Client::try_next_event(a) }
async fn use120<'s, T: std::marker::Send + 'static>(a: &'s parlor_node::client::Client, b: impl std::ops::FnOnce(&parlor_protocol::replica::Replica) -> T + std::marker::Send + 'static) -> std::result::Result<T, parlor_node::Error> { parlor_node::client::Client::query(a, b).await }
async fn use121<'s>(a: &'s parlor_node::client::Client) -> std::result::Result<parlor_node::Status, parlor_node::Error> { parlor_node::client::Client::status(a).await }
fn use122<'s>(a: &'s mut parlor_node::client::Client, b: parlor_protocol::engine::Command) { parlor_node::client::Client::blocking_send(a, b) }
fn use123<'s>(a: &'s mut parlor_node::client::Client, b: &parlor_node::Session) { parlor_node::client::Client::blocking_sign_in(a, b) }
fn use124<'s>(a: &'s mut parlor_node::client::Client, b: std::time::Duration) -> std::result::Result<std::option::Option<parlor_protocol::engine::Event>, parlor_node::Error> { parlor_node::client::Client::blocking_next_event(a, b) }
fn use125<'s, T: std::marker::Send + 'static>(a: &'s parlor_node::client::Client, b: impl std::ops::FnOnce(&parlor_protocol::replica::Replica) -> T + std::marker::Send + 'static) -> std::result::Result<T, parlor_node::Error> { parlor_node::client::Client::blocking_query(a, b) }
fn use126<'s>(a: &'s parlor_node::client::Client, b: parlor_protocol::records::TournamentId) -> std::result::Result<std::option::Option<std::sync::Arc<parlor_protocol::replica::Bracket>>, parlor_node::Error> { parlor_node::client::Client::blocking_bracket(a, b) }
fn use127<'s>(a: &'s parlor_node::client::Client) -> std::result::Result<parlor_node::Status, parlor_node::Error> { parlor_node::client::Client::blocking_status(a) }
fn use128<'s, 'a>(a: &'a parlor_node::client::Client, b: &mut crossbeam_channel::Select<'a>) { parlor_node::client::Client::wake(a, b) }
fn use129() where parlor_node::client::Client: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::OwnMatch as _;
fn use130(it: &parlor_node::client::OwnMatch) { if let parlor_node::client::OwnMatch { state: f0, ended: f1, .. } = it { let _: &parlor_protocol::engine::MatchView = f0; let _: &std::option::Option<parlor_protocol::engine::Ended> = f1; } }
fn use131<'s>(a: &'s parlor_node::client::OwnMatch) -> std::option::Option<[parlor_protocol::games::Points; 2]> { parlor_node::client::OwnMatch::score(a) }
fn use132<'s>(a: &'s parlor_node::client::OwnMatch, b: std::time::Instant) -> std::time::Duration { parlor_node::client::OwnMatch::left(a, b) }
fn use133<'s>(a: &'s parlor_node::client::OwnMatch, b: std::time::Instant) -> std::option::Option<std::time::Duration> { parlor_node::client::OwnMatch::countdown(a, b) }
fn use134() where parlor_node::client::OwnMatch: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::Sequel as _;
fn use135(f0: parlor_protocol::records::TournamentId) -> parlor_node::client::Sequel { parlor_node::client::Sequel::NextMatch(f0) }
fn use136() -> parlor_node::client::Sequel { parlor_node::client::Sequel::AcceptRematch }
fn use137() -> parlor_node::client::Sequel { parlor_node::client::Sequel::OfferRematch }
fn use138(f0: parlor_protocol::records::TournamentId) -> parlor_node::client::Sequel { parlor_node::client::Sequel::Pause(f0) }
fn use139(f0: parlor_protocol::records::TournamentId) -> parlor_node::client::Sequel { parlor_node::client::Sequel::GoOn(f0) }
fn use140(a: parlor_node::client::Sequel) -> parlor_protocol::engine::Command { parlor_node::client::Sequel::command(a) }
fn use141() where parlor_node::client::Sequel: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::TournamentStep as _;
fn use142(f0: &'static parlor_protocol::engine::NextMatch) -> parlor_node::client::TournamentStep<'static> { parlor_node::client::TournamentStep::Play(f0) }
fn use143(f0: &'static parlor_protocol::engine::Opening) -> parlor_node::client::TournamentStep<'static> { parlor_node::client::TournamentStep::Wait(f0) }
fn use144(f0: &'static parlor_protocol::engine::Opening) -> parlor_node::client::TournamentStep<'static> { parlor_node::client::TournamentStep::Organise(f0) }
fn use145(f0: &'static parlor_protocol::engine::Opening) -> parlor_node::client::TournamentStep<'static> { parlor_node::client::TournamentStep::Enter(f0) }
fn use146(f0: &'static parlor_protocol::engine::RunningArena) -> parlor_node::client::TournamentStep<'static> { parlor_node::client::TournamentStep::InArena(f0) }
fn use147(f0: &'static parlor_protocol::engine::RunningArena) -> parlor_node::client::TournamentStep<'static> { parlor_node::client::TournamentStep::JoinArena(f0) }
fn use148(a: parlor_node::client::TournamentStep<'static>) -> parlor_protocol::records::TournamentId { parlor_node::client::TournamentStep::id(a) }
fn use149(a: parlor_node::client::TournamentStep<'static>) -> std::option::Option<parlor_protocol::engine::Command> { parlor_node::client::TournamentStep::command(a) }
fn use150() where parlor_node::client::TournamentStep<'static>: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::View as _;
fn use151<'s>(a: &'s parlor_node::client::View) -> &'s [parlor_protocol::engine::Opening] { parlor_node::client::View::openings(a) }
fn use152<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_protocol::engine::Opening> { parlor_node::client::View::own_opening(a) }
fn use153<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_protocol::engine::Opening> { parlor_node::client::View::organised_opening(a) }
fn use154<'s>(a: &'s parlor_node::client::View, b: &parlor_protocol::records::Plan) -> bool { parlor_node::client::View::organises(a, b) }
fn use155<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_protocol::engine::NextMatch> { parlor_node::client::View::next_match(a) }
fn use156<'s>(a: &'s parlor_node::client::View) -> &'s [parlor_protocol::engine::RunningArena] { parlor_node::client::View::arenas(a) }
fn use157<'s>(a: &'s parlor_node::client::View, b: parlor_protocol::records::TournamentId) -> std::option::Option<&'s parlor_protocol::engine::RunningArena> { parlor_node::client::View::arena(a, b) }
fn use158<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_protocol::engine::RunningArena> { parlor_node::client::View::own_arena(a) }
fn use159<'s>(a: &'s parlor_node::client::View, b: &parlor_protocol::engine::RunningArena, c: std::time::Instant) -> std::time::Duration { parlor_node::client::View::time_left(a, b, c) }
fn use160<'s>(a: &'s parlor_node::client::View, b: parlor_protocol::replica::Bracket) -> parlor_protocol::replica::Bracket { parlor_node::client::View::timed(a, b) }
fn use161<'s>(a: &'s parlor_node::client::View) -> std::option::Option<parlor_node::client::TournamentStep<'s>> { parlor_node::client::View::tournament_step(a) }
fn use162(a: std::option::Option<parlor_protocol::PlayerId>) -> parlor_node::client::View { parlor_node::client::View::new(a) }
fn use163<'s>(a: &'s mut parlor_node::client::View, b: parlor_protocol::PlayerId) { parlor_node::client::View::sign_in(a, b) }
fn use164<'s>(a: &'s mut parlor_node::client::View, b: &parlor_protocol::engine::Command) { parlor_node::client::View::sent(a, b) }
fn use165<'s>(a: &'s mut parlor_node::client::View, b: &parlor_protocol::engine::Event, c: std::time::Instant) -> std::option::Option<parlor_node::client::Change> { parlor_node::client::View::apply(a, b, c) }
fn use166<'s>(a: &'s parlor_node::client::View) -> std::option::Option<parlor_protocol::PlayerId> { parlor_node::client::View::me(a) }
fn use167<'s>(a: &'s parlor_node::client::View) -> &'s std::collections::BTreeMap<parlor_protocol::PlayerId, parlor_protocol::engine::Player> { parlor_node::client::View::lobby(a) }
fn use168<'s>(a: &'s parlor_node::client::View) -> std::vec::Vec<&'s parlor_protocol::engine::Player> { parlor_node::client::View::players(a) }
fn use169<'s>(a: &'s parlor_node::client::View) -> usize { parlor_node::client::View::players_here(a) }
fn use170<'s>(a: &'s parlor_node::client::View, b: parlor_protocol::PlayerId) -> parlor_protocol::engine::Status { parlor_node::client::View::status_of(a, b) }
fn use171<'s>(a: &'s parlor_node::client::View) -> &'s [parlor_node::client::Challenge] { parlor_node::client::View::invites(a) }
fn use172<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_node::client::Challenge> { parlor_node::client::View::challenge(a) }
fn use173<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_node::client::OwnMatch> { parlor_node::client::View::own_match(a) }
fn use174<'s>(a: &'s parlor_node::client::View) -> bool { parlor_node::client::View::is_playing(a) }
fn use175<'s>(a: &'s parlor_node::client::View) -> std::option::Option<parlor_protocol::games::Setup> { parlor_node::client::View::seeking(a) }
fn use176<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_node::client::Watching> { parlor_node::client::View::watching(a) }
fn use177<'s>(a: &'s parlor_node::client::View, b: parlor_protocol::engine::Audience) -> impl std::iter::DoubleEndedIterator<Item = &'s parlor_protocol::engine::Line> { parlor_node::client::View::chat(a, b) }
fn use178<'s>(a: &'s parlor_node::client::View) -> std::option::Option<&'s parlor_protocol::engine::Membership> { parlor_node::client::View::membership(a) }
fn use179<'s>(a: &'s parlor_node::client::View) -> std::option::Option<parlor_protocol::replica::Standing> { parlor_node::client::View::standing(a) }
fn use180<'s>(a: &'s parlor_node::client::View) -> std::option::Option<i16> { parlor_node::client::View::utc_offset(a) }
fn use181<'s>(a: &'s parlor_node::client::View) -> u64 { parlor_node::client::View::standings(a) }
fn use182<'s>(a: &'s parlor_node::client::View, b: parlor_protocol::PlayerId) -> bool { parlor_node::client::View::can_challenge(a, b) }
fn use183<'s>(a: &'s parlor_node::client::View) -> bool { parlor_node::client::View::can_chat(a) }
fn use184<'s>(a: &'s parlor_node::client::View) -> bool { parlor_node::client::View::can_ask_for_seat(a) }
fn use185<'s>(a: &'s parlor_node::client::View, b: parlor_protocol::PlayerId) -> bool { parlor_node::client::View::can_watch(a, b) }
fn use186<'s>(a: &'s parlor_node::client::View) -> std::option::Option<parlor_node::client::Sequel> { parlor_node::client::View::sequel(a) }
fn use187<'s>(a: &'s parlor_node::client::View) -> bool { parlor_node::client::View::can_play_sequel(a) }
fn use188() where parlor_node::client::View: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::client::Watching as _;
fn use189(it: &parlor_node::client::Watching) { if let parlor_node::client::Watching { player: f0, spectacle: f1, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &std::option::Option<parlor_protocol::engine::Spectacle> = f1; } }
fn use190<'s>(a: &'s parlor_node::client::Watching, b: std::time::Instant) -> std::option::Option<(std::time::Duration, std::time::Duration, )> { parlor_node::client::Watching::clock(a, b) }
fn use191() where parlor_node::client::Watching: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::computer as _;

use parlor_node::computer::Bot as _;
fn use192(a: parlor_node::computer::Level) -> parlor_node::computer::Bot { parlor_node::computer::Bot::new(a) }
fn use193(a: parlor_node::computer::Bot, b: u8) -> parlor_node::computer::Bot { parlor_node::computer::Bot::with_span(a, b) }
fn use194(a: parlor_node::computer::Bot) -> parlor_node::computer::Bot { parlor_node::computer::Bot::entering_tournaments(a) }
fn use195<'s>(a: &'s parlor_node::computer::Bot) -> std::option::Option<parlor_protocol::engine::Command> { parlor_node::computer::Bot::idle(a) }
fn use196<'s>(a: &'s mut parlor_node::computer::Bot, b: &parlor_protocol::engine::Event) -> std::option::Option<parlor_protocol::engine::Command> { parlor_node::computer::Bot::react(a, b) }
fn use197() where parlor_node::computer::Bot: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::computer::Level as _;
fn use198() -> parlor_node::computer::Level { parlor_node::computer::Level::Easy }
fn use199() -> parlor_node::computer::Level { parlor_node::computer::Level::Normal }
fn use200() -> parlor_node::computer::Level { parlor_node::computer::Level::Hard }
fn use201() -> parlor_node::computer::Level { parlor_node::computer::Level::Perfect }
const _: &[parlor_node::computer::Level] = parlor_node::computer::Level::ALL;
fn use203(a: parlor_node::computer::Level) -> &'static str { parlor_node::computer::Level::name(a) }
fn use204() where parlor_node::computer::Level: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::computer::choose as _;
fn use205(a: &parlor_protocol::games::Position, b: parlor_node::computer::Level, c: &mut impl rand::Rng) -> std::option::Option<usize> { parlor_node::computer::choose(a, b, c) }

use parlor_node::computer::choose_action as _;
fn use206(a: &parlor_protocol::games::Position, b: parlor_node::computer::Level, c: &mut impl rand::Rng) -> std::option::Option<parlor_protocol::games::Action> { parlor_node::computer::choose_action(a, b, c) }

use parlor_node::computer::hint as _;

use parlor_node::computer::hint::Advice as _;
fn use207(it: &parlor_node::computer::hint::Advice) { if let parlor_node::computer::hint::Advice { direction: f0, moves_tried: f1, .. } = it { let _: &parlor_protocol::games::twenty48::Direction = f0; let _: &u64 = f1; } }
fn use208() where parlor_node::computer::hint::Advice: std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::computer::hint::BUDGET as _;
const _: std::time::Duration = parlor_node::computer::hint::BUDGET;

use parlor_node::computer::hint::advise as _;
fn use210(a: &parlor_protocol::games::twenty48::Grid, b: std::time::Duration) -> std::option::Option<parlor_node::computer::hint::Advice> { parlor_node::computer::hint::advise(a, b) }

use parlor_node::computer::hint::suggest as _;
fn use211(a: &parlor_protocol::games::twenty48::Grid, b: std::time::Duration) -> std::option::Option<parlor_protocol::games::twenty48::Direction> { parlor_node::computer::hint::suggest(a, b) }

use parlor_node::doctor as _;

use parlor_node::doctor::Barrier as _;
fn use212() -> parlor_node::doctor::Barrier { parlor_node::doctor::Barrier::Isolation }
fn use213() -> parlor_node::doctor::Barrier { parlor_node::doctor::Barrier::Firewall }
fn use214() -> parlor_node::doctor::Barrier { parlor_node::doctor::Barrier::OtherNetwork }
fn use215() -> parlor_node::doctor::Barrier { parlor_node::doctor::Barrier::Outdated }
fn use216() where parlor_node::doctor::Barrier: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::doctor::Findings as _;
fn use217(it: &parlor_node::doctor::Findings) { if let parlor_node::doctor::Findings { addresses: f0, port: f1, port_refused: f2, echo: f3, discovered: f4, probed: f5, called: f6, dialled: f7, replies: f8, unreached: f9, .. } = it { let _: &std::vec::Vec<std::net::IpAddr> = f0; let _: &u16 = f1; let _: &std::option::Option<std::io::Error> = f2; let _: &std::option::Option<bool> = f3; let _: &std::collections::BTreeSet<std::net::IpAddr> = f4; let _: &std::collections::BTreeSet<std::net::IpAddr> = f5; let _: &bool = f6; let _: &std::collections::BTreeMap<std::net::SocketAddr, bool> = f7; let _: &std::collections::BTreeMap<std::net::SocketAddr, parlor_node::doctor::Reply> = f8; let _: &std::vec::Vec<parlor_node::doctor::Unreached> = f9; } }
fn use218() where parlor_node::doctor::Findings: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { }

use parlor_node::doctor::Reply as _;
fn use219() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::Relays }
fn use220() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::Outdated }
fn use221() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::RefusesToRelay }
fn use222() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::Stranger }
fn use223() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::Closed }
fn use224() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::NoRoute }
fn use225() -> parlor_node::doctor::Reply { parlor_node::doctor::Reply::Silent }
fn use226() where parlor_node::doctor::Reply: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::doctor::Unreached as _;
fn use227(it: &parlor_node::doctor::Unreached) { if let parlor_node::doctor::Unreached { addresses: f0, barrier: f1, relay: f2, .. } = it { let _: &std::vec::Vec<std::net::SocketAddr> = f0; let _: &parlor_node::doctor::Barrier = f1; let _: &std::option::Option<std::net::SocketAddr> = f2; } }
fn use228() where parlor_node::doctor::Unreached: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::doctor::examine as _;
fn use229(a: std::option::Option<std::net::SocketAddr>, b: &[std::net::SocketAddr], c: bool, d: std::option::Option<&parlor_node::Room>) -> std::result::Result<parlor_node::doctor::Findings, parlor_node::Error> { parlor_node::doctor::examine(a, b, c, d) }

use parlor_node::json as _;

use parlor_node::json::ArenaFields as _;
fn use230(it: &parlor_node::json::ArenaFields) { if let parlor_node::json::ArenaFields { plan: f0, ms: f1, entrants: f2, part: f3, .. } = it { let _: &parlor_node::json::PlanFields = f0; let _: &u64 = f1; let _: &usize = f2; let _: &&'static str = f3; } }
fn use231() where parlor_node::json::ArenaFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::AskingFields as _;
fn use232(it: &parlor_node::json::AskingFields) { if let parlor_node::json::AskingFields { id: f0, name: f1, account: f2, namesakes: f3, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &std::string::String = f2; let _: &std::vec::Vec<std::string::String> = f3; } }
fn use233() where parlor_node::json::AskingFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::BoardFields as _;
fn use234(f0: parlor_node::json::MatchRowFields) -> parlor_node::json::BoardFields { parlor_node::json::BoardFields::Match(f0) }
fn use235(f0: parlor_node::json::RunRowFields) -> parlor_node::json::BoardFields { parlor_node::json::BoardFields::Run(f0) }
fn use236() where parlor_node::json::BoardFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::BoardFilter as _;
fn use237(it: &parlor_node::json::BoardFilter) { if let parlor_node::json::BoardFilter { game: f0, bots: f1, since: f2, until: f3, tournament: f4, top: f5, .. } = it { let _: &std::option::Option<std::string::String> = f0; let _: &bool = f1; let _: &std::option::Option<std::string::String> = f2; let _: &std::option::Option<std::string::String> = f3; let _: &std::option::Option<std::string::String> = f4; let _: &usize = f5; } }
fn use238() where parlor_node::json::BoardFilter: for<'de> serde::de::Deserialize<'de> + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::Command as _;
fn use239(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Challenge { to: f0, game: f1, .. } = it { let _: &std::string::String = f0; let _: &parlor_node::json::GameChoice = f1; } }
fn use240() -> parlor_node::json::Command { parlor_node::json::Command::Rematch }
fn use241(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Seek { game: f0, .. } = it { let _: &parlor_node::json::GameChoice = f0; } }
fn use242() -> parlor_node::json::Command { parlor_node::json::Command::Withdraw }
fn use243(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Accept { invite: f0, .. } = it { let _: &std::string::String = f0; } }
fn use244(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Decline { invite: f0, .. } = it { let _: &std::string::String = f0; } }
fn use245(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Move { cell: f0, .. } = it { let _: &usize = f0; } }
fn use246(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Answer { text: f0, .. } = it { let _: &std::string::String = f0; } }
fn use247() -> parlor_node::json::Command { parlor_node::json::Command::Resign }
fn use248() -> parlor_node::json::Command { parlor_node::json::Command::Status }
fn use249(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Watch { player: f0, .. } = it { let _: &std::string::String = f0; } }
fn use250() -> parlor_node::json::Command { parlor_node::json::Command::Unwatch }
fn use251(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Say { text: f0, to: f1, .. } = it { let _: &std::string::String = f0; let _: &std::option::Option<std::string::String> = f1; } }
fn use252(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Mute { player: f0, .. } = it { let _: &std::string::String = f0; } }
fn use253(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Unmute { player: f0, .. } = it { let _: &std::string::String = f0; } }
fn use254(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Chat { on: f0, .. } = it { let _: &bool = f0; } }
fn use255(it: &parlor_node::json::Command) { if let parlor_node::json::Command::OpenTournament { format: f0, name: f1, minutes: f2, game: f3, .. } = it { let _: &std::string::String = f0; let _: &std::option::Option<std::string::String> = f1; let _: &std::option::Option<f64> = f2; let _: &parlor_node::json::GameChoice = f3; } }
fn use256() -> parlor_node::json::Command { parlor_node::json::Command::CancelTournament }
fn use257() -> parlor_node::json::Command { parlor_node::json::Command::StartTournament }
fn use258() -> parlor_node::json::Command { parlor_node::json::Command::ListTournaments }
fn use259(it: &parlor_node::json::Command) { if let parlor_node::json::Command::JoinTournament { tournament: f0, .. } = it { let _: &std::string::String = f0; } }
fn use260(it: &parlor_node::json::Command) { if let parlor_node::json::Command::LeaveTournament { tournament: f0, .. } = it { let _: &std::string::String = f0; } }
fn use261(it: &parlor_node::json::Command) { if let parlor_node::json::Command::PlayPairing { tournament: f0, .. } = it { let _: &std::string::String = f0; } }
fn use262(it: &parlor_node::json::Command) { if let parlor_node::json::Command::ShowTournament { tournament: f0, .. } = it { let _: &std::string::String = f0; } }
fn use263(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Walkover { tournament: f0, player: f1, undo: f2, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &bool = f2; } }
fn use264(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Vote { tournament: f0, player: f1, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; } }
fn use265(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Pause { tournament: f0, .. } = it { let _: &std::string::String = f0; } }
fn use266(it: &parlor_node::json::Command) { if let parlor_node::json::Command::EndTournament { tournament: f0, .. } = it { let _: &std::string::String = f0; } }
fn use267(it: &parlor_node::json::Command) { if let parlor_node::json::Command::RemoveEntrant { tournament: f0, player: f1, undo: f2, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &bool = f2; } }
fn use268(it: &parlor_node::json::Command) { if let parlor_node::json::Command::TournamentRounds { on: f0, .. } = it { let _: &bool = f0; } }
fn use269(it: &parlor_node::json::Command) { if let parlor_node::json::Command::AskForSeat { name: f0, .. } = it { let _: &std::string::String = f0; } }
fn use270() -> parlor_node::json::Command { parlor_node::json::Command::ShowClass }
fn use271(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Admit { player: f0, name: f1, second_seat: f2, seat: f3, .. } = it { let _: &std::string::String = f0; let _: &std::option::Option<std::string::String> = f1; let _: &bool = f2; let _: &std::option::Option<std::string::String> = f3; } }
fn use272() -> parlor_node::json::Command { parlor_node::json::Command::AdmitAll }
fn use273(it: &parlor_node::json::Command) { if let parlor_node::json::Command::RenameSeat { player: f0, name: f1, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; } }
fn use274(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Remove { player: f0, undo: f1, .. } = it { let _: &std::string::String = f0; let _: &bool = f1; } }
fn use275(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Silence { player: f0, undo: f1, .. } = it { let _: &std::string::String = f0; let _: &bool = f1; } }
fn use276(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Void { match_id: f0, undo: f1, .. } = it { let _: &std::string::String = f0; let _: &bool = f1; } }
fn use277(it: &parlor_node::json::Command) { if let parlor_node::json::Command::ClassChat { on: f0, .. } = it { let _: &bool = f0; } }
fn use278(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Recover { code: f0, .. } = it { let _: &std::string::String = f0; } }
fn use279(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Roam { on: f0, .. } = it { let _: &bool = f0; } }
fn use280(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Leaderboard { by: f0, filter: f1, .. } = it { let _: &std::option::Option<std::string::String> = f0; let _: &parlor_node::json::BoardFilter = f1; } }
fn use281(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Results { filter: f0, .. } = it { let _: &parlor_node::json::BoardFilter = f0; } }
fn use282(it: &parlor_node::json::Command) { if let parlor_node::json::Command::New2048 { size: f0, board: f1, undo: f2, .. } = it { let _: &std::option::Option<u8> = f0; let _: &std::option::Option<std::vec::Vec<std::vec::Vec<u64>>> = f1; let _: &std::option::Option<bool> = f2; } }
fn use283(it: &parlor_node::json::Command) { if let parlor_node::json::Command::Move2048 { dir: f0, .. } = it { let _: &std::string::String = f0; } }
fn use284() -> parlor_node::json::Command { parlor_node::json::Command::Undo2048 }
fn use285() -> parlor_node::json::Command { parlor_node::json::Command::Redo2048 }
fn use286() -> parlor_node::json::Command { parlor_node::json::Command::Hint2048 }
fn use287() -> parlor_node::json::Command { parlor_node::json::Command::Finish2048 }
fn use288<'s>(a: &'s parlor_node::json::Command) -> bool { parlor_node::json::Command::needs_a_player(a) }
fn use289() where parlor_node::json::Command: for<'de> serde::de::Deserialize<'de> + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::CommandLine as _;
fn use290(it: &parlor_node::json::CommandLine) { if let parlor_node::json::CommandLine { player: f0, command: f1, .. } = it { let _: &std::option::Option<std::string::String> = f0; let _: &parlor_node::json::Command = f1; } }
fn use291(a: &str) -> std::result::Result<parlor_node::json::CommandLine, std::string::String> { parlor_node::json::CommandLine::parse(a) }
fn use292() where parlor_node::json::CommandLine: for<'de> serde::de::Deserialize<'de> + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::Event as _;
fn use293(f0: parlor_node::json::Ready) -> parlor_node::json::Event { parlor_node::json::Event::Ready(f0) }
fn use294(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Player { id: f0, name: f1, status: f2, points: f3, bot: f4, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &&'static str = f2; let _: &parlor_node::json::Number = f3; let _: &bool = f4; } }
fn use295(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Invited { invite: f0, from: f1, id: f2, rematch: f3, tournament: f4, uncounted: f5, game: f6, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &std::string::String = f2; let _: &bool = f3; let _: &std::option::Option<std::string::String> = f4; let _: &std::option::Option<&'static str> = f5; let _: &parlor_node::json::GameNames = f6; } }
fn use296(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Withdrawn { invite: f0, .. } = it { let _: &std::string::String = f0; } }
fn use297(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Declined { reason: f0, .. } = it { let _: &&'static str = f0; } }
fn use298(it: &parlor_node::json::Event) { if let parlor_node::json::Event::NoPath { id: f0, name: f1, cause: f2, message: f3, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &&'static str = f2; let _: &std::string::String = f3; } }
fn use299(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Started { match_id: f0, opponent: f1, opponent_id: f2, first: f3, resumed: f4, uncounted: f5, game: f6, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &std::string::String = f2; let _: &bool = f3; let _: &bool = f4; let _: &std::option::Option<&'static str> = f5; let _: &parlor_node::json::GameNames = f6; } }
fn use300(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Turn { board: f0, ms: f1, .. } = it { let _: &std::string::String = f0; let _: &u64 = f1; } }
fn use301(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Show { round: f0, sequence: f1, ms: f2, .. } = it { let _: &usize = f0; let _: &std::string::String = f1; let _: &u64 = f2; } }
fn use302(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Round { round: f0, exact: f1, correct: f2, points: f3, .. } = it { let _: &usize = f0; let _: &bool = f1; let _: &usize = f2; let _: &u32 = f3; } }
fn use303(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Interrupted { match_id: f0, ms: f1, .. } = it { let _: &std::string::String = f0; let _: &u64 = f1; } }
fn use304(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Ended { match_id: f0, outcome: f1, recall: f2, cause: f3, score: f4, uncounted: f5, .. } = it { let _: &std::string::String = f0; let _: &&'static str = f1; let _: &parlor_node::json::Number = f2; let _: &&'static str = f3; let _: &std::option::Option<[parlor_node::json::Number; 2]> = f4; let _: &std::option::Option<&'static str> = f5; } }
fn use305(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Status { records: f0, digest: f1, peers: f2, relayed: f3, all_records: f4, full_digest: f5, .. } = it { let _: &usize = f0; let _: &std::string::String = f1; let _: &usize = f2; let _: &usize = f3; let _: &usize = f4; let _: &std::string::String = f5; } }
fn use306(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Openings { open: f0, .. } = it { let _: &std::vec::Vec<parlor_node::json::OpenPlan> = f0; } }
fn use307(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Tournaments { open: f0, started: f1, running: f2, .. } = it { let _: &std::vec::Vec<parlor_node::json::OpenPlan> = f0; let _: &std::vec::Vec<parlor_node::json::PlanFields> = f1; let _: &std::vec::Vec<parlor_node::json::ArenaFields> = f2; } }
fn use308(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Pairing { tournament: f0, next: f1, .. } = it { let _: &std::option::Option<std::string::String> = f0; let _: &std::option::Option<parlor_node::json::NextPairing> = f1; } }
fn use309(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Tournament { plan: f0, standings: f1, rounds: f2, waiting_for: f3, takes_rulings: f4, closed: f5, over: f6, champion: f7, .. } = it { let _: &parlor_node::json::PlanFields = f0; let _: &std::vec::Vec<parlor_node::json::Standing> = f1; let _: &std::vec::Vec<std::vec::Vec<parlor_node::json::PairingFields>> = f2; let _: &std::vec::Vec<std::string::String> = f3; let _: &bool = f4; let _: &bool = f5; let _: &bool = f6; let _: &std::option::Option<std::string::String> = f7; } }
fn use310(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Watching { match_id: f0, players: f1, names: f2, over: f3, outcomes: f4, cause: f5, ms: f6, board: f7, rounds: f8, game: f9, .. } = it { let _: &std::string::String = f0; let _: &[std::string::String; 2] = f1; let _: &[std::option::Option<std::string::String>; 2] = f2; let _: &bool = f3; let _: &[std::option::Option<&'static str>; 2] = f4; let _: &std::option::Option<&'static str> = f5; let _: &std::option::Option<u64> = f6; let _: &std::option::Option<std::string::String> = f7; let _: &std::option::Option<std::vec::Vec<parlor_node::json::RoundFields>> = f8; let _: &parlor_node::json::GameNames = f9; } }
fn use311(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Chat { from: f0, id: f1, text: f2, to: f3, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &std::string::String = f2; let _: &&'static str = f3; } }
fn use312(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Arenas { running: f0, .. } = it { let _: &std::vec::Vec<parlor_node::json::ArenaFields> = f0; } }
fn use313(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Seeking { on: f0, .. } = it { let _: &bool = f0; } }
fn use314(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Class { name: f0, organiser: f1, seats: f2, asking: f3, removed: f4, chat: f5, utc_offset: f6, suspects: f7, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &std::vec::Vec<parlor_node::json::SeatFields> = f2; let _: &std::vec::Vec<parlor_node::json::AskingFields> = f3; let _: &std::vec::Vec<std::string::String> = f4; let _: &bool = f5; let _: &i16 = f6; let _: &std::vec::Vec<parlor_node::json::SuspectFields> = f7; } }
fn use315(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Membership { standing: f0, name: f1, chat: f2, asking: f3, .. } = it { let _: &&'static str = f0; let _: &std::option::Option<std::string::String> = f1; let _: &bool = f2; let _: &usize = f3; } }
fn use316(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Roaming { on: f0, .. } = it { let _: &bool = f0; } }
fn use317(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Leaderboard { rows: f0, .. } = it { let _: &std::vec::Vec<parlor_node::json::BoardFields> = f0; } }
fn use318(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Results { rows: f0, .. } = it { let _: &std::vec::Vec<parlor_node::json::ResultFields> = f0; } }
fn use319(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Twenty48 { board: f0, score: f1, steps: f2, moved: f3, spawned: f4, over: f5, assisted: f6, .. } = it { let _: &std::vec::Vec<std::vec::Vec<u64>> = f0; let _: &u64 = f1; let _: &usize = f2; let _: &bool = f3; let _: &std::option::Option<(usize, usize, u64, )> = f4; let _: &bool = f5; let _: &bool = f6; } }
fn use320(it: &parlor_node::json::Event) { if let parlor_node::json::Event::Hint { dir: f0, .. } = it { let _: &std::option::Option<&'static str> = f0; } }
fn use321(f0: std::string::String) -> parlor_node::json::Event { parlor_node::json::Event::Warning { message: f0, } }
fn use322(f0: std::string::String) -> parlor_node::json::Event { parlor_node::json::Event::Error { message: f0, } }
fn use323() where parlor_node::json::Event: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::EventLine as _;
fn use324(it: &parlor_node::json::EventLine) { if let parlor_node::json::EventLine { event: f0, player: f1, .. } = it { let _: &parlor_node::json::Event = f0; let _: &std::option::Option<std::string::String> = f1; } }
fn use325(a: parlor_node::json::Event, b: std::option::Option<std::string::String>) -> parlor_node::json::EventLine { parlor_node::json::EventLine::new(a, b) }
fn use326() where parlor_node::json::EventLine: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::GameChoice as _;
fn use327(it: &parlor_node::json::GameChoice) { if let parlor_node::json::GameChoice { game: f0, mode: f1, alphabet: f2, .. } = it { let _: &std::string::String = f0; let _: &std::option::Option<std::string::String> = f1; let _: &std::option::Option<std::string::String> = f2; } }
fn use328() where parlor_node::json::GameChoice: for<'de> serde::de::Deserialize<'de> + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::GameNames as _;
fn use329(it: &parlor_node::json::GameNames) { if let parlor_node::json::GameNames { game: f0, mode: f1, alphabet: f2, .. } = it { let _: &&'static str = f0; let _: &std::option::Option<&'static str> = f1; let _: &std::option::Option<&'static str> = f2; } }
fn use330() where parlor_node::json::GameNames: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::MatchRowFields as _;
fn use331(it: &parlor_node::json::MatchRowFields) { if let parlor_node::json::MatchRowFields { rank: f0, id: f1, name: f2, points: f3, wins: f4, draws: f5, losses: f6, unfinished: f7, rating: f8, provisional: f9, .. } = it { let _: &usize = f0; let _: &std::string::String = f1; let _: &std::string::String = f2; let _: &parlor_node::json::Number = f3; let _: &u32 = f4; let _: &u32 = f5; let _: &u32 = f6; let _: &u32 = f7; let _: &i32 = f8; let _: &bool = f9; } }
fn use332() where parlor_node::json::MatchRowFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::NamedPlayer as _;
fn use333(it: &parlor_node::json::NamedPlayer) { if let parlor_node::json::NamedPlayer { name: f0, id: f1, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; } }
fn use334() where parlor_node::json::NamedPlayer: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::NextPairing as _;
fn use335(it: &parlor_node::json::NextPairing) { if let parlor_node::json::NextPairing { round: f0, opponent: f1, opponent_id: f2, status: f3, .. } = it { let _: &usize = f0; let _: &std::option::Option<std::string::String> = f1; let _: &std::string::String = f2; let _: &&'static str = f3; } }
fn use336() where parlor_node::json::NextPairing: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::Number as _;
fn use337(f0: u32) -> parlor_node::json::Number { parlor_node::json::Number::Whole(f0) }
fn use338(f0: f64) -> parlor_node::json::Number { parlor_node::json::Number::WithHalf(f0) }
fn use339(it: parlor_node::json::Number) { match it { parlor_node::json::Number::Whole { .. } | parlor_node::json::Number::WithHalf { .. } => () } }
fn use340() where parlor_node::json::Number: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::convert::From<parlor_protocol::games::Points> + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::OpenPlan as _;
fn use341(it: &parlor_node::json::OpenPlan) { if let parlor_node::json::OpenPlan { plan: f0, entrants: f1, joined: f2, minutes: f3, .. } = it { let _: &parlor_node::json::PlanFields = f0; let _: &std::vec::Vec<std::string::String> = f1; let _: &bool = f2; let _: &std::option::Option<f64> = f3; } }
fn use342() where parlor_node::json::OpenPlan: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::PairingFields as _;
fn use343(it: &parlor_node::json::PairingFields) { if let parlor_node::json::PairingFields { players: f0, state: f1, winner: f2, .. } = it { let _: &[std::option::Option<std::string::String>; 2] = f0; let _: &&'static str = f1; let _: &std::option::Option<std::string::String> = f2; } }
fn use344() where parlor_node::json::PairingFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::PlanFields as _;
fn use345(it: &parlor_node::json::PlanFields) { if let parlor_node::json::PlanFields { tournament: f0, name: f1, format: f2, organiser: f3, game: f4, .. } = it { let _: &std::string::String = f0; let _: &std::option::Option<std::string::String> = f1; let _: &&'static str = f2; let _: &std::string::String = f3; let _: &parlor_node::json::GameNames = f4; } }
fn use346() where parlor_node::json::PlanFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::Problem as _;
fn use347(f0: std::string::String) -> parlor_node::json::Problem { parlor_node::json::Problem::Command(f0) }
fn use348(f0: parlor_node::Error) -> parlor_node::json::Problem { parlor_node::json::Problem::Node(f0) }
fn use349() where parlor_node::json::Problem: std::convert::From<parlor_node::Error> + std::convert::From<parlor_protocol::engine::Refusal> + std::convert::From<std::string::String> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { }

use parlor_node::json::Ready as _;
fn use350(it: &parlor_node::json::Ready) { if let parlor_node::json::Ready { listen: f0, id: f1, players: f2, .. } = it { let _: &std::vec::Vec<std::string::String> = f0; let _: &std::option::Option<std::string::String> = f1; let _: &std::option::Option<std::vec::Vec<parlor_node::json::NamedPlayer>> = f2; } }
fn use351(a: &[std::net::SocketAddr], b: &[(std::string::String, parlor_protocol::PlayerId, )]) -> parlor_node::json::Ready { parlor_node::json::Ready::new(a, b) }
fn use352() where parlor_node::json::Ready: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::ResultFields as _;
fn use353(it: &parlor_node::json::ResultFields) { if let parlor_node::json::ResultFields { date: f0, time: f1, game: f2, first: f3, second: f4, outcome: f5, first_points: f6, second_points: f7, counted: f8, uncounted: f9, steps: f10, forfeited: f11, first_recall: f12, second_recall: f13, first_id: f14, second_id: f15, match_id: f16, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &&'static str = f2; let _: &std::option::Option<std::string::String> = f3; let _: &std::option::Option<std::string::String> = f4; let _: &&'static str = f5; let _: &parlor_node::json::Number = f6; let _: &parlor_node::json::Number = f7; let _: &bool = f8; let _: &std::option::Option<&'static str> = f9; let _: &u16 = f10; let _: &bool = f11; let _: &parlor_node::json::Number = f12; let _: &parlor_node::json::Number = f13; let _: &std::string::String = f14; let _: &std::string::String = f15; let _: &std::string::String = f16; } }
fn use354() where parlor_node::json::ResultFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::RoundFields as _;
fn use355(it: &parlor_node::json::RoundFields) { if let parlor_node::json::RoundFields { sequence: f0, answers: f1, .. } = it { let _: &std::string::String = f0; let _: &[std::string::String; 2] = f1; } }
fn use356() where parlor_node::json::RoundFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::RunRowFields as _;
fn use357(it: &parlor_node::json::RunRowFields) { if let parlor_node::json::RunRowFields { rank: f0, id: f1, name: f2, score: f3, size: f4, steps: f5, assisted: f6, .. } = it { let _: &usize = f0; let _: &std::string::String = f1; let _: &std::string::String = f2; let _: &u64 = f3; let _: &u8 = f4; let _: &usize = f5; let _: &bool = f6; } }
fn use358() where parlor_node::json::RunRowFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::Seat as _;
fn use359(a: &parlor_node::Handle, b: std::option::Option<parlor_node::Session>, c: fn(&parlor_protocol::engine::NoPath) -> std::string::String) -> parlor_node::json::Seat { parlor_node::json::Seat::new(a, b, c) }
fn use360<'s>(a: &'s parlor_node::json::Seat) -> &'s parlor_node::client::Client { parlor_node::json::Seat::client(a) }
fn use361<'s>(a: &'s parlor_node::json::Seat) -> std::option::Option<&'s parlor_node::Session> { parlor_node::json::Seat::session(a) }
fn use362<'s>(a: &'s mut parlor_node::json::Seat) { parlor_node::json::Seat::save_game(a) }
fn use363<'s>(a: &'s mut parlor_node::json::Seat, b: parlor_node::json::Command) -> std::result::Result<std::option::Option<parlor_node::json::Event>, parlor_node::json::Problem> { parlor_node::json::Seat::obey(a, b) }
fn use364<'s>(a: &'s mut parlor_node::json::Seat) -> std::result::Result<std::option::Option<std::result::Result<parlor_node::json::Event, parlor_protocol::engine::Warning>>, parlor_node::Error> { parlor_node::json::Seat::try_next_event(a) }
fn use365() where parlor_node::json::Seat: std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin { }

use parlor_node::json::SeatFields as _;
fn use366(it: &parlor_node::json::SeatFields) { if let parlor_node::json::SeatFields { id: f0, name: f1, former: f2, silenced: f3, .. } = it { let _: &std::string::String = f0; let _: &std::string::String = f1; let _: &std::vec::Vec<std::string::String> = f2; let _: &bool = f3; } }
fn use367() where parlor_node::json::SeatFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::Standing as _;
fn use368(it: &parlor_node::json::Standing) { if let parlor_node::json::Standing { rank: f0, id: f1, name: f2, seed: f3, points: f4, wins: f5, draws: f6, losses: f7, withdrawn: f8, .. } = it { let _: &usize = f0; let _: &std::string::String = f1; let _: &std::option::Option<std::string::String> = f2; let _: &usize = f3; let _: &parlor_node::json::Number = f4; let _: &u32 = f5; let _: &u32 = f6; let _: &u32 = f7; let _: &bool = f8; } }
fn use369() where parlor_node::json::Standing: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::json::SuspectFields as _;
fn use370(it: &parlor_node::json::SuspectFields) { if let parlor_node::json::SuspectFields { players: f0, names: f1, results: f2, thrown: f3, misdated: f4, .. } = it { let _: &[std::string::String; 2] = f0; let _: &[std::string::String; 2] = f1; let _: &usize = f2; let _: &std::vec::Vec<std::string::String> = f3; let _: &std::vec::Vec<std::string::String> = f4; } }
fn use371() where parlor_node::json::SuspectFields: serde::ser::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::local_addresses as _;
fn use372() -> std::vec::Vec<std::net::IpAddr> { parlor_node::local_addresses() }

use parlor_node::resolve as _;
fn use373(a: &str) -> std::result::Result<std::net::SocketAddr, parlor_node::Error> { parlor_node::resolve(a) }

use parlor_node::solo as _;

use parlor_node::solo::OfflineMode as _;
fn use374(f0: parlor_protocol::games::Game, f1: std::option::Option<parlor_node::computer::Level>) -> parlor_node::solo::OfflineMode { parlor_node::solo::OfflineMode { game: f0, computer: f1, } }
fn use375(a: parlor_protocol::games::Game) -> &'static [parlor_node::computer::Level] { parlor_node::solo::OfflineMode::levels(a) }
fn use376() where parlor_node::solo::OfflineMode: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::solo::OfflineTally as _;
fn use377(f0: u32, f1: u32, f2: u32) -> parlor_node::solo::OfflineTally { parlor_node::solo::OfflineTally { wins: f0, losses: f1, draws: f2, } }
fn use378<'s>(a: &'s mut parlor_node::solo::OfflineTally, b: parlor_protocol::games::Verdict, c: parlor_protocol::games::Seat) { parlor_node::solo::OfflineTally::count(a, b, c) }
fn use379() where parlor_node::solo::OfflineTally: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::solo::Practice as _;
fn use380(a: parlor_protocol::games::memory::Alphabet, b: [u8; 32]) -> parlor_node::solo::Practice { parlor_node::solo::Practice::new(a, b) }
fn use381<'s>(a: &'s parlor_node::solo::Practice) -> std::option::Option<&'s str> { parlor_node::solo::Practice::sequence(a) }
fn use382<'s>(a: &'s mut parlor_node::solo::Practice, b: &str) -> std::option::Option<parlor_protocol::games::memory::Recall> { parlor_node::solo::Practice::answer(a, b) }
fn use383<'s>(a: &'s parlor_node::solo::Practice) -> usize { parlor_node::solo::Practice::span(a) }
fn use384<'s>(a: &'s parlor_node::solo::Practice) -> u8 { parlor_node::solo::Practice::misses(a) }
fn use385() where parlor_node::solo::Practice: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::solo::Twenty48 as _;
fn use386(a: parlor_protocol::PlayerId, b: parlor_protocol::games::twenty48::Size, c: bool) -> parlor_node::solo::Twenty48 { parlor_node::solo::Twenty48::new(a, b, c) }
fn use387(a: parlor_protocol::PlayerId, b: parlor_protocol::games::twenty48::Grid, c: bool) -> parlor_node::solo::Twenty48 { parlor_node::solo::Twenty48::study(a, b, c) }
fn use388<'s>(a: &'s parlor_node::solo::Twenty48) -> &'s parlor_protocol::games::twenty48::Grid { parlor_node::solo::Twenty48::grid(a) }
fn use389<'s>(a: &'s parlor_node::solo::Twenty48) -> u64 { parlor_node::solo::Twenty48::score(a) }
fn use390<'s>(a: &'s parlor_node::solo::Twenty48) -> bool { parlor_node::solo::Twenty48::has_reached_goal(a) }
fn use391<'s>(a: &'s parlor_node::solo::Twenty48) -> usize { parlor_node::solo::Twenty48::steps(a) }
fn use392<'s>(a: &'s mut parlor_node::solo::Twenty48, b: parlor_protocol::games::twenty48::Direction) -> std::option::Option<parlor_protocol::games::twenty48::Spawn> { parlor_node::solo::Twenty48::step(a, b) }
fn use393<'s>(a: &'s parlor_node::solo::Twenty48) -> bool { parlor_node::solo::Twenty48::allows_undo(a) }
fn use394<'s>(a: &'s mut parlor_node::solo::Twenty48, b: bool) { parlor_node::solo::Twenty48::allow_undo(a, b) }
fn use395<'s>(a: &'s parlor_node::solo::Twenty48) -> usize { parlor_node::solo::Twenty48::undoable(a) }
fn use396<'s>(a: &'s parlor_node::solo::Twenty48) -> usize { parlor_node::solo::Twenty48::redoable(a) }
fn use397<'s>(a: &'s mut parlor_node::solo::Twenty48) -> bool { parlor_node::solo::Twenty48::undo(a) }
fn use398<'s>(a: &'s mut parlor_node::solo::Twenty48) -> std::option::Option<parlor_protocol::games::twenty48::Spawn> { parlor_node::solo::Twenty48::redo(a) }
fn use399<'s>(a: &'s mut parlor_node::solo::Twenty48) -> parlor_protocol::games::twenty48::Grid { parlor_node::solo::Twenty48::position_for_hint(a) }
fn use400<'s>(a: &'s parlor_node::solo::Twenty48) -> bool { parlor_node::solo::Twenty48::is_assisted(a) }
fn use401<'s>(a: &'s parlor_node::solo::Twenty48) -> std::time::Duration { parlor_node::solo::Twenty48::elapsed(a) }
fn use402<'s>(a: &'s mut parlor_node::solo::Twenty48, b: bool) { parlor_node::solo::Twenty48::run_clock(a, b) }
fn use403() where parlor_node::solo::Twenty48: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_node::wall_clock as _;
fn use404() -> u32 { parlor_node::wall_clock() }

use parlor_protocol as _;

use parlor_protocol::ClassCode as _;
fn use405(a: &parlor_protocol::Name, b: &str) -> std::result::Result<parlor_protocol::ClassCode, parlor_protocol::CodeError> { parlor_protocol::ClassCode::read(a, b) }
fn use406() where parlor_protocol::ClassCode: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::CodeError as _;
fn use407(f0: char) -> parlor_protocol::CodeError { parlor_protocol::CodeError::Character(f0) }
fn use408(f0: usize, f1: usize) -> parlor_protocol::CodeError { parlor_protocol::CodeError::Length { typed: f0, wanted: f1, } }
fn use409() -> parlor_protocol::CodeError { parlor_protocol::CodeError::Slip }
fn use410() -> parlor_protocol::CodeError { parlor_protocol::CodeError::OtherName }
fn use411() where parlor_protocol::CodeError: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::Name as _;
fn use412(a: &str) -> std::result::Result<parlor_protocol::Name, parlor_protocol::NameError> { parlor_protocol::Name::new(a) }
fn use413(a: &str) -> std::result::Result<parlor_protocol::Name, parlor_protocol::NameError> { parlor_protocol::Name::fit(a) }
fn use414<'s>(a: &'s parlor_protocol::Name, b: &parlor_protocol::Name) -> bool { parlor_protocol::Name::looks_like(a, b) }
fn use415<'s>(a: &'s parlor_protocol::Name) -> std::string::String { parlor_protocol::Name::folded(a) }
fn use416(a: &str) -> std::string::String { parlor_protocol::Name::fold(a) }
fn use417() where parlor_protocol::Name: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<std::string::String, Error = parlor_protocol::NameError> + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::NameError as _;
fn use418() -> parlor_protocol::NameError { parlor_protocol::NameError::Empty }
fn use419() -> parlor_protocol::NameError { parlor_protocol::NameError::TooLong }
fn use420(f0: char) -> parlor_protocol::NameError { parlor_protocol::NameError::Character(f0) }
fn use421() where parlor_protocol::NameError: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::NodeId as _;
fn use422(f0: [u8; 32]) -> parlor_protocol::NodeId { parlor_protocol::NodeId(f0) }
fn use423() where parlor_protocol::NodeId: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::NotAnId as _;
fn use424() -> parlor_protocol::NotAnId { parlor_protocol::NotAnId }
fn use425() where parlor_protocol::NotAnId: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::PlayerId as _;
fn use426(f0: [u8; 32]) -> parlor_protocol::PlayerId { parlor_protocol::PlayerId(f0) }
fn use427() where parlor_protocol::PlayerId: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::RealName as _;
fn use428(a: &str) -> std::result::Result<parlor_protocol::RealName, parlor_protocol::RealNameError> { parlor_protocol::RealName::new(a) }
fn use429() where parlor_protocol::RealName: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<std::string::String, Error = parlor_protocol::RealNameError> + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::RealNameError as _;
fn use430() -> parlor_protocol::RealNameError { parlor_protocol::RealNameError::Empty }
fn use431() -> parlor_protocol::RealNameError { parlor_protocol::RealNameError::TooLong }
fn use432(f0: char) -> parlor_protocol::RealNameError { parlor_protocol::RealNameError::Character(f0) }
fn use433() where parlor_protocol::RealNameError: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::RecoveryCode as _;
fn use434(a: [u8; 16]) -> parlor_protocol::RecoveryCode { parlor_protocol::RecoveryCode::new(a) }
fn use435(a: &str) -> std::result::Result<parlor_protocol::RecoveryCode, parlor_protocol::CodeError> { parlor_protocol::RecoveryCode::read(a) }
fn use436() where parlor_protocol::RecoveryCode: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::SecretKey as _;
fn use437(a: &[u8; 32]) -> parlor_protocol::SecretKey { parlor_protocol::SecretKey::from_seed(a) }
fn use438<'s>(a: &'s parlor_protocol::SecretKey) -> zeroize::Zeroizing<[u8; 32]> { parlor_protocol::SecretKey::seed(a) }
fn use439<'s>(a: &'s parlor_protocol::SecretKey) -> parlor_protocol::PlayerId { parlor_protocol::SecretKey::player(a) }
fn use440() where parlor_protocol::SecretKey: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine as _;

use parlor_protocol::engine::Audience as _;
fn use441() -> parlor_protocol::engine::Audience { parlor_protocol::engine::Audience::Lobby }
fn use442() -> parlor_protocol::engine::Audience { parlor_protocol::engine::Audience::Opponent }
fn use443() where parlor_protocol::engine::Audience: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Billing as _;
fn use444(it: &parlor_protocol::engine::Billing) { if let parlor_protocol::engine::Billing { name: f0, length: f1, .. } = it { let _: &std::string::String = f0; let _: &std::time::Duration = f1; } }
fn use445(a: &str, b: std::option::Option<std::time::Duration>) -> parlor_protocol::engine::Billing { parlor_protocol::engine::Billing::new(a, b) }
fn use446() where parlor_protocol::engine::Billing: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Cause as _;
fn use447() -> parlor_protocol::engine::Cause { parlor_protocol::engine::Cause::PlayedOut }
fn use448() -> parlor_protocol::engine::Cause { parlor_protocol::engine::Cause::Resigned }
fn use449() -> parlor_protocol::engine::Cause { parlor_protocol::engine::Cause::TimedOut }
fn use450() -> parlor_protocol::engine::Cause { parlor_protocol::engine::Cause::OpponentLeft }
fn use451() -> parlor_protocol::engine::Cause { parlor_protocol::engine::Cause::Interrupted }
fn use452() where parlor_protocol::engine::Cause: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Command as _;
fn use453(f0: parlor_protocol::SecretKey, f1: parlor_protocol::records::Verified) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::SignIn(f0, f1) }
fn use454() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::SignOut }
fn use455(f0: std::vec::Vec<parlor_protocol::records::Verified>) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Publish(f0) }
fn use456(f0: parlor_protocol::PlayerId, f1: parlor_protocol::games::Setup) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Challenge(f0, f1) }
fn use457() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Rematch }
fn use458() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Withdraw }
fn use459(f0: parlor_protocol::engine::InviteId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Accept(f0) }
fn use460(f0: parlor_protocol::engine::InviteId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Decline(f0) }
fn use461(f0: parlor_protocol::games::Action) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Act(f0) }
fn use462(f0: parlor_protocol::games::Action) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Draft(f0) }
fn use463() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Hide }
fn use464() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Resign }
fn use465(f0: parlor_protocol::games::Setup, f1: parlor_protocol::records::Format) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::OpenTournament(f0, f1) }
fn use466() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::CancelTournament }
fn use467() -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::StartTournament }
fn use468(f0: parlor_protocol::records::TournamentId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::EnterTournament(f0) }
fn use469(f0: parlor_protocol::records::TournamentId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::LeaveTournament(f0) }
fn use470(f0: parlor_protocol::records::TournamentId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::PlayPairing(f0) }
fn use471(f0: parlor_protocol::records::TournamentId, f1: parlor_protocol::PlayerId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Walkover(f0, f1) }
fn use472(f0: std::option::Option<parlor_protocol::PlayerId>) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Watch(f0) }
fn use473(f0: parlor_protocol::engine::Audience, f1: std::string::String) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Say(f0, f1) }
fn use474(f0: parlor_protocol::PlayerId, f1: bool) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Mute(f0, f1) }
fn use475(f0: parlor_protocol::SecretKey, f1: parlor_protocol::replica::ClassAct) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Class(f0, f1) }
fn use476(f0: parlor_protocol::games::Setup, f1: i32) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Seek(f0, f1) }
fn use477(f0: parlor_protocol::games::Setup, f1: parlor_protocol::records::Format, f2: parlor_protocol::engine::Billing) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::OpenBilled(f0, f1, f2) }
fn use478(f0: parlor_protocol::records::TournamentId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Pause(f0) }
fn use479(f0: parlor_protocol::records::TournamentId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::EndTournament(f0) }
fn use480(f0: parlor_protocol::records::TournamentId, f1: parlor_protocol::PlayerId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::UndoWalkover(f0, f1) }
fn use481(f0: parlor_protocol::records::TournamentId, f1: parlor_protocol::PlayerId) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::Vote(f0, f1) }
fn use482(f0: parlor_protocol::records::TournamentId, f1: parlor_protocol::PlayerId, f2: bool) -> parlor_protocol::engine::Command { parlor_protocol::engine::Command::RemoveEntrant(f0, f1, f2) }
fn use483() where parlor_protocol::engine::Command: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Cue as _;
fn use484() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Started }
fn use485() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Turn }
fn use486() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Show }
fn use487() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Round }
fn use488() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Interrupted }
fn use489() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Resumed }
fn use490() -> parlor_protocol::engine::Cue { parlor_protocol::engine::Cue::Changed }
fn use491() where parlor_protocol::engine::Cue: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Ended as _;
fn use492(it: &parlor_protocol::engine::Ended) { if let parlor_protocol::engine::Ended { id: f0, outcome: f1, cause: f2, recall: f3, uncounted: f4, their_cause: f5, .. } = it { let _: &parlor_protocol::records::MatchId = f0; let _: &parlor_protocol::replica::Outcome = f1; let _: &parlor_protocol::engine::Cause = f2; let _: &parlor_protocol::games::Points = f3; let _: &std::option::Option<parlor_protocol::replica::Uncounted> = f4; let _: &std::option::Option<parlor_protocol::engine::Cause> = f5; } }
fn use493() where parlor_protocol::engine::Ended: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Event as _;
fn use494(f0: parlor_protocol::engine::Player) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Player(f0) }
fn use495(f0: parlor_protocol::PlayerId) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::PlayerDeleted(f0) }
fn use496(f0: parlor_protocol::engine::Invite) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Invited(f0) }
fn use497(f0: parlor_protocol::engine::InviteId) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Withdrawn(f0) }
fn use498(f0: parlor_protocol::engine::Invite) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Challenging(f0) }
fn use499(f0: parlor_protocol::engine::Reason) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Declined(f0) }
fn use500(f0: parlor_protocol::engine::NoPath) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::NoPath(f0) }
fn use501(f0: parlor_protocol::engine::Cue, f1: std::boxed::Box<parlor_protocol::engine::MatchView>) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Match(f0, f1) }
fn use502(f0: parlor_protocol::engine::Ended) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Ended(f0) }
fn use503(f0: std::vec::Vec<parlor_protocol::engine::Opening>) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Openings(f0) }
fn use504(f0: std::option::Option<parlor_protocol::engine::NextMatch>) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::NextMatch(f0) }
fn use505(f0: std::boxed::Box<parlor_protocol::engine::Spectacle>) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Spectacle(f0) }
fn use506(f0: parlor_protocol::engine::Line) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Chat(f0) }
fn use507() -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Standings }
fn use508(f0: parlor_protocol::engine::Refusal) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Refused(f0) }
fn use509(f0: parlor_protocol::engine::Warning) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Warning(f0) }
fn use510(f0: parlor_protocol::engine::Membership) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Class(f0) }
fn use511(f0: std::vec::Vec<parlor_protocol::engine::RunningArena>) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Arenas(f0) }
fn use512(f0: std::option::Option<parlor_protocol::games::Setup>) -> parlor_protocol::engine::Event { parlor_protocol::engine::Event::Seeking(f0) }
fn use513() where parlor_protocol::engine::Event: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Invite as _;
fn use514(it: &parlor_protocol::engine::Invite) { if let parlor_protocol::engine::Invite { id: f0, opponent: f1, setup: f2, rematch: f3, fixture: f4, uncounted: f5, .. } = it { let _: &parlor_protocol::engine::InviteId = f0; let _: &parlor_protocol::engine::Player = f1; let _: &parlor_protocol::games::Setup = f2; let _: &bool = f3; let _: &std::option::Option<parlor_protocol::records::Fixture> = f4; let _: &std::option::Option<parlor_protocol::replica::Uncounted> = f5; } }
fn use515() where parlor_protocol::engine::Invite: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::InviteId as _;
fn use516(f0: [u8; 16]) -> parlor_protocol::engine::InviteId { parlor_protocol::engine::InviteId(f0) }
fn use517() where parlor_protocol::engine::InviteId: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::engine::Line as _;
fn use518(it: &parlor_protocol::engine::Line) { if let parlor_protocol::engine::Line { player: f0, name: f1, audience: f2, text: f3, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &std::string::String = f1; let _: &parlor_protocol::engine::Audience = f2; let _: &std::string::String = f3; } }
fn use519() where parlor_protocol::engine::Line: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::MatchView as _;
fn use520(it: &parlor_protocol::engine::MatchView) { if let parlor_protocol::engine::MatchView { id: f0, setup: f1, opponent: f2, fixture: f3, seat: f4, position: f5, stage: f6, left: f7, allowed: f8, countdown: f9, uncounted: f10, .. } = it { let _: &parlor_protocol::records::MatchId = f0; let _: &parlor_protocol::games::Setup = f1; let _: &parlor_protocol::engine::Player = f2; let _: &std::option::Option<parlor_protocol::records::Fixture> = f3; let _: &parlor_protocol::games::Seat = f4; let _: &parlor_protocol::games::Position = f5; let _: &parlor_protocol::engine::Stage = f6; let _: &std::time::Duration = f7; let _: &std::time::Duration = f8; let _: &std::option::Option<std::time::Duration> = f9; let _: &std::option::Option<parlor_protocol::replica::Uncounted> = f10; } }
fn use521() where parlor_protocol::engine::MatchView: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Membership as _;
fn use522(it: &parlor_protocol::engine::Membership) { if let parlor_protocol::engine::Membership { standing: f0, name: f1, may_chat: f2, asking: f3, utc_offset: f4, .. } = it { let _: &std::option::Option<parlor_protocol::replica::Standing> = f0; let _: &std::option::Option<std::string::String> = f1; let _: &bool = f2; let _: &usize = f3; let _: &i16 = f4; } }
fn use523() where parlor_protocol::engine::Membership: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::NextMatch as _;
fn use524(it: &parlor_protocol::engine::NextMatch) { if let parlor_protocol::engine::NextMatch { tournament: f0, setup: f1, round: f2, opponent: f3, name: f4, status: f5, bot: f6, rounds_after: f7, stale: f8, .. } = it { let _: &parlor_protocol::records::TournamentId = f0; let _: &parlor_protocol::games::Setup = f1; let _: &usize = f2; let _: &parlor_protocol::PlayerId = f3; let _: &std::option::Option<std::string::String> = f4; let _: &parlor_protocol::engine::Status = f5; let _: &bool = f6; let _: &std::option::Option<usize> = f7; let _: &bool = f8; } }
fn use525() where parlor_protocol::engine::NextMatch: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::NoPath as _;
fn use526(it: &parlor_protocol::engine::NoPath) { if let parlor_protocol::engine::NoPath { player: f0, name: f1, obstacle: f2, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &std::string::String = f1; let _: &parlor_protocol::engine::Obstacle = f2; } }
fn use527() where parlor_protocol::engine::NoPath: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Obstacle as _;
fn use528() -> parlor_protocol::engine::Obstacle { parlor_protocol::engine::Obstacle::Alone }
fn use529() -> parlor_protocol::engine::Obstacle { parlor_protocol::engine::Obstacle::Silent }
fn use530() -> parlor_protocol::engine::Obstacle { parlor_protocol::engine::Obstacle::Outdated }
fn use531() -> parlor_protocol::engine::Obstacle { parlor_protocol::engine::Obstacle::RelayOutdated }
fn use532() -> parlor_protocol::engine::Obstacle { parlor_protocol::engine::Obstacle::RelayRefuses }
fn use533() -> parlor_protocol::engine::Obstacle { parlor_protocol::engine::Obstacle::NoRelay }
fn use534(a: parlor_protocol::engine::Obstacle) -> &'static str { parlor_protocol::engine::Obstacle::name(a) }
fn use535() where parlor_protocol::engine::Obstacle: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Opening as _;
fn use536(it: &parlor_protocol::engine::Opening) { if let parlor_protocol::engine::Opening { id: f0, plan: f1, organiser: f2, entrants: f3, entered: f4, name: f5, length: f6, .. } = it { let _: &parlor_protocol::records::TournamentId = f0; let _: &parlor_protocol::records::Plan = f1; let _: &std::string::String = f2; let _: &std::vec::Vec<std::string::String> = f3; let _: &bool = f4; let _: &std::option::Option<std::string::String> = f5; let _: &std::option::Option<std::time::Duration> = f6; } }
fn use537() where parlor_protocol::engine::Opening: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Part as _;
fn use538() -> parlor_protocol::engine::Part { parlor_protocol::engine::Part::Outside }
fn use539() -> parlor_protocol::engine::Part { parlor_protocol::engine::Part::Playing }
fn use540() -> parlor_protocol::engine::Part { parlor_protocol::engine::Part::Paused }
fn use541() -> parlor_protocol::engine::Part { parlor_protocol::engine::Part::Left }
fn use542() -> parlor_protocol::engine::Part { parlor_protocol::engine::Part::Barred }
fn use543(a: parlor_protocol::engine::Part) -> &'static str { parlor_protocol::engine::Part::name(a) }
fn use544() where parlor_protocol::engine::Part: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Player as _;
fn use545(it: &parlor_protocol::engine::Player) { if let parlor_protocol::engine::Player { id: f0, name: f1, bot: f2, status: f3, points: f4, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &std::string::String = f1; let _: &bool = f2; let _: &parlor_protocol::engine::Status = f3; let _: &parlor_protocol::games::Points = f4; } }
const _: &str = parlor_protocol::engine::Player::NAMELESS;
fn use547() where parlor_protocol::engine::Player: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Reason as _;
fn use548() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Declined }
fn use549() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Busy }
fn use550() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Away }
fn use551() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Unsupported }
fn use552() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Lapsed }
fn use553() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Unreachable }
fn use554() -> parlor_protocol::engine::Reason { parlor_protocol::engine::Reason::Withdrawn }
fn use555(a: parlor_protocol::engine::Reason) -> &'static str { parlor_protocol::engine::Reason::name(a) }
fn use556() where parlor_protocol::engine::Reason: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Refusal as _;
fn use557() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::SignedOut }
fn use558() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::WrongProfile }
fn use559() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NotOnline }
fn use560() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::InMatch }
fn use561() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::Challenging }
fn use562() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NoChallenge }
fn use563() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NoMatch }
fn use564() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NotYourTurn }
fn use565() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NoTournament }
fn use566() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::Hosting }
fn use567() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::TournamentFull }
fn use568() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::TooFewEntrants }
fn use569() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NotOrganiser }
fn use570() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NoPairing }
fn use571() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NotPlaying }
fn use572() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::ChatLength }
fn use573() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::TooFast }
fn use574(f0: parlor_protocol::games::Illegal) -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::Illegal(f0) }
fn use575() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::SignedInHere }
fn use576() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NodeFull }
fn use577() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::TitleLength }
fn use578() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::ArenaLength }
fn use579() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::TournamentOver }
fn use580() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NotEntered }
fn use581() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::RemovedFromArena }
fn use582() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NoArena }
fn use583() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::EntrantOutdated }
fn use584() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::NoWalkover }
fn use585() -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::StillHere }
fn use586(f0: parlor_protocol::replica::ClassRefusal) -> parlor_protocol::engine::Refusal { parlor_protocol::engine::Refusal::Class(f0) }
fn use587() where parlor_protocol::engine::Refusal: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<parlor_protocol::games::Illegal> + std::convert::From<parlor_protocol::replica::ClassRefusal> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::RunningArena as _;
fn use588(it: &parlor_protocol::engine::RunningArena) { if let parlor_protocol::engine::RunningArena { id: f0, plan: f1, name: f2, left: f3, length: f4, entrants: f5, part: f6, .. } = it { let _: &parlor_protocol::records::TournamentId = f0; let _: &parlor_protocol::records::Plan = f1; let _: &std::option::Option<std::string::String> = f2; let _: &std::time::Duration = f3; let _: &std::time::Duration = f4; let _: &usize = f5; let _: &parlor_protocol::engine::Part = f6; } }
fn use589() where parlor_protocol::engine::RunningArena: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Spectacle as _;
fn use590(it: &parlor_protocol::engine::Spectacle) { if let parlor_protocol::engine::Spectacle { id: f0, setup: f1, players: f2, names: f3, position: f4, over: f5, outcomes: f6, bots: f7, clock: f8, loser_cause: f9, .. } = it { let _: &parlor_protocol::records::MatchId = f0; let _: &parlor_protocol::games::Setup = f1; let _: &[parlor_protocol::PlayerId; 2] = f2; let _: &[std::option::Option<std::string::String>; 2] = f3; let _: &parlor_protocol::games::Position = f4; let _: &bool = f5; let _: &[std::option::Option<parlor_protocol::replica::Outcome>; 2] = f6; let _: &[bool; 2] = f7; let _: &std::option::Option<(std::time::Duration, std::time::Duration, )> = f8; let _: &std::option::Option<parlor_protocol::engine::Cause> = f9; } }
fn use591() where parlor_protocol::engine::Spectacle: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Stage as _;
fn use592() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::OurTurn }
fn use593() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::TheirTurn }
fn use594() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::Review }
fn use595() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::Countdown }
fn use596() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::Show }
fn use597() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::Answer }
fn use598() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::Answered }
fn use599() -> parlor_protocol::engine::Stage { parlor_protocol::engine::Stage::Over }
fn use600() where parlor_protocol::engine::Stage: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Status as _;
fn use601() -> parlor_protocol::engine::Status { parlor_protocol::engine::Status::Online }
fn use602() -> parlor_protocol::engine::Status { parlor_protocol::engine::Status::Playing }
fn use603() -> parlor_protocol::engine::Status { parlor_protocol::engine::Status::Offline }
fn use604(a: parlor_protocol::engine::Status) -> &'static str { parlor_protocol::engine::Status::name(a) }
fn use605() where parlor_protocol::engine::Status: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::engine::Warning as _;
fn use606() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::SignedInTwice }
fn use607() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::AccountDeleted }
fn use608() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::ReplicaFull }
fn use609() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::ReplicaNearlyFull }
fn use610() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::EntryReplaced }
fn use611() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::LeftOut }
fn use612() -> parlor_protocol::engine::Warning { parlor_protocol::engine::Warning::RemovedFromArena }
fn use613() where parlor_protocol::engine::Warning: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games as _;

use parlor_protocol::games::Action as _;
fn use614(f0: usize) -> parlor_protocol::games::Action { parlor_protocol::games::Action::Mark(f0) }
fn use615(f0: std::string::String) -> parlor_protocol::games::Action { parlor_protocol::games::Action::Answer(f0) }
fn use616() where parlor_protocol::games::Action: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::Game as _;
fn use617() -> parlor_protocol::games::Game { parlor_protocol::games::Game::TicTacToe }
fn use618() -> parlor_protocol::games::Game { parlor_protocol::games::Game::Caro }
fn use619() -> parlor_protocol::games::Game { parlor_protocol::games::Game::Memory }
const _: &[parlor_protocol::games::Game] = parlor_protocol::games::Game::ALL;
fn use621(a: parlor_protocol::games::Game) -> &'static str { parlor_protocol::games::Game::name(a) }
fn use622(a: &str) -> std::option::Option<parlor_protocol::games::Game> { parlor_protocol::games::Game::named(a) }
fn use623(a: parlor_protocol::games::Game) -> parlor_protocol::games::Setup { parlor_protocol::games::Game::setup(a) }
fn use624() where parlor_protocol::games::Game: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::Illegal as _;
fn use625() -> parlor_protocol::games::Illegal { parlor_protocol::games::Illegal::Over }
fn use626() -> parlor_protocol::games::Illegal { parlor_protocol::games::Illegal::OffBoard }
fn use627() -> parlor_protocol::games::Illegal { parlor_protocol::games::Illegal::Taken }
fn use628() -> parlor_protocol::games::Illegal { parlor_protocol::games::Illegal::Foreign }
fn use629() where parlor_protocol::games::Illegal: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }
fn use630() where parlor_protocol::engine::Refusal: std::convert::From<parlor_protocol::games::Illegal> { }

use parlor_protocol::games::Points as _;
fn use631(f0: u32) -> parlor_protocol::games::Points { parlor_protocol::games::Points { halves: f0, } }
fn use632() where parlor_protocol::games::Points: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::Position as _;
fn use633(f0: parlor_protocol::games::tictactoe::Board) -> parlor_protocol::games::Position { parlor_protocol::games::Position::TicTacToe(f0) }
fn use634(f0: parlor_protocol::games::caro::Board) -> parlor_protocol::games::Position { parlor_protocol::games::Position::Caro(f0) }
fn use635(f0: parlor_protocol::games::memory::Table) -> parlor_protocol::games::Position { parlor_protocol::games::Position::Memory(f0) }
fn use636<'s>(a: &'s parlor_protocol::games::Position) -> parlor_protocol::games::Game { parlor_protocol::games::Position::game(a) }
fn use637<'s>(a: &'s parlor_protocol::games::Position) -> std::vec::Vec<parlor_protocol::games::Action> { parlor_protocol::games::Position::legal_actions(a) }
fn use638<'s>(a: &'s mut parlor_protocol::games::Position, b: &parlor_protocol::games::Action) -> std::result::Result<(), parlor_protocol::games::Illegal> { parlor_protocol::games::Position::play(a, b) }
fn use639<'s>(a: &'s parlor_protocol::games::Position) -> usize { parlor_protocol::games::Position::steps(a) }
fn use640<'s>(a: &'s parlor_protocol::games::Position) -> std::option::Option<parlor_protocol::games::Seat> { parlor_protocol::games::Position::turn(a) }
fn use641<'s>(a: &'s parlor_protocol::games::Position) -> std::option::Option<parlor_protocol::games::Verdict> { parlor_protocol::games::Position::verdict(a) }
fn use642<'s>(a: &'s parlor_protocol::games::Position) -> std::option::Option<std::string::String> { parlor_protocol::games::Position::board_text(a) }
fn use643<'s>(a: &'s parlor_protocol::games::Position) -> std::option::Option<&'s (dyn parlor_protocol::games::marks::Marks)> { parlor_protocol::games::Position::marks(a) }
fn use644<'s>(a: &'s mut parlor_protocol::games::Position) -> std::option::Option<&'s mut (dyn parlor_protocol::games::marks::Marks)> { parlor_protocol::games::Position::marks_mut(a) }
fn use645() where parlor_protocol::games::Position: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::Seat as _;
fn use646() -> parlor_protocol::games::Seat { parlor_protocol::games::Seat::First }
fn use647() -> parlor_protocol::games::Seat { parlor_protocol::games::Seat::Second }
fn use648(it: parlor_protocol::games::Seat) { match it { parlor_protocol::games::Seat::First { .. } | parlor_protocol::games::Seat::Second { .. } => () } }
const _: [parlor_protocol::games::Seat; 2] = parlor_protocol::games::Seat::BOTH;
fn use650(a: usize) -> parlor_protocol::games::Seat { parlor_protocol::games::Seat::after(a) }
fn use651(a: parlor_protocol::games::Seat) -> parlor_protocol::games::Seat { parlor_protocol::games::Seat::other(a) }
fn use652() where parlor_protocol::games::Seat: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::Setup as _;
fn use653() -> parlor_protocol::games::Setup { parlor_protocol::games::Setup::TicTacToe }
fn use654() -> parlor_protocol::games::Setup { parlor_protocol::games::Setup::Caro }
fn use655(f0: parlor_protocol::games::memory::Options) -> parlor_protocol::games::Setup { parlor_protocol::games::Setup::Memory(f0) }
fn use656(a: parlor_protocol::games::Setup) -> parlor_protocol::games::Game { parlor_protocol::games::Setup::game(a) }
fn use657(a: parlor_protocol::games::Setup, b: &[u8; 32]) -> parlor_protocol::games::Position { parlor_protocol::games::Setup::start(a, b) }
fn use658() where parlor_protocol::games::Setup: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::Verdict as _;
fn use659(f0: parlor_protocol::games::Seat) -> parlor_protocol::games::Verdict { parlor_protocol::games::Verdict::Won(f0) }
fn use660() -> parlor_protocol::games::Verdict { parlor_protocol::games::Verdict::Drawn }
fn use661(it: parlor_protocol::games::Verdict) { match it { parlor_protocol::games::Verdict::Won { .. } | parlor_protocol::games::Verdict::Drawn { .. } => () } }
fn use662() where parlor_protocol::games::Verdict: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::caro as _;

use parlor_protocol::games::caro::Board as _;
fn use663() where parlor_protocol::games::caro::Board: parlor_protocol::games::marks::Marks + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::marks as _;

use parlor_protocol::games::marks::Marks as _;
fn use664<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T) -> usize { T::side(a) }
fn use665<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T) -> &'s [u8] { T::moves(a) }
fn use666<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T, b: usize) -> std::option::Option<parlor_protocol::games::Seat> { T::mark(a, b) }
fn use667<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T) -> std::vec::Vec<usize> { T::winning_line(a) }
fn use668<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T) -> std::option::Option<parlor_protocol::games::Verdict> { T::verdict(a) }
fn use669<'s, T: parlor_protocol::games::marks::Marks>(a: &'s mut T, b: usize) -> std::result::Result<(), parlor_protocol::games::Illegal> { T::play(a, b) }
fn use670<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T) -> parlor_protocol::games::Seat { T::turn(a) }
fn use671<'s, T: parlor_protocol::games::marks::Marks>(a: &'s T) -> std::string::String { T::text(a) }
fn use672() { struct Own; impl parlor_protocol::games::marks::Marks for Own { fn side(self: &Self) -> usize { loop { } } fn moves(self: &Self) -> &[u8] { loop { } } fn mark(self: &Self, _: usize) -> std::option::Option<parlor_protocol::games::Seat> { loop { } } fn winning_line(self: &Self) -> std::vec::Vec<usize> { loop { } } fn verdict(self: &Self) -> std::option::Option<parlor_protocol::games::Verdict> { loop { } } fn play(self: &mut Self, _: usize) -> std::result::Result<(), parlor_protocol::games::Illegal> { loop { } } } }

use parlor_protocol::games::memory as _;

use parlor_protocol::games::memory::Alphabet as _;
fn use673() -> parlor_protocol::games::memory::Alphabet { parlor_protocol::games::memory::Alphabet::Digits }
fn use674() -> parlor_protocol::games::memory::Alphabet { parlor_protocol::games::memory::Alphabet::Letters }
fn use675() -> parlor_protocol::games::memory::Alphabet { parlor_protocol::games::memory::Alphabet::Mixed }
const _: &[parlor_protocol::games::memory::Alphabet] = parlor_protocol::games::memory::Alphabet::ALL;
fn use677(a: parlor_protocol::games::memory::Alphabet) -> &'static str { parlor_protocol::games::memory::Alphabet::name(a) }
fn use678(a: parlor_protocol::games::memory::Alphabet) -> &'static str { parlor_protocol::games::memory::Alphabet::characters(a) }
fn use679(a: parlor_protocol::games::memory::Alphabet) -> u32 { parlor_protocol::games::memory::Alphabet::weight(a) }
fn use680(a: parlor_protocol::games::memory::Alphabet, b: &[u8; 32]) -> impl std::iter::Iterator<Item = char> + use<> { parlor_protocol::games::memory::Alphabet::draw(a, b) }
fn use681() where parlor_protocol::games::memory::Alphabet: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::memory::Mode as _;
fn use682() -> parlor_protocol::games::memory::Mode { parlor_protocol::games::memory::Mode::Ladder }
fn use683() -> parlor_protocol::games::memory::Mode { parlor_protocol::games::memory::Mode::Duel }
const _: &[parlor_protocol::games::memory::Mode] = parlor_protocol::games::memory::Mode::ALL;
fn use685(a: parlor_protocol::games::memory::Mode) -> &'static str { parlor_protocol::games::memory::Mode::name(a) }
fn use686() where parlor_protocol::games::memory::Mode: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::memory::Options as _;
fn use687(it: &parlor_protocol::games::memory::Options) { if let parlor_protocol::games::memory::Options { mode: f0, alphabet: f1, .. } = it { let _: &parlor_protocol::games::memory::Mode = f0; let _: &parlor_protocol::games::memory::Alphabet = f1; } }
fn use688(a: parlor_protocol::games::memory::Mode, b: parlor_protocol::games::memory::Alphabet) -> parlor_protocol::games::memory::Options { parlor_protocol::games::memory::Options::new(a, b) }
fn use689() where parlor_protocol::games::memory::Options: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::memory::ROUNDS as _;
const _: usize = parlor_protocol::games::memory::ROUNDS;

use parlor_protocol::games::memory::Recall as _;
fn use691(it: &parlor_protocol::games::memory::Recall) { if let parlor_protocol::games::memory::Recall { answer: f0, correct: f1, exact: f2, points: f3, .. } = it { let _: &std::string::String = f0; let _: &usize = f1; let _: &bool = f2; let _: &u32 = f3; } }
fn use692(a: &str, b: &str, c: parlor_protocol::games::memory::Alphabet) -> parlor_protocol::games::memory::Recall { parlor_protocol::games::memory::Recall::mark(a, b, c) }
fn use693() where parlor_protocol::games::memory::Recall: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::memory::Round as _;
fn use694(it: &parlor_protocol::games::memory::Round<'static>) { if let parlor_protocol::games::memory::Round { sequence: f0, answers: f1, .. } = it { let _: &&'static str = f0; let _: &&'static [parlor_protocol::games::memory::Recall; 2] = f1; } }
fn use695() where parlor_protocol::games::memory::Round<'static>: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::memory::Table as _;
fn use696<'s>(a: &'s parlor_protocol::games::memory::Table) -> parlor_protocol::games::memory::Options { parlor_protocol::games::memory::Table::options(a) }
fn use697<'s>(a: &'s parlor_protocol::games::memory::Table) -> impl std::iter::DoubleEndedIterator<Item = parlor_protocol::games::memory::Round<'s>> + std::iter::ExactSizeIterator { parlor_protocol::games::memory::Table::rounds(a) }
fn use698<'s>(a: &'s parlor_protocol::games::memory::Table) -> std::option::Option<&'s str> { parlor_protocol::games::memory::Table::sequence(a) }
fn use699() where parlor_protocol::games::memory::Table: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::memory::normalise as _;
fn use700(a: &str) -> std::string::String { parlor_protocol::games::memory::normalise(a) }

use parlor_protocol::games::memory::show_time as _;
fn use701(a: usize) -> std::time::Duration { parlor_protocol::games::memory::show_time(a) }

use parlor_protocol::games::tictactoe as _;

use parlor_protocol::games::tictactoe::Board as _;
fn use702<'s>(a: &'s parlor_protocol::games::tictactoe::Board) -> impl std::iter::Iterator<Item = (usize, parlor_protocol::games::tictactoe::Board, )> { parlor_protocol::games::tictactoe::Board::successors(a) }
fn use703() where parlor_protocol::games::tictactoe::Board: parlor_protocol::games::marks::Marks + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48 as _;

use parlor_protocol::games::twenty48::Direction as _;
fn use704() -> parlor_protocol::games::twenty48::Direction { parlor_protocol::games::twenty48::Direction::Left }
fn use705() -> parlor_protocol::games::twenty48::Direction { parlor_protocol::games::twenty48::Direction::Right }
fn use706() -> parlor_protocol::games::twenty48::Direction { parlor_protocol::games::twenty48::Direction::Up }
fn use707() -> parlor_protocol::games::twenty48::Direction { parlor_protocol::games::twenty48::Direction::Down }
fn use708(it: parlor_protocol::games::twenty48::Direction) { match it { parlor_protocol::games::twenty48::Direction::Left { .. } | parlor_protocol::games::twenty48::Direction::Right { .. } | parlor_protocol::games::twenty48::Direction::Up { .. } | parlor_protocol::games::twenty48::Direction::Down { .. } => () } }
const _: [parlor_protocol::games::twenty48::Direction; 4] = parlor_protocol::games::twenty48::Direction::ALL;
fn use710() where parlor_protocol::games::twenty48::Direction: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }
fn use711() where parlor_protocol::games::twenty48::Moves: std::iter::FromIterator<parlor_protocol::games::twenty48::Direction> { }

use parlor_protocol::games::twenty48::Grid as _;
const _: u64 = parlor_protocol::games::twenty48::Grid::MAX_TILE;
fn use713(a: &[std::vec::Vec<u64>]) -> std::result::Result<parlor_protocol::games::twenty48::Grid, parlor_protocol::games::twenty48::GridError> { parlor_protocol::games::twenty48::Grid::from_rows(a) }
fn use714<'s>(a: &'s parlor_protocol::games::twenty48::Grid) -> std::vec::Vec<std::vec::Vec<u64>> { parlor_protocol::games::twenty48::Grid::rows(a) }
fn use715<'s>(a: &'s parlor_protocol::games::twenty48::Grid) -> parlor_protocol::games::twenty48::Size { parlor_protocol::games::twenty48::Grid::size(a) }
fn use716<'s>(a: &'s parlor_protocol::games::twenty48::Grid, b: usize, c: usize) -> u64 { parlor_protocol::games::twenty48::Grid::tile(a, b, c) }
fn use717<'s>(a: &'s parlor_protocol::games::twenty48::Grid) -> u64 { parlor_protocol::games::twenty48::Grid::highest(a) }
fn use718<'s>(a: &'s parlor_protocol::games::twenty48::Grid) -> bool { parlor_protocol::games::twenty48::Grid::is_stuck(a) }
fn use719<'s>(a: &'s mut parlor_protocol::games::twenty48::Grid, b: parlor_protocol::games::twenty48::Direction) -> std::option::Option<u64> { parlor_protocol::games::twenty48::Grid::slide(a, b) }
fn use720<'s>(a: &'s parlor_protocol::games::twenty48::Grid, b: parlor_protocol::games::twenty48::Direction) -> std::vec::Vec<parlor_protocol::games::twenty48::Slide> { parlor_protocol::games::twenty48::Grid::trace(a, b) }
fn use721<'s>(a: &'s parlor_protocol::games::twenty48::Grid) -> &'s [u8] { parlor_protocol::games::twenty48::Grid::exponents(a) }
fn use722<'s>(a: &'s mut parlor_protocol::games::twenty48::Grid, b: usize, c: u8) { parlor_protocol::games::twenty48::Grid::set_exponent(a, b, c) }
fn use723() where parlor_protocol::games::twenty48::Grid: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48::GridError as _;
fn use724(f0: usize, f1: usize) -> parlor_protocol::games::twenty48::GridError { parlor_protocol::games::twenty48::GridError::NotSquare { rows: f0, columns: f1, } }
fn use725(f0: usize) -> parlor_protocol::games::twenty48::GridError { parlor_protocol::games::twenty48::GridError::Size(f0) }
fn use726(f0: u64) -> parlor_protocol::games::twenty48::GridError { parlor_protocol::games::twenty48::GridError::NotATile(f0) }
fn use727(f0: u64) -> parlor_protocol::games::twenty48::GridError { parlor_protocol::games::twenty48::GridError::TooLarge(f0) }
fn use728() where parlor_protocol::games::twenty48::GridError: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48::Moves as _;
fn use729<'s>(a: &'s mut parlor_protocol::games::twenty48::Moves, b: parlor_protocol::games::twenty48::Direction) { parlor_protocol::games::twenty48::Moves::push(a, b) }
fn use730<'s>(a: &'s parlor_protocol::games::twenty48::Moves) -> usize { parlor_protocol::games::twenty48::Moves::len(a) }
fn use731<'s>(a: &'s parlor_protocol::games::twenty48::Moves) -> bool { parlor_protocol::games::twenty48::Moves::is_empty(a) }
fn use732<'s>(a: &'s parlor_protocol::games::twenty48::Moves, b: usize) -> std::option::Option<parlor_protocol::games::twenty48::Direction> { parlor_protocol::games::twenty48::Moves::get(a, b) }
fn use733<'s>(a: &'s mut parlor_protocol::games::twenty48::Moves, b: usize) { parlor_protocol::games::twenty48::Moves::truncate(a, b) }
fn use734<'s>(a: &'s parlor_protocol::games::twenty48::Moves) -> impl std::iter::DoubleEndedIterator<Item = parlor_protocol::games::twenty48::Direction> + std::iter::ExactSizeIterator { parlor_protocol::games::twenty48::Moves::iter(a) }
fn use735() where parlor_protocol::games::twenty48::Moves: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::iter::FromIterator<parlor_protocol::games::twenty48::Direction> + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48::Play as _;
fn use736(a: parlor_protocol::games::twenty48::Size, b: [u8; 32]) -> parlor_protocol::games::twenty48::Play { parlor_protocol::games::twenty48::Play::new(a, b) }
fn use737(a: parlor_protocol::games::twenty48::Grid, b: [u8; 32]) -> parlor_protocol::games::twenty48::Play { parlor_protocol::games::twenty48::Play::study(a, b) }
fn use738(a: parlor_protocol::games::twenty48::Size, b: [u8; 32], c: &parlor_protocol::games::twenty48::Moves) -> std::option::Option<parlor_protocol::games::twenty48::Play> { parlor_protocol::games::twenty48::Play::replay(a, b, c) }
fn use739<'s>(a: &'s parlor_protocol::games::twenty48::Play) -> &'s parlor_protocol::games::twenty48::Grid { parlor_protocol::games::twenty48::Play::grid(a) }
fn use740<'s>(a: &'s parlor_protocol::games::twenty48::Play) -> u64 { parlor_protocol::games::twenty48::Play::score(a) }
fn use741<'s>(a: &'s parlor_protocol::games::twenty48::Play) -> usize { parlor_protocol::games::twenty48::Play::steps(a) }
fn use742<'s>(a: &'s mut parlor_protocol::games::twenty48::Play, b: parlor_protocol::games::twenty48::Direction) -> std::option::Option<parlor_protocol::games::twenty48::Spawn> { parlor_protocol::games::twenty48::Play::step(a, b) }
fn use743() where parlor_protocol::games::twenty48::Play: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48::Size as _;
const _: parlor_protocol::games::twenty48::Size = parlor_protocol::games::twenty48::Size::CLASSIC;
fn use745(a: u8) -> std::option::Option<parlor_protocol::games::twenty48::Size> { parlor_protocol::games::twenty48::Size::new(a) }
fn use746() -> impl std::iter::Iterator<Item = parlor_protocol::games::twenty48::Size> { parlor_protocol::games::twenty48::Size::all() }
const fn use747(a: parlor_protocol::games::twenty48::Size) -> u8 { parlor_protocol::games::twenty48::Size::get(a) }
fn use748() where parlor_protocol::games::twenty48::Size: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48::Slide as _;
fn use749(f0: (usize, usize, ), f1: (usize, usize, ), f2: u64, f3: bool) -> parlor_protocol::games::twenty48::Slide { parlor_protocol::games::twenty48::Slide { from: f0, to: f1, value: f2, merges: f3, } }
fn use750() where parlor_protocol::games::twenty48::Slide: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::games::twenty48::Spawn as _;
fn use751(f0: usize, f1: usize, f2: u64) -> parlor_protocol::games::twenty48::Spawn { parlor_protocol::games::twenty48::Spawn { row: f0, column: f1, value: f2, } }
fn use752() where parlor_protocol::games::twenty48::Spawn: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::limits as _;

use parlor_protocol::limits::CHALLENGE_LIFE as _;
const _: std::time::Duration = parlor_protocol::limits::CHALLENGE_LIFE;

use parlor_protocol::limits::CUT_OFF as _;
const _: std::time::Duration = parlor_protocol::limits::CUT_OFF;

use parlor_protocol::limits::ENTRANTS as _;
const _: std::ops::RangeInclusive<usize> = parlor_protocol::limits::ENTRANTS;

use parlor_protocol::limits::MAX_CHAT_CHARS as _;
const _: usize = parlor_protocol::limits::MAX_CHAT_CHARS;

use parlor_protocol::limits::MAX_GOSSIP_BYTES as _;
const _: usize = parlor_protocol::limits::MAX_GOSSIP_BYTES;

use parlor_protocol::limits::MAX_MESSAGE_BYTES as _;
const _: usize = parlor_protocol::limits::MAX_MESSAGE_BYTES;

use parlor_protocol::limits::MAX_PEERS as _;
const _: usize = parlor_protocol::limits::MAX_PEERS;

use parlor_protocol::limits::MAX_PLAYERS as _;
const _: usize = parlor_protocol::limits::MAX_PLAYERS;

use parlor_protocol::limits::MAX_REAL_NAME_CHARS as _;
const _: usize = parlor_protocol::limits::MAX_REAL_NAME_CHARS;

use parlor_protocol::limits::MAX_RECORDS as _;
const _: usize = parlor_protocol::limits::MAX_RECORDS;

use parlor_protocol::limits::MAX_RECORD_BYTES as _;
const _: usize = parlor_protocol::limits::MAX_RECORD_BYTES;

use parlor_protocol::limits::MAX_RELAYS as _;
const _: usize = parlor_protocol::limits::MAX_RELAYS;

use parlor_protocol::limits::MAX_RUN_MOVES as _;
const _: usize = parlor_protocol::limits::MAX_RUN_MOVES;

use parlor_protocol::limits::MAX_SEATS as _;
const _: usize = parlor_protocol::limits::MAX_SEATS;

use parlor_protocol::limits::MAX_TITLE_CHARS as _;
const _: usize = parlor_protocol::limits::MAX_TITLE_CHARS;

use parlor_protocol::limits::UTC_OFFSETS as _;
const _: std::ops::RangeInclusive<i16> = parlor_protocol::limits::UTC_OFFSETS;

use parlor_protocol::records as _;

use parlor_protocol::records::Arena as _;
fn use769() where parlor_protocol::records::Arena: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Card as _;
fn use770(f0: parlor_protocol::Name, f1: bool, f2: u32) -> parlor_protocol::records::Card { parlor_protocol::records::Card { name: f0, bot: f1, epoch: f2, } }
fn use771() where parlor_protocol::records::Card: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Charter as _;
fn use772<'s>(a: &'s parlor_protocol::records::Charter) -> &'s parlor_protocol::Name { parlor_protocol::records::Charter::name(a) }
fn use773() where parlor_protocol::records::Charter: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Claim as _;
fn use774(f0: parlor_protocol::records::Profile) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Profile(f0) }
fn use775(f0: parlor_protocol::records::Played) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Match(f0) }
fn use776(f0: parlor_protocol::records::Forfeit) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Forfeit(f0) }
fn use777(f0: parlor_protocol::records::Score) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Run(f0) }
fn use778(f0: parlor_protocol::records::Tournament) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Tournament(f0) }
fn use779(f0: parlor_protocol::records::Ruling) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Ruling(f0) }
fn use780(f0: parlor_protocol::records::Charter) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Charter(f0) }
fn use781(f0: parlor_protocol::records::Succession) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Succession(f0) }
fn use782(f0: parlor_protocol::records::Request) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Request(f0) }
fn use783(f0: parlor_protocol::records::Decree) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Decree(f0) }
fn use784(f0: parlor_protocol::records::Roaming) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Roaming(f0) }
fn use785(f0: parlor_protocol::records::Arena) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Arena(f0) }
fn use786(f0: parlor_protocol::records::Stint) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Stint(f0) }
fn use787(f0: parlor_protocol::records::Edict) -> parlor_protocol::records::Claim { parlor_protocol::records::Claim::Edict(f0) }
fn use788<'s>(a: &'s parlor_protocol::records::Claim) -> &'s [parlor_protocol::PlayerId] { parlor_protocol::records::Claim::signers(a) }
fn use789<'s>(a: &'s parlor_protocol::records::Claim) -> std::option::Option<parlor_protocol::records::MatchId> { parlor_protocol::records::Claim::match_id(a) }
fn use790() where parlor_protocol::records::Claim: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Decree as _;
fn use791() where parlor_protocol::records::Decree: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Edict as _;
fn use792() where parlor_protocol::records::Edict: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Fixture as _;
fn use793(f0: parlor_protocol::records::TournamentId, f1: u8) -> parlor_protocol::records::Fixture { parlor_protocol::records::Fixture { tournament: f0, attempt: f1, } }
fn use794() where parlor_protocol::records::Fixture: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Forfeit as _;
fn use795(f0: parlor_protocol::PlayerId, f1: u32, f2: parlor_protocol::records::MatchId) -> parlor_protocol::records::Forfeit { parlor_protocol::records::Forfeit { player: f0, at: f1, match_id: f2, } }
fn use796() where parlor_protocol::records::Forfeit: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Format as _;
fn use797() -> parlor_protocol::records::Format { parlor_protocol::records::Format::RoundRobin }
fn use798() -> parlor_protocol::records::Format { parlor_protocol::records::Format::Knockout }
fn use799() -> parlor_protocol::records::Format { parlor_protocol::records::Format::Arena }
const _: &[parlor_protocol::records::Format] = parlor_protocol::records::Format::ALL;
fn use801(a: parlor_protocol::records::Format) -> &'static str { parlor_protocol::records::Format::name(a) }
fn use802(a: parlor_protocol::records::Format) -> std::ops::RangeInclusive<usize> { parlor_protocol::records::Format::entrants(a) }
fn use803() where parlor_protocol::records::Format: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Invalid as _;
fn use804() -> parlor_protocol::records::Invalid { parlor_protocol::records::Invalid::TooLarge }
fn use805() -> parlor_protocol::records::Invalid { parlor_protocol::records::Invalid::Malformed }
fn use806() -> parlor_protocol::records::Invalid { parlor_protocol::records::Invalid::Unknown }
fn use807() -> parlor_protocol::records::Invalid { parlor_protocol::records::Invalid::Rules }
fn use808() -> parlor_protocol::records::Invalid { parlor_protocol::records::Invalid::Signature }
fn use809() where parlor_protocol::records::Invalid: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::MatchId as _;
fn use810(f0: [u8; 16]) -> parlor_protocol::records::MatchId { parlor_protocol::records::MatchId(f0) }
fn use811() where parlor_protocol::records::MatchId: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::records::Nonce as _;
fn use812(f0: [u8; 16]) -> parlor_protocol::records::Nonce { parlor_protocol::records::Nonce(f0) }
fn use813() where parlor_protocol::records::Nonce: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::records::Plan as _;
fn use814(f0: parlor_protocol::games::Setup, f1: parlor_protocol::records::Format, f2: parlor_protocol::PlayerId, f3: u32, f4: parlor_protocol::records::Nonce) -> parlor_protocol::records::Plan { parlor_protocol::records::Plan { setup: f0, format: f1, organiser: f2, at: f3, nonce: f4, } }
fn use815<'s>(a: &'s parlor_protocol::records::Plan) -> parlor_protocol::records::TournamentId { parlor_protocol::records::Plan::id(a) }
fn use816() where parlor_protocol::records::Plan: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Played as _;
fn use817(it: &parlor_protocol::records::Played) { if let parlor_protocol::records::Played { id: f0, game: f1, players: f2, bots: f3, steps: f4, countersigned: f5, verdict: f6, recall: f7, fixture: f8, .. } = it { let _: &parlor_protocol::records::MatchId = f0; let _: &parlor_protocol::games::Game = f1; let _: &[parlor_protocol::PlayerId; 2] = f2; let _: &bool = f3; let _: &u16 = f4; let _: &bool = f5; let _: &std::option::Option<parlor_protocol::games::Verdict> = f6; let _: &[parlor_protocol::games::Points; 2] = f7; let _: &std::option::Option<parlor_protocol::records::Fixture> = f8; } }
fn use818() where parlor_protocol::records::Played: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Profile as _;
fn use819(f0: parlor_protocol::PlayerId, f1: u32, f2: std::option::Option<parlor_protocol::records::Card>) -> parlor_protocol::records::Profile { parlor_protocol::records::Profile { player: f0, at: f1, card: f2, } }
fn use820(a: &parlor_protocol::SecretKey, b: u32, c: std::option::Option<parlor_protocol::records::Card>) -> parlor_protocol::records::Verified { parlor_protocol::records::Profile::sign(a, b, c) }
fn use821() where parlor_protocol::records::Profile: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::RecordId as _;
fn use822(f0: [u8; 32]) -> parlor_protocol::records::RecordId { parlor_protocol::records::RecordId(f0) }
fn use823<'s>(a: &'s parlor_protocol::records::RecordId) -> u32 { parlor_protocol::records::RecordId::at(a) }
fn use824() where parlor_protocol::records::RecordId: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::records::Request as _;
fn use825() where parlor_protocol::records::Request: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Roaming as _;
fn use826() where parlor_protocol::records::Roaming: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Ruling as _;
fn use827(f0: parlor_protocol::PlayerId, f1: u32, f2: parlor_protocol::records::TournamentId, f3: parlor_protocol::PlayerId, f4: u8, f5: bool) -> parlor_protocol::records::Ruling { parlor_protocol::records::Ruling { signer: f0, at: f1, tournament: f2, player: f3, round: f4, withdrawal: f5, } }
fn use828() where parlor_protocol::records::Ruling: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Run as _;
fn use829(f0: parlor_protocol::PlayerId, f1: u32, f2: u32, f3: bool, f4: parlor_protocol::games::twenty48::Size, f5: bool, f6: parlor_protocol::records::Nonce, f7: u32, f8: parlor_protocol::games::twenty48::Moves) -> parlor_protocol::records::Run { parlor_protocol::records::Run { player: f0, at: f1, epoch: f2, bot: f3, size: f4, assisted: f5, nonce: f6, seconds: f7, moves: f8, } }
fn use830(a: parlor_protocol::PlayerId, b: parlor_protocol::records::Nonce) -> [u8; 32] { parlor_protocol::records::Run::seed(a, b) }
fn use831(a: parlor_protocol::records::Run, b: &parlor_protocol::SecretKey) -> std::result::Result<parlor_protocol::records::Verified, parlor_protocol::records::Invalid> { parlor_protocol::records::Run::sign(a, b) }
fn use832() where parlor_protocol::records::Run: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Score as _;
fn use833(it: &parlor_protocol::records::Score) { if let parlor_protocol::records::Score { player: f0, epoch: f1, bot: f2, size: f3, assisted: f4, score: f5, steps: f6, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &u32 = f1; let _: &bool = f2; let _: &parlor_protocol::games::twenty48::Size = f3; let _: &bool = f4; let _: &u64 = f5; let _: &usize = f6; } }
fn use834() where parlor_protocol::records::Score: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Stint as _;
fn use835() where parlor_protocol::records::Stint: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Succession as _;
fn use836() where parlor_protocol::records::Succession: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::Tournament as _;
fn use837(f0: parlor_protocol::records::Plan, f1: std::vec::Vec<parlor_protocol::PlayerId>) -> parlor_protocol::records::Tournament { parlor_protocol::records::Tournament { plan: f0, entrants: f1, } }
fn use838() where parlor_protocol::records::Tournament: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::records::TournamentId as _;
fn use839(f0: [u8; 16]) -> parlor_protocol::records::TournamentId { parlor_protocol::records::TournamentId(f0) }
fn use840() where parlor_protocol::records::TournamentId: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::records::Verified as _;
fn use841(a: &[u8]) -> std::result::Result<parlor_protocol::records::Verified, parlor_protocol::records::Invalid> { parlor_protocol::records::Verified::check(a) }
fn use842<'s>(a: &'s parlor_protocol::records::Verified) -> parlor_protocol::records::RecordId { parlor_protocol::records::Verified::id(a) }
fn use843<'s>(a: &'s parlor_protocol::records::Verified) -> &'s [u8] { parlor_protocol::records::Verified::bytes(a) }
fn use844<'s>(a: &'s parlor_protocol::records::Verified) -> &'s parlor_protocol::records::Claim { parlor_protocol::records::Verified::claim(a) }
fn use845<'s>(a: &'s parlor_protocol::records::Verified) -> std::option::Option<std::vec::Vec<parlor_protocol::games::Position>> { parlor_protocol::records::Verified::positions(a) }
fn use846<'s>(a: &'s parlor_protocol::records::Verified) -> std::option::Option<parlor_protocol::records::Run> { parlor_protocol::records::Verified::run(a) }
fn use847() where parlor_protocol::records::Verified: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica as _;

use parlor_protocol::replica::Applicant as _;
fn use848(it: &parlor_protocol::replica::Applicant) { if let parlor_protocol::replica::Applicant { player: f0, account: f1, name: f2, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &std::string::String = f1; let _: &parlor_protocol::RealName = f2; } }
fn use849() where parlor_protocol::replica::Applicant: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Bracket as _;
fn use850(it: &parlor_protocol::replica::Bracket) { if let parlor_protocol::replica::Bracket { id: f0, plan: f1, entrants: f2, rounds: f3, ranking: f4, name: f5, matches: f6, takes_rulings: f7, closed: f8, walkovers: f9, polls: f10, removed: f11, .. } = it { let _: &parlor_protocol::records::TournamentId = f0; let _: &parlor_protocol::records::Plan = f1; let _: &std::vec::Vec<parlor_protocol::replica::Entrant> = f2; let _: &std::vec::Vec<std::vec::Vec<parlor_protocol::replica::Pairing>> = f3; let _: &std::vec::Vec<usize> = f4; let _: &std::option::Option<std::string::String> = f5; let _: &std::vec::Vec<parlor_protocol::records::MatchId> = f6; let _: &bool = f7; let _: &bool = f8; let _: &std::vec::Vec<(usize, usize, )> = f9; let _: &std::vec::Vec<parlor_protocol::replica::Poll> = f10; let _: &std::vec::Vec<parlor_protocol::replica::Entrant> = f11; } }
fn use851<'s>(a: &'s parlor_protocol::replica::Bracket) -> bool { parlor_protocol::replica::Bracket::is_over(a) }
fn use852<'s>(a: &'s parlor_protocol::replica::Bracket) -> std::option::Option<&'s parlor_protocol::replica::Entrant> { parlor_protocol::replica::Bracket::champion(a) }
fn use853<'s>(a: &'s parlor_protocol::replica::Bracket, b: parlor_protocol::PlayerId) -> impl std::iter::Iterator<Item = (usize, &'s parlor_protocol::replica::Pairing, )> { parlor_protocol::replica::Bracket::unsettled(a, b) }
fn use854<'s>(a: &'s parlor_protocol::replica::Bracket, b: parlor_protocol::PlayerId) -> impl std::iter::Iterator<Item = (usize, &'s parlor_protocol::replica::Entrant, )> { parlor_protocol::replica::Bracket::opponents(a, b) }
fn use855() where parlor_protocol::replica::Bracket: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Class as _;
fn use856(it: &parlor_protocol::replica::Class) { if let parlor_protocol::replica::Class { name: f0, organiser: f1, utc_offset: f2, chat: f3, seats: f4, .. } = it { let _: &parlor_protocol::Name = f0; let _: &parlor_protocol::PlayerId = f1; let _: &i16 = f2; let _: &bool = f3; let _: &std::vec::Vec<parlor_protocol::replica::ClassSeat> = f4; } }
fn use857<'s>(a: &'s parlor_protocol::replica::Class, b: parlor_protocol::PlayerId) -> std::option::Option<&'s parlor_protocol::replica::ClassSeat> { parlor_protocol::replica::Class::seat(a, b) }
fn use858<'s>(a: &'s parlor_protocol::replica::Class, b: &parlor_protocol::RealName) -> std::vec::Vec<&'s parlor_protocol::replica::ClassSeat> { parlor_protocol::replica::Class::seats_named(a, b) }
fn use859<'s>(a: &'s parlor_protocol::replica::Class, b: &parlor_protocol::RealName) -> std::vec::Vec<&'s parlor_protocol::replica::ClassSeat> { parlor_protocol::replica::Class::seats_like(a, b) }
fn use860<'s>(a: &'s parlor_protocol::replica::Class) -> std::vec::Vec<(parlor_protocol::PlayerId, std::option::Option<&'s parlor_protocol::RealName>, )> { parlor_protocol::replica::Class::removed(a) }
fn use861() where parlor_protocol::replica::Class: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::ClassAct as _;
fn use862(f0: parlor_protocol::RealName) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Ask(f0) }
fn use863(f0: parlor_protocol::RecoveryCode) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Recover(f0) }
fn use864(f0: parlor_protocol::PlayerId, f1: parlor_protocol::RealName, f2: parlor_protocol::replica::WhichSeat) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Admit(f0, f1, f2) }
fn use865(f0: std::vec::Vec<parlor_protocol::PlayerId>) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::AdmitAll(f0) }
fn use866(f0: parlor_protocol::PlayerId, f1: parlor_protocol::RealName) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Rename(f0, f1) }
fn use867(f0: parlor_protocol::PlayerId) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Remove(f0) }
fn use868(f0: parlor_protocol::PlayerId) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Restore(f0) }
fn use869(f0: parlor_protocol::PlayerId, f1: bool) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Silence(f0, f1) }
fn use870(f0: std::vec::Vec<parlor_protocol::records::MatchId>, f1: bool) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Void(f0, f1) }
fn use871(f0: bool) -> parlor_protocol::replica::ClassAct { parlor_protocol::replica::ClassAct::Chat(f0) }
fn use872() where parlor_protocol::replica::ClassAct: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::ClassRefusal as _;
fn use873() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::NoClass }
fn use874() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::NotOrganiser }
fn use875() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::Organiser }
fn use876() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::Seated }
fn use877() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::Removed }
fn use878() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::Silenced }
fn use879() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::NoSeat }
fn use880() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::NoMatch }
fn use881() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::Namesakes }
fn use882() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::Full }
fn use883() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::SeatWornOut }
fn use884() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::WrongRecoveryCode }
fn use885() -> parlor_protocol::replica::ClassRefusal { parlor_protocol::replica::ClassRefusal::NeedsNewAccount }
fn use886() where parlor_protocol::replica::ClassRefusal: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }
fn use887() where parlor_protocol::engine::Refusal: std::convert::From<parlor_protocol::replica::ClassRefusal> { }

use parlor_protocol::replica::ClassSeat as _;
fn use888<'s>(a: &'s parlor_protocol::replica::ClassSeat) -> &'s parlor_protocol::RealName { parlor_protocol::replica::ClassSeat::name(a) }
fn use889<'s>(a: &'s parlor_protocol::replica::ClassSeat) -> &'s str { parlor_protocol::replica::ClassSeat::label(a) }
fn use890<'s>(a: &'s parlor_protocol::replica::ClassSeat) -> parlor_protocol::PlayerId { parlor_protocol::replica::ClassSeat::holder(a) }
fn use891<'s>(a: &'s parlor_protocol::replica::ClassSeat) -> bool { parlor_protocol::replica::ClassSeat::is_silenced(a) }
fn use892<'s>(a: &'s parlor_protocol::replica::ClassSeat) -> impl std::iter::Iterator<Item = parlor_protocol::PlayerId> { parlor_protocol::replica::ClassSeat::accounts(a) }
fn use893() where parlor_protocol::replica::ClassSeat: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Digest as _;
fn use894(f0: [u8; 32]) -> parlor_protocol::replica::Digest { parlor_protocol::replica::Digest(f0) }
fn use895() where parlor_protocol::replica::Digest: for<'de> serde::de::Deserialize<'de> + serde::ser::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = parlor_protocol::NotAnId> { }

use parlor_protocol::replica::Entrant as _;
fn use896(it: &parlor_protocol::replica::Entrant) { if let parlor_protocol::replica::Entrant { player: f0, name: f1, tally: f2, withdrawn: f3, bot: f4, points: f5, .. } = it { let _: &parlor_protocol::PlayerId = f0; let _: &std::option::Option<std::string::String> = f1; let _: &parlor_protocol::replica::Tally = f2; let _: &bool = f3; let _: &bool = f4; let _: &parlor_protocol::games::Points = f5; } }
fn use897() where parlor_protocol::replica::Entrant: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Ledger as _;
fn use898<'s>(a: &'s parlor_protocol::replica::Ledger, b: parlor_protocol::replica::MatchFilter, c: parlor_protocol::replica::Order) -> std::vec::Vec<parlor_protocol::replica::RatedRow> { parlor_protocol::replica::Ledger::board(a, b, c) }
fn use899<'s>(a: &'s parlor_protocol::replica::Ledger, b: parlor_protocol::replica::MatchFilter, c: usize) -> std::vec::Vec<parlor_protocol::replica::MatchResult> { parlor_protocol::replica::Ledger::results(a, b, c) }
fn use900<'s>(a: &'s parlor_protocol::replica::Ledger, b: u32) -> std::vec::Vec<parlor_protocol::replica::Suspect> { parlor_protocol::replica::Ledger::suspects(a, b) }
fn use901() where parlor_protocol::replica::Ledger: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::MatchFilter as _;
fn use902(it: &parlor_protocol::replica::MatchFilter) { if let parlor_protocol::replica::MatchFilter { game: f0, bots: f1, period: f2, .. } = it { let _: &std::option::Option<parlor_protocol::games::Game> = f0; let _: &bool = f1; let _: &parlor_protocol::replica::Period = f2; } }
fn use903() where parlor_protocol::replica::MatchFilter: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::MatchResult as _;
fn use904(it: &parlor_protocol::replica::MatchResult) { if let parlor_protocol::replica::MatchResult { id: f0, record: f1, game: f2, players: f3, names: f4, outcomes: f5, recall: f6, steps: f7, forfeited: f8, uncounted: f9, .. } = it { let _: &parlor_protocol::records::MatchId = f0; let _: &parlor_protocol::records::RecordId = f1; let _: &parlor_protocol::games::Game = f2; let _: &[parlor_protocol::PlayerId; 2] = f3; let _: &[std::option::Option<std::string::String>; 2] = f4; let _: &[parlor_protocol::replica::Outcome; 2] = f5; let _: &[parlor_protocol::games::Points; 2] = f6; let _: &u16 = f7; let _: &bool = f8; let _: &std::option::Option<parlor_protocol::replica::Uncounted> = f9; } }
fn use905() where parlor_protocol::replica::MatchResult: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::MatchRow as _;
fn use906(it: &parlor_protocol::replica::MatchRow) { if let parlor_protocol::replica::MatchRow { rank: f0, player: f1, name: f2, points: f3, tally: f4, .. } = it { let _: &usize = f0; let _: &parlor_protocol::PlayerId = f1; let _: &std::string::String = f2; let _: &parlor_protocol::games::Points = f3; let _: &parlor_protocol::replica::Tally = f4; } }
fn use907() where parlor_protocol::replica::MatchRow: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Merge as _;
fn use908() -> parlor_protocol::replica::Merge { parlor_protocol::replica::Merge::Added }
fn use909(f0: parlor_protocol::records::RecordId) -> parlor_protocol::replica::Merge { parlor_protocol::replica::Merge::Replaced(f0) }
fn use910() -> parlor_protocol::replica::Merge { parlor_protocol::replica::Merge::Known }
fn use911() -> parlor_protocol::replica::Merge { parlor_protocol::replica::Merge::Beaten }
fn use912(it: parlor_protocol::replica::Merge) { match it { parlor_protocol::replica::Merge::Added { .. } | parlor_protocol::replica::Merge::Replaced { .. } | parlor_protocol::replica::Merge::Known { .. } | parlor_protocol::replica::Merge::Beaten { .. } => () } }
fn use913() where parlor_protocol::replica::Merge: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Order as _;
fn use914() -> parlor_protocol::replica::Order { parlor_protocol::replica::Order::Points }
fn use915() -> parlor_protocol::replica::Order { parlor_protocol::replica::Order::Rating }
const _: &[parlor_protocol::replica::Order] = parlor_protocol::replica::Order::ALL;
fn use917(a: parlor_protocol::replica::Order) -> &'static str { parlor_protocol::replica::Order::name(a) }
fn use918() where parlor_protocol::replica::Order: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Outcome as _;
fn use919() -> parlor_protocol::replica::Outcome { parlor_protocol::replica::Outcome::Win }
fn use920() -> parlor_protocol::replica::Outcome { parlor_protocol::replica::Outcome::Loss }
fn use921() -> parlor_protocol::replica::Outcome { parlor_protocol::replica::Outcome::Draw }
fn use922() -> parlor_protocol::replica::Outcome { parlor_protocol::replica::Outcome::Unfinished }
fn use923() -> parlor_protocol::replica::Outcome { parlor_protocol::replica::Outcome::Aborted }
fn use924(a: parlor_protocol::replica::Outcome) -> &'static str { parlor_protocol::replica::Outcome::name(a) }
fn use925(a: parlor_protocol::replica::Outcome) -> parlor_protocol::games::Points { parlor_protocol::replica::Outcome::points(a) }
fn use926() where parlor_protocol::replica::Outcome: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Pairing as _;
fn use927(it: &parlor_protocol::replica::Pairing) { if let parlor_protocol::replica::Pairing { players: f0, state: f1, attempt: f2, .. } = it { let _: &[std::option::Option<usize>; 2] = f0; let _: &parlor_protocol::replica::PairingState = f1; let _: &u8 = f2; } }
fn use928() where parlor_protocol::replica::Pairing: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::PairingState as _;
fn use929() -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Waiting }
fn use930() -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Ready }
fn use931(f0: usize) -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Won(f0) }
fn use932(f0: usize) -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Walkover(f0) }
fn use933(f0: usize) -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Bye(f0) }
fn use934(f0: usize) -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Seeded(f0) }
fn use935() -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Drawn }
fn use936() -> parlor_protocol::replica::PairingState { parlor_protocol::replica::PairingState::Void }
fn use937(a: parlor_protocol::replica::PairingState) -> std::option::Option<usize> { parlor_protocol::replica::PairingState::winner(a) }
fn use938(a: parlor_protocol::replica::PairingState) -> bool { parlor_protocol::replica::PairingState::is_settled(a) }
fn use939(a: parlor_protocol::replica::PairingState) -> &'static str { parlor_protocol::replica::PairingState::name(a) }
fn use940() where parlor_protocol::replica::PairingState: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::PastMatch as _;
fn use941(it: &parlor_protocol::replica::PastMatch) { if let parlor_protocol::replica::PastMatch { id: f0, record: f1, game: f2, bots: f3, seat: f4, opponent: f5, opponent_name: f6, outcome: f7, uncounted: f8, .. } = it { let _: &parlor_protocol::records::MatchId = f0; let _: &parlor_protocol::records::RecordId = f1; let _: &parlor_protocol::games::Game = f2; let _: &bool = f3; let _: &parlor_protocol::games::Seat = f4; let _: &parlor_protocol::PlayerId = f5; let _: &std::option::Option<std::string::String> = f6; let _: &parlor_protocol::replica::Outcome = f7; let _: &std::option::Option<parlor_protocol::replica::Uncounted> = f8; } }
fn use942<'s>(a: &'s parlor_protocol::replica::PastMatch) -> parlor_protocol::games::Points { parlor_protocol::replica::PastMatch::points(a) }
fn use943() where parlor_protocol::replica::PastMatch: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Period as _;
fn use944(f0: i64, f1: i64) -> parlor_protocol::replica::Period { parlor_protocol::replica::Period { from: f0, until: f1, } }
fn use945(a: parlor_protocol::replica::Period, b: u32) -> bool { parlor_protocol::replica::Period::contains(a, b) }
fn use946() where parlor_protocol::replica::Period: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Poll as _;
fn use947(it: &parlor_protocol::replica::Poll) { if let parlor_protocol::replica::Poll { absent: f0, missing: f1, .. } = it { let _: &usize = f0; let _: &usize = f1; } }
fn use948() where parlor_protocol::replica::Poll: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::RatedRow as _;
fn use949(it: &parlor_protocol::replica::RatedRow) { if let parlor_protocol::replica::RatedRow { row: f0, rating: f1, .. } = it { let _: &parlor_protocol::replica::MatchRow = f0; let _: &parlor_protocol::replica::Rating = f1; } }
fn use950() where parlor_protocol::replica::RatedRow: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Rating as _;
fn use951(it: &parlor_protocol::replica::Rating) { if let parlor_protocol::replica::Rating { value: f0, provisional: f1, .. } = it { let _: &i32 = f0; let _: &bool = f1; } }
fn use952() where parlor_protocol::replica::Rating: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::fmt::Display + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Replica as _;
fn use953<'s>(a: &'s parlor_protocol::replica::Replica) -> parlor_protocol::replica::Ledger { parlor_protocol::replica::Replica::ledger(a) }
fn use954<'s>(a: &'s parlor_protocol::replica::Replica, b: std::option::Option<parlor_protocol::games::Game>, c: bool) -> std::vec::Vec<parlor_protocol::replica::MatchRow> { parlor_protocol::replica::Replica::match_board(a, b, c) }
fn use955<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::replica::RunFilter) -> std::vec::Vec<parlor_protocol::replica::RunRow> { parlor_protocol::replica::Replica::run_board(a, b) }
fn use956<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> std::vec::Vec<(parlor_protocol::records::RecordId, parlor_protocol::records::Score, )> { parlor_protocol::replica::Replica::runs(a, b) }
fn use957<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId, c: std::option::Option<parlor_protocol::games::Game>, d: bool) -> parlor_protocol::replica::Tally { parlor_protocol::replica::Replica::tally(a, b, c, d) }
fn use958<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> std::vec::Vec<parlor_protocol::replica::PastMatch> { parlor_protocol::replica::Replica::history(a, b) }
fn use959<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> std::option::Option<parlor_protocol::replica::Standing> { parlor_protocol::replica::Replica::standing(a, b) }
fn use960<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> std::option::Option<&'s parlor_protocol::RealName> { parlor_protocol::replica::Replica::name_asked(a, b) }
fn use961<'s>(a: &'s parlor_protocol::replica::Replica) -> std::vec::Vec<parlor_protocol::replica::Applicant> { parlor_protocol::replica::Replica::applicants(a) }
fn use962<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId, c: &parlor_protocol::RecoveryCode) -> std::result::Result<(), parlor_protocol::replica::ClassRefusal> { parlor_protocol::replica::Replica::check_recovery(a, b, c) }
fn use963<'s>(a: &'s parlor_protocol::replica::Replica, b: std::option::Option<parlor_protocol::PlayerId>) -> std::vec::Vec<parlor_protocol::records::Plan> { parlor_protocol::replica::Replica::tournaments(a, b) }
fn use964<'s>(a: &'s parlor_protocol::replica::Replica, b: &parlor_protocol::records::Plan) -> std::option::Option<std::string::String> { parlor_protocol::replica::Replica::tournament_name(a, b) }
fn use965<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::records::TournamentId) -> std::option::Option<parlor_protocol::replica::Bracket> { parlor_protocol::replica::Replica::bracket(a, b) }
fn use966<'s>(a: &'s parlor_protocol::replica::Replica, b: &parlor_protocol::replica::Bracket) -> std::vec::Vec<parlor_protocol::replica::MatchResult> { parlor_protocol::replica::Replica::tournament_results(a, b) }
fn use967<'s>(a: &'s parlor_protocol::replica::Replica, b: &parlor_protocol::replica::Bracket) -> std::vec::Vec<parlor_protocol::replica::RatedRow> { parlor_protocol::replica::Replica::tournament_board(a, b) }
fn use968<'s>(a: &'s mut parlor_protocol::replica::Replica, b: &parlor_protocol::records::Verified) -> parlor_protocol::replica::Merge { parlor_protocol::replica::Replica::merge(a, b) }
fn use969<'s>(a: &'s parlor_protocol::replica::Replica) -> usize { parlor_protocol::replica::Replica::len(a) }
fn use970<'s>(a: &'s parlor_protocol::replica::Replica) -> bool { parlor_protocol::replica::Replica::is_empty(a) }
fn use971<'s>(a: &'s parlor_protocol::replica::Replica, b: &parlor_protocol::records::RecordId) -> bool { parlor_protocol::replica::Replica::contains(a, b) }
fn use972<'s>(a: &'s parlor_protocol::replica::Replica) -> parlor_protocol::replica::Digest { parlor_protocol::replica::Replica::digest(a) }
fn use973<'s>(a: &'s parlor_protocol::replica::Replica) -> parlor_protocol::replica::Digest { parlor_protocol::replica::Replica::full_digest(a) }
fn use974<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> std::option::Option<&'s parlor_protocol::records::Profile> { parlor_protocol::replica::Replica::profile(a, b) }
fn use975<'s>(a: &'s parlor_protocol::replica::Replica, b: &str) -> std::vec::Vec<parlor_protocol::PlayerId> { parlor_protocol::replica::Replica::players_named(a, b) }
fn use976<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> std::option::Option<std::string::String> { parlor_protocol::replica::Replica::label(a, b) }
fn use977<'s>(a: &'s parlor_protocol::replica::Replica) -> std::option::Option<&'s std::sync::Arc<parlor_protocol::replica::Class>> { parlor_protocol::replica::Replica::class(a) }
fn use978<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::PlayerId) -> bool { parlor_protocol::replica::Replica::roams(a, b) }
fn use979<'s>(a: &'s parlor_protocol::replica::Replica) -> impl std::iter::Iterator<Item = parlor_protocol::PlayerId> { parlor_protocol::replica::Replica::roamers(a) }
fn use980<'s>(a: &'s parlor_protocol::replica::Replica, b: parlor_protocol::records::MatchId, c: parlor_protocol::PlayerId) -> std::option::Option<parlor_protocol::replica::Outcome> { parlor_protocol::replica::Replica::outcome(a, b, c) }
fn use981() where parlor_protocol::replica::Replica: std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::RunFilter as _;
fn use982(it: &parlor_protocol::replica::RunFilter) { if let parlor_protocol::replica::RunFilter { bots: f0, size: f1, unassisted: f2, period: f3, .. } = it { let _: &bool = f0; let _: &std::option::Option<parlor_protocol::games::twenty48::Size> = f1; let _: &bool = f2; let _: &parlor_protocol::replica::Period = f3; } }
fn use983() where parlor_protocol::replica::RunFilter: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::RunRow as _;
fn use984(it: &parlor_protocol::replica::RunRow) { if let parlor_protocol::replica::RunRow { rank: f0, name: f1, run: f2, record: f3, .. } = it { let _: &usize = f0; let _: &std::string::String = f1; let _: &parlor_protocol::records::Score = f2; let _: &parlor_protocol::records::RecordId = f3; } }
fn use985() where parlor_protocol::replica::RunRow: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Standing as _;
fn use986() -> parlor_protocol::replica::Standing { parlor_protocol::replica::Standing::Organiser }
fn use987() -> parlor_protocol::replica::Standing { parlor_protocol::replica::Standing::Seated }
fn use988() -> parlor_protocol::replica::Standing { parlor_protocol::replica::Standing::Asking }
fn use989() -> parlor_protocol::replica::Standing { parlor_protocol::replica::Standing::Unseated }
fn use990() -> parlor_protocol::replica::Standing { parlor_protocol::replica::Standing::Replaced }
fn use991() -> parlor_protocol::replica::Standing { parlor_protocol::replica::Standing::Removed }
fn use992(a: parlor_protocol::replica::Standing) -> &'static str { parlor_protocol::replica::Standing::name(a) }
fn use993() where parlor_protocol::replica::Standing: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Suspect as _;
fn use994(it: &parlor_protocol::replica::Suspect) { if let parlor_protocol::replica::Suspect { players: f0, names: f1, results: f2, thrown: f3, misdated: f4, .. } = it { let _: &[parlor_protocol::PlayerId; 2] = f0; let _: &[std::string::String; 2] = f1; let _: &usize = f2; let _: &std::vec::Vec<parlor_protocol::records::MatchId> = f3; let _: &std::vec::Vec<parlor_protocol::records::MatchId> = f4; } }
fn use995<'s>(a: &'s parlor_protocol::replica::Suspect) -> std::vec::Vec<parlor_protocol::records::MatchId> { parlor_protocol::replica::Suspect::matches(a) }
fn use996() where parlor_protocol::replica::Suspect: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Tally as _;
fn use997(it: &parlor_protocol::replica::Tally) { if let parlor_protocol::replica::Tally { wins: f0, draws: f1, losses: f2, unfinished: f3, recall: f4, .. } = it { let _: &u32 = f0; let _: &u32 = f1; let _: &u32 = f2; let _: &u32 = f3; let _: &parlor_protocol::games::Points = f4; } }
fn use998<'s>(a: &'s parlor_protocol::replica::Tally) -> parlor_protocol::games::Points { parlor_protocol::replica::Tally::points(a) }
fn use999() where parlor_protocol::replica::Tally: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::Uncounted as _;
fn use1000() -> parlor_protocol::replica::Uncounted { parlor_protocol::replica::Uncounted::NoSeat }
fn use1001() -> parlor_protocol::replica::Uncounted { parlor_protocol::replica::Uncounted::OneSeat }
fn use1002() -> parlor_protocol::replica::Uncounted { parlor_protocol::replica::Uncounted::Void }
fn use1003() -> parlor_protocol::replica::Uncounted { parlor_protocol::replica::Uncounted::DailyLimit }
fn use1004(a: parlor_protocol::replica::Uncounted) -> &'static str { parlor_protocol::replica::Uncounted::name(a) }
fn use1005() where parlor_protocol::replica::Uncounted: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_protocol::replica::WhichSeat as _;
fn use1006() -> parlor_protocol::replica::WhichSeat { parlor_protocol::replica::WhichSeat::Named }
fn use1007() -> parlor_protocol::replica::WhichSeat { parlor_protocol::replica::WhichSeat::Own }
fn use1008(f0: parlor_protocol::PlayerId) -> parlor_protocol::replica::WhichSeat { parlor_protocol::replica::WhichSeat::HeldBy(f0) }
fn use1009() where parlor_protocol::replica::WhichSeat: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_storage as _;

use parlor_storage::Error as _;
use parlor_node::FileError as _;
fn use1010(f0: std::path::PathBuf, f1: std::io::Error) -> parlor_storage::Error { parlor_storage::Error::Io(f0, f1) }
fn use1011(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::InUse(f0) }
fn use1012(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::Damaged(f0) }
fn use1013(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::Newer(f0) }
fn use1014(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::Foreign(f0) }
fn use1015(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::NotUtf8(f0) }
fn use1016(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::SavedAsText(f0) }
fn use1017(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::Gone(f0) }
fn use1018(f0: std::path::PathBuf) -> parlor_storage::Error { parlor_storage::Error::Exists(f0) }
fn use1019() -> parlor_storage::Error { parlor_storage::Error::WrongPassword }
fn use1020(f0: std::string::String) -> parlor_storage::Error { parlor_storage::Error::AlreadyHere(f0) }
fn use1021(f0: std::string::String) -> parlor_storage::Error { parlor_storage::Error::Deleted(f0) }
fn use1022() where parlor_storage::Error: std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin { }

use parlor_storage::Folder as _;
use parlor_node::Folder as _;
fn use1023(a: &std::path::Path) -> std::result::Result<parlor_storage::Folder, parlor_storage::Error> { parlor_storage::Folder::lock(a) }
fn use1024<'s>(a: &'s parlor_storage::Folder) -> &'s std::path::Path { parlor_storage::Folder::path(a) }
fn use1025() where parlor_storage::Folder: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_storage::Password as _;
use parlor_node::Password as _;
fn use1026(a: &str) -> parlor_storage::Password { parlor_storage::Password::new(a) }
fn use1027<'s>(a: &'s parlor_storage::Password) -> std::vec::Vec<parlor_storage::PasswordRule> { parlor_storage::Password::unmet(a) }
fn use1028() where parlor_storage::Password: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_storage::PasswordRule as _;
use parlor_node::PasswordRule as _;
fn use1029() -> parlor_storage::PasswordRule { parlor_storage::PasswordRule::Length }
fn use1030() -> parlor_storage::PasswordRule { parlor_storage::PasswordRule::Upper }
fn use1031() -> parlor_storage::PasswordRule { parlor_storage::PasswordRule::Lower }
fn use1032() -> parlor_storage::PasswordRule { parlor_storage::PasswordRule::Digit }
fn use1033() -> parlor_storage::PasswordRule { parlor_storage::PasswordRule::Symbol }
const _: &[parlor_storage::PasswordRule] = parlor_storage::PasswordRule::ALL;
fn use1035() where parlor_storage::PasswordRule: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }

use parlor_storage::SetAside as _;
use parlor_node::SetAside as _;
fn use1036(f0: std::path::PathBuf) -> parlor_storage::SetAside { parlor_storage::SetAside(f0) }
fn use1037() where parlor_storage::SetAside: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { }
