// What this device remembers. Storage may be full or forbidden, so memory backs it up.

/** @type {Map<string, string>} */
const memory = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return (
      JSON.parse(memory.get(name) ?? localStorage.getItem(`sideline.${name}`) ?? "null") ??
      otherwise
    );
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} Whether it outlasts the page. */
export function remember(name, value) {
  try {
    localStorage.setItem(`sideline.${name}`, JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, JSON.stringify(value));
  }
  return !memory.has(name);
}

/** The date here, as 2026-01-31. */
export const today = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
