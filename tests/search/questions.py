"""Questions as players type them, each with its right page."""

from pathlib import Path

_LINES = Path(__file__).with_name("questions.txt").read_text(encoding="utf-8").splitlines()
QUESTIONS = [tuple(line.split(" | ")) for line in _LINES if not line.startswith("#")]


def is_right(url, expected):
    """Inputs and anchors count only if the expected page gives them."""
    pages = expected.split()
    _, edition, page = f"{url}/".split("/", 2)
    if pages[0].startswith(("shattered", "sps")) and not edition.startswith(pages.pop(0)):
        return False
    page = page.removesuffix("/")
    return bool({page, page.partition("#")[0], page.partition("#")[0].partition("?")[0]} & {*pages})
