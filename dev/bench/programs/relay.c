/* The least that a messenger in a shared library can do: one jump to a function that it need not find. */
long relay(void *object, void *selector, long (*function)(void *, void *)) { return function(object, selector); }
