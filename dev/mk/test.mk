# Tests and checks. docs/contributing.md describes the targets and their variables.

CTEST    = CTEST_ABI="$(ABI)" CTEST_OPT="$(OPT)" CTEST_SAMPLE="$(SAMPLE)" $(CARGO) test -q -p robjc-ctests --test ctests
SECONDS ?= 60

.PHONY: test test-rust test-release test-packages ctest valgrind stress lint

test: packages-for-tests
	$(MAKE) test-rust test-release $(if $(filter linux,$(SYSTEM)),test-packages)

# The ctests run once: at -O0 here, against the debug library, and at -O2 against the release one.
test-rust: OPT ?= 0
test-rust:
	CTEST_OPT="$(OPT)" $(CARGO) test --workspace --no-fail-fast -- --quiet

test-release: OPT ?= 2
test-release:
	CTEST_PROFILE=release $(CTEST) -- --quiet

test-packages:
	$(MAKE) -s dist DIST=$(DIST_WORK)/packages
	dev/scripts/test-packages $(DIST_WORK)/packages

ctest:
	@$(CTEST) -- $(ONLY)

valgrind:
	@CTEST_VALGRIND=1 $(CTEST) -- $(ONLY)

stress: packages-for-programs
	@CTEST_STRESS_SECONDS=$(SECONDS) $(CTEST) -- --quiet $(ONLY)

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) clippy -p robjc --features dyld -- -D warnings
