#import "People.h"

@implementation Student

+ (void)load {
    puts("     +[Student load]");
}

@end
