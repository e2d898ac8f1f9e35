# What Mac code expects beside the runtime and Foundation: the headers in mac/include, and librobjc-mac behind them.
# It is left out where there is no clang or no Foundation, and from cross builds.
#
# Every mac/*/*.m but XCTest's is compiled with MAC_CFLAGS: Apple's ABI, blocks, -Wall -Werror, and no ARC.
# Tests are ctests in ctests/mac_*/, with `//@ abis: mac`.

MAC_CC  ?= clang
MAC_SDK ?= $(if $(and $(filter linux,$(SYSTEM)),$(if $(TARGET),,native),$(shell command -v $(MAC_CC)),\
                      $(wildcard $(FOUNDATION_HEADERS)/Foundation/Foundation.h)),yes,no)

# The objects do not depend on the runtime's profile, so all profiles share them.
MAC_BUILT   = $(CARGO_OUTPUT)/mac
MAC_SOURCES = $(filter-out mac/xctest/%,$(wildcard mac/*/*.m))
MAC_OBJECTS = $(MAC_SOURCES:mac/%.m=$(MAC_BUILT)/%.o)
MAC_HEADERS = $(shell cd mac/include && find . -type f)
MAC_CFLAGS  = -fobjc-runtime=macosx-10.15 -fblocks -fexceptions -fobjc-exceptions -fno-plt \
              -D__GNU_LIBOBJC__=20110608 -DGNUSTEP -DGNUSTEP_BASE_LIBRARY=1 -D_NATIVE_OBJC_EXCEPTIONS \
              -Imac/include -Iinclude -isystem $(FOUNDATION_HEADERS) -O1 -fPIC -Wall -Werror
MAC_LIBS    = -L$(BUILT) -Lpackaging $(BUILT)/robjc-start.o -l:librobjc.so -lgnustep-base -ldl -lm -pthread

.PHONY: mac install-mac uninstall-mac

ifeq ($(MAC_SDK),yes)
all: mac
install stage: install-mac
endif
uninstall: uninstall-mac

mac: $(MAC_BUILT)/librobjc-mac.so

$(MAC_BUILT)/%.o: mac/%.m mac/mac.mk
	@mkdir -p $(@D)
	$(MAC_CC) $(MAC_CFLAGS) -MD -MP -c $< -o $@

$(MAC_BUILT)/librobjc-mac.so: $(MAC_OBJECTS) | runtime
	$(MAC_CC) -shared -Wl,-soname,librobjc-mac.so.0,-z,nodelete,-rpath,'$$ORIGIN' $(MAC_OBJECTS) $(MAC_LIBS) -o $@

install-mac: mac
	install -d $(dest_lib) $(addprefix $(dest_include)/mac/,$(sort $(dir $(MAC_HEADERS))))
	@for folder in $(sort $(dir $(MAC_HEADERS))); do \
	    $(INSTALL_DATA) $$(find mac/include/$$folder -maxdepth 1 -type f) $(dest_include)/mac/$$folder || exit; \
	done
	$(INSTALL_PROGRAM) $(MAC_BUILT)/librobjc-mac.so $(dest_lib)/librobjc-mac.so.0
	ln -sf librobjc-mac.so.0 $(dest_lib)/librobjc-mac.so

uninstall-mac:
	rm -f $(dest_lib)/librobjc-mac.so $(dest_lib)/librobjc-mac.so.0

-include $(MAC_OBJECTS:.o=.d)
