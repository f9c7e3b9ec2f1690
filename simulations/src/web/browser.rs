//! One browser: its cookies, its cache, and the requests that it makes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufReader};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::capture::Capture;
use super::http::{Answer, Request, encoded};
use super::markup::after;
use super::tab::{Socket, Tab, socket_on};
use super::wire::{self, Wire};
use crate::lan::{DEADLINE, Host, Machine, until};

/// A phone's, since they count towards what a visit loads.
const USUAL_HEADERS: [(&str, &str); 4] = [
    ("Connection", "keep-alive"),
    (
        "User-Agent",
        "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 \
         Mobile Safari/537.36",
    ),
    ("Accept", "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8"),
    ("Accept-Encoding", "gzip, deflate"),
];

/// A stand-in for a browser.
#[derive(Clone, Debug)]
pub struct Browser {
    /// Where its requests go. As in any browser, its cookies go to every port.
    pub host: SocketAddr,
    /// Its own address, which may be any of loopback's.
    pub address: IpAddr,
    /// Its `Accept-Language`.
    pub languages: String,
    /// By name.
    pub cookies: BTreeMap<String, String>,
    /// That of the last page which had one.
    pub token: String,
    /// What records its traffic.
    pub capture: Option<Capture>,
    /// Its place on a sealed LAN, where `address` doesn't count.
    machine: Option<Arc<Machine>>,
    cached: BTreeSet<String>,
    bytes: Arc<AtomicUsize>,
}

/// Single requests.
impl Browser {
    /// One that has never been anywhere.
    pub fn new(host: SocketAddr) -> Browser {
        Browser {
            host,
            address: Ipv4Addr::LOCALHOST.into(),
            languages: "en-GB,en;q=0.9".into(),
            cookies: BTreeMap::new(),
            token: String::new(),
            capture: None,
            machine: None,
            cached: BTreeSet::new(),
            bytes: Arc::default(),
        }
    }

    /// One on a computer of a sealed LAN.
    pub fn on(computer: &Host, host: SocketAddr) -> Browser {
        Browser { machine: Some(computer.machine().into()), ..Browser::new(host) }
    }

    /// The same, with its traffic recorded there.
    pub fn recorded_by(self, capture: &Capture) -> Browser {
        Browser { capture: Some(capture.clone()), ..self }
    }

    /// All that it has sent and received, in requests and on sockets.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    /// A new connection to its host.
    #[track_caller]
    pub fn connect(&self) -> Wire {
        self.try_connect().expect("the host listens")
    }

    fn try_connect(&self) -> io::Result<Wire> {
        let stream = match &self.machine {
            Some(machine) => wire::connect_on(machine, self.host),
            None => wire::connect(self.address, self.host),
        };
        let recording = self.capture.as_ref().map(Capture::record);
        stream.and_then(|stream| Wire::new(stream, self.bytes.clone(), recording))
    }

    /// The request that it would make.
    pub fn request(&self, method: &str, path: &str) -> Request {
        let request = Request::new(method, path).with("Host", &self.host.to_string());
        let request = USUAL_HEADERS.iter().fold(request, |request, (name, value)| request.with(name, value));
        let request = request.with("Accept-Language", &self.languages);
        let cookies = Vec::from_iter(self.cookies.iter().map(|(name, value)| format!("{name}={value}")));
        if cookies.is_empty() { request } else { request.with("Cookie", &cookies.join("; ")) }
    }

    fn encode_with_token(&self, fields: &[(&str, &str)]) -> String {
        let fields = fields.iter().map(|(name, value)| format!("&{name}={}", encoded(value)));
        format!("token={}{}", self.token, String::from_iter(fields))
    }

    /// The request of a form that downloads a file.
    pub fn download_request(&self, path: &str, fields: &[(&str, &str)]) -> Request {
        self.request("GET", &format!("{path}?{}", self.encode_with_token(fields)))
    }

