// Runs this program's XCTest cases in a child, and prints the log without its times, folders and line numbers.
#import <XCTest/XCTest.h>
#include <sys/wait.h>

#include "check.h"

static const char *program;

/// Prints the lines that match `pattern`, and how the child ended. The arguments go through the shell.
static void run(const char *pattern, const char *arguments) {
    char command[1024], filter[1024];
    snprintf(command, sizeof command, "ulimit -c 0; IS_CHILD=1 exec '%s' %s >log 2>&1", program, arguments);
    snprintf(filter, sizeof filter,
             "grep -aE -e \"%s\" log | sed -E -e 's/ at [0-9-]{10} [0-9:.]{12}/ at DATE/' -e 's/[0-9]+\\.[0-9]{3}\\b/T/g' "
             "-e 's|^[^ ]*\\.mm?:[0-9]+:|FILE:|' -e 's/^\\t //' -e 's/^[^ ]*test: /test: /'",
             pattern);
    int status = system(command);
    CHECK_EQ(system(filter), 0);
    if (WIFSIGNALED(status)) printf("signal %d\n", WTERMSIG(status));
    else printf("status %d\n", WEXITSTATUS(status));
}

static void runChildren(void);

int main(int argc, char **argv) {
    if (getenv("IS_CHILD")) return XCTestMain(argc, argv);
    program = argv[0];
    runChildren();
    return 0;
}
