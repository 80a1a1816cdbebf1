// Every way in which the text of a screen can fail to be read. It looks at the topmost sheet.
() => {
  const SMALLEST = 11;
  const LONGEST_WORD = 12;
  const faults = new Set();
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const style = (element) => getComputedStyle(element);
  const lineage = (element) =>
    element && element !== top.parentElement ? [element, ...lineage(element.parentElement)] : [];
  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];
  const outside = (box, frame, [from, to]) =>
    box[from] < frame[from] - 1.5 || box[to] > frame[to] + 1.5;

  /** A name may end in an ellipsis, if enough of it is left. */
  const shortened = (element) =>
    style(element).textOverflow === "ellipsis" &&
    element.matches(".clip") &&
    element.clientWidth >= 2.5 * parseFloat(style(element).fontSize);

  /** The part of a box that is in view, and whether the rest cannot be scrolled to. */
  function inView(box, element) {
    const seen = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    let cut = false;
    for (const axis of AXES) {
      const [from, to, overflow] = axis;
      let reachable = false;
      for (const parent of lineage(element)) {
        const flow = style(parent)[overflow];
        if (flow === "visible" || style(parent).display === "inline") continue;
        const frame = parent.getBoundingClientRect();
        const scrolls = flow === "auto" || flow === "scroll";
        const scrolled = from === "top" ? parent.scrollTop : parent.scrollLeft;
        const tooSmall = frame[to] - frame[from] < Math.min(box[to] - box[from], 24);
        if (scrolls) cut ||= !reachable && (tooSmall || box[from] + scrolled < frame[from] - 1.5);
        else cut ||= !reachable && !shortened(parent) && outside(box, frame, axis);
        reachable ||= scrolls || shortened(parent);
        seen[from] = Math.max(seen[from], frame[from]);
        seen[to] = Math.min(seen[to], frame[to]);
      }
      if (from === "left" && !reachable) cut ||= outside(box, { left: 0, right: innerWidth }, axis);
    }
    return { seen, cut };
  }

  /** A line's box is taller than its letters. */
  function ink({ left, right, top, bottom, height }) {
    return { left, right, top: top + height * 0.25, bottom: bottom - height * 0.25 };
  }

  function boxes(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  const lines = [];
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    const parents = lineage(element);
    const unread =
      !node.data.trim() ||
      element.closest("[aria-hidden=true], [data-scenery], .yards, .toasts, select, textarea") ||
      !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
      parents.some((parent) => style(parent).clipPath === "inset(50%)");
    if (unread || !boxes(node).length) continue;
    const name = `"${node.data.trim().slice(0, 30)}" in ${parents.find((p) => p.classList.length)?.classList}`;
    const matrix = element.getScreenCTM?.();
    const size =
      parseFloat(style(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < SMALLEST - 0.05) faults.add(`${name} is ${size.toFixed(1)} px`);
    for (const word of node.data.matchAll(/[A-Za-z0-9]+/g)) {
      const parts = boxes(node, word.index, word.index + word[0].length);
      const rows = new Set(parts.map(({ top }) => Math.round(top))).size;
      if (!matrix && rows > (word[0].length > LONGEST_WORD ? word[0].length / 3 : 1))
        faults.add(`${name} breaks inside "${word[0]}"`);
    }
    const control = element.closest(".button, .toggle, .chip, .choices button");
    const layer = parents.find((parent) => /fixed|sticky/.test(style(parent).position));
    for (const box of boxes(node).map(ink)) {
      const { seen, cut } = inView(box, element);
      if (cut) faults.add(`${name} is cut off`);
      const frame = control?.getBoundingClientRect();
      if (frame && !element.closest(".clip") && AXES.some((axis) => outside(box, frame, axis)))
        faults.add(`${name} spills out`);
      lines.push({ node, name, layer, ...seen });
    }
  }

  for (const [at, a] of lines.entries())
    for (const b of lines.slice(at + 1)) {
      const shared = ([from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 2;
      if (a.node !== b.node && a.layer === b.layer && AXES.every(shared))
        faults.add(`${a.name} runs into ${b.name}`);
    }

  for (const control of top.querySelectorAll("button, a.button, input")) {
    const box = control.getBoundingClientRect();
    if (
      box.width > 1 &&
      !control.closest("svg, .unseen") &&
      inView(ink(box), control.parentElement).cut
    )
      faults.add(`the control "${control.ariaLabel ?? control.innerText}" is cut off`);
  }
  return [...faults];
};
