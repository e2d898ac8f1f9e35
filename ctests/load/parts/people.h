#include "Root.h"

@interface Person : Root
@end

@interface Student : Person
@end

/* Defined by the test. */
void loaded(const char *name);

#define TEXT(words) #words
#define NAME(words) TEXT(words)
