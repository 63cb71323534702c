"""What a build and a worker cost with more records, and with more editions."""

import json
import os
import re
import shutil
import subprocess
import time
import tomllib
from pathlib import Path
from statistics import median

from benchmarks.servers import ALMANAC, uncached_almanac
from wiki.paths import CONTENT

_EDITIONS = 20
_NEWEST = "shattered-3.3.8"
_INDEX = "/sps-0.9.4/mobs"


def _copies(folder: Path, count: int) -> Path:
    """The content, with further copies of every record under new slugs and names."""
    content = Path(shutil.copytree(CONTENT, folder / f"content-{count}"))
    for original in list(content.glob("*/*/*.md")):
        text = original.read_text()
        for copy in range(1, count):
            slug = f"{original.stem}-{copy}"
            changed = re.sub(r'(?m)^(name = ".*)"$', rf'\1 number {copy}"', text, count=1)
            changed = re.sub(r'(?m)^(inherits = ".*)"$', rf'\1-{copy}"', changed)
            if original.parent.name == "floors":
                slug = str(int(original.stem) + 100 * copy)
                changed = re.sub(r"(?m)^depth = \d+$", f"depth = {slug}", changed)
            original.with_stem(slug).write_text(changed)
    return content


def _more_editions(folder: Path) -> Path:
    """The content, with further releases of Shattered that each carry all its records over."""
    content = Path(shutil.copytree(CONTENT, folder / "content-editions"))
    parent, settings = _NEWEST, (content / _NEWEST / "edition.toml").read_text()
    commit = tomllib.loads(settings)["commit"]
    for number in range(_EDITIONS - len(list(content.glob("*/edition.toml")))):
        version = f"9.0.{number}"
        edition = content / f"shattered-{version}"
        edition.mkdir()
        own = re.sub(r"(?m)^version = .*", f'version = "{version}"', settings)
        own = re.sub(r"(?m)^parent = .*", f'parent = "{parent}"', own)
        (edition / "edition.toml").write_text(own)
        (edition / "comparison.json").write_text(json.dumps({"before": commit, "after": commit}))
        parent = edition.name
    return content


def _row(name: str, content: Path) -> str:
    database = content.with_suffix(".db")
    started = time.perf_counter()
    command: list[str | Path] = [ALMANAC, "build", "--content", content, "--db", database]
    _, failed, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    build = f"{time.perf_counter() - started:.0f} s, {usage.ru_maxrss // 1024} MB"
    if failed:
        raise RuntimeError("The build failed.")
    with uncached_almanac(database) as server:
        worker = f"{server.seconds_to_start:.1f} s, {server.peak_megabytes()} MB"
        index = median(server.milliseconds(_INDEX) for _ in range(9))
    return f"| {name} | {build} | {worker} | {index:.0f} ms |"


def report(folder: Path) -> None:
    print("| Content | Build | A worker's start | The index of mobs |\n|---|---|---|---|")
    print(_row("As it is", _copies(folder, 1)), flush=True)
    print(_row(f"{_EDITIONS} editions", _more_editions(folder)), flush=True)
    print(_row("Every record ten times", _copies(folder, 10)), end="\n\n", flush=True)
