/** @import {GameName} from "../protocol.js" */

/** @type {Record<GameName, {title: string}>} */
export const GAMES = {
  "snap-decisions": { title: "Snap Decisions" },
  "quick-count": { title: "Quick Count" },
};

/** @param {string} bot */
export const botTitle = (bot) =>
  bot === "allpro" ? "All-Pro" : bot[0].toUpperCase() + bot.slice(1);

/** @type {Record<string, string>} */
export const BOT_NOTES = { rookie: "Easy to beat", pro: "A fair match", allpro: "Plays to win" };
