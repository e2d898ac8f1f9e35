/* Messages that gcc's code sends. */
#import <Foundation/NSObject.h>

typedef struct { long words[3]; } Large;
typedef struct { long first, second; } Pair;

@protocol Receiving
- (long)plain:(long)number;
- (Large)large:(SEL)argument;
- (BOOL)after:(double)real pair:(Pair)pair selector:(SEL)argument context:(void *)context;
@end

@interface NSObject (Inherited)
- (long)inherited;
@end

long send_plain(id<Receiving> receiver, long number);
Large send_large(id<Receiving> receiver);
BOOL send_mixed(id<Receiving> receiver);
BOOL asks_about_named(id receiver);
long send_to_super(void);
long call_kept_functions(id receiver);