    /// The request of a form with its token and these fields.
    pub fn form(&self, path: &str, fields: &[(&str, &str)]) -> Request {
        self.request("POST", path)
            .with("Origin", &format!("http://{}", self.host))
            .with("Content-Type", "application/x-www-form-urlencoded")
            .with_body(self.encode_with_token(fields))
    }

    /// The request for the socket of the page at that address.
    pub fn upgrade(&self, page: &str) -> Request {
        let (path, query) = page.split_once('?').unwrap_or((page, ""));
        self.request("GET", &format!("/socket?{query}&path={}&token={}", encoded(path), self.token))
            .with("Origin", &format!("http://{}", self.host))
            .with("Connection", "Upgrade")
            .with("Upgrade", "websocket")
            .with("Sec-WebSocket-Version", "13")
            .with("Sec-WebSocket-Key", "c2l4dGVlbiBsZXR0ZXJzLg==")
    }

    /// Sends a request, and remembers the answer.
    #[track_caller]
    pub fn send(&mut self, request: Request) -> Answer {
        let answer = request.send_on(&mut BufReader::new(self.connect())).expect("the host answers");
        self.remember(&answer);
        answer
    }

    /// Keeps any cookie or token in an answer.
    pub fn remember(&mut self, answer: &Answer) {
        for cookie in answer.all("set-cookie") {
            let pair = cookie.split(';').next().and_then(|pair| pair.split_once('='));
            self.cookies.extend(pair.map(|(name, value)| (name.to_owned(), value.to_owned())));
        }
        let page = answer.text();
        let tokens = [after(&page, "data-token=\""), after(&page, "name=\"token\" value=\"")].concat();
        if let Some(token) = tokens.first() {
            self.token = (*token).to_owned();
        }
    }

    /// Asks for one thing.
    #[track_caller]
    pub fn get(&mut self, path: &str) -> Answer {
        self.send(self.request("GET", path))
    }

    /// Submits a form of the last page that downloads a file.
    #[track_caller]
    pub fn download(&mut self, path: &str, fields: &[(&str, &str)]) -> Answer {
        self.send(self.download_request(path, fields))
    }

    /// Submits a form of the last page.
    #[track_caller]
    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Answer {
        self.send(self.form(path, fields))
    }
}

/// What a person does.
impl Browser {
    /// Gets a page, and whatever it needs that isn't cached.
    #[track_caller]
    pub fn load(&mut self, path: &str) -> Answer {
        let page = self.get(path);
        let mut wanted =
            Vec::from_iter(after(&page.text(), "\"/assets/").iter().map(|at| format!("/assets/{at}")));
        while let Some(path) = wanted.pop() {
            if self.cached.insert(path.clone()) {
                let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
                let asset = self.get(&path).is(200, "").text();
                wanted.extend(after(&asset, " from \"./").iter().map(|name| format!("{folder}/{name}")));
            }
        }
        page
    }

    /// Opens the socket of a page, and does nothing with it.
    #[track_caller]
    pub fn socket(&self, page: &str) -> Socket {
        let mut reader = BufReader::new(self.connect());
        self.upgrade(page).send_on(&mut reader).expect("the host answers").is(101, "");
        socket_on(reader.get_ref().clone(), reader.buffer().to_vec())
    }

    /// Loads a live page in a new tab.
    #[track_caller]
    pub fn open(&mut self, page: &str) -> Tab {
        self.load(page).is(200, "data-token");
        Tab::new(self.socket(page))
    }

    /// Opens a page's socket again with no reload, as the script does while a teacher changes class.
    #[track_caller]
    pub fn reconnect(&self, page: &str) -> Tab {
        let attempt = || {
            let mut reader = BufReader::new(self.try_connect().ok()?);
            self.upgrade(page).send_on(&mut reader).ok().filter(|answer| answer.status == 101)?;
            let mut tab = Tab::new(socket_on(reader.get_ref().clone(), reader.buffer().to_vec()));
            tab.next_within(DEADLINE).is_ok().then_some(tab)
        };
        let mut tab = None;
        until("the page is live again", || {
            tab = attempt();
            tab.is_some()
        });
        tab.expect("it has just opened")
    }

