"""A record's Markdown as HTML, with its wiki links and the tables that rules fill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from wiki.calculate import Calculator, Inputs
from wiki.markup import RuleTable, dialect, is_rule_table
from wiki.models.entries import AnyEntry
from wiki.present.answers import Series, main_outputs
from wiki.present.grids import Grid
from wiki.queries.library import Library
from wiki.text import slugify


def plain_table(grid: Grid, _calculator: Calculator, _inputs: Inputs) -> str:
    head = "".join(f"<th>{escape(label)}</th>" for label in grid.columns)
    rows = ("".join(f"<td>{escape(cell.text)}</td>" for cell in row) for row in grid.rows)
    return "<table>" + "".join(f"<tr>{cells}</tr>" for cells in (head, *rows)) + "</table>"


@dataclass(frozen=True)
class Prose:
    """`url` writes the address of a path, and `table` the markup of a rule's table."""

    library: Library
    entry: AnyEntry
    url: Callable[[str], str]
    table: Callable[[Grid, Calculator, Inputs], str] = plain_table

    def html(self) -> str:
        return str(_MARKDOWN.render(self.entry.prose, {"prose": self}))

    def rule_table(self, table: RuleTable) -> str:
        calculator = Calculator.named(self.library, self.entry.edition, table.rule)
        inputs = calculator.read({name: values[0] for name, values in table.inputs.items()})
        varied = table.varied
        values: list[Any] = [
            calculator.read({varied: text})[varied] for text in table.inputs[varied]
        ]
        series = Series.over(calculator, inputs, self.entry.basis, varied, values)
        grid = series.grid(table.show or main_outputs(calculator))
        grid.title = calculator.rule.title
        return self.table(grid, calculator, inputs)


def _wiki_link(
    _: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any
) -> str:
    prose: Prose = env["prose"]
    link = tokens[index].meta["link"]
    edition, kind, slug = link.resolve(prose.entry.edition)
    target = prose.library.records(edition, kind)[slug]
    return f'<a href="{escape(prose.url(target.path))}">{escape(link.label or target.name)}</a>'


def _fence(
    renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any
) -> str:
    if is_rule_table(tokens[index]):
        return str(env["prose"].rule_table(RuleTable.parse(tokens[index].content)))
    return RendererHTML.fence(renderer, tokens, index, options, env)


def _heading(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, _env: Any) -> str:
    # The prefix keeps it apart from the anchors of generated sections.
    return f'<{tokens[index].tag} id="on-{slugify(tokens[index + 1].content)}">'


_MARKDOWN = dialect()
_MARKDOWN.add_render_rule("heading_open", _heading)
_MARKDOWN.add_render_rule("wiki_link", _wiki_link)
_MARKDOWN.add_render_rule("fence", _fence)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")
# Alignment comes as an inline style, which the content security policy forbids.
_MARKDOWN.add_render_rule("th_open", lambda *_: '<th scope="col">')
_MARKDOWN.add_render_rule("td_open", lambda *_: "<td>")
