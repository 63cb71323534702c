"""`almanac names EDITION CHECKOUT`: the names, and only those, from a game's translations."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from wiki.compiler.content import Content, read_content
from wiki.compiler.reader import tidy
from wiki.compiler.records import Compiled
from wiki.compiler.translations import inherit
from wiki.models.languages import NAMES_FOLDER, Translation
from wiki.text import did_you_mean, squash
from wiki.verify.checkout import open_checkout
from wiki.verify.errors import VerifyError
from wiki.verify.games import GAMES
from wiki.verify.messages import Language, read_messages
from wiki.verify.writing import save

# The keys that can name a record of each kind. Those of descriptions never match.
_NAME_KEYS = {
    "classes": r"actors\.hero\.heroclass\.[a-z]+",
    "subclasses": r"actors\.hero\.herosubclass\.[a-z]+",
    "skills": r"(actors|items\.skills)\..*\.(name|title)|items\.skills\..*\.ac_\w+",
    "talents": r"actors\.hero\.talent\.\w+\.title",
    "items": r"(items|plants)\..*\.name",
    "effects": r"actors\.(buffs|blobs)\..*\.name",
    "mobs": r"actors\.mobs\..*\.name",
    "npcs": r"actors\.mobs\.npcs\..*\.name",
    "regions": r"journal\.document\.intros\.\w+\.title",
    "traps": r"levels\.traps\..*\.name",
    "challenges": r"challenges\.\w+(?<!_desc)",
}
# An enchantment's name has a gap for its weapon's, as in "blazing %s".
_GAP = re.compile(r"-?%(\d\$)?[sd]-?")
_LONGEST_NAME = 80


def _class_keys(java_class: str) -> Iterator[str]:
    """`a.B.C` is `a.b$c.name` if it is an inner class, and `a.b.c` if it is a constant."""
    parts = java_class.split(".")
    outer = next((at for at, part in enumerate(parts) if part[:1].isupper()), 0)
    yield ".".join([*parts[:outer], "$".join(parts[outer:]), "name"]).lower()
    if parts[-1].isupper() and outer < len(parts) - 1:
        yield f"{java_class.lower()}.title"
        yield java_class.lower()


def _bare(text: str) -> str:
    return " ".join(tidy(_GAP.sub(" ", text)).split())


def _java_class(content: Content, record: Compiled) -> str | None:
    """Its own, or that of its latest version that gives one."""
    own: str | None = record.readings["code"].get("game_class")
    parent = content.editions[record.edition].parent
    if own or not (parent and record.predecessor):
        return own
    return _java_class(content, content.by_kind[parent, record.kind.name][record.predecessor])


def _keys(
    content: Content, records: list[Compiled], english: dict[str, str]
) -> dict[tuple[str, str], list[str]]:
    """By kind and slug, the keys of a record's name: its class's, or those of the same words."""
    by_words: dict[tuple[str, str], list[str]] = defaultdict(list)
    for kind, pattern in _NAME_KEYS.items():
        for key in filter(re.compile(pattern).fullmatch, english):
            by_words[kind, squash(_bare(english[key]))].append(key)
    classes = [(record.kind.name, _java_class(content, record)) for record in records]
    sharing = Counter(classes)
    found = {}
    for record, (kind, java_class) in zip(records, classes, strict=True):
        facts = record.readings["code"]
        if kind not in _NAME_KEYS or not facts["exists"]:
            continue
        spellings = [key for name in (facts["name"], *record.aliases) if (key := squash(name))]
        own = [key for key in _class_keys(java_class or "?") if key in english][:1]
        # A class that stands for several records has the name of one of them at most.
        if own and (sharing[kind, java_class] == 1 or squash(_bare(english[own[0]])) in spellings):
            found[kind, record.slug] = own
        elif same := by_words.get((kind, squash(facts["name"]))):
            found[kind, record.slug] = same
    return found


def _translation(language: Language, keys: dict[tuple[str, str], list[str]]) -> Translation:
    names: dict[str, dict[str, str]] = defaultdict(dict)
    for (kind, slug), candidates in keys.items():
        # Namesakes that a language tells apart leave it open which one is meant.
        name, *others = {_bare(language.texts.get(key, "")) for key in candidates}
        if name and not others and len(name) <= _LONGEST_NAME:
            names[kind][slug] = name
    return Translation(
        language=language.name,
        reviewers=language.reviewers,
        translators=language.translators,
        names=dict(names),
    )


def _file_text(wanted: Translation, inherited: Translation) -> str:
    """Only what differs from the inherited. A JSON string or list of them is TOML too."""

    def line(key: str, value: object) -> str:
        return f"{key} = {json.dumps(value, ensure_ascii=False)}\n"

    text = "".join(
        line(field, getattr(wanted, field))
        for field in ("language", "reviewers", "translators")
        if getattr(wanted, field) != getattr(inherited, field)
    )
    for kind in sorted(wanted.names.keys() | inherited.names.keys()):
        new, old = wanted.names.get(kind, {}), inherited.names.get(kind, {})
        changed = [slug for slug in sorted(new | old) if new.get(slug) != old.get(slug)]
        if changed:
            text += f"\n[names.{kind}]\n" + "".join(line(s, new.get(s, "")) for s in changed)
    return text.lstrip()


def _replace_files(folder: Path, texts: dict[str, str]) -> None:
    files = {folder / f"{code}.toml": text for code, text in texts.items() if text}
    for file, text in files.items():
        folder.mkdir(exist_ok=True)
        save(file, text.encode())
    for stale in set(folder.glob("*.toml")) - files.keys():
        stale.unlink()


def import_names(edition: str, checkout: Path, root: Path) -> str:
    """Writes the edition's `names` folder, once all has been read. Returns what it found."""
    content = read_content(root)
    if edition not in content.editions:
        hint = did_you_mean(edition, content.editions)
        raise VerifyError(f"There is no edition '{edition}'. {hint}")
    # A record that does not compile would lose its names. Its own names are about to be replaced.
    own_files = f"{edition}/{NAMES_FOLDER}/"
    if faults := [fault for fault in content.faults if not fault.file.startswith(own_files)]:
        raise VerifyError(f"Mend the content first; `almanac check` lists all faults.\n{faults[0]}")
    declared = content.editions[edition]
    if game := GAMES.get(declared.game):
        open_checkout(checkout, declared, list(content.editions.values()), game)
    english, languages = read_messages(checkout, declared)
    records = [record for record in content.records() if record.edition == edition]
    keys = _keys(content, records, english)
    of_parent = content.translations.get(declared.parent or "", {})
    texts = dict.fromkeys(of_parent, "offered = false\n")
    for language in languages:
        inherited = inherit(Translation(), of_parent.get(language.code), records)
        texts[language.code] = _file_text(_translation(language, keys), inherited)
    _replace_files(root / edition / NAMES_FOLDER, texts)
    codes = ", ".join(sorted(language.code for language in languages)) or "no other language"
    return f"{edition}: the game names {len(keys)} of {len(records)} records, in {codes}."
