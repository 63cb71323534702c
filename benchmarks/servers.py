"""Starts a server on one core of this machine, and loads it with wrk from another."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

ALMANAC = str(Path(sys.executable).with_name("almanac"))
_SCRIPT = Path(__file__).with_name("paths.lua")
_CORES = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    seconds_to_start: float

    def get(self, path: str, headers: dict[str, str] | None = None) -> bytes:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        body = response.read()
        connection.close()
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}: {body[:200]!r}")
        return body

    def milliseconds(self, path: str) -> float:
        started = time.perf_counter()
        self.get(path)
        return (time.perf_counter() - started) * 1000

    def peak_megabytes(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) // 1024

    def load(self, paths: Sequence[str], seconds: int, *headers: str) -> tuple[float, int]:
        """Requests a second, and in all, going round the paths. Any failure spoils the run."""
        with tempfile.NamedTemporaryFile("w") as listing:
            listing.write("\n".join(paths))
            listing.flush()
            command = ["taskset", "-c", str(_CORES[-1]), "wrk", "-t1", "-c16", f"-d{seconds}s"]
            command += ["--timeout", "30s", "-s", str(_SCRIPT), *(f"-H{each}" for each in headers)]
            command += [f"http://127.0.0.1:{self.port}", "--", listing.name]
            report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        if "Non-2xx" in report or "Socket errors" in report:
            raise RuntimeError(f"Some requests failed:\n{report}")
        rate, count = (re.findall(p, report)[0] for p in (r"sec:\s+([\d.]+)", r"(\d+) requests in"))
        return float(rate), int(count)


@contextmanager
def serving(*command: str | Path) -> Iterator[Server]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    pinned = ["taskset", "-c", str(_CORES[0]), *command, "--port", str(port)]
    started = time.perf_counter()
    with subprocess.Popen(pinned, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(6000):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                if process.poll() is not None:
                    raise RuntimeError(f"{command[0]} stopped before it served.")
                time.sleep(0.05)
            yield Server(port, process.pid, time.perf_counter() - started)
        finally:
            process.terminate()


@contextmanager
def uncached_almanac(database: Path) -> Iterator[Server]:
    """Once it has made its search index, which would slow the first requests."""
    with serving(ALMANAC, "serve", "--db", database, "--cache-mb", "0") as server:
        server.get("/api/v1/search?q=rat")
        yield server
