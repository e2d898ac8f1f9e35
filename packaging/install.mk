# Installing and uninstalling. docs/install.md lists the files.

# Where Debian's Foundation keeps its headers.
FOUNDATION_HEADERS ?= $(firstword $(wildcard /usr/include/*-linux-gnu/GNUstep) /usr/include/GNUstep)
ZSH_COMPLETIONS    ?= zsh/site-functions

# The .pc files need absolute paths.
absolute = $(if $(filter /%,$(firstword $1)),$1,$(CURDIR)/$1)
prefix   = $(call absolute,$(PREFIX))
libdir   = $(call absolute,$(LIBDIR))

# Quoted for the shell, so that a prefix may hold spaces.
dest_bin     = "$(DESTDIR)$(prefix)/bin"
dest_lib     = "$(DESTDIR)$(libdir)"
dest_include = "$(DESTDIR)$(prefix)/include/robjc"
dest_share   = "$(DESTDIR)$(prefix)/share"

# gdb trusts the scripts in its own folder. It finds one beside the library too, but asks the user to allow it.
dest_gdb = "$(DESTDIR)$(if $(filter /usr,$(prefix)),/usr/share/gdb/auto-load)$(libdir)"

INSTALL_DATA    = install -C -m 644
INSTALL_PROGRAM = install -C -m 755

MODULES_linux = robjc-paths robjc robjc-apple robjc-gcc robjc-gnustep robjc-gnustep1
MODULES_macos = robjc robjc-apple
DROP_IN_NAMES = libobjc.so libobjc.so.4 libobjc.so.4.6 librobjc.so.0
TOOL_FILES    = man/man1/robjc.1 bash-completion/completions/robjc $(ZSH_COMPLETIONS)/_robjc \
                fish/vendor_completions.d/robjc.fish

space := $(subst ,, )
PKGCONFIG_TEMPLATES ?= packaging/pkgconfig$(if $(filter macos,$(SYSTEM)),-macos)
PKGCONFIG_PREFIX    ?= $(subst $(space),\\ ,$(prefix))
SUBSTITUTE = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@PREFIX@|$(PKGCONFIG_PREFIX)|' \
                 -e 's|@LIBDIR@|$(subst $(prefix)/,$${prefix}/,$(libdir))|' \
                 -e 's|@FOUNDATION_HEADERS@|$(FOUNDATION_HEADERS)|' \
                 -e 's|@FOUNDATION_STUBS@|$(if $(filter yes,$(MAC_SDK)),-lrobjc-stubs)|'

.PHONY: install uninstall install-runtime install-library-linux install-library-macos install-headers install-tool
.PHONY: install-probe

install: install-runtime install-headers $(if $(filter yes,$(TOOL)),install-tool)
	install -d $(dest_share)/doc/robjc
	$(INSTALL_DATA) LICENSE-APACHE LICENSE-MIT $(dest_share)/doc/robjc
	@$(REFRESH_LOADER_CACHE)

# The loader finds libraries in /usr/local/lib only through its cache.
REFRESH_LOADER_CACHE = $(if $(and $(filter linux,$(SYSTEM)),$(filter /usr/%,$(DESTDIR)$(libdir))),\
                            if [ "$$(id -u)" -eq 0 ]; then /sbin/ldconfig; fi)

install-runtime: install-library-$(SYSTEM)
	install -d $(dest_lib)/pkgconfig $(dest_lib)/cmake/robjc
	$(INSTALL_DATA) $(BUILT)/robjc-start.o $(dest_lib)
	@mkdir -p $(BUILT)/configured
	@for template in $(MODULES_$(SYSTEM):%=$(PKGCONFIG_TEMPLATES)/%.pc.in) packaging/cmake/*.in; do \
	    $(SUBSTITUTE) $$template > $(BUILT)/configured/$$(basename $$template .in) || exit; \
	done
	$(INSTALL_DATA) $(BUILT)/configured/*.pc $(dest_lib)/pkgconfig
	$(INSTALL_DATA) $(BUILT)/configured/*.cmake $(dest_lib)/cmake/robjc
	@rm -r $(BUILT)/configured

install-library-linux: runtime $(BUILT)/librobjc-linked.a
	install -d $(dest_lib)/robjc/static $(dest_lib)/robjc/gdb/robjc $(dest_gdb)
	$(INSTALL_DATA) gdb/robjc/*.py $(dest_lib)/robjc/gdb/robjc
	$(INSTALL_DATA) gdb/librobjc-gdb.py $(dest_gdb)/librobjc.so.0-gdb.py
	$(INSTALL_PROGRAM) $(BUILT)/librobjc.so $(dest_lib)/librobjc.so.0
	$(INSTALL_PROGRAM) $(BUILT)/follow.so $(dest_lib)/robjc
	$(INSTALL_DATA) packaging/librobjc.ld $(dest_lib)/librobjc.so
	$(INSTALL_DATA) packaging/robjc-keep.ld $(dest_lib)
	$(INSTALL_DATA) $(BUILT)/librobjc-linked.a $(dest_lib)/librobjc.a
	$(INSTALL_DATA) $(BUILT)/librobjc-linked.a.list $(dest_lib)/robjc/static/exports.list
	@for name in $(DROP_IN_NAMES); do \
	    test -L $(dest_lib)/robjc/$$name || ln -sf ../librobjc.so.0 $(dest_lib)/robjc/$$name || exit; \
	done
	ln -sf ../../librobjc.a $(dest_lib)/robjc/static/librobjc.a

install-library-macos: runtime
	install -d $(dest_lib)
	$(INSTALL_PROGRAM) $(BUILT)/librobjc.dylib $(dest_lib)

$(BUILT)/librobjc-linked.a: $(BUILT)/librobjc.a $(BUILT)/robjc-start.o packaging/make-archive
	packaging/make-archive $(BUILT) $@ $(CROSS)

# The empty recipe has make look at the file's time again once cargo has run.
$(BUILT)/librobjc.a: runtime ;

install-headers:
	install -d $(dest_include)/objc/generated
	$(INSTALL_DATA) include/*.h $(dest_include)
	$(INSTALL_DATA) include/objc/*.h $(dest_include)/objc
	$(INSTALL_DATA) include/objc/generated/*.h $(dest_include)/objc/generated

install-probe: probe
ifeq ($(SYSTEM),linux)
	install -d $(dest_lib)/robjc
	$(INSTALL_PROGRAM) $(BUILT)/librobjc_probe.so $(dest_lib)/robjc/probe.so
endif

install-tool: tool install-probe
	install -d $(dest_bin) $(addprefix $(dest_share)/,$(dir $(TOOL_FILES)))
	$(INSTALL_PROGRAM) $(BUILT)/robjc $(dest_bin)
	umask 022; $(BUILT)/robjc man > $(dest_share)/$(word 1,$(TOOL_FILES))
	umask 022; $(BUILT)/robjc completions bash > $(dest_share)/$(word 2,$(TOOL_FILES))
	umask 022; $(BUILT)/robjc completions zsh > $(dest_share)/$(word 3,$(TOOL_FILES))
	umask 022; $(BUILT)/robjc completions fish > $(dest_share)/$(word 4,$(TOOL_FILES))

uninstall:
	rm -rf $(dest_include) $(dest_lib)/robjc $(dest_lib)/cmake/robjc $(dest_share)/doc/robjc
	rm -f $(addprefix $(dest_lib)/,librobjc.so librobjc.so.0 librobjc.dylib librobjc.a robjc-start.o robjc-keep.ld)
	rm -f $(addprefix $(dest_lib)/pkgconfig/,$(MODULES_$(SYSTEM):=.pc))
	rm -f $(dest_gdb)/librobjc.so.0-gdb.py
	rm -f $(dest_bin)/robjc $(addprefix $(dest_share)/,$(TOOL_FILES))
	@$(REFRESH_LOADER_CACHE)
