// SPDX-License-Identifier: MIT

// The connection to the game. It comes back by itself, and never sends a request late.

/**
 * @typedef {{do: string, turn?: number, value?: number, code?: string, text?: string}} Request
 * @typedef {{type: "welcome", token: string}
 *   | {type: "refusal", text?: string}
 *   | {type: "pong"}
 *   | {type: "goodbye", reason: "removed" | "ended" | "replaced" | "paused"}
 *   | {type: "screen"} & import("./screen.js").Screen} Message
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: Message) => void} received
 * @property {() => void} lost
 */

// In milliseconds.
const PING_INTERVAL = 5000;
const FIRST_RETRY = 250;
const LAST_RETRY = 2000;
const WAKING_PATIENCE = 2000;

// The game allows 20 a second. The rest is for pings, and for a network that bunches them up.
const REQUESTS_A_SECOND = 14;

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.wanted = false;
    this.count = 0;
    this.retry = FIRST_RETRY;
    /** @type {number[]} When the latest requests were sent. */
    this.sentAt = [];
    // The next ping or attempt to connect, and the end of the wait for an answer.
    this.timer = 0;
    this.deadline = 0;

    document.addEventListener("visibilitychange", () => this.wake());
    window.addEventListener("pageshow", () => this.wake());
    window.addEventListener("online", () => this.wake());
  }

  /** Connects afresh, and stays connected until close(). */
  open() {
    this.close();
    this.wanted = true;
    this.count = 0;
    this.socket = new WebSocket(`ws://${location.host}/ws`);
    this.socket.onopen = () => this.listener.opened();
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
    this.expectAnswer(PING_INTERVAL);
    this.timer = setTimeout(() => this.ping(PING_INTERVAL), PING_INTERVAL);
  }

  close() {
    clearTimeout(this.timer);
    this.stopExpecting();
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.wanted = false;
  }

  /**
   * @param {Request} request
   * @returns {number} The request's number, or 0 if it was dropped.
   */
  send(request) {
    const now = performance.now();
    this.sentAt = this.sentAt.filter((time) => now - time < 1000);
    return this.sentAt.length < REQUESTS_A_SECOND ? this.sendNow(request) : 0;
  }

  /**
   * For the rare request that must not be dropped for coming after many taps.
   * @param {Request} request
   */
  sendNow(request) {
    if (this.socket?.readyState !== WebSocket.OPEN)
      return 0;
    this.sentAt.push(performance.now());
    this.socket.send(JSON.stringify({ ...request, n: ++this.count }));
    return this.count;
  }

  /** @param {Message} message */
  receive(message) {
    this.stopExpecting();
    if (message.type === "screen")
      this.retry = FIRST_RETRY;
    this.listener.received(message);
  }

  /** Gives this connection up, and tries another after a while. */
  lose() {
    this.close();
    this.wanted = true;
    // A room full of phones should not all come back at the same instant.
    this.timer = setTimeout(() => this.open(), this.retry * (1 + Math.random() / 2));
    this.retry = Math.min(2 * this.retry, LAST_RETRY);
    this.listener.lost();
  }

  /** A connection that has slept can look open for minutes after it has died. */
  wake() {
    if (!this.wanted || document.hidden)
      return;
    if (!this.socket)
      this.open();
    else if (!this.deadline)
      this.ping(WAKING_PATIENCE);
  }

  /** @param {number} patience */
  ping(patience) {
    this.sendNow({ do: "ping" });
    this.expectAnswer(patience);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ping(PING_INTERVAL), PING_INTERVAL);
  }

  /** @param {number} patience */
  expectAnswer(patience) {
    if (!this.deadline)
      this.deadline = setTimeout(() => this.lose(), patience);
  }

  stopExpecting() {
    clearTimeout(this.deadline);
    this.deadline = 0;
  }
}
