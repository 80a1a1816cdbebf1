"""Taps as thumbs make them: by place, without waiting to see what is there."""

from playwright.sync_api import expect

# Like a real touch, a tap is stamped before the page hears of it, and lands on what is there
# by then. So a busy machine cannot stretch the gap between two.
TAP = """const touch = (x, y) => {
  const click = new MouseEvent("click",
    { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y });
  return () => document.elementFromPoint(x, y).dispatchEvent(click);
};
const tap = (x, y) => touch(x, y)();"""
TWICE = f"""(control, gap) => {{ {TAP}
  const {{ x, y, width, height }} = control.getBoundingClientRect();
  const second = touch(x + width / 2 + 3, y + height / 2 + 3);
  const again = new Promise((done) => setTimeout(() => done(second()), gap));
  tap(x + width / 2, y + height / 2);
  return again;
}}"""
ONCE_GONE = f"""(control) => {{ {TAP}
  const {{ x, y, width, height }} = control.getBoundingClientRect();
  const name = () => control.isConnected && (control.ariaLabel ?? control.textContent);
  const was = name();
  const changes = {{ subtree: true, childList: true, attributes: true, characterData: true }};
  window.lateTap = new Promise((done) => new MutationObserver((_, watching) => {{
    if (name() === was) return;
    watching.disconnect();
    setTimeout(() => done(tap(x + width / 2, y + height / 2)), 300);
  }}).observe(document, changes));
}}"""


def _reach(control):
    """Not by a trial click, which the page's guard may hear and take for a first tap."""
    expect(control).to_be_enabled()
    control.hover()


def double_tap(control, gap=200):
    """Tap a locator, and the same spot again `gap` milliseconds later."""
    _reach(control)
    control.evaluate(TWICE, gap)


def tap_late(control, meanwhile):
    """Tap where a locator was, just after `meanwhile()` has taken it away."""
    _reach(control)
    control.evaluate(ONCE_GONE)
    meanwhile()
    control.page.evaluate("window.lateTap")
