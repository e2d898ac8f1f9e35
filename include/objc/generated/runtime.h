/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Adds an ivar to a class that is allocated and not yet registered. Its alignment is 2 to the power given. */
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2_alignment, const char *types);

/* Adds a method, which may override an inherited one. Fails if the class has its own. The types are copied. */
OBJC_EXPORT BOOL class_addMethod(Class cls, SEL selector, IMP imp, const char *types);

/* Declares a property. Fails if the class or a superclass has one of this name. */
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned int count);

/* Makes the class adopt the protocol. Fails if it conforms already. */
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);

/* Whether the class adopts the protocol or one that inherits from it. Superclasses count only in GNUstep's 2.x ABI,
 and in programs that were linked with libobjc2. */
OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);

/* The class's own ivars. Free the array. */
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *count);

/* The class's own methods in lookup order, those that a category hides included. Free the array. */
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *count);

/* The class's own properties, its categories' first. Free the array. */
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls, unsigned int *count);

/* The protocols that the class itself adopts. Free the array. */
OBJC_EXPORT Protocol *__unsafe_unretained *class_copyProtocolList(Class cls, unsigned int *count);

/* A zeroed instance followed by `extra_bytes` more, with its C++ ivars constructed. Nil if memory runs out. */
OBJC_EXPORT id class_createInstance(Class cls, size_t extra_bytes) OBJC_RETURNS_RETAINED;

/* Makes up to `count` instances in `results`, and returns how many it made. */
OBJC_EXPORT unsigned int class_createInstances(Class cls, size_t extra_bytes, id *results, unsigned int count);

/* The method that the class itself uses for this selector. */
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL selector);

/* `class_getInstanceVariable` of the metaclass, which has only its root class's ivars. */
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);

/* The path of the image that defines the class; null for a class made through the API. */
OBJC_EXPORT const char *class_getImageName(Class cls);

/* The method that instances use for this selector, inherited or not. If there is none, the resolver is asked. */
OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL selector);

/* The size of an instance, in bytes. */
OBJC_EXPORT size_t class_getInstanceSize(Class cls);

/* The ivar of this name, inherited or not. */
OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);

/* Which words of the class's own ivars are strong: each byte is a number to skip, then in its low half a number to count. */
OBJC_EXPORT robjc_ivar_layout class_getIvarLayout(Class cls);

/* The function that a message to an instance would call: the method, or else a forwarder. It sends `+initialize`. */
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL selector);

/* `class_getMethodImplementation`, for a method that returns a structure through memory. */
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL selector);

/* The class's name, or "nil". */
OBJC_EXPORT const char *class_getName(Class cls);

/* The property of this name, inherited or not. A class property belongs to the metaclass. */
OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);

/* The superclass; nil for a root class. */
OBJC_EXPORT Class class_getSuperclass(Class cls);

/* The version that `class_setVersion` set, which archivers use. */
OBJC_EXPORT int class_getVersion(Class cls);

/* Which words of the class's own ivars are weak. */
OBJC_EXPORT robjc_ivar_layout class_getWeakIvarLayout(Class cls);

/* Whether the class is a metaclass. */
OBJC_EXPORT BOOL class_isMetaClass(Class cls);

/* Gives the class's own method a new function and returns the old one; if it has none, adds it and returns null. */
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL selector, IMP imp, const char *types);

/* Gives new attributes to the property that `class_getProperty` finds, or else declares one. */
OBJC_EXPORT void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned int count);

/* Whether instances have a method for this selector. */
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL selector);

/* Sets what `class_getIvarLayout` gives, for a class that is not yet registered. The layout is copied. */
OBJC_EXPORT void class_setIvarLayout(Class cls, robjc_ivar_layout layout);

/* Moves a class under another, and returns its old superclass. The ivars of a class that is in use do not move. */
OBJC_EXPORT Class class_setSuperclass(Class cls, Class superclass);

/* Sets the class's version. */
OBJC_EXPORT void class_setVersion(Class cls, int version);

