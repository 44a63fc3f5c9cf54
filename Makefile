# Every target sets itself up from Python 3.11+ alone. Without uv on PATH, a private copy goes in .uv/.
PYTHON ?= python3
# .python-version is for the platforms' buildpacks. Here any Python from 3.11 will do.
export UV_PYTHON ?= >=3.11
JOBS ?= auto
# Container images often set this, and every run would compile the project and its tests again.
unexport PYTHONDONTWRITEBYTECODE
UV := $(shell command -v uv 2>/dev/null || echo .uv/bin/uv)
TYPES = $(UV) run --frozen python -m tools.openapi | \
	tools/node_modules/.bin/openapi-typescript --default-non-nullable=false --output tools/schema.d.ts

.PHONY: run test drills lowest quick lint format types locales words

## Serve the site. Pass options like this: make run ARGS="--host 0.0.0.0"
run: | $(UV)
	$(UV) run --frozen --no-dev wizordle serve $(ARGS)

## Run the tests. Pass options like this: make test ARGS="tests/rooms -x"
## With TEST_DATABASE=postgres they run on PostgreSQL and Redis.
test: | $(UV)
	$(UV) run --frozen pytest --numprocesses $(JOBS) -m "not drill" $(ARGS)

## The tests that `make test` leaves out: faults, crowds, deployments and upgrades on PostgreSQL.
drills: | $(UV)
	$(UV) run --frozen pytest --numprocesses $(JOBS) -m drill $(ARGS)

## The lowest versions that pyproject.toml allows, in a throw-away environment, on tests that reach each library.
LIBRARY_TESTS := tests/config/test_platform.py tests/config/test_redis_url.py tests/clubs/test_calendar.py \
	$(addprefix tests/accounts/test_,passkeys.py providers.py sending_mail.py sockets.py) \
	tests/config/test_operating.py::test_metrics_need_the_token tests/game/solver/test_marks_in_bulk.py \
	tests/game/terminal/test_pipe.py tests/game/words/files tests/leaderboard/ratings/test_rounds.py \
	tests/accounts/push/test_sending.py tests/release/test_interfaces.py tests/rooms/test_parties.py \
	tests/game/terminal/online/test_wrong_sites.py tests/website/test_static_files.py \
	tests/game/terminal/online/test_joining.py::test_a_pipe_guesses_when_its_board_opens_and_leaves_when_the_round_has_ended
lowest: | $(UV)
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	UV_PROJECT_ENVIRONMENT=$$folder $(UV) sync --frozen --quiet --no-compile-bytecode && \
	$(UV) pip install --python $$folder --resolution lowest-direct --upgrade --requirement pyproject.toml && \
	$$folder/bin/pytest --numprocesses $(JOBS) $(LIBRARY_TESTS) $(ARGS)

## The tests that need no browser and no server.
quick: | $(UV)
	$(UV) run --frozen pytest --numprocesses $(JOBS) -m "not slow" $(ARGS)

## Check style, types and import directions. Needs npm too.
lint: tools/node_modules | $(UV)
	$(UV) run --frozen ruff check
	$(UV) run --frozen ruff format --check
	$(UV) run --frozen mypy
	$(UV) run --frozen lint-imports
	$(TYPES) --check || { echo "Run make types."; exit 1; }
	tools/node_modules/.bin/tsc

format: | $(UV)
	$(UV) run --frozen ruff check --fix
	$(UV) run --frozen ruff format

## Write the browser's types for the server's replies and messages afresh.
types: tools/node_modules | $(UV)
	$(TYPES)

## Bring the translations' files up to date with the source, and list what is left to translate.
locales: | $(UV)
	$(UV) run --frozen python -m catalogues

## Rebuild the shipped word lists, or some of them: make words ARGS="es pl". See docs/words.md for what it needs.
words: tools/node_modules | $(UV)
	$(UV) run --frozen --isolated --no-dev --group wordbuild python -m wordbuild $(ARGS)

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/python -m pip install --quiet uv

# Not at the root, where a platform would take the site for a Node.js app.
tools/node_modules: tools/package-lock.json
	npm ci --prefix tools
	touch tools/node_modules
