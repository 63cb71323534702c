"""Tables and the navigation, as a reader handles them."""

from playwright.sync_api import expect

CLIPBOARD = """async (type) => {
  const [item] = await navigator.clipboard.read();
  return (await item.getType(type)).text();
}"""


def test_a_copied_table_keeps_its_disputes_warnings_and_credit(phone):
    page = phone("/sps-0.9.4/mobs?floor=9", permissions=["clipboard-read", "clipboard-write"])
    disputed = page.locator("td .other").first.text_content()
    for name, kind, mark in (("Markdown", "plain", "| Name |"), ("HTML", "html", "<th>Name</th>")):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("status").last).to_have_text(f"Copied as {name}.")
        copied = page.evaluate(CLIPBOARD, f"text/{kind}")
        for words in (mark, f"({disputed})", "their numbers on floor 9", "SPS 0.9.4, Pixel Dun"):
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
