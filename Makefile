PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
TORCH := $(shell grep '^torch==' requirements.txt)

.PHONY: run test lint install pin messages

run: install
	$(BIN)/tailgate run

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(VENV)/installed

# torch comes first, in the build that suits the machine: the default one brings gigabytes of CUDA.
$(VENV)/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet uv
	(! command -v nvidia-smi && $(BIN)/pip install --quiet '$(TORCH)+cpu' 2>/dev/null) \
		|| $(BIN)/uv pip install --python $(BIN)/python --torch-backend auto '$(TORCH)'
	$(BIN)/pip install --quiet --constraint requirements.txt --editable '.[dev]'
	touch $@

pin:
	$(BIN)/pip freeze --exclude-editable --exclude uv | sed 's/+cpu$$//' > requirements.txt

messages:
	$(BIN)/pybabel -q extract -k say -k say_to_site -k sayable --no-location --sort-output -o $(VENV)/messages.pot core adapters bot
	for language in es ko zh; do \
		$(BIN)/pybabel -q update -N --ignore-obsolete -w 120 -l $$language -i $(VENV)/messages.pot -o adapters/data/locales/$$language.po; \
	done
