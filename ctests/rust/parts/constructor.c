extern char _OBJC_CLASS_NSArray[];

static void *volatile seen;

__attribute__((constructor)) static void look(void) { seen = _OBJC_CLASS_NSArray; }

void *class_in_constructor(void) { return seen; }
