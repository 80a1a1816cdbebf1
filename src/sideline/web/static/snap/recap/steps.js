// Stepping through a finished game, one play at a time.

import { Reel, stage } from "../../football/stage/stage.js";
import { seatColor } from "../../kit/colors.js";
import { iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { withTerms } from "../../learn/table.js";
import { movedText } from "../table/moved.js";

/** @import {CardPlay, Frame, Prediction} from "../protocol.js" */
/** @import {Story} from "./recap.js" */

const HALVES = /** @type {const} */ (["offense", "defense"]);

/** @param {Story} story */
export function stepper(story) {
  const plays = story.recap.frames.length;
  /** @param {number} play */
  const go = (play) => (story.at = Math.max(1, Math.min(plays, play)));
  /** @param {Event & {target: HTMLInputElement}} event */
  const slide = (event) => go(Number(event.target.value));
  return h(
    ".row.recap-stepper",
    null,
    iconButton("back", "Previous play", () => go(story.at - 1), {
      class: "square",
      why: story.at === 1 && "This is the first play.",
    }),
    h("input", {
      type: "range",
      min: 1,
      max: plays,
      value: story.at,
      "aria-label": "Play",
      oninput: slide,
    }),
    iconButton("next", "Next play", () => go(story.at + 1), {
      class: "square",
      why: story.at === plays && "This is the last play.",
    }),
  );
}

/** @type {{frame: Frame, reel: Reel} | null} */
let playing = null;

/** @param {Story} story */
function replayed({ recap, at, listing }) {
  const [frame, next] = recap.frames.slice(at - 1);
  if (!frame.play.id) return null;
  if (playing?.frame !== frame)
    playing = { frame, reel: new Reel(frame.play, next?.situation).roll(500) };
  return stage("recap", { label: "The play, on the field", teams: listing, reel: playing.reel });
}

/** @param {Prediction | undefined} prediction @param {(half: "offense" | "defense") => boolean} isRight @param {Frame} frame */
function calls(prediction, isRight, { ruling }) {
  if (!HALVES.some((half) => prediction?.[half])) return h("small", null, "no call");
  return HALVES.map((half) => {
    if (!prediction?.[half]) return h("span.recap-call");
    const mark = isRight(half) ? "right" : ruling[half] ? "wrong" : "not scored";
    return h(
      "span.recap-call",
      { class: mark === "right" ? "right" : null },
      mark !== "not scored" && icon(mark === "right" ? "check" : "close"),
      prediction?.[half],
      h("span.unseen", null, ` (${mark}) `),
    );
  });
}

/** @param {string} when @param {CardPlay[]} cards @param {string[]} names */
function cardsPlayed(when, cards, names) {
  const told = cards.map(({ side, card, hits, cancelled, moved = [] }) => {
    const on = hits.length > 1 ? " on everyone" : hits.length ? ` on ${names[hits[0]]}` : "";
    const moves = moved.map((move) => movedText(move, (side) => names[side])).join(", ");
    const after = cancelled ? " (cancelled)" : moves && ` (the referee moved ${moves})`;
    return `${names[side]} played ${card}${on}${after}`;
  });
  return (
    told.length > 0 && h("p.recap-cards", null, h("b", null, `${when}: `), `${told.join("; ")}.`)
  );
}

/** The play that the story has reached. @param {Story} story @param {boolean} withField */
export function playCard(story, withField) {
  const { recap, names, shown, at } = story;
  const frame = recap.frames[at - 1];
  const heading = [
    `Play ${at} of ${recap.frames.length}`,
    frame.overtime > 0 && "Overtime",
    frame.clock,
    frame.down,
  ];
  return h(
    ".recap-play",
    { tabindex: withField ? null : 0, role: "group", "aria-label": "This play" },
    h("h3.eyebrow", { "aria-live": "polite" }, heading.filter(Boolean).join(" · ")),
    withField && replayed(story),
    h("p", null, withTerms(frame.narration)),
    frame.odds &&
      h(
        "ul.recap-results",
        null,
        shown.map((side) => {
          const { prediction, right = [], offense = 0, defense = 0 } = frame.results[side];
          return h(
            "li",
            null,
            h("bdi.clip", { style: { color: seatColor(side) } }, names[side]),
            calls(prediction, (half) => right.includes(half), frame),
            h("b", null, offense + defense > 0 && `+${offense + defense}`),
          );
        }),
        h(
          "li",
          null,
          h("bdi.soft", null, "Coach"),
          calls(frame.coach, (half) => frame.coach[half] === frame.ruling[half], frame),
          h("b"),
        ),
      ),
    cardsPlayed("Before it", frame.cards, names),
    at === recap.frames.length && cardsPlayed("After it", recap.last_cards, names),
  );
}
