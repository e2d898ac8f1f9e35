# Tests. docs/contributing.md describes the variables.

CTEST = CTEST_ABI="$(ABI)" CTEST_OPT="$(OPT)" $(CARGO) test -q -p robjc-ctests --test ctests
SECONDS ?= 60

.PHONY: ctest valgrind stress

ctest:
	@$(CTEST) -- $(ONLY)

valgrind:
	@CTEST_VALGRIND=1 $(CTEST) -- $(ONLY)

stress:
	@CTEST_STRESS_SECONDS=$(SECONDS) $(CTEST) -- $(ONLY)