/* Sets what `class_getWeakIvarLayout` gives, for a class that is not yet registered. The layout is copied. */
OBJC_EXPORT void class_setWeakIvarLayout(Class cls, robjc_ivar_layout layout);

/* The block behind an implementation from `imp_implementationWithBlock`, or nil for any other. */
OBJC_EXPORT id imp_getBlock(IMP imp);

/* A method implementation that calls a copy of `block` with the receiver and the arguments, but not the selector. */
OBJC_EXPORT IMP imp_implementationWithBlock(id block);

/* Frees an implementation from `imp_implementationWithBlock` and releases its block. Returns NO for any other. */
OBJC_EXPORT BOOL imp_removeBlock(IMP imp);

/* The ivar's name. */
OBJC_EXPORT const char *ivar_getName(Ivar ivar);

/* How many bytes into an instance the ivar is. */
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

/* The encoding of the ivar's type. */
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);

/* The encoding of one argument's type, or NULL if there is no such argument; 0 is `self`. The caller frees it. */
OBJC_EXPORT char *method_copyArgumentType(Method method, unsigned int index);

/* The encoding of a method's result type. The caller frees it. */
OBJC_EXPORT char *method_copyReturnType(Method method);

/* Swaps the functions of two methods. */
OBJC_EXPORT void method_exchangeImplementations(Method first, Method second);

/* Writes the encoding of one argument's type into a buffer, as `strncpy` would; empty if there is no such argument. */
OBJC_EXPORT void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t size);

/* The method's selector and types. Do not free it. */
OBJC_EXPORT struct objc_method_description *method_getDescription(Method method);

/* The method's function. */
OBJC_EXPORT IMP method_getImplementation(Method method);

/* The method's selector. */
OBJC_EXPORT SEL method_getName(Method method);

/* The number of arguments that a method takes, `self` and `_cmd` included. */
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method method);

/* Writes the encoding of a method's result type into a buffer, as `strncpy` would. */
OBJC_EXPORT void method_getReturnType(Method method, char *buffer, size_t size);

/* The encoding of the method's result and arguments. */
OBJC_EXPORT const char *method_getTypeEncoding(Method method);

/* Gives the method a new function and returns the old one. Every later message uses the new one. */
OBJC_EXPORT IMP method_setImplementation(Method method, IMP imp);

/* Calls `function` with the header of each image that has Objective-C metadata, those already loaded included. */
OBJC_EXPORT void objc_addLoadImageFunc(objc_func_loadImage function);

/* A new class and its metaclass, to be given ivars and then registered. Nil if the name is taken or the superclass is
 not registered. `extra_bytes` follow each of the two records. */
OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extra_bytes);

/* A new protocol, to be filled in and then registered. Nil if the name is taken. */
OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);

/* Makes an instance in zeroed memory that the caller owns, and constructs its C++ ivars. */
OBJC_EXPORT id objc_constructInstance(Class cls, void *bytes) OBJC_ARC_UNAVAILABLE;

/* All registered classes. Free the array. */
OBJC_EXPORT Class *objc_copyClassList(unsigned int *count);

/* The names of the classes of the image at `path`. Free the array, not the names. */
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *path, unsigned int *count);

/* The paths of the images that have Objective-C metadata, the runtime's own last. Free the array, not the paths. */
OBJC_EXPORT const char **objc_copyImageNames(unsigned int *count);

/* All known protocols. Free the array. */
OBJC_EXPORT Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned int *count);

/* Destroys an object's ivars, drops its associations and clears weak references to it. Returns its memory, unfreed. */
OBJC_EXPORT void *objc_destructInstance(id object) OBJC_ARC_UNAVAILABLE;

/* Frees a class from `objc_allocateClassPair`, which must have no instances. One with subclasses is left as it is. */
OBJC_EXPORT void objc_disposeClassPair(Class cls);

/* A registered copy of a class under another name, with its own instance methods and the same metaclass. */
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extra_bytes);

