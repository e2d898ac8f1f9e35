# The Debian packages that targets need beyond Rust. COMMAND=PACKAGE is for a package whose name differs among releases.

REQUIRE = dev/scripts/require-packages

.PHONY: packages-for-lint packages-for-rust packages-for-programs packages-for-tests packages-for-benchmarks

packages-for-rust:
	@$(REQUIRE) gcc libc6-dev

# Debian has no ruff, so the linters for Python come from PyPI.
LINTERS = $(abspath $(CARGO_OUTPUT))/linters

packages-for-lint: $(LINTERS)/requirements.txt

$(LINTERS)/requirements.txt: gdb/requirements.txt
	@python3 -c 'import ensurepip' 2>/dev/null || $(REQUIRE) python3 python3-venv
	python3 -m venv $(LINTERS)
	$(LINTERS)/bin/pip install -q --disable-pip-version-check -r $<
	cp $< $@

packages-for-programs:
	@$(REQUIRE) gcc g++ gobjc gobjc++ clang libgnustep-base-dev pkg-config=pkgconf

packages-for-tests: packages-for-programs
	@$(REQUIRE) clang-19 libclang-dev libclang-rt-19-dev \
	    lld lld-19 mold ld.gold=binutils-gold gdb valgrind cmake git gnustep-base-runtime \
	    libblocksruntime0 chromium=chromium libgnustep-gui-dev 'gpbs=^gnustep-back[0-9.]*$$' xvfb x11-utils \
	    meson ninja-build autoconf automake libtool
	@dev/scripts/require-libdispatch

packages-for-benchmarks: packages-for-programs
	@$(REQUIRE) clang-19 time gnustep-base-runtime unar
