/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* How far the class has come, without taking it further: 1 if it is realized, plus 2 if something has been added to it
 (it has an `rwe`), plus 4 if it is initialized. */
OBJC_EXPORT unsigned int robjc_class_state(Class cls);

/* Adds an observer of the images that have Objective-C metadata. It is told at once of those already loaded. `mapped`
 comes first; `init` when the image's classes can be looked up; `unmapped` when it leaves. Each may be null. */
OBJC_EXPORT void robjc_notify_register(_dyld_objc_notify_mapped mapped, _dyld_objc_notify_init init, _dyld_objc_notify_unmapped unmapped);

#if defined(__linux__)
/* `robjc_notify_register`, under the name that it has in Apple's loader. */
OBJC_EXPORT void _dyld_objc_notify_register(_dyld_objc_notify_mapped mapped, _dyld_objc_notify_init init, _dyld_objc_notify_unmapped unmapped);
#endif
