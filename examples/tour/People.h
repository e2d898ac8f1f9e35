#import <objc/NSObject.h>
#import <objc/runtime.h>
#import <stdio.h>

@interface Person : NSObject
- (const char *)greeting;
- (const char *)mood;
@end

@interface Student : Person
@end

@interface Nickname : NSObject
@property const char *text;
@end

@interface Person (Nickname)
@property Nickname *nickname;
@end