/* Reports that a collection changed while it was being enumerated: to the handler, or else fatally. */
OBJC_EXPORT void objc_enumerationMutation(id collection);

/* The value attached to an object under `key`, or nil. */
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);

/* The class of this name, or nil. If there is none, the hooks and handlers for unknown classes are asked. */
OBJC_EXPORT robjc_class_result objc_getClass(const char *name);

/* Stores up to `capacity` of the registered classes, and returns how many there are. */
OBJC_EXPORT int objc_getClassList(Class *buffer, int capacity);

/* The class of this name, or else the pointer that it will have once an image of Apple's ABI defines it. */
OBJC_EXPORT Class objc_getFutureClass(const char *name);

/* The metaclass of the class of this name, or nil. */
OBJC_EXPORT robjc_class_result objc_getMetaClass(const char *name);

/* The protocol of this name, or nil. */
OBJC_EXPORT Protocol *objc_getProtocol(const char *name);

/* `objc_getClass`, ending the program if there is no such class. */
OBJC_EXPORT Class objc_getRequiredClass(const char *name);

/* A weak variable's object, retained and autoreleased; nil once that object is deallocating. */
OBJC_EXPORT id objc_loadWeak(id *location);

/* `objc_getClass`, without the GNU runtimes' handlers for unknown classes. */
OBJC_EXPORT Class objc_lookUpClass(const char *name);

/* Makes a class from `objc_allocateClassPair` known by its name. */
OBJC_EXPORT void objc_registerClassPair(Class cls);

/* Makes a protocol from `objc_allocateProtocol` known by its name. It cannot change after that. */
OBJC_EXPORT void objc_registerProtocol(Protocol *protocol);

/* Removes all of an object's associations. */
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

/* Attaches `value` to an object under `key`, which is compared and never read. A nil value removes the association. */
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy);

/* Sets the function that `objc_enumerationMutation` calls. */
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id));

/* Sets the functions that get, with all their arguments, the messages that nothing else handles. The second is for
 methods that return a structure through memory. */
OBJC_EXPORT void objc_setForwardHandler(void *handler, void *stret_handler);

/* Has `hook` asked for classes that are not found. It should pass what it does not know to `*previous`. */
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *previous);

/* Puts `hook` in front of `class_getImageName`. It should pass what it does not know to `*previous`. */
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *previous);

/* Has `hook` asked for the name of a class whose record has none. The name must stay valid for good. */
OBJC_EXPORT void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer hook, objc_hook_lazyClassNamer *previous);

/* Installs a hook. The one it replaces is in `old_hook` before the new one can be called. */
OBJC_EXPORT void objc_setHook_setAssociatedObject(objc_hook_setAssociatedObject hook, objc_hook_setAssociatedObject *old_hook);

/* Sets a weak variable and returns its value. A deallocating object is fatal, or nil if its class is a GNU one. */
OBJC_EXPORT id objc_storeWeak(id *location, id value);

/* A bytewise copy of an object and of `extra_bytes` after it, with its own references to what its ARC ivars hold. */
OBJC_EXPORT id object_copy(id object, size_t extra_bytes) OBJC_RETURNS_RETAINED;

/* Destructs an object and frees it, without sending `-dealloc`. Returns nil. */
OBJC_EXPORT id object_dispose(id object) OBJC_ARC_UNAVAILABLE;

/* An object's class, or Nil for nil. */
OBJC_EXPORT Class object_getClass(id object);

/* `object_getIvar` by name; for a GNU class's structure, its address. Returns the ivar, or null if there is none. */
OBJC_EXPORT Ivar object_getInstanceVariable(id object, const char *name, void **value) OBJC_ARC_UNAVAILABLE;

/* The object in an ivar. A weak one's is retained and autoreleased. */
OBJC_EXPORT id object_getIvar(id object, Ivar ivar);

/* Whether an object is a class or a metaclass. */
OBJC_EXPORT BOOL object_isClass(id object);

/* Changes an object's class and returns the old one. The object keeps its retain count and its associations.
 A class of Apple's ABI gets `+initialize` first. */
