"""Tables and the navigation, as a reader handles them."""

import pytest
from playwright.sync_api import expect

CLIPBOARD = """async (type) => {
  const [item] = await navigator.clipboard.read();
  return (await item.getType(type)).text();
}"""


def test_a_copied_table_keeps_its_disputes_warnings_and_credit(phone):
    page = phone(
        "/shattered-1.3.1/mobs?floor=3&sort=-speed",
        permissions=["clipboard-read", "clipboard-write"],
    )
    for name, kind, mark in (("Markdown", "plain", "| Name |"), ("HTML", "html", "<th>Name</th>")):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("status").last).to_have_text(f"Copied as {name}.")
        copied = page.evaluate(CLIPBOARD, f"text/{kind}")
        for words in (mark, "(game code: 200%)", "numbers on floor 3", "Shattered 1.3.1, Pixel"):
            assert words in copied


def test_a_sorted_column_and_the_header_stay_in_view(phone):
    page = phone("/shattered-3.3.6/mobs?sort=-exp")
    page.locator("tbody th").nth(40).scroll_into_view_if_needed()
    page.locator(".scroll").scroll_into_view_if_needed()
    expect(page.locator("[aria-sort]")).to_be_in_viewport(ratio=0.95)
    page.set_viewport_size({"width": 1280, "height": 600})
    expect(page.locator(".scroll.fits")).to_be_visible()
    page.locator("tbody th").nth(40).scroll_into_view_if_needed()
    expect(page.locator("[aria-sort]")).to_be_in_viewport(ratio=0.95)


def test_a_filter_is_built_from_a_field_and_a_test_that_fits_it(phone):
    page = phone("/shattered-3.3.6/weapons")
    page.locator(".filters summary").click()
    page.get_by_label("Filter by").select_option(label="Reach")
    page.get_by_label("Test").select_option(label="is at least")
    page.get_by_label("Value").fill("3")
    page.get_by_role("button", name="Add this filter").click()
    expect(page.locator("tbody th")).to_have_text(["Whip"])


def test_the_whole_navigation_is_reachable_without_javascript(phone):
    page = phone("/shattered-3.3.6/mobs/goo", java_script_enabled=False)
    page.locator(".menu summary").click()
    boxes = [link.bounding_box() for link in page.locator(".menu a").all()]
    assert max(box["x"] + box["width"] for box in boxes) <= 360
    page.locator(".menu").get_by_role("link", name="Glyphs").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Glyphs")


CLIPPED = """() => [...document.querySelectorAll("main select")].flatMap((menu) => {
  menu.closest("details")?.setAttribute("open", "");
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(menu).font;
  const room = menu.clientWidth - 32;
  const texts = [...menu.options].map((each) => each.text);
  return texts.filter((text) => pen.measureText(text).width > room);
})"""


@pytest.mark.parametrize(
    "path",
    [
        "/shattered-3.3.6/mobs/goo",
        "/sps-0.9.4/mobs",
        "/shattered-3.3.6/items?where=category",
        "/sps-0.9.4/compare?skins=demon,mech",
    ],
)
def test_no_menu_clips_its_text(phone, path):
    assert phone(path).evaluate(CLIPPED) == []
