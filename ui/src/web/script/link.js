// The socket to the host. It comes back by itself, and each new one is sent the whole view.

/** The host beats every 1.5 s. */
const SILENCE_MS = 4000;
const RETRY_MS = [100, 500, 1000, 2000];

/**
 * @typedef {object} Listener
 * @property {(html: string, isFirst: boolean) => void} onView
 * @property {(milliseconds: number) => void} onLag
 * @property {() => void} onLost
 */

/**
 * @param {string} old
 * @param {string} patch A view, with `<START,END>` in place of each run of the old one's pieces.
 * @returns {string}
 */
function patched(old, patch) {
  const pieces = old.split(/(?=<)/);
  return patch.replace(/<(\d+),(\d+)>/g, (_, start, end) => pieces.slice(start, end).join(""));
}

export class Link {
  /**
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(token, listener) {
    this.token = token;
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.view = "";
    this.failures = 0;
    this.heardAt = 0;
    this.timer = 0;
    /** @type {AbortController | null} The question to the host that is under way. */
    this.asking = null;
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("pageshow", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("pagehide", () => this.drop());
    this.connect();
  }

  /** A phone kills a hidden page's socket without closing it, and stops its timers too. */
  wake() {
    const isDead = !this.socket || Date.now() - this.heardAt > SILENCE_MS / 2;
    if (!document.hidden && isDead) this.reconnect();
  }

  drop() {
    clearTimeout(this.timer);
    this.asking?.abort();
    this.asking = null;
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.listener.onLost();
    }
    this.socket = null;
    this.view = "";
  }

  connect() {
    this.drop();
    const query = new URLSearchParams(location.search);
    query.set("path", location.pathname);
    query.set("token", this.token);
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query}`);
    this.socket.onmessage = (event) => this.hear(event.data);
    this.socket.onclose = () => this.retry();
    this.expect();
  }

  expect() {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  /** @param {string} message A patch, or a beat with the last one's delay if there was one. */
  hear(message) {
    this.expect();
    if (message.startsWith("<")) {
      const isFirst = this.view === "";
      this.view = patched(this.view, message);
      this.listener.onView(this.view, isFirst);
      return;
    }
    this.socket?.send("");
    if (message) {
      this.failures = 0;
      this.listener.onLag(Number(message));
    }
  }

  retry() {
    this.drop();
    this.timer = setTimeout(() => this.reconnect(), RETRY_MS[this.failures++] ?? RETRY_MS[RETRY_MS.length - 1]);
  }

  /**
   * Asks for the page first. Firefox delays each new socket for up to a minute after some have failed,
   * and a socket never says why it was refused: if the host now has another page for us, that one does.
   */
  async reconnect() {
    this.drop();
    const asking = (this.asking = new AbortController());
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
    const options = { method: "HEAD", signal: asking.signal };
    const answer = await fetch(location.href, { ...options, credentials: "same-origin" }).catch(() => null);
    if (this.asking !== asking) return;
    if (!answer) this.retry();
    else if (answer.headers.get("parlor-token") === this.token) this.connect();
    else location.reload();
  }

  /**
   * Nothing is saved up while the link is down: by its return, the view may be another.
   * @param {unknown} tap
   * @param {string} [subject] The page or the question that it is meant for.
   * @returns {boolean} Whether it was sent.
   */
  send(tap, subject) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify({ do: tap, for: subject }));
    return true;
  }
}
