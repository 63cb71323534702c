"""The Markdown dialect of prose: CommonMark with tables, wiki links and rule tables, no HTML."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_WIKI_LINK = re.compile(r"\[\[([^\[\]|\\\n]+)(?:\\?\|([^\[\]\n]+))?\]\]")
# The parser has replaced every NUL of the text by then.
_HIDDEN_PIPE = "\0"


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
    repeated: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "RuleTable":
        rule, *pairs = text.split() or [""]
        inputs = {name: values.split(",") for name, _, values in (p.partition("=") for p in pairs)}
        show = inputs.pop("show", [])
        names = Counter(pair.partition("=")[0] for pair in pairs)
        return cls(rule, inputs, show, tuple(name for name, count in names.items() if count > 1))

    @property
    def varied(self) -> str:
        """The input that gives the rows."""
        return max(self.inputs, key=lambda name: len(self.inputs[name]))


def _hide_pipes(state: StateCore) -> None:
    """Tables are split into cells before links are read, so a label's pipe hides until then."""
    state.src = _WIKI_LINK.sub(
        lambda link: link[0] if "\\|" in link[0] else link[0].replace("|", _HIDDEN_PIPE), state.src
    )


def _restore_pipes(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_HIDDEN_PIPE, "|")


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
    markdown.core.ruler.before("block", "hide_pipes", _hide_pipes)
    markdown.core.ruler.after("block", "restore_pipes", _restore_pipes)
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


def loose_brackets(prose: str) -> int:
    """How many `[` open no wiki link. The parser looks far ahead from each."""
    return _WIKI_LINK.sub("", prose).count("[")


def lines_of_text(prose: str) -> Iterator[str]:
    """The lines that read as running text, with a mark in place of each code span or link."""
    for block in _parse(prose):
        pieces = (
            {"text": token.content, "softbreak": "\n", "hardbreak": "\n"}.get(token.type, "\ufffc")
            for token in block.children or ()
        )
        yield from "".join(pieces).splitlines()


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
