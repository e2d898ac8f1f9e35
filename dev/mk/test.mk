# Tests and checks. docs/contributing.md describes the targets and their variables.

CTEST_PROFILE ?= debug
SECONDS       ?= 60
# Chooses the cases of a sample.
SEED          ?= $(shell git rev-parse --short=8 HEAD 2>/dev/null)

# Usage: $(call test_prefix,PROFILE[,TARGET]), and the same for the next two.
test_prefix       = $(abspath $(CARGO_OUTPUT))/ctests/$(or $2,$(subst arm64,aarch64,$(shell uname -m)))/$1
install_for_tests = $(MAKE) -s stage PROFILE=$1 TARGET=$2 PREFIX=$(test_prefix) LIBDIR=$(test_prefix)/lib DESTDIR= \
                        CARGO="$(CARGO) -q" && touch $(test_prefix)/installed.stamp
ctest             = $(if $(SAMPLE),echo "This sample is SAMPLE=$(SAMPLE) SEED=$(SEED)";) \
                    CTEST_PREFIX=$(or $(CTEST_PREFIX),$(test_prefix)) CTEST_PROFILE=$1 CTEST_TARGET=$2 \
                    CTEST_ABI="$(ABI)" CTEST_OPT="$(OPT)" CTEST_SAMPLE="$(SAMPLE)" CTEST_SEED="$(SEED)" \
                    $(CARGO) test -q -p robjc-ctests --test ctests --

.PHONY: test test-prefix test-rust test-release test-packages ctest valgrind stress lint

# The installation that the ctests, the tool's tests and the headers' tests use.
test-prefix:
	@$(if $(CTEST_PREFIX),:,$(call install_for_tests,$(CTEST_PROFILE)))

test: packages-for-tests
	$(MAKE) test-rust test-release $(if $(filter linux,$(SYSTEM)),test-packages)

# The ctests run once: at -O0 here, against the debug library, and at -O2 against the release one.
test-rust: OPT ?= 0
test-rust: test-prefix
	CTEST_OPT="$(OPT)" $(CARGO) test --workspace --no-fail-fast -- --quiet

test-release: OPT ?= 2
test-release:
	@$(call install_for_tests,release)
	@$(call ctest,release) --quiet

test-packages:
	$(MAKE) -s dist DIST=$(DIST_WORK)/packages
	dev/scripts/test-packages $(DIST_WORK)/packages

ctest: test-prefix
	@$(call ctest,$(CTEST_PROFILE)) $(ONLY)

valgrind: test-prefix
	@export CTEST_VALGRIND=1; $(call ctest,$(CTEST_PROFILE)) $(ONLY)

stress: packages-for-programs test-prefix
	@export CTEST_STRESS_SECONDS=$(SECONDS); $(call ctest,$(CTEST_PROFILE)) --quiet $(ONLY)

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) clippy -p robjc --features dyld -- -D warnings
