# macOS: building from Linux, and checking all that can be checked without a Mac.

MACOS_TARGETS = aarch64-apple-darwin x86_64-apple-darwin
MACOS_CHECK   = $(abspath $(CARGO_OUTPUT))/macos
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
	@dev/scripts/cross-rust $(MACOS_TARGETS) >/dev/null
	@dev/scripts/macos-sdk >/dev/null

check-macos: $(MACOS_TARGETS:%=check-%)
	dev/scripts/test-macho-loading $(call test_prefix,debug,x86_64-apple-darwin) $(MACOS_CHECK) \
	    $(call macos_cc,x86_64-apple-darwin)

$(MACOS_TARGETS:%=check-%): OPT ?= 2
$(MACOS_TARGETS:%=check-%): check-%: packages-for-macos
	@$(call install_for_tests,debug,$*)
	dev/scripts/check-dylib $(call test_prefix,debug,$*)/lib/librobjc.dylib
	@export CTEST_CLANG=$(call macos_cc,$*); $(call ctest,debug,$*) $(ONLY)
