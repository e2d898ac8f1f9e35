GNUSTEP_MAKEFILES := $(shell gnustep-config --variable=GNUSTEP_MAKEFILES)
include $(GNUSTEP_MAKEFILES)/common.make

TOOL_NAME = tool
tool_OBJC_FILES = tool.m

BUNDLE_NAME = Greeter
Greeter_OBJC_FILES = Greeter.m
Greeter_PRINCIPAL_CLASS = Greeter

include $(GNUSTEP_MAKEFILES)/tool.make
include $(GNUSTEP_MAKEFILES)/bundle.make
