// Holds and compares a collection's members by its callbacks. Either structure of callbacks will do.
#define RETAIN_MEMBER(callBacks, member) ((callBacks).retain ? (callBacks).retain(NULL, member) : (member))
#define RELEASE_MEMBER(callBacks, member) ((callBacks).release ? (callBacks).release(NULL, member) : (void)0)
#define EQUAL_MEMBERS(callBacks, one, other) ((one) == (other) || ((callBacks).equal && (callBacks).equal(one, other)))

static inline const void *retainObject(CFAllocatorRef allocator, const void *member) { return CFRetain(member); }
static inline void releaseObject(CFAllocatorRef allocator, const void *member) { CFRelease(member); }
#define OBJECT_CALLBACKS 0, retainObject, releaseObject, CFCopyDescription, CFEqual
