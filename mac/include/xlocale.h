/* glibc declares the functions that take a locale beside those that do not. */
#ifndef ROBJC_MAC_XLOCALE_H
#define ROBJC_MAC_XLOCALE_H
#pragma GCC system_header

#include <locale.h>

#endif
