import io
import os
from pathlib import Path

import pdfplumber
import pytest
from helpers import MM, PLAIN, made, rules, write
from playwright.sync_api import expect

from sheets.render.browser import for_a_browser
from sheets.render.options import RenderOptions

expect.set_options(timeout=60_000)
BLOCK = "Ana Voss: All stats are 3D except: lightsaber 6D, dodge 4D, juggling 5D. Move: 10. Lightsaber (5D)."


def look(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}-{page.viewport_size['width']}.png")


@pytest.mark.parametrize("width", [1440, 360])
def test_from_a_pasted_stat_block_to_paper(browser, address, width):
    page = browser.new_page(viewport={"width": width, "height": 900})
    sheet, file = page.frame_locator("iframe").locator("body"), Path("our-table/characters/ana-voss.yaml")
    page.goto(address)
    look(page, "welcome")
    page.get_by_label("Its name").fill("Our Table")
    page.get_by_text("Start the group").click()
    page.wait_for_url("**/tonight")
    page.get_by_role("link", name="Characters").click()
    page.get_by_label("Paste one").fill(BLOCK)
    page.get_by_text("Read it").click()
    expect(page.locator("#report")).to_contain_text("“juggling 5D” is no skill")
    assert not file.exists()
    look(page, "import")
    page.get_by_text("Keep this character").click()
    expect(sheet).to_contain_text("Ana Voss")
    file.write_text("# Mine\n" + file.read_text(encoding="utf-8"), encoding="utf-8")
    page.reload()
    page.get_by_text("Skills", exact=True).click()
    page.get_by_label("Dodge", exact=True).fill("2D")
    expect(page.locator(".dice .problem.error")).to_contain_text("below Dexterity 3D")
    page.get_by_label("Dodge", exact=True).scroll_into_view_if_needed()
    look(page, "form")
    page.get_by_label("Dodge", exact=True).fill("7D+1")
    page.get_by_label("Dodge: a pip more").click()
    expect(sheet).to_contain_text("7D+2")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_have_text("Saved.")
    assert file.read_text(encoding="utf-8").startswith("# Mine\n") and "dodge: 7D+2" in file.read_text(encoding="utf-8")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_text("Save PDF").click()
    with pdfplumber.open(download.value.path()) as document:
        assert "Dodge 7D+2" in document.pages[0].extract_text()
    page.get_by_role("link", name="Tonight").click()
    page.get_by_label("Ana Voss, first side").fill("1")
    page.get_by_label("Grawwl, second side").fill("1")
    page.get_by_label("The player’s page").check()
    page.get_by_text("Show it").click()
    expect(sheet).to_contain_text("Ana Voss against Grawwl")
    look(page, "tonight")
    page.get_by_role("link", name="House rules").click()
    page.get_by_text("Put back explode").click()
    expect(sheet).to_contain_text("A 1 is only a 1")
    look(page, "rules")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_have_text("Saved.")
    assert "wild-die" not in Path("our-table/rules/our-rules.yaml").read_text(encoding="utf-8")


def test_a_browser_prints_cards_at_true_size_and_a_cheat_sheet_on_one_page(browser):
    def printed(name):
        page = browser.new_page()
        page.set_content(for_a_browser(made(name, rules("core")), RenderOptions()))
        page.emulate_media(media="print")
        sizes = page.eval_on_selector_all(".card", "cards => cards.map(each => [each.offsetWidth, each.offsetHeight])")
        return pdfplumber.open(io.BytesIO(page.pdf(prefer_css_page_size=True))), sizes

    assert len(printed("reference")[0].pages) == 1
    document, sizes = printed("cards")
    assert (document.pages[0].width / MM, len(document.pages)) == (pytest.approx(210, abs=1), -(-len(sizes) // 9))
    assert [[each * 25.4 / 96 for each in size] for size in sizes] == [pytest.approx([63, 88], abs=1)] * len(sizes)


@pytest.fixture
def post(app):
    write("sheets.yaml", "name: Us\n")
    write("characters/ana.yaml", PLAIN)
    client, token = app.test_client(), {"X-Token": app.extensions["table"].token}
    return lambda path, headers=token, **form: client.post(path, data=form, headers=headers)


def test_who_may_come_in(app, post):
    token = app.extensions["table"].token
    foreign = app.test_client().get("/tonight", headers={"Host": "elsewhere.test"})
    assert (foreign.status_code, token in foreign.text) == (400, False)
    assert post("/characters/ana/delete", headers={}).status_code == 403
    assert (
        post("/characters/ana/delete", headers={"X-Token": token, "Origin": "http://elsewhere.test"}).status_code == 403
    )
    assert post("/page", document="sheet", who="../sheets.yaml").status_code == 404
    assert Path("characters/ana.yaml").exists()


def test_a_save_over_a_changed_file_is_refused(post):
    assert post("/characters/ana/edit", name="Mine", save="yes", version="older").status_code == 409
    assert Path("characters/ana.yaml").read_text() == PLAIN


def test_deleting_can_be_undone_and_points_can_be_spent(post):
    post("/characters/ana/delete")
    assert not Path("characters/ana.yaml").exists()
    post("/characters/restore", name="ana")
    assert "has 0 left" in post("/characters/ana/raise", skill="dodge").json["errors"][0]
    post("/characters/ana/raise", skill="dodge", award="9")
    assert "Dodge to 3D+1" in Path("characters/ana.yaml").read_text()


@pytest.mark.parametrize(
    "path", ["/page", "/pdf", "/opponent", "/characters/import", "/characters/ana/portrait", "/groups/open"]
)
def test_bad_input_gets_a_message(post, path):
    answer = post(path, document="kit", text="nothing here", name="x", file=(io.BytesIO(b"\0\1"), "a.png"))
    assert 400 <= answer.status_code < 500 and answer.json["errors"]
