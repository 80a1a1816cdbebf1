import { redraw } from "./dom.js";
import { toast } from "./notices.js";

let missing = false;

/**
 * Use code that is loaded on demand.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export function lazily(loading, use) {
  return loading.then(use, () => {
    missing = true;
    toast("That didn't load. Try again once Sideline is back.", "error");
  });
}

/**
 * For a view: gives the module once it has come, and draws again when it does.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function whenLoaded(load) {
  /** @type {Module | null | undefined} */
  let module;
  return () => {
    if (module === undefined) lazily(load(), (loaded) => ((module = loaded), redraw()));
    return (module ??= null);
  };
}

/** A browser never retries a module that failed, so the page has to start over. */
export function reloadIfMissing() {
  if (missing) location.reload();
}
