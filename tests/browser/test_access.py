"""Every page meets WCAG 2.2 AA in both themes, and fits a small or much enlarged window."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP
from tests.browser.tours import TOURS
from tests.servers import ROOT
from webapp.web.app import create_app
from webapp.web.settings import Settings

SMALLEST, ZOOMED = {"width": 320, "height": 640}, {"width": 640, "height": 360}
AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
OUT_OF_REACH = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  for (const control of scope.querySelectorAll("a[href], button, input, select, textarea")) {
    if (!control.checkVisibility() || control.closest("[inert], .unseen")) continue;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const [{ x, y, width, height }] = control.getClientRects();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) faults.push(`Covered or cut off: ${control.outerHTML}`);
  }
  scrollTo(0, 0);
  return faults;
}"""
# A player measures its room in one display frame, and is laid out for it by the next.
LAID_OUT = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    return create_app(Settings(data=tmp_path_factory.mktemp("routes"))).url_map


def faults_of(page):
    """Each theme is audited at one of the two layouts, which halves the time."""
    # The site's policy forbids a script element, but not this.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = []
    for size, theme in [(ZOOMED, None), (SMALLEST, "dark"), (LAPTOP["viewport"], "light")]:
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.set_viewport_size(size)
        page.evaluate(LAID_OUT)
        found = (page.evaluate(VIOLATIONS) if theme else []) + page.evaluate(OUT_OF_REACH)
        faults += [f"at {size['width']} px, {fault}" for fault in found]
    return faults


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_and_every_control_is_in_reach(visit, server, routes, tour):
    faults, shown = [], set()
    for page, name in tour(visit, server):
        faults += [f"{name} {fault}" for fault in faults_of(page)]
        path = urlsplit(page.url.removeprefix(server.folder.as_uri())).path
        shown.add(routes.bind("").match(path, return_rule=True)[0].rule)
    assert not faults, "\n".join(faults)
    assert shown == TOURS[tour]


def test_every_route_that_gives_a_page_is_on_a_tour(routes):
    pages = {
        route.rule
        for route in routes.iter_rules()
        if not route.rule.startswith(("/api/", "/static/", "/pictures/", "/healthz"))
        and not route.rule.endswith((".md", ".csv"))
    }
    assert pages == set().union(*TOURS.values())


def test_at_double_size_the_picture_its_sentence_and_the_buttons_are_in_sight_together(visit):
    page = visit("/pebbles?step=9", viewport=ZOOMED)
    for part in (
        page.get_by_role("img").first,
        page.get_by_role("status").first,
        page.get_by_role("button", name="Forward"),
    ):
        expect(part).to_be_in_viewport(ratio=1)


def test_forced_colours_still_show_what_is_chosen_and_the_scrubbers_track(visit):
    page = visit("/hanoi", forced_colors="active")
    strides = page.get_by_role("group", name="Stride")
    expect(strides.get_by_role("button", pressed=True)).to_have_css("outline-style", "solid")
    expect(strides.get_by_role("button", pressed=False).first).to_have_css("outline-style", "none")
    expect(page.get_by_role("slider")).not_to_have_css("background-image", "none")
