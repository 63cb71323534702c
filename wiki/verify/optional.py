"""Decides which optional values an edition answers for. See docs/verify.md."""

from collections import Counter, defaultdict

from wiki.compiler.records import Compiled
from wiki.verify.java.values import Unknown
from wiki.verify.reader import code_facts
from wiki.verify.readings import Readings


def drop_unheld(records: list[Compiled], readings: dict[str, Readings | None]) -> Counter[str]:
    """Removes the optional readings that no record has to state.

    Returns how many records lack each field that the edition does not hold as a rule.
    """
    stated: Counter[str] = Counter()
    lacking: dict[str, list[Readings]] = defaultdict(list)
    for record in records:
        found = readings[record.file] or {}
        for name in [name for name, reading in found.items() if reading.optional]:
            in_code = found[name].value != 0 and not isinstance(found[name].value, Unknown)
            if code_facts(record)[name] is not None:
                stated[name] += in_code
            elif in_code:
                lacking[name].append(found)
            else:
                del found[name]
    unheld = Counter(
        {name: len(gaps) for name, gaps in lacking.items() if len(gaps) > stated[name]}
    )
    for name in unheld:
        for found in lacking[name]:
            del found[name]
    return unheld
