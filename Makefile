# Every target does its own set-up. `make PYTHON=/path/to/python` chooses the interpreter.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
PEERS := benchmarks/.venv
CODE := reportgen tests benchmarks
# The example that is written in every format.
TRACKER := configs/confidence.yaml
APT := $(if $(filter 0,$(shell id -u)),,sudo -n) env DEBIAN_FRONTEND=noninteractive apt-get -qq
# Exits with the line to type where Pango is missing.
NEED_PANGO := $(BIN)/python -c 'import sys; sys.excepthook = lambda kind, error, trace: print(error, file=sys.stderr); \
	from reportgen.render.pages.pdf import require_pango; require_pango()'

# On Apple Silicon, Homebrew's folder is not one where Python looks for libraries. macOS strips this variable from
# what make's shell inherits, so it is set on each command.
LIBRARIES := $(if $(wildcard /opt/homebrew/lib),DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib )

.PHONY: demo test lint bench install pango

demo: pango
	$(LIBRARIES)$(BIN)/reportgen build $(filter-out $(TRACKER),$(sort $(wildcard configs/*.yaml))) --out reports
	$(LIBRARIES)$(BIN)/reportgen build $(TRACKER) --out reports --format html,pdf,pptx,xlsx,json
	$(LIBRARIES)$(BIN)/reportgen build $(sort $(wildcard configs/chained/*.yaml)) --out reports/chained

test: pango
	$(LIBRARIES)$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.installed
	$(BIN)/ruff check $(CODE)
	$(BIN)/ruff format --check $(CODE)
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: pango $(PEERS)/.installed
	$(LIBRARIES)$(BIN)/python -m benchmarks.compare --peers $(PEERS)/bin/python $(ARGS)

install: pango

pango: .venv/.installed
	@$(LIBRARIES)$(NEED_PANGO) 2>/dev/null || { \
		echo "Installing Pango, which a PDF needs."; \
		if command -v brew >/dev/null; then brew install pango; \
		elif command -v apt-get >/dev/null; then \
			$(APT) update; $(APT) install -y libpango-1.0-0 libpangoft2-1.0-0 '?exact-name(libharfbuzz-subset0)'; \
		fi; \
		$(LIBRARIES)$(NEED_PANGO); }

.venv/.installed: pyproject.toml | .venv/bin/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

$(PEERS)/.installed: benchmarks/peers/requirements.txt | $(PEERS)/bin/pip
	$(PEERS)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

# Debian and Ubuntu ship the venv module apart from Python.
.venv/bin/pip $(PEERS)/bin/pip:
	$(if $(PYTHON),,$(error reportgen needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python))
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { $(APT) update; $(APT) install -y $(notdir $(PYTHON))-venv; } || true
	$(PYTHON) -m venv $(@:/bin/pip=)
