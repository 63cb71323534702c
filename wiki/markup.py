"""The Markdown dialect of prose: CommonMark with tables, wiki links and rule tables, no HTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_WIKI_LINK = re.compile(r"\[\[([^\[\]|\\\n]+)(?:\\?\|([^\[\]\n]+))?\]\]")


@dataclass(frozen=True)
class WikiLink:
    """`[[kind/slug]]`, `[[kind/slug|label]]` or `[[edition/kind/slug]]`."""

    target: str
    label: str | None

    def resolve(self, edition: str) -> tuple[str, str, str]:
        """(edition, kind, slug), for a link written in the given edition."""
        *front, slug = self.target.split("/")
        kind = front.pop() if front else ""
        return "/".join(front) or edition, kind, slug


@dataclass(frozen=True)
class RuleTable:
    """A fence tagged `rule` that holds `RULE name=value name=a,b,c show=key,key`."""

    rule: str
    inputs: dict[str, list[str]]
    show: list[str]

    @classmethod
    def parse(cls, text: str) -> "RuleTable":
        rule, *pairs = text.split() or [""]
        inputs = {name: values.split(",") for name, _, values in (p.partition("=") for p in pairs)}
        show = inputs.pop("show", [])
        return cls(rule, inputs, show)

    @property
    def varied(self) -> str:
        """The input that gives the rows."""
        return max(self.inputs, key=lambda name: len(self.inputs[name]))


def _protect_pipes(state: StateCore) -> None:
    # Tables are split into cells before links are read, so a label's pipe must be escaped.
    state.src = _WIKI_LINK.sub(
        lambda link: f"[[{link[1]}\\|{link[2]}]]" if link[2] else link[0], state.src
    )


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        state.push("wiki_link", "", 0).meta["link"] = WikiLink(found[1].strip(), found[2])
    state.pos = found.end()
    return True


def dialect() -> MarkdownIt:
    # Images are off because pages make no request to another origin.
    markdown = MarkdownIt("js-default").disable("image")
    markdown.core.ruler.before("block", "protect_pipes", _protect_pipes)
    markdown.inline.ruler.before("link", "wiki_link", _wiki_link)
    return markdown


_PARSER = dialect()


def is_rule_table(token: Token) -> bool:
    return token.type == "fence" and token.info.strip() == "rule"


# Several passes read each record's prose in turn.
_parse = lru_cache(maxsize=1)(_PARSER.parse)


def directives(prose: str) -> Iterator[WikiLink | RuleTable]:
    for block in _parse(prose):
        if is_rule_table(block):
            yield RuleTable.parse(block.content)
        for token in block.children or ():
            if token.type == "wiki_link":
                yield token.meta["link"]


def plain_text(prose: str) -> str:
    """The words alone, for the search index."""
    words = []
    for block in _parse(prose):
        for token in block.children or ():
            if token.type == "wiki_link":
                link = token.meta["link"]
                words.append(link.label or link.target.rpartition("/")[2].replace("-", " "))
            else:
                words.append(token.content)
    return " ".join(" ".join(words).split())
