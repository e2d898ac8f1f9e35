/* The linkage macros that sources written for GCC's headers use. */
#ifndef ROBJC_OBJC_DECLS_H
#define ROBJC_OBJC_DECLS_H

#define objc_EXPORT extern
#define objc_DECLARE

#endif
