# macOS: building from Linux, and checking all that can be checked without a Mac.

MACOS_TARGETS = aarch64-apple-darwin x86_64-apple-darwin
MACOS_LOADER  = $(abspath $(CARGO_OUTPUT))/macos/dyld
macos_cc      = $(shell dev/scripts/macos-sdk)/bin/$1-cc

ifeq ($(SYSTEM),macos)
ifneq ($(shell uname -s),Darwin)
TARGET_CC := $(call macos_cc,$(TARGET))
export SDKROOT := $(shell dev/scripts/macos-sdk)
export CARGO_TARGET_$(shell echo $(TARGET) | tr a-z- A-Z_)_LINKER := $(TARGET_CC)
export CC_$(subst -,_,$(TARGET)) := $(TARGET_CC)
export AR_$(subst -,_,$(TARGET)) := llvm-ar-19
endif
endif

.PHONY: check-macos packages-for-macos $(MACOS_TARGETS:%=check-%)

packages-for-macos: packages-for-tests
	@$(REQUIRE) llvm-19 unzip=unzip pip3=python3-pip
	@/sbin/ldconfig -p | grep -qF libc++abi.so.1 || $(REQUIRE) libc++abi1-19
	@dev/scripts/cross-rust $(MACOS_TARGETS) >/dev/null
	@dev/scripts/macos-sdk >/dev/null

check-macos: $(MACOS_TARGETS:%=check-%)

# An x86-64 processor runs the tests for it, in the loader of dev/dyld.
ifeq ($(shell uname -m),x86_64)
check-x86_64-apple-darwin: $(MACOS_LOADER)
check-x86_64-apple-darwin: MACOS_RUNNER = $(MACOS_LOADER)
endif

$(MACOS_LOADER): $(wildcard dev/dyld/*) | packages-for-macos
	@mkdir -p $(@D)
	gcc -O1 -g -Wall -Werror -D_GNU_SOURCE -fexceptions -pthread -rdynamic $(filter %.c,$^) -o $@

$(MACOS_TARGETS:%=check-%): OPT ?= 2
$(MACOS_TARGETS:%=check-%): check-%: packages-for-macos
	@$(call install_for_tests,debug,$*)
	dev/scripts/check-dylib $(call test_prefix,debug,$*)/lib/librobjc.dylib
	@export CTEST_CLANG=$(call macos_cc,$*) CTEST_RUNNER=$(MACOS_RUNNER); $(call ctest,debug,$*) $(ONLY)
