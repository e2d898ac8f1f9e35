AM_OBJCFLAGS = $(FOUNDATION_CFLAGS)

bin_PROGRAMS = tool
tool_SOURCES = tool.m
tool_LDADD = $(FOUNDATION_LIBS)

pkglib_LTLIBRARIES = Greeter.la
Greeter_la_SOURCES = Greeter.m
Greeter_la_LDFLAGS = -module -avoid-version
Greeter_la_LIBADD = $(FOUNDATION_LIBS)
