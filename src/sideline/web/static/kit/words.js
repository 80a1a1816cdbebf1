// A noun that agrees with its number.

/** @param {number} count @param {string} noun */
export const nounFor = (count, noun) => (count === 1 ? noun : `${noun}s`);

/** "1 card", "1,200 cards". @param {number} count @param {string} noun */
export const countOf = (count, noun) => `${count.toLocaleString("en-US")} ${nounFor(count, noun)}`;