OBJC_EXPORT Class object_setClass(id object, Class cls);

/* `object_setIvar` by name; a GNU class's structure is copied from `value`. Returns the ivar, or null. */
OBJC_EXPORT Ivar object_setInstanceVariable(id object, const char *name, void *value) OBJC_ARC_UNAVAILABLE;

/* `object_setIvarWithStrongDefault` by name. Returns the ivar, or null if there is none. */
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) OBJC_ARC_UNAVAILABLE;

/* Sets an ivar as ARC would if it is strong or weak, and otherwise without retaining the value. */
OBJC_EXPORT void object_setIvar(id object, Ivar ivar, id value);

/* `object_setIvar`, but an ivar of a class compiled without ARC is taken to be strong. */
OBJC_EXPORT void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);

/* A property's attributes, ended by one with a null name, or NULL if it has none. One `free` releases them all. */
OBJC_EXPORT objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned int *count);

/* The value of a property's attribute, or NULL if it lacks that attribute. The caller frees it. */
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property, const char *name);

/* The property's attributes, separated by commas. The string is valid until `class_replaceProperty` changes them. */
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);

/* The property's name. */
OBJC_EXPORT const char *property_getName(objc_property_t property);

/* Declares a method in a protocol under construction. The types are copied. */
OBJC_EXPORT void protocol_addMethodDescription(Protocol *protocol, SEL selector, const char *types, BOOL required, BOOL instance);

/* Declares a property in a protocol under construction. */
OBJC_EXPORT void protocol_addProperty(Protocol *protocol, const char *name, const objc_property_attribute_t *attributes, unsigned int count, BOOL required, BOOL instance);

/* Makes a protocol under construction adopt a registered one. */
OBJC_EXPORT void protocol_addProtocol(Protocol *protocol, Protocol *addition);

/* Whether `protocol` is `other` or inherits from it. */
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);

/* The methods that the protocol itself declares. Free the array. */
OBJC_EXPORT struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol, BOOL required, BOOL instance, unsigned int *count);

/* The required instance properties that the protocol itself declares. Free the array. */
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *count);

/* The properties that the protocol itself declares. Free the array. */
OBJC_EXPORT objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *count, BOOL required, BOOL instance);

/* The protocols that this one adopts directly. Free the array. */
OBJC_EXPORT Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol, unsigned int *count);

/* A method that the protocol declares or inherits. Both fields are null if there is none. */
OBJC_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL selector, BOOL required, BOOL instance);

/* The protocol's name. */
OBJC_EXPORT const char *protocol_getName(Protocol *protocol);

/* A property that the protocol declares or inherits. Under Apple's ABI all count as required. */
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL required, BOOL instance);

/* Whether two protocols have the same name. */
OBJC_EXPORT BOOL protocol_isEqual(Protocol *first, Protocol *second);

/* Whether two selectors have the same name, whatever their types. */
OBJC_EXPORT BOOL sel_isEqual(SEL first, SEL second);

#if defined(__linux__)
/* The class that has this alias. A class's own name is not one. */
OBJC_EXPORT Class alias_getClass(const char *alias);

/* The type encoding of a method implemented by `block`, for the caller to free. NULL unless it takes an object first. */
OBJC_EXPORT char *block_copyIMPTypeEncoding_np(id block);

/* Hides an ivar from the garbage collector. There is none, so it has no effect. */
OBJC_EXPORT void class_ivar_set_gcinvisible(Class cls, const char *name, BOOL invisible);

/* Ends the program: no current runtime lets one class pose as another. */
OBJC_EXPORT Class class_pose_as(Class impostor, Class original);

/* Makes lookups by this name find the class. Fails if the name leads to another. */
OBJC_EXPORT BOOL class_registerAlias_np(Class cls, const char *alias);

/* A selector with the method's name and types. */
OBJC_EXPORT SEL method_getTypedSelector_np(Method method);

/* The old name of `method_getNumberOfArguments`. */
OBJC_EXPORT unsigned int method_get_number_of_arguments(Method method);

