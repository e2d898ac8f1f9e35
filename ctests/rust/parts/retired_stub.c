/* What mac/stubs writes for a class, once the loader has found no definition for it. */
struct { unsigned long kind; const char *name, *definition; } _OBJC_CLASS_Retired = {2, "Retired", 0};
