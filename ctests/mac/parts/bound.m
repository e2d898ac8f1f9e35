#import <Foundation/Foundation.h>

@interface NAME : NSPort
@end

@implementation NAME
+ (void)load { puts([[@[] arrayByAddingObject:@"loaded \u00e9"][0] UTF8String]); }
+ (BOOL)works {
    @try {
        [@[] objectAtIndex:1];
    } @catch (NSException *exception) {
        NAME *port = [[self new] autorelease];
        return port->_delegate == nil && [port isKindOfClass:[NSPort class]];
    }
    return NO;
}
@end
