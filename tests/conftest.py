import os
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.sample import write_sample
from wiki import compiler, paths
from wiki.app import create_app
from wiki.settings import Settings


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="Count a skipped test as failed.")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker("slow")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _no_pictures_of_the_user(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ALMANAC_PICTURES", str(tmp_path_factory.mktemp("pictures")))
        yield


@pytest.fixture(scope="session")
def database(tmp_path_factory):
    """The real content, built once. ALMANAC_TEST_DB names a build to use instead."""
    if built := os.environ.get("ALMANAC_TEST_DB"):
        return Path(built)
    path = tmp_path_factory.mktemp("almanac") / "data.db"
    compiler.build(paths.CONTENT, path)
    return path


@pytest.fixture(scope="session")
def app(database):
    return create_app(Settings(database))


@pytest.fixture(scope="session")
def library(app):
    return app.state.site.library


@pytest.fixture(scope="session")
def client(app):
    with TestClient(app, follow_redirects=False) as client:
        yield client


@pytest.fixture(scope="session")
def api(client):
    """Gets a path under /api/v1, checks its status, and returns the JSON."""

    def get(path, status=200):
        response = client.get(f"/api/v1/{path}")
        assert response.status_code == status, response.text[:400]
        return response.json()

    return get


@pytest.fixture
def content(tmp_path):
    """A few invented records, free to be spoiled."""
    return write_sample(tmp_path / "content")


@pytest.fixture
def serve_content(content, tmp_path):
    """Builds the sample content as it then is, and returns a client of it."""

    def serve(**settings):
        compiler.build(content, tmp_path / "sample.db")
        site = create_app(Settings(tmp_path / "sample.db", **settings))
        return TestClient(site, follow_redirects=False)

    return serve
