// Linked without robjc's flags, so it belongs to Apple's runtime: robjc reports the image and leaves it alone.
int printf(const char *, ...);

__attribute__((objc_root_class))
@interface Apples
@end
@implementation Apples
+ (void)load { printf("load Apples\n"); }
@end
