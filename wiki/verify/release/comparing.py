"""Compares two commits member by member, and writes the result down."""

import json
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from pathlib import PurePosixPath

from wiki.compiler.carrying.comparison import NAME, SETUP, WHOLE_FILE, Comparison, FileChanges
from wiki.verify.release.members import Member, inner_name
from wiki.verify.release.moves import class_fates, likely_kinds, moved_files
from wiki.verify.release.snapshot import Snapshot, ancestors

# No record cites these.
_MEDIA = (".png", ".jpg", ".gif", ".mp3", ".ogg", ".wav", ".ttf", ".jar", ".so", ".apk")


def _last(member: str) -> str:
    return member.rpartition(".")[2]


def _stem(file: str) -> str:
    return PurePosixPath(file).stem


def _changed_members(
    old: Snapshot, new: Snapshot, before: str, after: str, renamed: Mapping[str, str]
) -> list[str]:
    if old.blobs[before] == new.blobs[after]:
        return []
    was, now = old.members(before), new.members(after)
    if was is None or now is None:
        return [WHOLE_FILE]
    changed = [
        name
        for name in sorted(was.keys() | now.keys())
        if name not in was
        or name not in now
        or [renamed.get(token, token) for token in was[name].tokens] != now[name].tokens
    ]
    # That a class was renamed is only a guess, until someone has looked.
    return changed if _stem(before) == _stem(after) else [NAME, *changed]


def _own_names(member: Member) -> set[str]:
    """The names that it uses bare, or on `this` or `super`."""
    words = ["", "", *member.tokens]
    return {
        word
        for owner, mark, word in zip(words, words[1:], words[2:], strict=False)
        if mark != "." or owner in ("this", "super") or owner[:1].isupper()
    }


def _uses(members: Mapping[str, Member], changed: set[str]) -> dict[str, list[str]]:
    """For each member, the changed names that it comes to through the members of its file."""
    mentions = {name: _own_names(member) for name, member in members.items()}
    leads_to: dict[str, set[str]] = defaultdict(set)
    for name, used in mentions.items():
        if name.endswith(SETUP):
            # A field's value may be set up apart from where it is declared.
            for word, following in pairwise(members[name].tokens):
                leads_to[word] |= {name} if following == "=" else set()
        else:
            leads_to[_last(name)] |= used
    uses = {}
    for name in members:
        reached, waiting = set(mentions[name]), list(mentions[name])
        while waiting:
            further = leads_to.get(waiting.pop(), set()) - reached
            reached |= further
            waiting += further
        if found := reached & changed - {_last(name)}:
            uses[name] = sorted(found)
    return uses


def _replaces(member: Member, name: str) -> bool:
    calls_on_it = f" super . {name} " in f" {' '.join(member.tokens)} "
    return member.is_method and not calls_on_it


def _described(new: Snapshot, file: str, changed: Mapping[str, list[str]]) -> FileChanges:
    found = FileChanges(changed=changed.get(file, []))
    members = new.members(file) or {}
    left = {part for name in members for part in name.split(".")}
    left.update(*(member.inner_methods for member in members.values()))
    found.gone = sorted(
        {_last(name) for name in found.changed if _last(name).isidentifier()} - left
    )
    names = {name if name.endswith(SETUP) else _last(name) for name in found.changed}
    for cls in new.family(file):
        above = [each for each in ancestors(cls) if each.file.name in changed]
        if not above:
            continue
        own, parent = inner_name(cls), ancestors(cls)[0]
        found.extends[own] = f"{parent.file.name}#{inner_name(parent)}"
        inherited = {_last(name) for each in above for name in changed[each.file.name]}
        names |= inherited - {SETUP}
        replaced = [
            name
            for name in sorted(inherited)
            if (member := members.get(f"{own}.{name}" if own else name))
            and _replaces(member, name)
            # Overloads are one member, so all of them must be replaced.
            and all(method.owner is cls for method in cls.overloads(name))
        ]
        found.replaces |= {own: replaced} if replaced else {}
    found.uses = _uses(members, names) if names else {}
    # A cited method of a nameless class changes with the member that holds it.
    for name, member in members.items():
        reached = [*[_last(name)] * (name in found.changed), *found.uses.get(name, ())]
        for inner in sorted(member.inner_methods) if reached else ():
            found.uses[f"{name}.{inner}"] = reached
    return found


def compare(old: Snapshot, new: Snapshot, recorded: Mapping[str, str]) -> Comparison:
    """`recorded` gives the kind of each class that the parent has a record of."""
    moved = moved_files(old, new)
    stems = set(map(_stem, new.texts))
    renamed = {_stem(was): _stem(now) for was, now in moved.items() if _stem(was) not in stems}
    citable = [f for f in sorted(old.blobs) if not f.endswith(_MEDIA) and f not in old.strays]
    pairs = {file: moved.get(file, file) for file in citable}
    changed = {
        after: members
        for before, after in pairs.items()
        if after in new.blobs and (members := _changed_members(old, new, before, after, renamed))
    }
    described = {
        file: _described(new, file, changed)
        for file in sorted(changed.keys() | (new.sources.names - new.strays))
    }
    moved_classes, gone_classes, added = class_fates(old, new, moved)
    return Comparison(
        before=old.commit,
        after=new.commit,
        moved_files=moved,
        moved_classes=moved_classes,
        gone_files=[before for before, after in pairs.items() if after not in new.blobs],
        gone_classes=gone_classes,
        added_classes=likely_kinds(old, new, added, recorded),
        files={file: found for file, found in described.items() if found != FileChanges()},
    )


def as_json(comparison: Comparison) -> str:
    """With a line for each file, so that it can be searched and reviewed."""

    def block(value: object) -> str:
        if isinstance(value, dict):
            lines = [
                f"{json.dumps(key)}: {json.dumps(each, separators=(',', ':'))}"
                for key, each in value.items()
            ]
            return "{\n  " + ",\n  ".join(lines) + "\n}"
        return json.dumps(value, indent=2)

    parts = comparison.model_dump(exclude_defaults=True).items()
    return "{\n" + ",\n".join(f'"{key}": {block(value)}' for key, value in parts) + "\n}\n"
