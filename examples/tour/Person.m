#import "People.h"

@implementation Person

// This is the first of the program's code to run, so it prints the first heading.
+ (void)load {
    puts("1. +load runs before main: superclass first, then categories in link order.");
    puts("   The files were linked as Person+Polite, Student, Person, Person+Nickname.");
    puts("     +[Person load]");
}

+ (void)initialize {
    printf("     +[Person initialize], for %s\n", class_getName(self));
}

- (const char *)greeting {
    return "Hi";
}

- (const char *)mood {
    return "calm";
}

@end
