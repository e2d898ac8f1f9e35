#import "People.h"

@implementation Nickname

- (void)dealloc {
    printf("     the nickname \"%s\" is deallocated\n", self.text);
}

@end

@implementation Person (Nickname)

+ (void)load {
    puts("     +[Person(Nickname) load]");
}

- (Nickname *)nickname {
    return objc_getAssociatedObject(self, @selector(nickname));
}

- (void)setNickname:(Nickname *)nickname {
    objc_setAssociatedObject(self, @selector(nickname), nickname, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

@end
