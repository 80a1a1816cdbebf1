// One moment of a play, as the camera sees it.

import { LINEMEN, sideOf, within } from "../play/lineups.js";
import { ballAt, playersAt } from "../play/movement.js";
import { Camera, following, surveying } from "./camera.js";
import { drawBall, drawFlag, drawPlayer, drawShadow, uniform } from "./figures.js";
import { drawDown, drawGround, drawPosts, font } from "./ground.js";
import { drawSprite } from "./sprites.js";

/** @import {TeamLook} from "../../kit/colors.js" */
/** @import {Spot} from "../play/lineups.js" */
/** @import {Movement, Player} from "../play/movement.js" */
/** @import {Situation} from "../play/protocol.js" */
/** @import {Pen} from "./ground.js" */
/**
 * @typedef {object} Shot
 * @property {Movement} movement
 * @property {Situation} situation
 * @property {number} time
 * @property {boolean} [still] A diagram of the whole play.
 * @property {{away: TeamLook, home: TeamLook} | null} [teams] The visitors attack to the right.
 */

const NO_TEAMS = { away: { code: "", color: "#c8501e" }, home: { code: "", color: "#1667a8" } };
const DOWNS = ["", "1st", "2nd", "3rd", "4th"];
/** Yards to a unit of a figure, which stands about 34 high: larger than life. */
const FIGURE = 0.086;
const SMALLEST_TEXT = 12;
const ROOM_FOR_TEXT = 120;

/** Passers and blockers give ground without turning their backs. @param {Player} player @param {number} time */
function facing({ role, side, pace }, time) {
  const forward = side === "offense" ? 1 : -1;
  const turns = role === "QB" && time < 2.5 ? 9 : LINEMEN.includes(role) ? 4.2 : 3.4;
  return pace[0] * forward < -turns ? -forward : forward;
}

/** The ball's path so far: dotted through the air. @param {Pen} pen @param {Camera} camera @param {Movement} movement @param {number} time */
function drawPath(pen, camera, movement, time) {
  const [ground, air] = [new Path2D(), new Path2D()];
  const end = Math.min(time, movement.whistle);
  const handed = movement.flights.filter(({ how }) => how === "snap" || how === "handoff").pop();
  const thrown = movement.flights.find(({ how }) => how === "pass" || how === "kick");
  const start = thrown?.at ?? handed?.lands ?? end;
  /** @type {Path2D | undefined} */
  let last;
  for (let step = start * 12; start < end && step < end * 12 + 1; step++) {
    const { spot, height, flying } = ballAt(movement, Math.min(end, step / 12));
    const [x, y] = camera.see(...camera.ground(spot), flying ? height : 0);
    const path = flying ? air : ground;
    if (last !== path) path.moveTo(x, y);
    path.lineTo(x, y);
    last = path;
  }
  [pen.strokeStyle, pen.lineWidth] = ["#ffd23fb3", Math.max(2, camera.yard * 0.3)];
  pen.stroke(ground);
  pen.setLineDash([0.1, pen.lineWidth * 2.4]);
  pen.strokeStyle = "#fff";
  pen.stroke(air);
  pen.setLineDash([]);
}

/** @param {Pen} pen @param {Camera} camera @param {string} text @param {number[]} at @param {number} size @param {string} color */
function tag(pen, { width }, text, [x, y], size, color) {
  pen.font = font(size);
  const half = pen.measureText(text).width / 2 + size * 0.45;
  const middle = within(x, half, width - half);
  pen.fillStyle = "#070d1de6";
  pen.fillRect(middle - half, y - size * 0.68, half * 2, size * 1.3);
  pen.fillStyle = color;
  pen.fillText(text, middle, y);
}

