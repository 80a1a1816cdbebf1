// Stroking 22 players is most of a frame's work. So while a play runs, each is drawn afresh 15 times
// a second, in turns, and that picture is moved in between.

/** @import {Pen} from "./ground.js" */

const POSES_A_SECOND = 15;
/** The square that holds any pose, in a figure's units. */
const [LEFT, TOP, SIDE] = [-20, -40, 48];

/** @type {WeakMap<Pen, {pen: Pen, pose?: number}[]>} */
const sprites = new WeakMap();

/** @param {Pen} onto @param {number} number @param {number} time @param {(pen: Pen) => void} draw */
export function drawSprite(onto, number, time, draw) {
  const kept = sprites.get(onto) ?? [];
  sprites.set(onto, kept);
  const sprite = (kept[number] ??= {
    pen: /** @type {Pen} */ (document.createElement("canvas").getContext("2d")),
  });
  const { pen } = sprite;
  const pose = Math.floor(time * POSES_A_SECOND + number / 4);
  if (sprite.pose !== pose) {
    sprite.pose = pose;
    const pixels = Math.ceil((onto.getTransform().d * SIDE) / 8) * 8;
    if (pen.canvas.width !== pixels) {
      pen.canvas.width = pen.canvas.height = pixels;
      pen.lineCap = pen.lineJoin = "round";
    }
    const scale = pixels / SIDE;
    pen.setTransform(scale, 0, 0, scale, -LEFT * scale, -TOP * scale);
    pen.clearRect(LEFT, TOP, SIDE, SIDE);
    draw(pen);
  }
  onto.drawImage(pen.canvas, LEFT, TOP, SIDE, SIDE);
}
