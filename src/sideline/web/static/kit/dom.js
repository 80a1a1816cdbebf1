// Views are functions that return `h()` trees. Drawing morphs the page to match, so focus,
// typed text, scroll positions and CSS transitions all survive.

import { guarded } from "./taps.js";

/**
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Tag[], text?: string, node?: Node}} Tag
 * @typedef {Tag | string | number | boolean | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Map<Element, {view: () => Child, drawn: Tag[]}>} */
const mounts = new Map();
/** @type {WeakMap<EventTarget, Props>} */
const handlers = new WeakMap();
let scheduled = false;

/**
 * Describe an element. Strings among the children are always text, never markup.
 * @param {string} selector A tag and its classes, such as "button.big" or ".row".
 * @param {Props | null} [props] Attributes, `class`, `style`, `key`, `on…` and `oncreate`.
 * @param {...Child} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const extra = props?.class;
  if (typeof extra === "string") classes.push(extra);
  else if (extra) classes.push(...Object.keys(extra).filter((name) => extra[name]));
  return {
    tag: tag || "div",
    props: { ...props, class: classes.join(" ") || null },
    children: flatten(children),
  };
}

/** Keep `root` showing `view()`. @param {Element} root @param {() => Child} view */
export function mount(root, view) {
  mounts.set(root, { view, drawn: mounts.get(root)?.drawn ?? [] });
  draw();
}

/** @param {Element} root */
export function unmount(root) {
  mounts.delete(root);
}

/** Draw again soon. Every `on…` handler does this by itself. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => scheduled && draw());
}

/** Draw now, for code that goes on to measure or focus what was drawn. */
export function draw() {
  scheduled = false;
  guarded(morphMounts);
}

function morphMounts() {
  for (const [root, mounted] of mounts) {
    const next = flatten([mounted.view()]);
    /** @type {(() => void)[]} */
    const created = [];
    const focused = document.activeElement;
    morphChildren(root, mounted.drawn, next, created);
    mounted.drawn = next;
    // Moving an element among its siblings takes its focus away.
    if (focused instanceof HTMLElement && document.activeElement === document.body) {
      focused.focus({ preventScroll: true });
    }
    for (const hook of created) hook();
  }
}

/** @param {Child[]} children @returns {Tag[]} */
function flatten(children) {
  return /** @type {any[]} */ (children).flat(9).map((child) => {
    if (child && typeof child === "object") return { ...child };
    // An absent child keeps its place, so that its siblings are not mistaken for one another.
    const text = child == null || typeof child === "boolean" ? "" : String(child);
    return { tag: "", props: {}, children: [], text };
  });
}

/** @param {Tag[]} tags */
function identities(tags) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  let place = 0;
  return tags.map(({ tag, props }) => {
    const name = props.key == null ? `${tag} ${place++}` : `${tag}#${props.key}`;
    const repeats = seen.get(name) ?? 0;
    seen.set(name, repeats + 1);
    return `${repeats} ${name}`;
  });
}

/** @param {Element} parent @param {Tag[]} before @param {Tag[]} after @param {(() => void)[]} created */
function morphChildren(parent, before, after, created) {
  const old = new Map(identities(before).map((name, index) => [name, before[index]]));
  const names = identities(after);
  const kept = new Set(names);
  for (const [name, tag] of old) if (!kept.has(name) && tag.node) parent.removeChild(tag.node);
  let cursor = parent.firstChild;
  after.forEach((tag, index) => {
    const node = morph(parent, old.get(names[index]), tag, created);
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  });
}

/** @param {Element} parent @param {Tag | undefined} old @param {Tag} tag @param {(() => void)[]} created */
function morph(parent, old, tag, created) {
  if (!tag.tag) {
    tag.node = old?.node ?? document.createTextNode("");
    if (old?.text !== tag.text) tag.node.nodeValue = tag.text ?? "";
    return tag.node;
  }
  const drawing = tag.tag === "svg" || parent.namespaceURI === SVG;
  const element = /** @type {HTMLElement} */ (
    old?.node ??
      (drawing ? document.createElementNS(SVG, tag.tag) : document.createElement(tag.tag))
  );
  tag.node = element;
  // A tree may be drawn in two places, so each place gets its own copy to hold its nodes.
  tag.children = tag.children.map((child) => ({ ...child }));
  morphChildren(element, old?.children ?? [], tag.children, created);
  handlers.set(element, tag.props);
  for (const name of Object.keys({ ...old?.props, ...tag.props })) {
    setProp(element, name, old?.props[name], tag.props[name]);
  }
  if (!old && tag.props.oncreate) created.push(() => tag.props.oncreate(element));
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {any} was @param {any} value */
function setProp(element, name, was, value) {
  if (name === "key" || name === "oncreate") return;
  if (name.startsWith("on")) {
    if (value && !was) element.addEventListener(name.slice(2), dispatch);
  } else if (name === "style") {
    for (const rule of Object.keys({ ...was, ...value })) {
      if (was?.[rule] !== value?.[rule]) element.style.setProperty(rule, value?.[rule] ?? null);
    }
  } else if (name === "checked") {
    Object.assign(element, { checked: Boolean(value) });
  } else if (was === value) {
    return;
  } else if (name === "value") {
    Object.assign(element, { value: value ?? "" });
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** @param {Event} event */
function dispatch(event) {
  const result = handlers.get(event.currentTarget ?? window)?.[`on${event.type}`]?.(event);
  if (result instanceof Promise) result.finally(redraw);
  redraw();
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Add a stylesheet once. Await it at the top of a module that is loaded lazily. @param {string} href */
export function loadStyles(href) {
  if (!sheets.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    sheets.set(href, new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(link);
  }
  return sheets.get(href);
}