/** @param {Pen} pen @param {number} width @param {number} height @param {Shot} shot */
export function drawFrame(pen, width, height, { movement, situation, time, still, teams }) {
  const strangers =
    situation.offense && ![teams?.away.code, teams?.home.code].includes(situation.offense);
  const { away, home } = (!strangers && teams) || NO_TEAMS;
  const heading = situation.offense === home.code ? -1 : 1;
  const aim = still ? surveying(movement) : following(movement, time);
  const camera = new Camera(width, height, heading, ...aim);
  const { down, distance, phase = "scrimmage" } = situation;
  const across = (/** @type {number} */ yard) => camera.ground([yard, 0])[0];
  const target = phase === "scrimmage" && distance ? movement.line + distance : 100;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  drawGround(pen, camera, {
    left: away,
    right: home,
    scrimmage: phase === "scrimmage" ? across(movement.line) : null,
    firstDown: target < 100 ? across(target) : null,
  });
  if (down && distance && time < 0.5 && height > ROOM_FOR_TEXT) {
    const text = `${DOWNS[down]} & ${target < 100 ? distance : "goal"}`;
    pen.globalAlpha = 1 - time * 2;
    drawDown(pen, camera, across(movement.line), heading > 0 ? away : home, text);
    pen.globalAlpha = 1;
  }
  if (time > 0) drawPath(pen, camera, movement, time);

  /** @param {Spot} spot @param {number} up @param {() => void} draw */
  const at = (spot, up, draw, mirror = 1) => {
    const [x, y, scale] = camera.see(...camera.ground(spot), up);
    if (Math.abs(x - width / 2) > width / 2 + scale * 3) return;
    pen.save();
    const size = scale * FIGURE;
    pen.transform(size * mirror, 0, 0, size, x, y);
    draw();
    pen.restore();
  };
  const ball = ballAt(movement, time);
  const running = time > 0 && time < movement.seconds;
  const kickoff = phase === "kickoff";
  const players = playersAt(movement, time).map((player, number) => ({ player, number }));
  // Whoever has the ball is never hidden.
  const depth = (/** @type {Player} */ { role, spot }) =>
    role === ball.holder ? -99 : camera.ground(spot)[1];
  players.sort((a, b) => depth(b.player) - depth(a.player));
  for (const { player } of players) {
    const carrying = player.role === ball.holder;
    at(player.spot, 0, () => drawShadow(pen, carrying ? 16 : 9, carrying));
  }
  if (!ball.holder) at(ball.spot, 0, () => drawShadow(pen, time > 0 ? 9 : 5, time > 0));
  for (const { player, number } of players) {
    const visiting = (player.side === "offense") === heading > 0;
    const kit = uniform(visiting ? away : home, visiting);
    const moment = { number, time, kickoff, carrying: player.role === ball.holder };
    const figure = (/** @type {Pen} */ pen) => drawPlayer(pen, player, kit, moment);
    const draw = () => (running ? drawSprite(pen, number, time, figure) : figure(pen));
    at(player.spot, 0, draw, facing(player, time) * heading);
  }
  drawPosts(pen, camera);
  if (!ball.holder) {
    const spirals = movement.flights.some(
      ({ how, at, lands }) => how === "pass" && at < time && time < lands,
    );
    const rises = ballAt(movement, time + 0.05).height - ball.height;
    const grown = ball.flying ? Math.max(1.2, 12 / camera.yard) : 1;
    const turn = spirals ? -rises * 1.2 : ball.flying ? time * 11 : 0;
    at(ball.spot, ball.height + 0.3, () => (pen.scale(grown, grown), drawBall(pen, turn)), heading);
  }
  const { flag } = movement;
  if (flag && time > flag.at) {
    const left = 1 - Math.min(1, (time - flag.at) / 0.8);
    const [x, y] = flag.spot;
    at([x - left * 9, y - left * 8], 0.4 + left * (22 - left * 20), () => drawFlag(pen, left * 9));
  }

  const name = ball.holder && movement.names[ball.holder];
  const size = Math.max(SMALLEST_TEXT, camera.yard * 1.05);
  if (name && ball.holder && height > ROOM_FOR_TEXT) {
    const [x, y] = camera.see(...camera.ground(ball.spot));
    const color = sideOf(ball.holder) === "offense" ? "#fff" : "#9fdcff";
    tag(pen, camera, name, [x, Math.min(height - size, y + size * 1.4)], size, color);
  }
  const words = movement.words.filter((said) => said.at < time).map(({ word }) => word);
  if (words.length) {
    const large = within(height / 10, 14, width / 15);
    const text = words.slice(-2).join(" · ").toUpperCase();
    const low = camera.see(...camera.ground(ball.spot), ball.height)[1] < height * 0.36;
    tag(pen, camera, text, [width / 2, low ? height * 0.72 : large], large, "#ffd23f");
  }
}
