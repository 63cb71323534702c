"""Runs the benchmarks and prints their results as Markdown."""

import argparse
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import growth, limits, stalls, throughput
from benchmarks.servers import ALMANAC


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--datasette", default="datasette", help="the datasette command")
    parser.add_argument("--seconds", type=int, default=1, help="the length of one wrk run")
    names = ("growth", "throughput", "fights", "builds", "stalls", "memory")
    parser.add_argument("--only", choices=names)
    options = parser.parse_args()
    for program in ("wrk", "taskset", options.datasette):
        if shutil.which(program) is None:
            parser.error(f"{program} is not installed.")
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "data.db")
        subprocess.run([ALMANAC, "build", "--db", database], check=True, stdout=subprocess.DEVNULL)
        # Growth is first: a child's peak memory starts from this process's, which then grows.
        parts: dict[str, Callable[[], None]] = {
            "growth": lambda: growth.report(Path(scratch)),
            "throughput": lambda: throughput.report(database, options.datasette, options.seconds),
            "fights": lambda: limits.fights(database),
            "builds": lambda: limits.builds(database),
            "stalls": lambda: stalls.report(database),
            "memory": lambda: limits.memory(database),
        }
        for name, run in parts.items():
            if options.only in (None, name):
                run()


main()
