// A thread that forks inside +initialize is still initializing in the child, and finishes there.
#include <sys/wait.h>

#include "Root.h"
#include "state.h"

DECLARE_RECORD(Forker);

static pid_t child;
static long runs;

@interface Forker : Root
@end

@implementation Forker
+ (void)initialize {
    runs++;
    child = fork();
    [self class];
    CHECK(!(STATE(Forker) & INITIALIZED));
}
@end

int main(void) {
    [Forker class];
    CHECK(runs == 1 && STATE(Forker) & INITIALIZED);
    int status = 0;
    if (child != 0) CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK_EQ(status, 0);
    return 0;
}
