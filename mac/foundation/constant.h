/* For the classes of objects that a compiler or a linker made. */

/* Code that makes another of such an object's class gets an `ordinary` one. */
#define UNCOUNTED_METHODS(ordinary) \
    +(id)allocWithZone:(NSZone *)zone { return (id)[ordinary allocWithZone:zone]; } \
    -(id)retain { return self; } \
    -(oneway void)release {} \
    -(id)autorelease { return self; } \
    -(NSUInteger)retainCount { return NSUIntegerMax; } \
    -(NSZone *)zone { return NSDefaultMallocZone(); } \
    -(id)copyWithZone:(NSZone *)zone { return self; }

/* Exports an object that is only an isa. Foundation keeps a count in the two words before an object. */
#define CONSTANT(class, symbol) \
    __asm__(".pushsection .data\n.balign 16\n.quad 0, 0\n.globl " #symbol "\n.type " #symbol ", %object\n" #symbol ":\n" \
            ".quad \"OBJC_CLASS_$_" #class "\"\n.size " #symbol ", 8\n.popsection");
