"""Getting into a room as people do."""

from playwright.sync_api import expect

STEADY = """async (control) => {
  while (control.hasAttribute("data-held")) await new Promise((go) => setTimeout(go, 20));
}"""


def press(page, name, **options):
    """Tap a button in the topmost sheet, or on the page when no sheet is open."""
    # One locator, so that it follows a sheet that opens or closes while it waits.
    within = page.locator("dialog[open], body:not(:has(dialog[open]))").last
    target = within.get_by_role("button", name=name, **options)
    # Playwright would wait out the guard against slips too, but in long steps.
    target.evaluate(STEADY)
    target.click()


def close_sheets(page):
    while open_now := page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(open_now - 1)


def host(screens, game, name, page=None):
    """Open a room from the home page. With no name, the page is its board."""
    page = page or (screens.phone() if name else screens.board())
    press(page, f"Host a room of {game}")
    if name:
        page.get_by_label("Your name").fill(name)
    press(page, "Open the room" if name else "Use this screen as the board")
    expect(page.get_by_role("heading", name="Line-up")).to_be_visible()
    return page, page.url[-4:]


def join(screens, code, name, page=None):
    page = page or screens.phone(f"/{code}")
    page.get_by_label("Your name").fill(name)
    press(page, "Join the game")
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    return page


def add_bot(page, bot="Rookie"):
    seats = page.locator(".seat:has(.jersey:not(.open))")
    before = seats.count()
    press(page, "Add a bot")
    page.get_by_role("dialog").get_by_text(bot, exact=True).click()
    expect(seats).to_have_count(before + 1)


def start(page):
    press(page, "Start the game")
    expect(page.locator("main.table")).to_be_visible()


def menu(page, item):
    press(page, "Menu")
    page.get_by_role("dialog", name="Menu").get_by_role("button", name=item).click()
