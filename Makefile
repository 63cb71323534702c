MAKEFLAGS += --no-builtin-rules
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# A worker for each core takes whole files, so that a file's fixtures are made once.
PYTEST := ALMANAC_TEST_DB=$(CURDIR)/data.db $(BIN)/pytest --numprocesses auto --dist loadfile

.PHONY: run test test-fast lint bench

# Serves on http://127.0.0.1:8000, after building data.db if it is missing or stale.
run: $(VENV)/.installed
	$(BIN)/almanac serve $(ARGS)

test: $(VENV)/.installed-dev data.db
	$(PYTEST) $(ARGS)

test-fast: $(VENV)/.installed-dev data.db
	$(PYTEST) -m 'not slow' --ignore tests/browser --disable-plugin-autoload -p xdist $(ARGS)

# Folders count too, so that a deleted file is noticed.
data.db: $(shell find content rules wiki -name __pycache__ -prune -o -print) | $(VENV)/.installed-dev
	$(BIN)/almanac build

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/almanac check

bench: $(VENV)/.installed $(VENV)/datasette/bin/datasette
	$(BIN)/python -m benchmarks --datasette $(VENV)/datasette/bin/datasette $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/.installed

# Datasette has its own environment, with the same fast event loop and HTTP parser as ours.
$(VENV)/datasette/bin/datasette: | $(BIN)/python
	$(PYTHON) -m venv $(VENV)/datasette
	$(VENV)/datasette/bin/python -m pip install --quiet datasette==0.65.7 'uvicorn[standard]'
