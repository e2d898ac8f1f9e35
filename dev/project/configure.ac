AC_INIT([tool], [1])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_OBJC
LT_INIT([disable-static])
AC_SUBST([FOUNDATION_CFLAGS], [$(gnustep-config --objc-flags)])
AC_SUBST([FOUNDATION_LIBS], [$(gnustep-config --base-libs)])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
