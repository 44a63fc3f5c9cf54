# Every target sets itself up from Python 3.11+ alone. Without uv on PATH, a private copy goes in .uv/.
PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .uv/bin/uv)

.PHONY: run test lint format

## Serve the site. Pass options like this: make run ARGS="--host 0.0.0.0"
run: | $(UV)
	$(UV) run --frozen --no-dev wizordle serve $(ARGS)

## Run the tests. Pass options like this: make test ARGS="tests/rooms -x"
## With TEST_DATABASE=postgres they run on PostgreSQL and Redis.
test: | $(UV)
	$(UV) run --frozen pytest $(ARGS)

## Check style, types and import directions. Needs npm too.
lint: node_modules | $(UV)
	$(UV) run --frozen ruff check
	$(UV) run --frozen ruff format --check
	$(UV) run --frozen mypy
	$(UV) run --frozen lint-imports
	npx tsc

format: | $(UV)
	$(UV) run --frozen ruff check --fix
	$(UV) run --frozen ruff format

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/python -m pip install --quiet uv

node_modules: package-lock.json
	npm ci
	touch node_modules
