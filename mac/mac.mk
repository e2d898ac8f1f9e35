# The module robjc-mac: stubs for Foundation's classes, the headers in mac/include, and librobjc-mac behind them.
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
MAC_CFLAGS  = $(MAC_LANGUAGE) -Imac/include -Iinclude $(MAC_FOUNDATION) -O1 -fPIC -Wall -Werror
# Foundation is not named, since its soname has its version. Every program brings it.
MAC_LIBS    = -L$(BUILT) -Lpackaging $(MAC_START) $(MAC_STUBS) $(BUILT)/robjc-start.o -l:librobjc.so -ldl -lm -pthread

# These two are also the module's flags. Debian has moved Foundation's headers between releases.
# clang names classes in the signatures of blocks only for Darwin, and has no plainer way to ask for that.
MAC_LANGUAGE   = -fobjc-runtime=macosx-10.15 -fblocks -fexceptions -fobjc-exceptions -fno-plt -DROBJC_MAC=1 \
                 -Wp,-fencode-extended-block-signature
MAC_FOUNDATION = $(addprefix -isystem,$(FOUNDATION_HEADERS) $(filter-out $(FOUNDATION_HEADERS),$(DEBIAN_HEADERS))) \
                 -DGNUSTEP -DGNUSTEP_BASE_LIBRARY=1 -D_NATIVE_OBJC_EXCEPTIONS
DEBIAN_HEADERS = /usr/include/$(shell uname -m)-linux-gnu/GNUstep /usr/include/GNUstep

MAC_START           = $(MAC_BUILT)/robjc-mac-start.o
MAC_STUBS           = $(MAC_BUILT)/librobjc-stubs.a
FOUNDATION_LIBRARY ?= $(wildcard $(shell $(MAC_CC) -print-file-name=libgnustep-base.so 2>/dev/null))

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

# A newer Foundation has some of these methods itself.
$(MAC_BUILT)/foundation/%.o: MAC_CFLAGS += -Wno-objc-protocol-method-implementation

$(MAC_START): src/compat/foundation/mac/start.c
	@mkdir -p $(@D)
	$(TARGET_CC) -O2 -fPIC $(BRANCH_PROTECTION) -Wall -Werror -c $< -o $@

$(MAC_STUBS): $(FOUNDATION_LIBRARY) $(wildcard mac/stubs/src/*.rs)
	@mkdir -p $(@D)
	$(CARGO) run -q -p robjc-stubs -- $(or $(FOUNDATION_LIBRARY),libgnustep-base.so) $@

$(MAC_BUILT)/librobjc-mac.so: $(MAC_OBJECTS) $(MAC_START) $(MAC_STUBS) | runtime
	$(MAC_CC) -shared -Wl,-soname,librobjc-mac.so.0,-z,nodelete,-rpath,'$$ORIGIN' $(MAC_OBJECTS) $(MAC_LIBS) -o $@

install-mac: mac
	install -d $(dest_lib)/pkgconfig $(addprefix $(dest_include)/mac/,$(sort $(dir $(MAC_HEADERS))))
	@for folder in $(sort $(dir $(MAC_HEADERS))); do \
	    $(INSTALL_DATA) $$(find mac/include/$$folder -maxdepth 1 -type f) $(dest_include)/mac/$$folder || exit; \
	done
	$(INSTALL_PROGRAM) $(MAC_BUILT)/librobjc-mac.so $(dest_lib)/librobjc-mac.so.0
	$(INSTALL_DATA) mac/librobjc-mac.ld $(dest_lib)/librobjc-mac.so
	$(INSTALL_DATA) $(MAC_START) $(MAC_STUBS) $(dest_lib)
	$(SUBSTITUTE) -e 's|@MAC_LANGUAGE@|$(MAC_LANGUAGE)|' -e 's|@MAC_FOUNDATION@|$(MAC_FOUNDATION)|' mac/robjc-mac.pc.in \
	    > $(BUILT)/robjc-mac.pc
	$(INSTALL_DATA) $(BUILT)/robjc-mac.pc $(dest_lib)/pkgconfig

uninstall-mac:
	rm -f $(addprefix $(dest_lib)/,librobjc-mac.so librobjc-mac.so.0 robjc-mac-start.o librobjc-stubs.a pkgconfig/robjc-mac.pc)

-include $(MAC_OBJECTS:.o=.d)
