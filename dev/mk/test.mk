# Tests and checks. docs/contributing.md describes the targets and their variables.

CTEST_PROFILE ?= debug
SECONDS       ?= 60
# Chooses the cases of a sample. It follows the committed code, so that a rebase or an edit of the manual keeps it.
SEED          ?= $(shell git ls-tree HEAD src mac rust ctests 2>/dev/null | git hash-object --stdin | cut -c1-8)

# Usage: $(call test_prefix,PROFILE[,TARGET]), and the same for the next three.
test_prefix       = $(abspath $(CARGO_OUTPUT))/ctests/$(or $2,$(subst arm64,aarch64,$(shell uname -m)))/$1
install_for_tests = $(MAKE) -s stage PROFILE=$1 TARGET=$2 PREFIX=$(test_prefix) LIBDIR=$(test_prefix)/lib DESTDIR= \
                        CARGO="$(CARGO) -q" && touch $(test_prefix)/installed.stamp
test_settings     = $(if $(filter-out no,$(SAMPLE)),echo "This sample is SAMPLE=$(SAMPLE) SEED=$(SEED)";) \
                    CTEST_PREFIX="$(or $(CTEST_PREFIX),$(test_prefix))" CTEST_PROFILE=$1 CTEST_TARGET=$2 \
                    CTEST_ABI="$(ABI)" CTEST_OPT="$(OPT)" CTEST_SAMPLE="$(SAMPLE)" CTEST_SEED="$(SEED)"
# With `-p`, Cargo would choose other features than for the whole workspace, and build the dependencies once more.
ctest             = $(test_settings) $(CARGO) test -q --workspace --test ctests --

.PHONY: check test build-tests test-unit test-rust test-release test-packages test-prefix stage
.PHONY: ctest valgrind stress lint

check: packages-for-tests
	$(MAKE) lint test-unit
	$(MAKE) ctest ABI=$(or $(ABI),apple) OPT=$(or $(OPT),0) ONLY=--quiet

test: packages-for-tests
	$(MAKE) test-rust test-release $(if $(filter linux,$(SYSTEM)),test-packages)

build-tests:
	$(CARGO) test -q --workspace --no-run

test-unit: test-prefix
	$(CARGO) test -q --workspace --lib --bins --no-fail-fast

# The ctests run at -O0 here, against the debug library, and at -O2 against the release one.
test-rust: OPT ?= 0
test-rust: SAMPLE ?= costly
test-rust: test-prefix
	@$(call test_settings,$(CTEST_PROFILE)) $(CARGO) test --workspace --no-fail-fast -- --quiet

test-release: OPT ?= 2
test-release: SAMPLE ?= yes
test-release:
	@$(call install_for_tests,release)
	@$(call ctest,release) --quiet

test-packages:
	$(MAKE) -s dist DIST=$(DIST_WORK)/packages
	dev/scripts/test-packages $(DIST_WORK)/packages

# The installation that the ctests, the tool's tests and the headers' tests use.
test-prefix:
	@$(if $(CTEST_PREFIX),:,$(call install_for_tests,$(CTEST_PROFILE)))

# All that programs are built against, under PREFIX.
stage: install-runtime install-headers $(if $(TARGET)$(filter-out debug release,$(PROFILE)),,install-probe)

ctest: test-prefix
	@$(call ctest,$(CTEST_PROFILE)) $(ONLY)

valgrind: test-prefix
	@export CTEST_VALGRIND=1; $(call ctest,$(CTEST_PROFILE)) $(ONLY)

stress: packages-for-programs test-prefix
	@export CTEST_STRESS_SECONDS=$(SECONDS); $(call ctest,$(CTEST_PROFILE)) --quiet $(ONLY)

lint: packages-for-lint
	cd gdb && $(LINTERS)/bin/ruff format -q --no-cache --diff && $(LINTERS)/bin/ruff check -q --no-cache
	cd gdb && $(LINTERS)/bin/mypy --no-error-summary --cache-dir $(LINTERS)/cache librobjc-gdb.py robjc
	$(CARGO) fmt --all --check
	$(CARGO) clippy -q --workspace --all-targets -- -D warnings
	cd examples/rust && $(CARGO) fmt --check
