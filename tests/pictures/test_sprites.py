import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from tests.sample import edit
from wiki.settings import Settings, SettingsError

pytestmark = pytest.mark.slow

MOTH = "/api/v1/toy-1/mobs/moth"


def colors(client, path):
    """The colors in a record's picture."""
    response = client.get(client.get(f"/api/v1/{path}").json()["picture"])
    assert response.headers["content-type"] == "image/png"
    picture = Image.open(BytesIO(response.content))
    assert picture.width == picture.height >= 200
    return {color[:3] for _, color in picture.getcolors() if color[3]}


def stored(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_each_record_gets_its_own_frame(cut, checkout, folder, serve_content):
    result = cut("toy-1", checkout)
    assert result.exit_code == 0, result.output
    assert "1 of 2 (50%)\n  not found: slug" in result.output
    client = serve_content(pictures=folder)
    for path, names in {
        "toy-1/items/cooks-knife": ["red"],
        "toy-1/items/broth": ["blue", "yellow"],
        "toy-1/mobs/moth": ["white"],
        "toy-1/skins/baker": ["lime"],
        "toy-2/mobs/moth": ["white"],
    }.items():
        assert colors(client, path) == set(map(ImageColor.getrgb, names)), path
    slug = client.get("/api/v1/toy-1/mobs/slug").json()
    assert ".svg" in slug["picture"] and slug["picture_credit"] is None


def test_pages_previews_and_the_api_use_and_credit_them(cut, checkout, folder, serve_content):
    cut("toy-1", checkout)
    plain, client = serve_content(), serve_content(pictures=folder)
    moth, page = client.get(MOTH).json(), client.get("/toy-1/mobs/moth").text
    assert moth["picture_credit"]["licence"] == "GPL 3.0 or later"
    assert f'<img class="pic" src="{moth["picture"]}"' in page
    assert f'"og:image" content="http://testserver{moth["picture"]}"' in page
    assert (
        client.get("/api/v1/search?q=moth&edition=toy-1").json()["results"][0]["picture"]
        == moth["picture"]
    )
    assert "GPL 3.0 or later" in page
    assert "GPL 3.0 or later" not in plain.get("/toy-1/mobs/moth").text


def test_etags_follow_the_sprites(cut, checkout, folder, serve_content):
    def etag():
        return serve_content(pictures=folder).get(MOTH).headers["etag"]

    without = etag()
    cut("toy-1", checkout)
    first = etag()
    cut("toy-1", checkout)
    assert without != first == etag()
    Image.new("RGBA", (25, 16), "pink").save(checkout / "assets/moth.png")
    cut("toy-1", checkout)
    assert etag() != first


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda game: game.rename(game.with_name("moved")), "is not a folder"),
        (lambda game: (game / "src").rename(game / "other"), "has no Java files"),
        (lambda game: (game / "assets/moth.png").write_text("text"), "is no picture"),
        (lambda game: (game / "src/Knife.java").write_text("class {"), "not valid Java"),
        (lambda game: (game / "src/Assets.java").unlink(), "sprites were found"),
    ],
)
def test_a_wrong_checkout_changes_nothing(cut, checkout, folder, spoil, complaint):
    cut("toy-1", checkout)
    before = stored(folder)
    spoil(checkout)
    result = cut("toy-1", checkout)
    assert (result.exit_code, stored(folder)) == (1, before)
    assert complaint in result.output


def test_an_unknown_edition_is_named(cut, checkout, folder):
    assert "There is no edition 'toy-9'" in cut("toy-9", checkout).output
    assert not folder.exists()


def test_the_pinned_commit_is_cloned(cut, checkout, content, folder, serve_content, monkeypatch):
    def git(*words):
        author = ["-c", "user.name=Toy", "-c", "user.email=toy@example.org"]
        return subprocess.check_output(["git", *author, *words], cwd=checkout, text=True).strip()

    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{checkout.as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://example.org/toy")
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Pinned")
    pinned = git("rev-parse", "HEAD")
    Image.new("RGBA", (25, 16), "pink").save(checkout / "assets/moth.png")
    git("commit", "-qam", "Later")

    failed = cut("toy-1")
    assert failed.exit_code == 1 and "git could not fetch 0123456789" in failed.output
    assert not folder.exists()

    edit(content, "toy-1/edition.toml", "0123456789" * 4, pinned)
    assert cut("toy-1").exit_code == 0
    assert colors(serve_content(pictures=folder), "toy-1/mobs/moth") == {(255, 255, 255)}


def test_a_damaged_file_is_named(folder, serve_content):
    folder.mkdir()
    (folder / "toy-1.zip").write_text("half a file")
    with pytest.raises(SettingsError, match=r"toy-1\.zip is damaged"):
        serve_content(pictures=folder)


def test_a_server_reads_the_folder_that_the_command_writes(folder):
    assert Settings.from_environment().pictures == folder
