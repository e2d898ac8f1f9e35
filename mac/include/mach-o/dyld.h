/* The program's path, and the names and places of the loaded images. They are ELF, and so have no Mach-O header. */
#ifndef ROBJC_MAC_MACH_O_DYLD_H
#define ROBJC_MAC_MACH_O_DYLD_H
#pragma GCC system_header

#include <stdint.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
int _NSGetExecutablePath(char *buffer, uint32_t *size);
uint32_t _dyld_image_count(void) __asm__("robjc_image_count");
const char *_dyld_get_image_name(uint32_t index) __asm__("robjc_image_name");
intptr_t _dyld_get_image_vmaddr_slide(uint32_t index) __asm__("robjc_image_slide");
__END_DECLS

#endif
