ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(subst /,\,.venv/Scripts/)
else
PYTHON ?= python3
BIN := .venv/bin/
endif

# pip does this for a wheel, but not for an editable install.
COMPILE := $(BIN)python -m compileall -q annotations models service vision

.PHONY: run test quick lint pages bench notebooks pins

run: .venv/run.stamp
	$(BIN)spotscore serve $(ARGS)

test: .venv/dev.stamp
	$(BIN)python -m pytest --numprocesses auto --dist loadfile $(ARGS)

# All but the browser tests.
quick: .venv/dev.stamp
	$(BIN)python -m pytest --numprocesses auto --dist loadfile --ignore tests/browser $(ARGS)

lint: .venv/dev.stamp
	$(BIN)ruff check .
	$(BIN)ruff format --check .
	$(BIN)mypy
	$(BIN)lint-imports

# Needs Node.
pages: .venv/dev.stamp
	PYTHON=$(BIN)python .ci/check-pages

# Give SETS=folder to measure on real photos too.
bench: .venv/dev.stamp
	$(BIN)python -m benchmarks $(SETS)

notebooks: .venv/notebooks.stamp
	$(BIN)jupyter-execute $(wildcard notebooks/*.ipynb tests/released/*/notebooks/*.ipynb)

pins: .venv/dev.stamp
	$(BIN)python -m pip install --quiet uv
	$(BIN)uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

.venv/pyvenv.cfg:
	$(PYTHON) -c "import sys; sys.exit(None if sys.version_info >= (3, 11) else 'Spotscore needs Python 3.11 or newer, so try: make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(BIN)python -m pip install --quiet --constraint constraints.txt --editable .
	$(COMPILE)
	@echo installed > $@

.venv/%.stamp: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(BIN)python -m pip install --quiet --constraint constraints.txt --editable ".[$*]"
	$(COMPILE)
	@echo installed > $@
