# Works with GNU Make 3.81 and BSD tools, which is what macOS has.

PREFIX  ?= /usr/local
LIBDIR  ?= $(PREFIX)/lib
# `debug` builds quickly and checks lock order.
PROFILE ?= release
# A Rust target triple, for cross builds.
TARGET  ?=
CARGO   ?= cargo

VERSION      := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SYSTEM       := $(if $(findstring darwin,$(or $(TARGET),$(shell uname -s | tr A-Z a-z))),macos,linux)
CARGO_OUTPUT := $(or $(CARGO_TARGET_DIR),target)
BUILT         = $(CARGO_OUTPUT)/$(if $(TARGET),$(TARGET)/)$(PROFILE)
CARGO_BUILD   = $(CARGO) build $(if $(filter release,$(PROFILE)),--release) $(if $(TARGET),--target $(TARGET))
TARGET_CC    ?= $(if $(TARGET),$(subst -unknown-,-,$(TARGET))-gcc,$(CC))
START_SOURCE ?= $(or $(wildcard src/abi/apple/start.c),/dev/null)

.PHONY: all runtime tool clean

all: runtime tool

runtime: $(BUILT)/robjc-start.o
	$(CARGO_BUILD) -p robjc

tool:
	$(CARGO_BUILD) -p robjc-cli

$(BUILT)/robjc-start.o: $(START_SOURCE)
	@mkdir -p $(@D)
	$(TARGET_CC) -O2 -fPIC -Wall -Werror -x c -c $< -o $@

clean:
	rm -rf $(CARGO_OUTPUT) dist

include $(sort $(wildcard mk/*.mk))
