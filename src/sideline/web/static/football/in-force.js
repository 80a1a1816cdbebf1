// The options of the table that this page is at, for How to play and the glossary.

/** @type {{rules?: Record<string, any>, paced?: string, [option: string]: any}} */
export let inForce = {};

/** A game under way keeps the rules that it was dealt with. @param {any} view */
export function noteWhatIsInForce({ options, paced, game }) {
  inForce = { ...options, paced, rules: game?.public.rules ?? options.rules };
}
