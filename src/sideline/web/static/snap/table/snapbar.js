// What happens next, and the buttons that move the football on.

import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { whenLoaded } from "../../kit/lazy.js";
import { countOf } from "../../kit/words.js";
import { claimHost } from "../../room/index.js";
import { refereeButton, refereeShortcuts, refereed, settling } from "../referee/controls.js";
import { HALVES, calling, clockOf, isBeginner, listed } from "../scene.js";
import { news } from "./news.js";

/** @import {Scene} from "../scene.js" */

const handsFree = whenLoaded(() => import("../tv/buttons.js"));

/** @type {Record<string, string>} */
const FEED_TONES = { down: "bad", drifting: "hot" };

/** What the table waits for, as it concerns this device. @param {Scene} scene */
export function promptText(scene) {
  const { room, game, table, controls, football } = scene;
  if (table.stage === "last_call") return "The cards are about to be counted.";
  const phase = football.next?.situation.phase ?? "scrimmage";
  const forCalls = football.stage === "open" && phase === "scrimmage" && !table.outcome;
  if (!forCalls || room.isBoard || calling(scene) || football.feed?.state === "needs_clock")
    return football.prompt;
  if (scene.watched?.needs) return football.prompt;
  const why = game.mine ? "Only the tied leaders play overtime." : "The players are calling.";
  return controls.snap ? `${why} Tap Snap when the ball is snapped.` : why;
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { snap_in, show_in } = scene.football;
  const latest = news(scene);
  return h(
    ".prompt",
    null,
    !refereed(scene) && clockOf(scene, snap_in ?? show_in),
    h("p", { class: { news: latest } }, latest ?? promptText(scene)),
  );
}

/** What is out of the ordinary: the feed's trouble, sudden death, overtime. @param {Scene} scene */
export function notices(scene) {
  const { table, name, game } = scene;
  const { feed, waiting } = scene.football;
  /** @param {string} tone @param {string} title @param {string} text */
  const notice = (tone, title, text) =>
    h("p.notice", { class: tone }, h("b", null, title), " ", text);
  const contested = HALVES.filter((half) => table[half].sudden_death.length);
  const rivals = [...new Set(contested.flatMap((half) => table[half].sudden_death))];
  const mine = game.mine?.face_down ?? [];
  // Calls that were locked before sudden death began are face up, and do not count toward it.
  const which = table.waiting.length ? "next " : "";
  // A beginner's one call is their guess for either pile.
  const halves = isBeginner(scene) ? ["run-or-pass"] : mine;
  const guess = mine.length
    ? `Your ${which}${halves.join(" and ")} ${halves.length > 1 ? "calls go" : "call goes"} face down. Miss, and you're out.`
    : listed(rivals.map(name));
  return h(
    ".notices",
    { role: "status" },
    feed &&
      !["following", "final", "needs_clock"].includes(feed.state) &&
      notice(FEED_TONES[feed.state] ?? "", "Feed", feed.text),
    !table.outcome &&
      contested.length > 0 &&
      notice("hot", `Sudden death: ${contested.join(" and ")}`, guess),
    !table.outcome &&
      table.overtime > 0 &&
      notice("hot", "Overtime", `${countOf(table.overtime_snaps_left, "snap")} to go`),
    // The feed's own notice covers the usual two, and one more would move the cards at each snap.
    waiting.length > (feed?.state === "behind" ? 2 : 1) &&
      notice("", `${waiting.length} snaps`, "are waiting for their plays."),
    Boolean(table.unsettled?.length) &&
      (table.timer?.kind !== "settle" || scene.room.isBoard) &&
      settling()?.onTheTable(scene),
  );
}

/** @param {Scene} scene */
export function snapBar(scene) {
  const { room, controls, football, table } = scene;
  const { snap, no_snap, show, not_a_snap } = controls;
  // A live TV is seldom paused, so that is left to its sheet.
  const inSheet = scene.options.source?.type === "live" || scene.watched?.needs;
  const pause = (!inSheet || football.stage === "paused") && controls.pause;
  const tapped = room.pending.some((move) => move.type === "snap");
  const locked = tapped || football.stage === "in_air";
  const kicking = no_snap && football.next?.situation.phase === "kickoff";
  const buttons = [
    refereeButton(scene),
    football.waiting[0]?.waits_for === "referee" && !controls.referee && claimHost(room),
    pause &&
      button(pause.paused ? "Pause" : "Resume", () => room.act(pause), {
        key: "pause",
        icon: pause.paused ? "pause" : "play",
        class: pause.paused ? "" : "primary",
      }),
    scene.watched && handsFree()?.tvButtons(scene),
    show &&
      button(not_a_snap ? "Yes" : "Show", () => room.act(show), { key: "show", class: "show" }),
    not_a_snap && button("No", () => room.act(not_a_snap), { key: "no", class: "show" }),
    no_snap &&
      !locked &&
      !not_a_snap &&
      button("No snap", () => room.act(no_snap), {
        key: "no-snap",
        class: kicking && !table.outcome ? "primary" : "",
      }),
    refereeShortcuts(scene),
    // The button keeps its place and size, so that a second tap lands on nothing else.
    (snap || (show && locked)) &&
      button(locked ? [icon("lock"), "Locked"] : "Snap", () => snap && room.act(snap), {
        key: "snap",
        class: { big: !table.outcome, primary: !table.outcome && !kicking },
        why: (locked || !snap) && "This snap is already locked.",
      }),
  ];
  return buttons.some(Boolean) && h(".snap-bar", null, buttons);
}
