/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Reads a class reference that may point to a stub, whose initializer then gives the class. */
OBJC_EXPORT Class objc_loadClassref(Class *reference);
