// Learning Mode's page. The address's fragment names the screen, so Back and reloading work.

import { reasonOf } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { draw, h, mount } from "../kit/dom.js";
import { closeSheets } from "../kit/sheet.js";
import { dailyScreen } from "./course/daily.js";
import { DRILLS, drillScreen } from "./course/drill.js";
import { homeScreen } from "./course/home.js";
import { lessonScreen } from "./course/lesson.js";
import { frame, toTop } from "./frame.js";
import { glossary } from "./handbook/glossary.js";
import { positionGallery } from "./handbook/positions.js";
import { loadCourse, loadHandbook } from "./library.js";

/** @import {Child} from "../kit/dom.js" */
/** @import {Course, Handbook} from "./protocol.js" */

/** @type {() => Child} */
let screen = () =>
  frame(
    { title: "Learn football", back: "/" },
    h("p.center.soft", { role: "status" }, "Taking the field…"),
  );

/** @param {Handbook} handbook @param {Course} course @returns {() => Child} */
function route(handbook, course) {
  const [kind, name, only] = location.hash.slice(1).split("/");
  const lesson = course.lessons.find(({ id }) => id === name);
  if (kind === "lesson" && lesson) return lessonScreen(handbook, course, lesson);
  if (kind === "drill" && (name === "rule" || name === "call"))
    return drillScreen(handbook, name, only);
  if (kind === "daily") return dailyScreen(handbook);
  if (kind === "positions") return () => frame({ title: "Positions" }, positionGallery(handbook));
  if (kind === "glossary") {
    const words = glossary(handbook);
    return () => frame({ title: "Football words" }, words());
  }
  return () => homeScreen(course, DRILLS);
}

async function open() {
  try {
    screen = route(...(await Promise.all([loadHandbook(), loadCourse()])));
  } catch (error) {
    screen = () =>
      frame(
        { title: "Learn football", back: "/" },
        h("p.panel", { role: "alert" }, reasonOf(error)),
        button("Try again", open, { class: "primary" }),
      );
  }
  closeSheets();
  draw();
  toTop();
}

mount(/** @type {Element} */ (document.getElementById("learn")), () => screen());
addEventListener("hashchange", open);
open();
