# The Debian packages that targets need beyond Rust. COMMAND=PACKAGE is for a package whose name differs among releases.

REQUIRE = dev/scripts/require-packages

.PHONY: packages-for-rust packages-for-programs packages-for-tests packages-for-benchmarks

packages-for-rust:
	@$(REQUIRE) gcc libc6-dev

packages-for-programs:
	@$(REQUIRE) gcc g++ gobjc gobjc++ clang libgnustep-base-dev pkg-config=pkgconf

packages-for-tests: packages-for-programs
	@$(REQUIRE) clang-19 libclang-dev lld lld-19 mold ld.gold=binutils-gold gdb valgrind cmake git gnustep-base-runtime \
	    libblocksruntime0 chromium=chromium libgnustep-gui-dev 'gpbs=^gnustep-back[0-9.]*$$' xvfb x11-utils
	@dev/scripts/require-libdispatch

packages-for-benchmarks: packages-for-programs
	@$(REQUIRE) clang-19 time gnustep-base-runtime unar
