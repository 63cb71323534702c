"""`almanac release EDITION CHECKOUT --parent EDITION`."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from wiki import paths
from wiki.compiler.carrying.comparison import COMPARISON_FILE, Comparison, file_of
from wiki.compiler.carrying.succession import class_of, code_citations
from wiki.compiler.checks import cross_check
from wiki.compiler.content import EDITION_FILE, Content, read_content
from wiki.compiler.faults import ContentError
from wiki.text import did_you_mean
from wiki.verify.errors import VerifyError
from wiki.verify.release.comparing import as_json, compare
from wiki.verify.release.declaring import declare, match_renamed, note_for_rules
from wiki.verify.release.diffs import WORKLIST_FOLDER, Diffs, write_worklist
from wiki.verify.release.draft import Draft
from wiki.verify.release.git import Repository
from wiki.verify.release.readers import READERS, Job
from wiki.verify.release.snapshot import Snapshot, cited_files, top_folder

Say = Callable[[str], None]


def _check_names(edition: str, parent: str, content: Content) -> None:
    settings = (f"{parent}/{EDITION_FILE}", f"{edition}/{EDITION_FILE}")
    if faults := [f for f in content.faults if f.file in settings or not content.editions]:
        raise ContentError(faults)
    if parent not in content.editions:
        raise VerifyError(f"No edition '{parent}'. {did_you_mean(parent, content.editions)}")
    if faults := [fault for fault in content.faults if fault.file.startswith(f"{parent}/")]:
        raise ContentError(faults)
    game = content.editions[parent].game
    if edition == parent or not re.fullmatch(rf"{re.escape(game)}(-[a-z0-9.]+)+", edition):
        raise VerifyError(f"'{edition}' cannot follow {parent}. Name it {game}-<its version>.")
    if (existing := content.editions.get(edition)) and existing.parent != parent:
        raise VerifyError(f"The parent of {edition} is {existing.parent or 'none'}, not {parent}.")


def _open(edition: str, parent: str, checkout: Path, content: Content) -> Repository:
    repository, earlier = Repository(checkout), content.editions[parent]
    repository.require(earlier.commit, parent, earlier.repository)
    head, existing = repository.head(), content.editions.get(edition)
    if existing and existing.commit != head:
        raise VerifyError(
            f"{checkout} is at {head[:10]}, but {edition} is pinned at {existing.commit[:10]}. "
            f"Check that out, or change `commit` in its {EDITION_FILE}."
        )
    if head == earlier.commit:
        raise VerifyError(f"{checkout} is at the commit of {parent}. Check out the new release.")
    if repository.is_edited((existing or earlier).code_root):
        raise VerifyError(f"{checkout} has changes that are not committed. Stash them.")
    return repository


def _compare(
    repository: Repository,
    parent: str,
    content: Content,
    code_roots: tuple[str, str],
    scratch: Path,
) -> Comparison:
    """Leaves the parent's main package in `scratch`, under "before"."""
    records = [record for record in content.records() if record.edition == parent]
    recorded = {path: each.kind.name for each in records if (path := class_of(each))}
    cited = [place for each in records for place, _ in code_citations(each)]
    cited += [file_of(path)[0] for path in recorded]
    commit = content.editions[parent].commit
    new = Snapshot(repository, repository.head(), code_roots[1], scratch / "after")
    # A folder that is gone and that no record cites is an old copy, whose files would pass for
    # renamed ones.
    folders = set(map(top_folder, cited_files(repository, commit, code_roots[0])))
    copies = folders - set(map(top_folder, [*new.blobs, *cited, ""]))
    old = Snapshot(repository, commit, code_roots[0], scratch / "before", copies)
    return compare(old, new, recorded)


def _describe(comparison: Comparison) -> str:
    changed = sum(name.endswith(".java") for name, each in comparison.files.items() if each.changed)
    gone = sum(name.endswith(".java") for name in comparison.gone_files)
    return (
        f"  Java files changed beyond comments, imports and layout: {changed}. "
        f"Moved or renamed: {len(comparison.moved_files)}. Gone: {gone}."
    )


def _ancestry(edition: str | None, content: Content) -> list[str]:
    return [edition, *_ancestry(content.editions[edition].parent, content)] if edition else []


def _report(edition: str, root: Path, content: Content, say: Say) -> None:
    worklist = content.worklists[edition]
    records = [record for record in content.records() if record.edition == edition]
    totals = Counter(record.kind.name for record in records)
    filed = Counter(record.kind.name for record in records if (root / record.file).exists())
    left = Counter(task.kind for task in worklist.left.values())
    say(f"\n{'':12}{'records':>9}{'own file':>10}{'to check':>10}")
    for kind in totals | left:
        say(f"{kind:12}{totals[kind] or '':>9}{filed[kind] or '':>10}{left[kind]:>10}")
    say(f"\n{edition}: {worklist.summary()}")
    if worklist.left:
        say(f"Each entry's diff is in {root / edition / WORKLIST_FOLDER}.")
        say(f"`almanac worklist {edition}` lists them, and `almanac confirm` settles them.")


def release(edition: str, checkout: Path, parent: str, root: Path, say: Say) -> Content:
    """Changes nothing unless it gets to its last step. The result holds any faults that remain."""
    content = read_content(root)
    _check_names(edition, parent, content)
    repository, earlier = _open(edition, parent, checkout, content), content.editions[parent]
    code_roots = earlier.code_root, content.editions.get(edition, earlier).code_root
    with TemporaryDirectory(prefix="almanac-release-") as name:
        scratch, commit = Path(name), repository.head()
        say(f"Comparing {earlier.commit[:10]} with {commit[:10]} ...")
        comparison = _compare(repository, parent, content, code_roots, scratch)
        say(_describe(comparison))

        say(f"Carrying over from {parent} ...")
        draft = Draft(root, edition, _ancestry(parent, content), scratch)
        declare(draft.folder, parent, commit, content)
        (draft.folder / COMPARISON_FILE).write_text(as_json(comparison), encoding="utf-8")
        content = read_content(draft.root)
        if renamed := match_renamed(draft.root, edition, content, comparison):
            say("\n".join(f"  {line}" for line in renamed))
            content = read_content(draft.root)
        for what, read in READERS.items():
            say(f"Reading {what} ...")
            for remark in read(
                Job(edition, parent, draft.root, content, checkout, scratch / "before")
            ):
                say(f"  {remark}")
        say("Saving ...")
        say(f"  Files written: {draft.publish()}.")
    if root.resolve() == paths.CONTENT:
        note_for_rules(edition, parent)

    say("Writing the worklist ...")
    content = read_content(root)
    content.faults += cross_check(content)
    diffs = Diffs(repository, comparison, code_roots)
    write_worklist(root / edition, content.worklists[edition], diffs)
    _report(edition, root, content, say)
    return content
