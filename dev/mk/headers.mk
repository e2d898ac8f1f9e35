# The generated part of the public headers. It is committed, so that installing needs no generator.

FRESH_DECLARATIONS = $(CARGO_OUTPUT)/declarations
GENERATE_HEADERS   = $(CARGO) run -q -p robjc-declarations --

.PHONY: headers exports check-headers stage

# What the tests are built against: no tool, and declarations for the exports as they are now.
stage: DECLARATIONS = $(FRESH_DECLARATIONS)
stage: $(FRESH_DECLARATIONS).stamp install-runtime install-headers

headers:
	$(GENERATE_HEADERS) $(DECLARATIONS)

# The list that the tests hold the library to. Run this on x86-64 Linux, whose exports include every other target's.
exports:
	$(CARGO) build -p robjc
	nm --dynamic --defined-only --format=just-symbols $(CARGO_OUTPUT)/debug/librobjc.so | LC_ALL=C sort > dev/declarations/exports.txt

# A function that cannot be declared fails `make headers`; here it must not keep the other tests from running.
$(FRESH_DECLARATIONS).stamp: $(shell find src dev/declarations/src include -type f) dev/declarations/cbindgen.toml
	-$(GENERATE_HEADERS) $(FRESH_DECLARATIONS)
	touch $@

check-headers: packages-for-programs
	$(GENERATE_HEADERS) $(FRESH_DECLARATIONS)
	@touch $(FRESH_DECLARATIONS).stamp
	@diff -ru $(DECLARATIONS) $(FRESH_DECLARATIONS) || { echo "Run 'make headers'." >&2; exit 1; }
	$(MAKE) -s install PROFILE=debug TOOL=no PREFIX=$(CARGO_OUTPUT)/header-check
	dev/scripts/check-headers $(CARGO_OUTPUT)/header-check