/* The same as `objc_malloc`: there is no collector to tell that the memory holds no pointers. */
OBJC_EXPORT void *objc_atomic_malloc(size_t size);

/* Allocates zeroed memory for `count` elements. Never returns NULL. */
OBJC_EXPORT void *objc_calloc(size_t count, size_t size);

/* Makes a Foundation's root class the ancestor of all blocks. Only the first call does, and returns YES. */
OBJC_EXPORT BOOL objc_create_block_classes_as_subclasses_of(Class superclass);

/* Releases a block. */
OBJC_EXPORT void objc_free(void *block);

/* Allocates memory that `objc_free` or `free` releases. Never returns NULL. */
OBJC_EXPORT void *objc_malloc(size_t size);

/* The function that handles this message. `objc_proxy_lookup` may replace `*receiver`. */
OBJC_EXPORT IMP objc_msg_lookup2(id *receiver, SEL selector);

/* The next class of a walk over all of them, or nil at its end. `*state` starts as null, and holds memory until then. */
OBJC_EXPORT Class objc_next_class(void **state);

/* Resizes a block, moving it if need be. Never returns NULL. */
OBJC_EXPORT void *objc_realloc(void *block, size_t size);

/* Makes this the class of the pointers whose low three bits are `tag`. Fails unless that is from 1 to 6 and free. */
OBJC_EXPORT BOOL objc_registerSmallObjectClass_np(Class cls, size_t tag);

/* Runs `+initialize` for this class, or this object's, as its first message would. */
OBJC_EXPORT void objc_send_initialize(id object);

/* Sets the function that `objc_getClass` asks for a class that it does not know, and returns the previous one. */
OBJC_EXPORT objc_get_unknown_class_handler objc_setGetUnknownClassHandler(objc_get_unknown_class_handler handler);

/* With 0, an object passed to `__cxa_throw` is caught by its declared class, not its own. Returns the previous value. */
OBJC_EXPORT int objc_set_apple_compatible_objcxx_exceptions(int is_compatible);

/* `class_addMethod` for this object and its clones alone. */
OBJC_EXPORT BOOL object_addMethod_np(id object, SEL selector, IMP imp, const char *types);

/* A new object with zeroed ivars that inherits this one's methods, later ones too, and retains it. */
OBJC_EXPORT id object_clone_np(id object);

/* The object that this one is a clone of, or nil. */
OBJC_EXPORT id object_getPrototype_np(id object);

/* `class_replaceMethod` for this object and its clones alone. */
OBJC_EXPORT IMP object_replaceMethod_np(id object, SEL selector, IMP imp, const char *types);

/* Every selector of this name, an untyped one last, then NULL; or NULL for an unknown name. The caller frees it. */
OBJC_EXPORT SEL *sel_copyTypedSelectorList(const char *name, unsigned int *count);

/* Stores up to `capacity` of this name's typed selectors, and returns how many there are in all. */
OBJC_EXPORT unsigned int sel_copyTypedSelectors_np(const char *name, SEL *selectors, unsigned int capacity);

/* Stores up to `capacity` of the encodings that this name is used with, and returns how many there are in all. */
OBJC_EXPORT unsigned int sel_copyTypes_np(const char *name, const char **types, unsigned int capacity);

/* A selector's types, or NULL if it has none. */
OBJC_EXPORT const char *sel_getTypeEncoding(SEL selector);

/* The selector's type encoding, or null if it has none. */
OBJC_EXPORT const char *sel_getType_np(SEL selector);

/* The typed selector of this name, or NULL if the name has no types or conflicting ones. */
OBJC_EXPORT SEL sel_getTypedSelector(const char *name);

/* The selector with this name and these types, which may be NULL. Both strings are copied. */
OBJC_EXPORT SEL sel_registerTypedName(const char *name, const char *types);

/* The one selector with this name and these types. Both are copied. */
OBJC_EXPORT SEL sel_registerTypedName_np(const char *name, const char *types);
#endif
