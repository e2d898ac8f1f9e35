#include "Root.h"

@interface NSString : NSObject
- (NSUInteger)length;
- (unsigned short)characterAtIndex:(NSUInteger)index;
- (const char *)UTF8String;
- (BOOL)isEqualToString:(NSString *)other;
@end

@interface NSConstantString : NSString
@end

id plain_string(int index);
