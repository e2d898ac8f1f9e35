#import <Foundation/Foundation.h>

@interface NSString (Shouting)
- (NSString *)shouted;
@end

@implementation NSString (Shouting)
- (NSString *)shouted { return [self uppercaseString]; }
@end

@interface Greeter : NSObject
@end

@implementation Greeter
+ (void)load { puts("+[Greeter load]"); }
- (NSString *)description { return [@"hello" shouted]; }
@end
