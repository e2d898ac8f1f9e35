// instrumentObjcMessageSends logs each message between its two calls, warm ones and those to super too.
//> - Student Student greet
//> - Student Person greet
//> - Student Student greet
//> - Student Person greet
//> + Student Person census
#include <unistd.h>

#include "Root.h"

void instrumentObjcMessageSends(BOOL on);

@interface Person : Root
@end

@implementation Person
+ (void)census {}
- (void)greet {}
@end

@interface Student : Person
@end

@implementation Student
- (void)greet { [super greet]; }
@end

int main(void) {
    Student *student = [Student new];
    [student greet];
    instrumentObjcMessageSends(YES);
    [student greet];
    [student greet];
    [Student census];
    instrumentObjcMessageSends(NO);
    [student greet];
    [student release];

    char line[64];
    snprintf(line, sizeof line, "/tmp/msgSends-%d", (int)getpid());
    FILE *log = fopen(line, "r");
    CHECK(log && unlink(line) == 0);
    while (fgets(line, sizeof line, log)) fputs(line, stdout);
    fclose(log);
    return 0;
}
