# Installing and uninstalling. docs/install.md lists the files.

# Where Debian's Foundation keeps its headers.
FOUNDATION_HEADERS ?= $(firstword $(wildcard /usr/include/*-linux-gnu/GNUstep) /usr/include/GNUstep)

# The words `dest_*` are quoted for the shell, so that a prefix may hold spaces.
dest_bin     = "$(DESTDIR)$(PREFIX)/bin"
dest_lib     = "$(DESTDIR)$(LIBDIR)"
dest_include = "$(DESTDIR)$(PREFIX)/include/robjc"
dest_share   = "$(DESTDIR)$(PREFIX)/share"

INSTALL_DATA    = install -C -m 644
INSTALL_PROGRAM = install -C -m 755

MODULES_linux = robjc robjc-apple robjc-gcc robjc-gnustep robjc-gnustep1
MODULES_macos = robjc robjc-apple
PKGCONFIG_TEMPLATES ?= packaging/pkgconfig
SUBSTITUTE = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@PREFIX@|$(PREFIX)|' \
                 -e 's|@LIBDIR@|$(subst $(PREFIX)/,$${prefix}/,$(LIBDIR))|' \
                 -e 's|@FOUNDATION_HEADERS@|$(FOUNDATION_HEADERS)|'

.PHONY: install install-runtime install-headers install-library-linux stage

install: install-runtime install-headers

# What the tests are built against: no tool, and declarations for the exports as they are now.
stage: DECLARATIONS = $(FRESH_DECLARATIONS)
stage: $(FRESH_DECLARATIONS).stamp install-runtime install-headers

install-runtime: runtime install-library-$(SYSTEM)
	install -d $(dest_lib)/pkgconfig
	$(INSTALL_DATA) $(BUILT)/librobjc.a $(BUILT)/robjc-start.o $(dest_lib)
	for module in $(MODULES_$(SYSTEM)); do \
	    $(SUBSTITUTE) $(PKGCONFIG_TEMPLATES)/$$module.pc.in > $(dest_lib)/pkgconfig/$$module.pc || exit; \
	done

install-library-linux: runtime
	install -d $(dest_lib)/robjc
	$(INSTALL_PROGRAM) $(BUILT)/librobjc.so $(dest_lib)/librobjc.so.0
	$(INSTALL_DATA) packaging/librobjc.ld $(dest_lib)/librobjc.so
	for name in libobjc.so libobjc.so.4 libobjc.so.4.6 librobjc.so.0; do \
	    ln -sf ../librobjc.so.0 $(dest_lib)/robjc/$$name || exit; \
	done

install-headers:
	install -d $(dest_include)/objc/generated
	$(INSTALL_DATA) include/*.h $(dest_include)
	$(INSTALL_DATA) include/objc/*.h $(dest_include)/objc
	$(INSTALL_DATA) $(DECLARATIONS)/*.h $(dest_include)/objc/generated
