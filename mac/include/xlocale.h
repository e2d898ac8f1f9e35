/* glibc declares the functions that take a locale beside those that do not. */
#ifndef ROBJC_MAC_XLOCALE_H
#define ROBJC_MAC_XLOCALE_H

#include <locale.h>

#endif
