/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* How an ivar holds its object: 0 if that is unknown, 1 strongly, 2 weakly, 3 unretained. */
OBJC_EXPORT int _class_getIvarMemoryManagement(Class cls, Ivar ivar);

/* Whether the class came from `objc_getFutureClass` and no image has defined it yet. */
OBJC_EXPORT BOOL _class_isFutureClass(Class cls);

/* Whether the class's record has the mark that Swift's compiler sets. */
OBJC_EXPORT BOOL _class_isSwift(Class cls);

/* From now on the last release of an instance of this class or a subclass sends `-_objc_initiateDealloc`, which must
 see to it that `-dealloc` is sent. */
OBJC_EXPORT void _class_setCustomDeallocInitiation(Class cls);

/* Writes a method's function and nothing else: caches and the runtime's shortcuts go on using the old one. */
OBJC_EXPORT void _method_setImplementationRawUnsafe(Method method, IMP imp);

/* Calls `function` before each `+initialize`, and at once for each class whose `+initialize` has begun. */
OBJC_EXPORT void _objc_addWillInitializeClassFunc(void (*function)(void*, Class), void *context);

/* The older name of `objc_autoreleasePoolPop`. */
OBJC_EXPORT void _objc_autoreleasePoolPop(void *token);

/* Lists this thread's pools and their objects on standard error. */
OBJC_EXPORT void _objc_autoreleasePoolPrint(void);

/* The older name of `objc_autoreleasePoolPush`. */
OBJC_EXPORT void *_objc_autoreleasePoolPush(void);

/* Empties the caches of a class, its metaclass and their subclasses; for Nil, of all classes. Resolvers are then asked
 again. No change made through the public API needs it. */
OBJC_EXPORT void _objc_flush_caches(Class cls);

/* The class registered for a tag, or Nil. */
OBJC_EXPORT Class _objc_getClassForTag(uint16_t tag);

/* `objc_getClassList` for crash reporters: it neither waits nor allocates, and gives `SIZE_MAX` if the runtime is busy. */
OBJC_EXPORT size_t _objc_getRealizedClassList_trylock(Class *buffer, size_t capacity);

/* The same payload, sign-extended. */
OBJC_EXPORT ptrdiff_t _objc_getTaggedPointerSignedValue(const void *pointer);

/* The tag of a pointer from `_objc_makeTaggedPointer`. */
OBJC_EXPORT uint16_t _objc_getTaggedPointerTag(const void *pointer);

/* The payload of a pointer from `_objc_makeTaggedPointer`. */
OBJC_EXPORT size_t _objc_getTaggedPointerValue(const void *pointer);

/* Whether a pointer is tagged, in Apple's way or GNUstep's. */
OBJC_EXPORT bool _objc_isTaggedPointer(const void *pointer);

/* The pointer with this tag and as many low bits of `payload` as fit. Null if the tag is invalid. */
OBJC_EXPORT void *_objc_makeTaggedPointer(uint16_t tag, size_t payload);

/* Makes `class` the class of the pointers with this tag; Nil frees the tag. An invalid or taken tag is fatal. */
OBJC_EXPORT void _objc_registerTaggedPointerClass(uint16_t tag, Class cls);

/* `[class allocWithZone:nil]`, which is what a root class's `+alloc` does. */
OBJC_EXPORT id _objc_rootAlloc(Class cls) OBJC_RETURNS_RETAINED;

/* A new instance. Running out of memory is fatal, and the zone is ignored. */
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, void *zone) OBJC_RETURNS_RETAINED;

/* Adds an object to the innermost autorelease pool. */
OBJC_EXPORT id _objc_rootAutorelease(id object);

/* Destructs an object and frees it. */
OBJC_EXPORT void _objc_rootDealloc(id object);

/* An object's address. */
OBJC_EXPORT size_t _objc_rootHash(id object);

/* Returns the object. */
OBJC_EXPORT id _objc_rootInit(id object);

/* Whether an object's last reference is gone. */
OBJC_EXPORT bool _objc_rootIsDeallocating(id object);

/* Takes from an object's retain count, and sends `-dealloc` if that was the last reference. */
OBJC_EXPORT void _objc_rootRelease(id object);

/* Takes from an object's retain count, and returns whether the caller must now send `-dealloc`. */
OBJC_EXPORT bool _objc_rootReleaseWasZero(id object);

/* Adds to an object's retain count. */
OBJC_EXPORT id _objc_rootRetain(id object);

/* An object's retain count, or 0 once it is deallocating. */
OBJC_EXPORT size_t _objc_rootRetainCount(id object);

/* Adds to an object's retain count, unless it is deallocating. */
OBJC_EXPORT bool _objc_rootTryRetain(id object);

/* False under `OBJC_DISABLE_TAGGED_POINTERS`. */
OBJC_EXPORT bool _objc_taggedPointersEnabled(void);

/* `class_addMethod` for `count` methods. Returns the selectors that the class had already, or null. Free the array. */
OBJC_EXPORT SEL *class_addMethodsBulk(Class cls, const SEL *selectors, const IMP *imps, const char *const *types, uint32_t count, uint32_t *failed_count);

/* The methods that the class has cached, in no order. Free the array. */
OBJC_EXPORT objc_imp_cache_entry *class_copyImpCache(Class cls, int *count);

/* An old name for `class_getMethodImplementation`. */
OBJC_EXPORT IMP class_lookupMethod(Class cls, SEL selector);

/* `class_replaceMethod` for `count` methods. */
OBJC_EXPORT void class_replaceMethodsBulk(Class cls, const SEL *selectors, const IMP *imps, const char *const *types, uint32_t count);

/* An old name for `class_respondsToSelector`. */
OBJC_EXPORT BOOL class_respondsToMethod(Class cls, SEL selector);

/* Drops the associations and weak references of an object whose memory the caller is about to free. */
OBJC_EXPORT void objc_clear_deallocating(id object);

/* The classes of the image at `path`. Free the array. */
OBJC_EXPORT Class *objc_copyClassesForImage(const char *path, unsigned int *count);

/* Gives a weak variable its first value, or nil if that object is deallocating. */
OBJC_EXPORT id objc_initWeakOrNil(id *location, id value);

/* Whether an object's retain count is exactly one. */
OBJC_EXPORT bool objc_isUniquelyReferenced(id object);

/* Returns its argument. */
OBJC_EXPORT const void *objc_retainedObject(const void *pointer);

/* Sets a weak variable, to nil if the object is deallocating, and returns its value. */
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id value);

/* Returns its argument. */
OBJC_EXPORT const void *objc_unretainedObject(const void *pointer);

/* Returns its argument. */
OBJC_EXPORT const void *objc_unretainedPointer(const void *pointer);

/* `class_getMethodImplementation` for the object's class. */
OBJC_EXPORT IMP object_getMethodImplementation(id object, SEL selector);

/* `class_getMethodImplementation_stret` for the object's class. */
OBJC_EXPORT IMP object_getMethodImplementation_stret(id object, SEL selector);

/* The selector of this name if the runtime knows it already, or null. It never registers one. */
OBJC_EXPORT SEL sel_lookUpByName(const char *name);
