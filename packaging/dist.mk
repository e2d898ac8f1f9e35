# A relocatable tarball and, where there is dpkg, a Debian package.

DIST         ?= dist
DIST_WORK     = $(abspath $(CARGO_OUTPUT))/dist
TARBALL_NAME  = robjc-$(VERSION)-$(shell uname -m)-$(SYSTEM)
DEB_ARCH      = $(shell dpkg --print-architecture)
DEB_ROOT      = $(DIST_WORK)/deb

.PHONY: dist dist-tarball dist-deb

dist: dist-tarball $(if $(shell command -v dpkg-deb),dist-deb)

dist-tarball:
	rm -rf $(DIST_WORK)/$(TARBALL_NAME)
	$(MAKE) -s install DESTDIR=$(DIST_WORK) PREFIX=/$(TARBALL_NAME) LIBDIR=/$(TARBALL_NAME)/lib \
	    PKGCONFIG_PREFIX='$$$${pcfiledir}/../..'
	mkdir -p $(DIST)
	tar -C $(DIST_WORK) $(if $(filter linux,$(SYSTEM)),--owner=0 --group=0) -czf $(DIST)/$(TARBALL_NAME).tar.gz $(TARBALL_NAME)

dist-deb:
	rm -rf $(DEB_ROOT)
	$(MAKE) -s install DESTDIR=$(DEB_ROOT) PREFIX=/usr LIBDIR=/usr/lib/$$(gcc -print-multiarch) \
	    ZSH_COMPLETIONS=zsh/vendor-completions
	gzip -9n $(DEB_ROOT)/usr/share/man/man1/robjc.1
	cat LICENSE-MIT LICENSE-APACHE > $(DEB_ROOT)/usr/share/doc/robjc/copyright
	install -d $(DEB_ROOT)/DEBIAN $(DIST)
	$(INSTALL_DATA) packaging/debian/triggers $(DEB_ROOT)/DEBIAN
	glibc=$$(objdump -p $(BUILT)/librobjc.so $(BUILT)/robjc | sed -n 's/.* GLIBC_\([0-9]\)/\1/p' | sort -V | tail -n 1); \
	$(SUBSTITUTE) -e 's/@ARCHITECTURE@/$(DEB_ARCH)/' -e "s/@GLIBC@/$$glibc/" \
	    -e "s/@SIZE@/$$(du -sk $(DEB_ROOT)/usr | cut -f 1)/" packaging/debian/control.in > $(DEB_ROOT)/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB_ROOT) $(DIST)/robjc_$(VERSION)_$(DEB_ARCH).deb
