#import <stdlib.h>

#import "People.h"

static void show_initialize(void) {
    puts("\n2. +initialize comes once, before a class's first message. Student has none, so it inherits Person's.");
    puts("     first message to Student");
    [Student class];
    puts("     second message to Student");
    [Student class];
}

static void show_shadowing(void) {
    puts("\n3. A category's method goes in front of the class's own, which is still there.");
    Person *person = [Person new];
    printf("     [person greeting] is \"%s\"\n", [person greeting]);

    Method *methods = class_copyMethodList([Person class], NULL);
    for (Method *method = methods; *method; method++) {
        if (method_getName(*method) != @selector(greeting)) continue;
        const char *(*greeting)(id, SEL) = (const char *(*)(id, SEL))method_getImplementation(*method);
        printf("     Person's method list has a -greeting that returns \"%s\"\n", greeting(person, @selector(greeting)));
    }
    free(methods);
}

static void show_association(void) {
    puts("\n4. A category cannot add an ivar, so its property is an associated object, which dies with its owner.");
    Person *person = [Person new];
    @autoreleasepool {
        person.nickname = [Nickname new];
        person.nickname.text = "Ace";
        printf("     person.nickname.text is \"%s\"\n", person.nickname.text);
    }
    puts("     releasing the person");
    person = nil;
}

@implementation Person (Cheerful)

// Once the two are exchanged, this is -mood, and -cheerfulMood is the original.
- (const char *)cheerfulMood {
    static char mood[64];
    snprintf(mood, sizeof mood, "%s and cheerful", [self cheerfulMood]);
    return mood;
}

@end

static void show_swizzling(void) {
    puts("\n5. Swizzling exchanges two of Person's methods. Subclasses see it at once.");
    Student *student = [Student new];
    printf("     before, [student mood] is \"%s\"\n", [student mood]);
    method_exchangeImplementations(class_getInstanceMethod([Person class], @selector(mood)),
                                   class_getInstanceMethod([Person class], @selector(cheerfulMood)));
    printf("     after, [student mood] is \"%s\"\n", [student mood]);
}

int main(void) {
    show_initialize();
    show_shadowing();
    show_association();
    show_swizzling();
}
