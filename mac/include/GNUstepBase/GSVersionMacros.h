/* Every header of Foundation starts with this one, so the layer over them does too.
 *
 * The layer is a header of the same name for each one that differs from a Mac's. It includes the installed one, and:
 * - adds what is missing. Constants and types are macros, so that they also hold over a Foundation that has them;
 * - gives a factory method the result `instancetype`. A category cannot, because the class's own declaration wins. But
 *   that declaration inherits the result from a protocol, which a macro slips into the class's list of protocols;
 * - gives another method a more exact type, by renaming the installed declaration to `robjc_untyped_...` with a macro.
 * A header first imports what the installed one does, so that its macros reach no further. */
#ifndef ROBJC_MAC_GSVERSIONMACROS_H
#define ROBJC_MAC_GSVERSIONMACROS_H
#pragma GCC system_header

#include <AvailabilityMacros.h>
#include <TargetConditionals.h>

/* Given a version of macOS, Foundation would hide its declarations of later ones, and of its own additions. */
#pragma push_macro("MAC_OS_X_VERSION_MAX_ALLOWED")
#undef MAC_OS_X_VERSION_MAX_ALLOWED
#include_next <GNUstepBase/GSVersionMacros.h>
#pragma pop_macro("MAC_OS_X_VERSION_MAX_ALLOWED")

/* Ivars slide, so a subclass need not see its superclass's, whose names would clash with its own. */
#undef GS_EXPOSE
#define GS_EXPOSE(class) defined(EXPOSE_##class##_IVARS)

#endif
