ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(subst /,\,.venv/Scripts/)
else
PYTHON ?= python3
BIN := .venv/bin/
endif

.PHONY: run test quick lint pages bench notebooks screenshots pins always

run: .venv/run.stamp
	$(BIN)python -m service serve $(ARGS)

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

screenshots: .venv/dev.stamp
	$(BIN)python -m docs.screenshots $(ARGS)

pins: .venv/dev.stamp
	$(BIN)uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

# The script knows better than a file's date whether there is anything to do.
.venv/%.stamp: always
	@$(PYTHON) bootstrap.py $*
