#include "shapes.h"

Protocol *shape_of_library(void) { return @protocol(Shape); }
SEL selector_of_library(void) { return @selector(area); }
