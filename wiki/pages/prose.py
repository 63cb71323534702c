"""Renders a record's Markdown, with its wiki links and the tables that rules fill."""

from collections.abc import Sequence
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from wiki.calculate import Calculator
from wiki.markup import RuleTable, dialect, is_rule_table
from wiki.models.entries import AnyEntry
from wiki.pages.visit import Visit
from wiki.present.answers import Series, main_outputs


def _wiki_link(
    _: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any
) -> str:
    visit: Visit = env["visit"]
    link = tokens[index].meta["link"]
    edition, kind, slug = link.resolve(visit.edition)
    return str(visit.link(visit.library.records(edition, kind)[slug], link.label))


def _rule_table(visit: Visit, table: RuleTable) -> str:
    calculator = Calculator.named(visit.library, visit.edition, table.rule)
    inputs = calculator.read({name: values[0] for name, values in table.inputs.items()})
    varied = table.varied
    values: list[Any] = [calculator.read({varied: text})[varied] for text in table.inputs[varied]]
    series = Series.over(calculator, inputs, visit.basis, varied, values)
    grid = series.grid(table.show or main_outputs(calculator))
    grid.title = calculator.rule.title
    return str(
        visit.fragment("parts/rule_table.html", table=grid, url=visit.url(calculator.path, inputs))
    )


def _fence(
    renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any
) -> str:
    if is_rule_table(tokens[index]):
        return _rule_table(env["visit"], RuleTable.parse(tokens[index].content))
    return RendererHTML.fence(renderer, tokens, index, options, env)


_MARKDOWN = dialect()
_MARKDOWN.add_render_rule("wiki_link", _wiki_link)
_MARKDOWN.add_render_rule("fence", _fence)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")
# Alignment comes as an inline style, which the content security policy forbids.
_MARKDOWN.add_render_rule("th_open", lambda *_: '<th scope="col">')
_MARKDOWN.add_render_rule("td_open", lambda *_: "<td>")


def prose(visit: Visit, entry: AnyEntry) -> Markup:
    return visit.library.once(
        ("prose", entry), lambda: Markup(_MARKDOWN.render(entry.prose, {"visit": visit}))
    )
