/* echoes: lists the words of a text that repeat within two lines. Reads UTF-8 from standard input. */
#import "EchoFinder.h"

int main(void) {
    @autoreleasepool {
        __block unsigned long echoCount = 0;
        EchoFinder *finder = [[EchoFinder alloc] initWithReach:2];
        finder.onEcho = ^(NSString *word, NSString *line, NSString *earlierLine) {
            printf("line %lu: \"%s\" echoes line %lu\n", line.lineNumber, word.UTF8String, earlierLine.lineNumber);
            echoCount++;
        };

        char *bytes = NULL;
        for (size_t capacity = 0; getline(&bytes, &capacity, stdin) >= 0;) {
            [finder addLine:[[NSString alloc] initWithUTF8String:bytes] ?: @""];
        }
        free(bytes);
        printf("%lu echoes\n", echoCount);
    }
    return 0;
}
