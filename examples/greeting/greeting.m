#import <Foundation/Foundation.h>

@interface NSString (Greeting)
@property(readonly) NSString *greeting;
@end

@implementation NSString (Greeting)
- (NSString *)greeting { return [NSString stringWithFormat:@"Hello, %@!", self]; }
@end

int main(void) {
    @autoreleasepool {
        NSLog(@"%@", @"Linux".greeting);
    }
}
