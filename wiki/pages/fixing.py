"""“Fix this”: the files that hold what a page shows, and the ways to change them."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from rules import Rule
from wiki.models.entries import AnyEntry
from wiki.web.site import Site


@dataclass(frozen=True)
class Holder:
    path: str
    holds: str
    editor: str | None


@dataclass(frozen=True)
class Fixing:
    holders: list[Holder]
    report: str | None


def _files(entry: AnyEntry | None, rule: Rule | None) -> dict[str, str]:
    if entry is None:
        return {f"{rule.function.__module__.replace('.', '/')}.py": "the formula"} if rule else {}
    labels = {name: field.label for name, field in entry.kind.fields.items()} | {"prose": "Notes"}
    # A database of format 1 does not say where its values stood.
    return {
        f"content/{file}": ", ".join(labels[name] for name in fields.split())
        for file, fields in entry.files
    } or {f"content{entry.path}.md": "this record, or the name of the one that it inherits from"}


def fixing(site: Site, address: str, entry: AnyEntry | None, rule: Rule | None) -> Fixing:
    """`address` is the page's own. The links are in GitHub's form."""
    files, repository = _files(entry, rule), (site.settings.repository or "").rstrip("/")
    if not repository:
        return Fixing([Holder(path, holds, None) for path, holds in files.items()], None)
    holders = [
        Holder(path, holds, f"{repository}/edit/main/{quote(path)}")
        for path, holds in files.items()
    ]
    lines = [f"Page: {address}", *(f"File: {path}" for path in files)]
    body = "\n".join([*lines, "", "What it says:", "", "What is right, and how you know:"])
    title = f"Wrong fact: {entry.name if entry else rule.title if rule else address}"
    return Fixing(holders, f"{repository}/issues/new?{urlencode({'title': title, 'body': body})}")
