# The generated part of the public headers. It is committed, so that installing needs no generator.

.PHONY: headers exports check-headers

headers:
	$(CARGO) run -q -p robjc-declarations

# The list that the tests hold the library to. Run this on x86-64 Linux, and put what only macOS or arm64 has in
# compiler_symbols.txt beside it.
exports:
	$(CARGO) build -p robjc
	nm --dynamic --defined-only --format=just-symbols $(CARGO_OUTPUT)/debug/librobjc.so | LC_ALL=C sort \
	    > dev/declarations/exports.txt

check-headers: packages-for-programs test-prefix
	dev/scripts/check-headers $(call test_prefix,$(CTEST_PROFILE))
