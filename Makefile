PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo play test lint messages bench

demo: $(VENV)/.product
	$(BIN)/torreluz hanoi solve 3
	$(BIN)/torreluz lights solve 11100/01010/10111/11011/10011

play: $(VENV)/.product
	$(BIN)/torreluz serve

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: $(VENV)/.dev
	$(BIN)/python -m tests.catalogue

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.product: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ $(VENV)/.product
