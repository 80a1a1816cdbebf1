// A socket that comes back by itself, and commands that are sent until they are answered.

import { forPlayers } from "../../kit/api.js";

/** @import {ClientMessage, Closed, Command, Send, ServerMessage, State, Welcome} from "../../protocol.js" */
/** @typedef {{message: Send, sent: boolean, settle: (refusal: string | null) => void}} Outgoing */

const PING_AFTER = 1400;
const DOUBT_AFTER = 1000;
const SAY_SO_AFTER = 3000;
const OPEN_PATIENCE = 1500;
const PROBE_EVERY = 600;
const PROBE_PATIENCE = 3000;
/** A browser keeps this many idle connections. They may all be dead, so they get little time. */
const POOLED = 6;
const POOLED_PATIENCE = 500;
/** Downloads that died with the network can hold every connection, and then no probe gets out. */
const BLIND_TRY_EVERY = 12;
const SENDS_A_SECOND = 14;

/** `crypto.randomUUID` needs a secure context, which a phone on the LAN does not have. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

export class Connection {
  /** What is wrong, in words for the player. Empty while all is well. */
  trouble = "";
  /** @type {Outgoing[]} */
  outbox = [];
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number[]} */
  #sentAt = [];
  #welcomed = false;
  #ended = false;
  #heardAt = Date.now();
  /** When the ping that has had no answer was sent. */
  #pingedAt = 0;
  #probedAt = 0;
  #probes = 0;
  /** Sockets opened since the last welcome. Each gets longer, so that a slow link succeeds. */
  #tries = 0;
  #holdUntil = 0;

  /**
   * @param {string} code
   * @param {string} token
   * @param {(message?: Welcome | State | Closed) => void} onchange
   */
  constructor(code, token, onchange) {
    this.url = `${location.origin.replace("http", "ws")}/api/rooms/${code}/socket`;
    this.token = token;
    this.onchange = onchange;
    this.#open();
    setInterval(() => this.#watch(), 100);
    for (const event of ["visibilitychange", "pageshow", "online"])
      addEventListener(event, () => this.#wake());
    addEventListener("offline", () => this.#drop());
  }

  /** @param {Command} command @returns {Promise<string | null>} The reason, if it is refused. */
  send(command) {
    return new Promise((settle) => {
      this.outbox.push({ message: { type: "send", id: newId(), command }, sent: false, settle });
      this.#flush();
    });
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.url));
    this.#heardAt = Date.now();
    this.#pingedAt = 0;
    this.#tries++;
    socket.onopen = () => this.#write({ type: "hello", token: this.token });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  #drop(trouble = "Reconnecting…", wait = 0) {
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#welcomed = false;
    this.#holdUntil = Date.now() + wait;
    this.#report(trouble);
  }

  /** A socket that lost its network may stay open, and never answer again. */
  get #lost() {
    const now = Date.now();
    if (!this.#socket) return !this.#ended && now >= this.#holdUntil;
    if (!this.#welcomed) return now - this.#heardAt > OPEN_PATIENCE * Math.min(this.#tries, 8);
    return this.#pingedAt > 0 && now - this.#pingedAt > DOUBT_AFTER;
  }

  /**
   * Browsers delay a socket after many failed ones, so plain HTTP finds out when to try.
   * Probes overlap, so that one lost with the network does not hold up the next.
   */
  async #probe() {
    this.#probedAt = Date.now();
    if (++this.#probes % BLIND_TRY_EVERY) {
      const attempt = new AbortController();
      setTimeout(() => attempt.abort(), this.#probes > POOLED ? PROBE_PATIENCE : POOLED_PATIENCE);
      const answer = await fetch("/healthz", { signal: attempt.signal, cache: "no-store" }).catch(
        () => null,
      );
      if (!answer?.ok || !this.#lost) return;
    }
    this.#drop(this.trouble);
    this.#open();
  }

  #watch() {
    const now = Date.now();
    if (this.#lost) {
      if (now - this.#heardAt > SAY_SO_AFTER) this.#report(this.trouble || "Reconnecting…");
      if (this.#probes < POOLED || now - this.#probedAt > PROBE_EVERY) this.#probe();
    } else if (now - this.#heardAt > PING_AFTER) {
      this.#ping();
    }
    this.#flush();
  }

  #wake() {
    if (document.hidden) return;
    this.#ping();
    this.#watch();
  }

  #ping() {
    if (!this.#welcomed || this.#pingedAt) return;
    this.#pingedAt = Date.now();
    this.#write({ type: "ping" });
  }

  #flush() {
    const now = Date.now();
    if (!this.#welcomed || now < this.#holdUntil) return;
    this.#sentAt = this.#sentAt.filter((at) => now - at < 1000);
    for (const outgoing of this.outbox) {
      if (outgoing.sent || this.#sentAt.length >= SENDS_A_SECOND) continue;
      outgoing.sent = true;
      this.#sentAt.push(now);
      this.#write(outgoing.message);
    }
  }

  /** @param {ClientMessage} message */
  #write(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heardAt = Date.now();
    this.#pingedAt = this.#probes = 0;
    if ("reason" in message) message.reason = forPlayers(message.reason);
    if (message.type === "refused" && message.kind === "unavailable") {
      for (const outgoing of this.outbox) outgoing.sent = false;
      this.#holdUntil = Date.now() + 1000;
      return this.#report(message.reason);
    }
    if (Date.now() >= this.#holdUntil) this.#report("");
    if (message.type === "done") return this.#settle(message.id, null);
    if (message.type === "refused") return this.#settle(message.id, message.reason);
    if (message.type === "pong") return;
    if (message.type === "closed") {
      this.#ended = message.kind !== "limit" && message.kind !== "unavailable";
      this.#drop(message.reason, 2000);
      if (!this.#ended) return;
    }
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#tries = 0;
      for (const outgoing of this.outbox) outgoing.sent = false;
      this.#flush();
    }
    this.onchange(message);
  }

  /** @param {string | null} id @param {string | null} refusal */
  #settle(id, refusal) {
    // Answers come in order, so one for a message too broken to have an id is for the oldest.
    const answered = this.outbox.find(({ message, sent }) => (id ? message.id === id : sent));
    this.outbox = this.outbox.filter((outgoing) => outgoing !== answered);
    answered?.settle(refusal);
    this.onchange();
  }

  /** @param {string} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onchange();
  }
}
