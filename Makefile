PYTHON ?= python3
BIN := .venv/bin
.DELETE_ON_ERROR:
.PHONY: pdf test docs pictures bench lexicon referee-eval referee-public always

## Check both games, build them for press and home, and inspect the result.
pdf: .venv/.installed
	$(BIN)/cardpress build
	$(BIN)/cardpress preflight

## Lint, types and tests.
test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n auto --dist worksteal

## Write the reference, and draw the docs' pictures from the real components.
docs: .venv/.installed
	$(BIN)/python -m tools.reference
	$(BIN)/python -m tools.showcase docs/images/components.jpg
	$(BIN)/python -m tools.showcase_templates

## Renew the small pictures by which a test sees the art change.
pictures: .venv/.installed
	$(BIN)/python -m tools.reference_pictures

## Time and memory, beside protograf and bare reportlab, then beside version 1.0.
bench: .venv/.installed .venv-peer/.installed .venv-release/Makefile
	$(MAKE) -C .venv-release .venv/.installed
	$(BIN)/python -m compileall -q cardpress cardpress_cards pipeline
	$(BIN)/python -m tools.bench --peer .venv-peer/bin/python
	$(BIN)/python -m tools.bench.compare .venv-release
	$(BIN)/python -m tools.bench.pictures

.venv-release/Makefile:
	mkdir -p $(@D)
	git archive 939d55c | tar -x -C $(@D)

## Rebuild the referee's lexicon and the thesaurus from their pinned sources.
lexicon: .venv-lexicon/.installed .venv-lexicon/conda/lib/nltk_data
	.venv-lexicon/bin/python -m tools.referee.build
	.venv-lexicon/bin/python -m tools.thesaurus.build

.venv-lexicon/conda/lib/nltk_data: | .venv-lexicon/.installed
	micromamba create --yes --no-deps --prefix ./.venv-lexicon/conda --channel conda-forge nltk_data=2022.05.27

## Measure the referee on data that people made. Needs Debian's dict-freedict-eng-{spa,fra,deu,ita,por,nld}.
referee-public: .venv-lexicon/.installed
	.venv-lexicon/bin/python -m tools.referee.evaluate --public /usr/share/dictd

## Measure the referee and its two baselines.
referee-eval: .venv/.installed
	$(BIN)/python -m tools.referee.evaluate

# An environment holds the path at which it was made. Moved, it fails; copied, it runs the
# original's code. So each is made afresh when this folder is elsewhere, or its Python has gone.
.venv/.location .venv-peer/.location .venv-lexicon/.location: always
	@if [ -e $@ ] && ! { [ "$$(cat $@)" = "$$(pwd -P)" ] && [ -x $(@D)/bin/python ]; }; then \
		echo "$(@D) was made for another folder or Python. Making it afresh." >&2; rm -rf $(@D); \
	fi
	@[ -e $@ ] || { $(PYTHON) -m venv $(@D) && pwd -P > $@; }

.venv/.installed: pyproject.toml .venv/.location
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q cardpress cardpress_cards pipeline
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

.venv-peer/.installed: tools/bench/requirements.txt .venv-peer/.location
.venv-lexicon/.installed: tools/thesaurus/requirements.txt tools/referee/requirements.txt .venv-lexicon/.location
.venv-peer/.installed .venv-lexicon/.installed:
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
