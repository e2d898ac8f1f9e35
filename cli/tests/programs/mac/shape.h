#import <Foundation/Foundation.h>

/* gcc builds this class. */
@interface Shape : NSObject {
#ifndef WITHOUT_SIDES
    long sides;
#endif
}
- (long)sides;
@end
