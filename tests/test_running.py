"""Real processes on loopback: how they start, stop and restart."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import pytest

from tests.sample import MOTH, edit
from wiki import compiler

pytestmark = pytest.mark.slow

ALMANAC = [sys.executable, "-c", "from wiki.cli import app; app()"]
HP = "/api/v1/toy-1/mobs/moth?fields=hp"


def eventually(holds):
    deadline = time.monotonic() + 300
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def stat(pid):
    """A process's state and its parent."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    return ["Z", ""]


def spawned_by(process):
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_child = stat(folder.name)[1] == str(process.pid)
            if is_child and b"spawn_main" in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
    return found


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.fixture
def serving(scratch):
    @contextmanager
    def serve(*options, **environment):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        command = [*ALMANAC, "serve", "--port", str(port), *map(str, options)]
        environment = os.environ | {"TMPDIR": str(scratch), **environment}
        with subprocess.Popen(command, env=environment) as process:

            def get(path):
                assert process.poll() is None
                with suppress(httpx2.TransportError):
                    url = f"http://127.0.0.1:{port}{path}"
                    return httpx2.get(url, timeout=300, trust_env=False, verify=False)

            process.get, process.port = get, port
            try:
                yield process
            finally:
                process.terminate()

    return serve


def test_a_paused_download_does_not_keep_the_server_alive(serving, database):
    with serving("--db", database) as server, socket.socket() as reader:
        eventually(lambda: server.get("/healthz"))
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", server.port))
        reader.sendall(b"GET /data.db HTTP/1.1\r\nHost: almanac\r\n\r\n")
        assert reader.recv(12) == b"HTTP/1.1 200"
        server.terminate()
        assert server.wait(60) == -signal.SIGTERM


def test_restarted_workers_serve_what_the_first_ones_did(serving, content, tmp_path, scratch):
    compiler.build(content, tmp_path / "data.db")
    with serving("--db", tmp_path / "data.db", WEB_CONCURRENCY="2") as server:
        before = eventually(lambda: server.get(HP))
        edit(content, MOTH, "hp = 6", "hp = 7")
        compiler.build(content, tmp_path / "data.db")
        workers = spawned_by(server)
        assert len(workers) == 2
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        after = eventually(lambda: server.get(HP))
        assert (after.json()["hp"], after.headers["etag"]) == (6, before.headers["etag"])
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_start_leaves_no_builder(serving, scratch, stop):
    with serving("--content", "content") as server:
        (builder,) = eventually(lambda: spawned_by(server))
        server.send_signal(stop)
        assert server.wait(60) == -stop
    eventually(lambda: stat(builder)[0] == "Z")
    assert list(scratch.glob("*/*")) == []


def test_a_stopped_build_leaves_no_draft(content, scratch):
    stops_while_writing = "import os; os.fsync = lambda _: os.kill(os.getpid(), 15);"
    command = [*ALMANAC[:2], stops_while_writing + ALMANAC[2], "build", "--content", content]
    assert subprocess.run([*command, "--db", scratch / "data.db"]).returncode == -signal.SIGTERM
    assert list(scratch.iterdir()) == []


def test_reload_shows_an_edit_or_its_fault(serving, content, scratch):
    with serving("--reload", "--content", content) as server:
        first = eventually(lambda: server.get(HP))
        assert (first.json()["hp"], first.headers["cache-control"]) == (6, "no-cache")
        edit(content, MOTH, "hp = 6", "hpp = 7")
        faulty = server.get("/toy-1/mobs/moth")
        assert faulty.status_code == 500
        assert f"{MOTH}: hpp: unknown key" in faulty.text
        edit(content, MOTH, "hpp = 7", "hp = 7")
        assert server.get(HP).json()["hp"] == 7
    assert list(scratch.iterdir()) == []


def test_a_terminal_without_a_sign_gets_a_plain_one(database):
    command = [*ALMANAC, "calc", "shattered-3.3.6", "spirit-bow", "--db", database]
    printed = {
        encoding: subprocess.check_output(
            command, env=os.environ | {"PYTHONIOENCODING": encoding}, encoding=encoding
        )
        for encoding in ("utf-8", "cp1252")
    }
    assert "−" in printed["utf-8"]
    assert printed["cp1252"] == printed["utf-8"].replace("−", "-").replace("√", "sqrt")


def test_scripts_keep_their_type_whatever_the_system_says():
    script = (
        "import mimetypes; mimetypes.add_type('text/plain', '.js'); import wiki.app;"
        "print(mimetypes.guess_type('live.js')[0])"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"text/javascript"
