"""The kit that every screen is built from, on a bare page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lobby import press
from tests.browser.screens import clipping
from tests.browser.thumbs import double_tap, tap_late
from tests.support.server import SeededServer

BARE = """async () => {
  for (const name of ["dom", "controls", "sheet"])
    Object.assign(window, await import(`/static/kit/${name}.js`));
  unmount(document.getElementById("app"));
  window.root = document.createElement("main");
  document.getElementById("app").replaceWith(root);
  window.done = [];
  window.show = (view) => mount(root, view);
  window.noting = (name, then, props) => button(name, () => (done.push(name), then?.()), props);
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("kit")) as server:
        yield server


@pytest.fixture
def page(screens):
    page = screens.phone("/?before")
    page.goto("/")
    expect(page.get_by_role("heading", name="Quick Count")).to_be_visible()
    page.evaluate(BARE)
    return page


def run(page, script):
    return page.evaluate(f"async () => {{ {script} }}")


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_tree_is_drawn_with_its_text_as_text(page):
    drawn = run(
        page,
        """show(() => h("p.a", { class: { b: true, c: false }, hidden: false, "aria-busy": false },
          "<b>x</b>", [0, null, [false, h("svg", null, h("path"))]]));
        return [root.innerHTML, root.querySelector("path").namespaceURI];""",
    )
    assert drawn == [
        '<p class="a b" aria-busy="false">&lt;b&gt;x&lt;/b&gt;0<svg><path></path></svg></p>',
        "http://www.w3.org/2000/svg",
    ]


def test_attributes_and_styles_that_go_are_taken_off(page):
    drawn = run(
        page,
        """show(() => h("p", { title: "a", inert: true, style: { "--x": "1", color: "red" } }));
        show(() => h("p", { style: { "--x": "2" } }));
        return root.innerHTML;""",
    )
    assert drawn == '<p style="--x: 2;"></p>'


def test_keyed_children_keep_their_elements_through_any_shuffle(page):
    faults = run(
        page,
        """let seed = 1;
        const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
        const faults = [];
        for (let round = 0; round < 200; round++) {
          const keys = Array.from({ length: random(8) }, () => String(random(6)));
          const first = (key) => [...root.children].find((item) => item.textContent === key);
          const before = keys.map(first);
          show(() => keys.map((key) => [random(2) > 0 && "", h("p", { key }, key)]));
          const kept = keys.every((key, at) => !before[at] || before[at] === first(key));
          if (!kept || root.textContent !== keys.join("")) faults.push(keys);
        }
        return faults;""",
    )
    assert faults == []


def test_typing_and_focus_survive_a_sibling_that_comes_and_a_move(page):
    run(
        page,
        """window.moved = false;
        const [field, other] = [input("Name", { value: "A" }), h("p", { key: 2 })];
        const keyed = h("div", { key: 1 }, field);
        show(() => [moved && h("p", null, "News"), moved ? [other, keyed] : [keyed, other]]);""",
    )
    page.get_by_label("Name").fill("Grandpa")
    run(page, "moved = true; draw()")
    expect(page.get_by_label("Name")).to_have_value("Grandpa")
    expect(page.get_by_label("Name")).to_be_focused()


def test_the_latest_handler_runs_once_and_the_page_follows_it_and_its_promise(page):
    run(
        page,
        """let count = 0;
        const add = (from) => async () => {
          count = from + 1;
          await new Promise((go) => (window.finish = go));
          count += 10;
        };
        show(() => h("button", { onclick: add(count), oncreate: () => done.push("made") }, count));
        """,
    )
    page.locator("main button").press("Enter")
    page.locator("main button").press("Enter")
    expect(page.locator("main")).to_have_text("2")
    run(page, "finish()")
    expect(page.locator("main")).to_have_text("12")
    assert page.evaluate("done") == ["made"]


def test_one_tree_can_be_drawn_in_two_places(page):
    drawn = run(
        page,
        """const shared = h("b", null, h("i", null, "x"));
        show(() => [shared, shared]);
        show(() => [h("b", null, h("i", null, "y")), shared]);
        return root.textContent;""",
    )
    assert drawn == "yx"


@pytest.mark.parametrize(
    "view",
    [
        "noting('First')",
        "done.length ? noting('Second') : noting('First')",
        "noting('First', null, { key: done.length })",
        "[!done.length && noting('First'), noting('Second')]",
    ],
    ids=["same", "renamed", "replaced", "slid in"],
)
def test_a_double_tap_does_one_thing_and_a_later_tap_counts(page, view):
    run(page, f"show(() => {view})")
    double_tap(named(page, "First"))
    assert page.evaluate("done") == ["First"]
    page.locator("main button").first.click()
    assert len(page.evaluate("done")) == 2


def test_a_neighbour_a_stepper_and_the_keyboard_are_not_held_up(page):
    run(
        page, "show(() => [noting('A'), noting('B'), noting('Step', null, {'data-repeats': true})])"
    )
    run(page, "onclick = () => (window.held = root.querySelectorAll('[data-held]').length)")
    named(page, "A").click(position={"x": 44, "y": 20})
    assert page.evaluate("held") == 1
    page.keyboard.press("Enter")
    double_tap(named(page, "Step"))
    assert page.evaluate("done") == ["A", "A", "Step", "Step"]


def test_a_late_tap_does_nothing_to_what_took_the_place(page):
    run(page, "window.late = false; show(() => noting(late ? 'Discard' : 'Flag'))")
    tap_late(named(page, "Flag"), lambda: run(page, "late = true; draw()"))
    assert page.evaluate("done") == []
    press(page, "Discard")
    assert page.evaluate("done") == ["Discard"]


def test_a_double_tap_neither_closes_the_sheet_that_it_opened_nor_reaches_under_it(page):
    run(
        page,
        """const sheet = () => openSheet("Sheet", (close) => noting("Yes", close));
        const low = { position: "fixed", inset: "auto 0 0", height: "200px" };
        show(() => [noting("Open", sheet), noting("Under", null, { style: low })]);""",
    )
    double_tap(named(page, "Open"))
    double_tap(named(page, "Yes"))
    assert page.evaluate("done") == ["Open", "Yes"]


def test_back_closes_one_sheet_at_a_time_and_then_leaves(page):
    run(page, "watchSheets(() => done.push(sheetIsOpen()))")
    run(page, "for (const name of 'ABC') openSheet(name, () => name)")
    press(page, "Close")
    for left in (1, 0):
        run(page, "history.back()")
        expect(page.get_by_role("dialog", include_hidden=True)).to_have_count(left)
    page.wait_for_function("() => done.at(-1) === false")
    assert all(page.evaluate("done")[:-1])
    run(page, "openSheet('D', () => 'D')()")
    run(page, "history.back()")
    page.wait_for_url("**/?before")


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("{}", None),
        ("{ width: '150px', overflow: 'hidden', 'white-space': 'nowrap' }", "200%.*cut off"),
        ("{ height: '24px', width: '150px', overflow: 'hidden' }", "200%.*cut off"),
        ("{ width: '90px' }", "200%.*breaks inside"),
        ("{ 'font-size': '0.5rem' }", "100%.*8.0 px"),
        ("{ position: 'absolute' }", "runs into"),
    ],
)
def test_the_check_for_clipping_finds_each_kind_of_fault(page, style, fault):
    run(page, f"show(() => [h('p', {{ style: {style} }}, 'Third and twelve'), h('p', null, 'Go')])")
    found = "\n".join(clipping(page, "kit"))
    assert re.search(fault, found) if fault else not found
