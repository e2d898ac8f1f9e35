// OBJC_PRINT_IMAGES names the images with metadata.
//@ env: OBJC_PRINT_IMAGES=YES
//@ stderr: ^objc\[\d+\]: IMAGES: loading image for /.*/test
//@ stderr: ^main$
//@ stderr-not: libc\.so
#include "parts/program.h"
