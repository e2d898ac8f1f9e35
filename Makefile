# make            builds the runtime and the tool
# make install    installs them under PREFIX; docs/install.md has the details
# make uninstall  removes them
# make demo       builds and runs the examples
# make check      runs the quick checks
# make test       runs the tests; docs/contributing.md has narrower targets
# make stress     repeats the concurrent tests for SECONDS
# make bench      measures robjc beside other runtimes
# make dist       builds a tarball and a Debian package in dist/
#
# This file and those that it includes keep to GNU Make 3.81 and to options that BSD's tools have too, for macOS.

PREFIX  ?= /usr/local
LIBDIR  ?= $(PREFIX)/lib
# `debug` builds quickly, and checks lock order.
PROFILE ?= release
# `no` leaves out the command-line tool.
TOOL    ?= yes
# A Rust target triple, for cross builds.
TARGET  ?=
CARGO   ?= cargo

VERSION      := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SYSTEM       := $(if $(findstring darwin,$(or $(TARGET),$(shell uname -s | tr A-Z a-z))),macos,linux)
CARGO_OUTPUT := $(or $(CARGO_TARGET_DIR),target)
BUILT         = $(CARGO_OUTPUT)/$(if $(TARGET),$(TARGET)/)$(PROFILE)
CROSS        ?= $(if $(TARGET),$(subst -unknown-,-,$(TARGET))-)
TARGET_CC    ?= $(if $(TARGET),$(if $(filter macos,$(SYSTEM)),$(CC) --target=$(TARGET),$(CROSS)gcc),$(CC))
START_SOURCE  = src/abi/apple/$(if $(filter macos,$(SYSTEM)),start_macho.c,start.c)

# `sudo make install` seldom has cargo on its path. It then installs what `make` has built.
ifneq ($(shell command -v $(firstword $(CARGO))),)
CARGO_BUILD = $(if $(TARGET),$(CROSS_CARGO) build --target $(TARGET),$(CARGO) build) $(if $(filter release,$(PROFILE)),--release)
CROSS_CARGO = toolchain=$$(dev/scripts/cross-rust $(TARGET)) && PATH="$$toolchain:$$PATH" cargo
else
CARGO_BUILD = @test -d $(BUILT)/deps || { echo "robjc needs Rust, and cargo is not on the path" >&2; exit 1; }; :
endif

BUILD_RUNTIME = $(CARGO_BUILD) -p robjc

.PHONY: all runtime tool probe demo bench clean
.DELETE_ON_ERROR:

all: runtime $(if $(filter yes,$(TOOL)),tool)

runtime: $(BUILT)/robjc-start.o $(if $(filter linux,$(SYSTEM)),$(BUILT)/follow.so)
	$(BUILD_RUNTIME)

# The runtime's whole-program optimization would take minutes here, for a program that mostly waits.
tool: probe
	$(CARGO_BUILD) -p robjc-cli --config 'profile.release.lto="off"' --config profile.release.codegen-units=16 \
	    --config profile.release.opt-level=1

probe:
	$(if $(filter linux,$(SYSTEM)),$(CARGO_BUILD) -p robjc-probe)

# An image is marked as safe for branch protection only if all its objects are.
BRANCH_PROTECTION = $(if $(filter aarch64% arm64,$(or $(TARGET),$(shell uname -m))),-mbranch-protection=standard,-fcf-protection)

$(BUILT)/robjc-start.o: $(START_SOURCE) src/abi/apple/near_send.h Makefile
	@mkdir -p $(@D)
	$(TARGET_CC) -O2 -fPIC $(if $(filter linux,$(SYSTEM)),$(BRANCH_PROTECTION)) -Wall -Werror -c $< -o $@

$(BUILT)/follow.so: cli/src/launch/follow.c Makefile
	@mkdir -p $(@D)
	$(TARGET_CC) -O2 -fPIC -shared $(BRANCH_PROTECTION) -Wall -Werror $< -o $@ -ldl

DEMO = $(abspath $(CARGO_OUTPUT))/demo

demo: packages-for-programs
	$(MAKE) -s install PREFIX=$(DEMO) LIBDIR=$(DEMO)/lib DESTDIR= TOOL=no
	$(MAKE) -s -C examples run PREFIX=$(DEMO) OUT=$(DEMO)/examples

bench: packages-for-benchmarks
	@$(call install_for_tests,release)
	$(CARGO) build -q --workspace --bin robjc-bench
	$(CARGO_OUTPUT)/debug/robjc-bench --robjc $(call test_prefix,release) $(ARGS)

clean:
	$(CARGO) clean
	rm -rf dist

include packaging/install.mk packaging/dist.mk mac/mac.mk mac/xctest/xctest.mk rust/rust.mk \
    $(sort $(wildcard dev/mk/*.mk))
