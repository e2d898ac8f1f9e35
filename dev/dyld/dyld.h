// What the parts of the loader offer each other.
#pragma once

#include "image.h"

// An entry of a table of symbols, which ends with a null name.
struct export { const char *name; void *address; };

extern const struct export dyld_exports[], thread_exports[], system_exports[];

// Loads and initializes the executable and its libraries.
struct image *launch(const char *path);

// Slides an image's pointers and binds its imports. Its libraries are mapped.
void fix_up(struct image *image);
// The first definition among the images that were not opened with RTLD_LOCAL, from `first` on, or else libSystem's.
void *flat_lookup(struct image *first, const char *name);

// Null if the stand-in for libSystem lacks it.
void *system_symbol(const char *name);
// Code that ends the process with a line that names the function.
void *missing_function(const char *name);

void prepare_threads(void);
