import { api, reasonOf } from "../../kit/api.js";
import { redraw } from "../../kit/dom.js";
import { lazily, reloadIfMissing } from "../../kit/lazy.js";
import { clearErrors, toast } from "../../kit/notices.js";
import { Connection, newId } from "./connection.js";
import { keepPass } from "./passes.js";

/** @import {Closed, Command, RoomView, State, TableView, Welcome, You} from "../../protocol.js" */
/** @import {Room} from "../game.js" */
/** @import {KeptPass} from "./passes.js" */

const LONGEST_ON_SOCKET = 2000;

/** This device's copy of a room. @implements {Room} */
export class LiveRoom {
  joinUrl = "";
  /** Set by the first state, before anything is drawn. */
  info = /** @type {RoomView} */ ({});
  /** @type {You} */
  you = { members: [], host: false, may_claim_host: false, requests: [], asked_first: false };
  /** @type {TableView[]} */
  views = [];
  /** @type {Closed | null} */
  closed = null;
  #clock = { now: 0, at: 0, rate: 1 };

  /** @param {KeptPass} pass @param {() => void} onstate */
  constructor(pass, onstate) {
    this.pass = pass;
    this.code = pass.code;
    this.isBoard = pass.board;
    this.opening = pass.opening;
    this.onstate = onstate;
    this.connection = new Connection(pass.code, pass.token, (message) => this.#receive(message));
  }

  get mine() {
    return this.info.members.filter(({ id }) => this.you.members.includes(id));
  }

  get me() {
    return this.mine.find(({ id }) => id === this.pass.holder) ?? this.mine[0] ?? null;
  }

  get view() {
    return (this.me && this.viewOf(this.me.id)) ?? this.views[0]?.view;
  }

  get pending() {
    return this.connection.outbox.flatMap(({ message: { command } }) =>
      command.type === "act" && command.member === this.me?.id ? [command.move] : [],
    );
  }

  /** @param {number} member */
  viewOf(member) {
    return this.views.find((shown) => shown.member === member)?.view;
  }

  /** @param {number} member */
  hold(member) {
    keepPass(Object.assign(this.pass, { holder: member }));
    redraw();
  }

  /** @param {Command} command */
  async send(command) {
    redraw();
    const refusal =
      JSON.stringify(command).length < LONGEST_ON_SOCKET
        ? await this.connection.send(command)
        : await this.#post(command);
    if (refusal) toast(refusal, "error");
    return !refusal;
  }

  /** @param {Record<string, unknown>} move */
  act(move) {
    clearErrors();
    return this.send({ type: "act", move, member: this.me?.id });
  }

  /** @param {Record<string, unknown>} options */
  configure(options) {
    return this.send({ type: "configure", options });
  }

  /** @param {number} roomTime */
  localTime(roomTime) {
    return Math.round(this.#clock.at + (roomTime - this.#clock.now) / this.#clock.rate);
  }

  /** @param {string} question @param {number} [game] */
  ask(question, game) {
    const query = [this.me && `member=${this.me.id}`, game && `game=${game}`]
      .filter(Boolean)
      .join("&");
    return api(`/api/rooms/${this.code}/ask/${question}?${query}`, { token: this.pass.token });
  }

  /** @param {number} [game] */
  async downloadRecord(game) {
    const path = `/api/rooms/${this.code}/record${game ? `?game=${game}` : ""}`;
    await lazily(import("../../kit/download.js"), (m) => m.download(path, this.pass.token));
  }

  /** @param {Command} command */
  #post(command) {
    const body = { type: "send", id: newId(), command };
    return api(`/api/rooms/${this.code}/commands`, { body, token: this.pass.token }).then(
      () => null,
      reasonOf,
    );
  }

  /** @param {Welcome | State | Closed} [message] */
  #receive(message) {
    if (message?.type === "welcome") {
      reloadIfMissing();
      this.joinUrl = message.join_url;
      this.#clock.rate = message.rate;
    } else if (message?.type === "state") {
      Object.assign(this.#clock, { now: message.now, at: Date.now() });
      this.info = message.room ?? this.info;
      this.you = message.you ?? this.you;
      this.views = message.views ?? this.views;
      this.onstate();
    } else if (message) {
      this.closed = message;
      this.onstate();
    }
    redraw();
  }
}
