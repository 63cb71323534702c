from playwright.sync_api import expect


def test_a_chosen_language_follows_the_reader(phone):
    page = phone("/shattered-3.3.6/mobs/marsupial-rat")
    page.get_by_label("Beside English names").select_option("de")
    expect(page.locator("h1 .local-name")).to_have_text("Beutelratte")
    page.goto(page.url.replace("mobs/marsupial-rat", "floors/1"))
    expect(page.locator("main a[href$='/marsupial-rat']").first).to_contain_text("Beutelratte")
    page.get_by_role("combobox", name="Search").fill("how to beat marsupial rat")
    expect(page.locator("#suggestions li").first).to_contain_text("Beutelratte")
    page.locator("#suggestions li").first.click()
    page.get_by_label("Beside English names").select_option("")
    expect(page.locator(".local-name")).to_have_count(0)
