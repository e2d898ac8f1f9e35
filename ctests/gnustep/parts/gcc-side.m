#include "Root.h"

@interface Root (Modern)
- (int)modern;
@end

@interface Old : Root
@end
@implementation Old
- (int)old { return 1; }
- (int)ask:(id)other { return [other modern]; }
- (SEL)selector { return @selector(modern); }
@end

/* A category of a class from the other ABI. Its link symbol is this ABI's, so the file stands in for it. */
const char __objc_class_name_Modern = 0;

@interface Modern
@end
@implementation Modern (FromGCC)
- (int)fromGCC { return 4; }
@end
