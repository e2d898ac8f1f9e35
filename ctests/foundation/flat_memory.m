// The echoes example uses as much memory after a million lines as after the first tenth.
//@ needs: arc blocks foundation
//@ sources: ../../examples/echoes/EchoFinder.m
//@ profile: release
//@ levels: 2
//@ timeout: 600
#include <malloc.h>

#include "../../examples/echoes/EchoFinder.h"
#include "check.h"

static size_t bytesInUse(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }

int main(void) {
    @autoreleasepool {
        __block long echoCount = 0;
        EchoFinder *finder = [[EchoFinder alloc] initWithReach:2];
        finder.onEcho = ^(NSString *word, NSString *line, NSString *earlierLine) {
            echoCount += line.lineNumber == earlierLine.lineNumber + 1;
        };
        long lineCount = test_rounds(1000000);
        size_t settled = 0;
        for (long line = 0; line < lineCount; line++) {
            /* Each pair of lines has a word of its own. */
            char word[6] = "";
            for (long index = 0, rest = line / 2; index < 5; index++, rest /= 26) word[index] = 'a' + rest % 26;
            [finder addLine:[[NSString alloc] initWithUTF8String:word]];
            if (line + 1 == lineCount / 10) settled = bytesInUse();
        }
        CHECK_EQ(echoCount, lineCount / 2);
        CHECK(bytesInUse() < settled + 100000);
    }
    return 0;
}
