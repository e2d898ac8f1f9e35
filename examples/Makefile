# Builds the examples against an installed robjc, and runs them:
#
#     make -C examples run PREFIX=/usr/local
#
# Each folder's example.mk adds a target to RUNS, and the rules that it needs.

PREFIX ?= /usr/local
OUT ?= ../target/examples
CLANG ?= clang
CFLAGS ?= -O2 -Wall -Werror

PKG_CONFIG = PKG_CONFIG_PATH=$(PREFIX)/lib/pkgconfig pkg-config

# $(call build,COMPILER,MODULE,FLAGS) makes the target from its C and Objective-C prerequisites, in their order.
build = mkdir -p $(@D) && $(1) $(CFLAGS) $$($(PKG_CONFIG) --cflags $(2)) $(3) $(filter %.c %.m,$^) -o $@ \
	$$($(PKG_CONFIG) --libs $(2)) -Wl,-rpath,$(PREFIX)/lib

# $(call heading,TEXT) introduces an example's output.
heading = printf '\n=== %s\n' "$(1)"

.PHONY: run
run:

FIRST := greeting/example.mk tour/example.mk
include $(FIRST) $(filter-out $(FIRST),$(sort $(wildcard */example.mk)))

.PHONY: $(RUNS)
.NOTPARALLEL:
run: $(RUNS)
