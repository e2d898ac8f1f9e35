// The classes and protocols that whole_api.m asks about, and its ways of printing an answer.
#include <objc/NXConstStr.h>
#include <objc/Protocol.h>
#include <objc/message.h>
#include <objc/runtime.h>

#include "check.h"

#define SHOW(...) printf("%s = %ld\n", #__VA_ARGS__, (long)(__VA_ARGS__))
#define SHOW_TEXT(...) printf("%s = %s\n", #__VA_ARGS__, text(__VA_ARGS__))
#define SHOW_CLASS(...) printf("%s = %s\n", #__VA_ARGS__, spell(__VA_ARGS__))
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CLASS(name) objc_getClass(#name)
#define META(name) objc_getMetaClass(#name)

static inline const char *text(const char *string) { return string ?: "(null)"; }

/* A class's name, after a plus if it is a metaclass. Valid until the next call. */
const char *spell(Class class);
/* Sends a message that takes nothing and returns an int. */
int ask(void *receiver, SEL selector);
void show_class(Class class);
void show_method(Method method);

void show_selectors(void), show_classes(void), show_objects(void), show_protocols(void), show_encodings(void),
    show_changes(void), show_control(void);

typedef struct { double x, y; } Point;
typedef struct { long many[6]; } Large;
typedef union { int whole; float real; char bytes[7]; } Choice;
typedef struct { unsigned a : 1, b : 7, : 0, c : 20; char d; } Bits;
typedef int Vector __attribute__((vector_size(16)));

@protocol Empty
@end

@protocol Counted
- (int)number;
+ (int)classNumber;
@optional
- (int)perhaps;
@end

@protocol Remote <Counted, Empty>
- (oneway void)post:(bycopy in id)message reply:(out id *)reply;
- (byref id)peer:(inout const char *)name;
@end

@protocol Unadopted <Remote>
@property int declared;
@end

@interface Base : Object <Counted> {
@public
    id object;
    char letter;
}
- (int)inherited;
- (SEL)command;
@end

/* The _cmd of a message from the file that defines the method. */
SEL sent_command(Base *base);

@interface Varied : Base <Remote> {
@public
    short numbers[3];
    Point point;
    Choice choice;
    unsigned flag : 1, more : 5;
    long double wide;
    Base *typed;
    int (*function)(int);
    char last;
}
@property(nonatomic) char last;
@end

@interface Bare : Varied
@end

/* A root without +class or -isEqual:. */
__attribute__((objc_root_class))
@interface Lone { Class isa; }
- (int)number;
@end

@interface Lazy : Object
@end
