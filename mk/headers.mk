# The generated part of the public headers. It is committed, so that installing needs no generator.

DECLARATIONS       = include/objc/generated
FRESH_DECLARATIONS = $(CARGO_OUTPUT)/declarations
GENERATE_HEADERS   = $(CARGO) run -q -p robjc-headers --

.PHONY: headers exports check-headers

headers:
	$(GENERATE_HEADERS) $(DECLARATIONS)

# The list that the tests hold the library to. Run this on x86-64 Linux, whose exports include every other target's.
exports:
	$(CARGO) build -p robjc
	nm --dynamic --defined-only --format=just-symbols $(CARGO_OUTPUT)/debug/librobjc.so | LC_ALL=C sort > headers/exports.txt

# A function that cannot be declared fails `make headers`; here it must not keep the other tests from running.
$(FRESH_DECLARATIONS).stamp: $(shell find src/api headers/src include -type f) cbindgen.toml
	-$(GENERATE_HEADERS) $(FRESH_DECLARATIONS)
	touch $@

check-headers: packages-for-programs
	$(GENERATE_HEADERS) $(FRESH_DECLARATIONS)
	@touch $(FRESH_DECLARATIONS).stamp
	@diff -ru $(DECLARATIONS) $(FRESH_DECLARATIONS) || { echo "Run 'make headers'." >&2; exit 1; }
	$(MAKE) -s install PROFILE=debug TOOL=no PREFIX=$(CARGO_OUTPUT)/header-check
	scripts/check-headers $(CARGO_OUTPUT)/header-check
