// The tool's bundle: a class that throws across images, and a category on Foundation.
#import <Foundation/Foundation.h>

@interface Greeter : NSObject
@end

@implementation Greeter
+ (void)load {}
- (void)greet:(NSString *)text { [NSException raise:@"Greeting" format:@"%@ from %@", text, [self class]]; }
@end

@implementation NSString (Greeting)
- (NSString *)greeting { return [@"hello, " stringByAppendingString:self]; }
@end
