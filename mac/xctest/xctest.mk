# XCTest: its headers, librobjc-xctest and the module robjc-xctest. It is built wherever librobjc-mac is.

XCTEST_OBJECTS = $(patsubst mac/%.m,$(MAC_BUILT)/%.o,$(wildcard mac/xctest/*.m))

.PHONY: xctest install-xctest uninstall-xctest

ifeq ($(MAC_SDK),yes)
all: xctest
endif
install-mac: install-xctest
uninstall-mac: uninstall-xctest

xctest: $(MAC_BUILT)/librobjc-xctest.so

# Failures unwind through the library, which must not leak what its frames hold.
$(XCTEST_OBJECTS): MAC_CFLAGS += -Imac/xctest -fobjc-arc -fobjc-arc-exceptions

$(MAC_BUILT)/librobjc-xctest.so: $(XCTEST_OBJECTS) $(MAC_BUILT)/librobjc-mac.so
	$(MAC_CC) -shared -Wl,-soname,librobjc-xctest.so.0,-z,nodelete,-rpath,'$$ORIGIN' $^ $(MAC_LIBS) -o $@

# The headers go beside Foundation's, so that compiling a test takes no flag of its own.
install-xctest: xctest
	install -d $(dest_lib)/pkgconfig $(dest_include)/mac/XCTest
	$(INSTALL_DATA) mac/xctest/XCTest/*.h $(dest_include)/mac/XCTest
	$(INSTALL_PROGRAM) $(MAC_BUILT)/librobjc-xctest.so $(dest_lib)/librobjc-xctest.so.0
	ln -sf librobjc-xctest.so.0 $(dest_lib)/librobjc-xctest.so
	$(SUBSTITUTE) mac/xctest/robjc-xctest.pc.in > $(BUILT)/robjc-xctest.pc
	$(INSTALL_DATA) $(BUILT)/robjc-xctest.pc $(dest_lib)/pkgconfig

uninstall-xctest:
	rm -f $(addprefix $(dest_lib)/,librobjc-xctest.so librobjc-xctest.so.0 pkgconfig/robjc-xctest.pc)

-include $(XCTEST_OBJECTS:.o=.d)
