// Linked without the flags of robjc-apple, so it belongs to Apple's runtime: robjc reports the image and leaves it alone.
__attribute__((objc_root_class))
@interface Apples
@end
@implementation Apples
@end
