PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test test-rules lint check-install

run:
	@SIDELINE_VENV="$(VENV)" $(PYTHON) tools/start.py $(ARGS)

test: $(VENV)/.test
	$(BIN)/python -m pytest $(ARGS)

RULES := tests/core tests/football/test_ruling.py tests/quick_count tests/snap_decisions tests/rooms
BOTS := --ignore-glob "*/test_bots.py" --ignore-glob "*/test_advice.py" --ignore-glob "*/test_training.py"
test-rules: $(VENV)/.test
	$(BIN)/python -m pytest -m "not slow" $(BOTS) $(RULES) $(ARGS)

lint: $(VENV)/.lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc

check-install:
	$(PYTHON) tools/check_install.py $(ARGS)

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Sideline needs Python 3.11 or newer. Try: make PYTHON=python3.11')"
	$(PYTHON) -m venv $(VENV)

$(VENV)/.test: EXTRAS := [test]
$(VENV)/.lint: EXTRAS := [test,lint]
$(VENV)/.test $(VENV)/.lint: pyproject.toml $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".$(EXTRAS)"
	@touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
