/* The kernel's header has a field named like Darwin's annotation. */
#pragma GCC system_header
#pragma push_macro("__unused")
#undef __unused
#include_next <linux/icmp.h>
#pragma pop_macro("__unused")