    /// Taps a name on the roll at that address, and then *Yes*.
    #[track_caller]
    pub fn tap_name(&mut self, page: &str, name: &str) -> Answer {
        let roll = self.get(page).is(200, "action=\"/pick").text();
        let (before, _) =
            roll.split_once(&format!(">{name}<")).unwrap_or_else(|| panic!("{name} is not in {roll}"));
        let who = after(before, "name=\"who\" value=\"").pop().expect("it is a button");
        let field = |name| (name, after(&roll, &format!("name=\"{name}\" value=\""))[0]);
        let fields = [("who", who), field("shares"), field("code")];
        let question = self.download("/pick", &fields);
        if question.status == 303 {
            return question;
        }
        let question = question.is(200, &format!("Yes, I am {name}")).text();
        self.post(&format!("/pick{}", after(&question, "action=\"/pick")[0]), &fields[..2])
    }

    /// Loads the join page at that address, and submits a name with the answer to who they are.
    #[track_caller]
    pub fn submit_name(&mut self, page: &str, name: &str, who: &str) -> Answer {
        let page = self.load(page).is(200, "action=\"/join").text();
        let query = after(&page, "action=\"/join")[0].to_owned();
        self.post(&format!("/join{query}"), &[("name", name), ("who", who)])
    }

    /// Submits a name as a newcomer's, even if a guest has it.
    #[track_caller]
    pub fn sign_up(&mut self, page: &str, name: &str) -> Answer {
        self.submit_name(page, name, "new")
    }

    /// Submits a name, and says that they are the latest guest to have had it. Gives the waiting page.
    #[track_caller]
    pub fn ask_to_come_back(&mut self, page: &str, name: &str) -> String {
        let question = self.submit_name(page, name, "").is(200, "Yes, I am").text();
        let asked = self.submit_name(page, name, after(&question, "name=\"who\" value=\"")[0]);
        asked.is(303, "").header("location").to_owned()
    }

    /// Submits a one-time code. Gives the waiting page.
    #[track_caller]
    pub fn type_code(&mut self, code: &str) -> String {
        self.load("/code").is(200, "One-time code");
        self.post("/code", &[("key", code)]).is(303, "").header("location").to_owned()
    }

    /// The number that a waiting page shows.
    #[track_caller]
    pub fn check_number(&mut self, waiting_page: &str) -> String {
        let page = self.get(waiting_page).is(200, "id=\"check\"").text();
        after(&page, "id=\"check\">")[0][..4].to_owned()
    }

    /// Stays on a waiting page until it is let in, and opens the page that it is sent to.
    #[track_caller]
    pub fn wait_to_be_let_in(&mut self, waiting_page: &str) -> Tab {
        until("there is an answer", || self.send(self.request("HEAD", waiting_page)).status != 200);
        let answer = self.get(waiting_page).is(303, "");
        self.open(answer.header("location"))
    }

    /// Goes from a scan of that address to the lobby.
    #[track_caller]
    pub fn join(&mut self, page: &str, name: &str) -> Tab {
        let answer = self.sign_up(page, name).is(303, "");
        let mut tab = self.open(answer.header("location"));
        tab.wait_at("/");
        tab
    }

    /// Loads the sign-in page of a host with no join code, and submits it.
    #[track_caller]
    pub fn sign_in(&mut self, name: &str, password: &str) -> Answer {
        self.get("/sign-in").is(200, "type=\"password\"");
        self.post("/sign-in", &[("name", name), ("password", password)])
    }

    /// Whether the host knows it as a guest.
    #[track_caller]
    pub fn has_joined(&mut self) -> bool {
        !self.get("/").header("parlor-token").is_empty()
    }
}
