"""Content files in, checked records and data.db out."""

from pathlib import Path

from wiki.compiler.checks import cross_check
from wiki.compiler.content import Content, read_content
from wiki.compiler.faults import ContentError


def check(root: Path) -> Content:
    """The checked content. Raises a ContentError that lists every fault."""
    content = read_content(root)
    if faults := content.faults + cross_check(content):
        raise ContentError(faults)
    return content
