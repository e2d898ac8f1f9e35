/* Written by `make headers` from the Rust sources. Do not edit or include it directly. */

/* Starts a handler for the exception that the unwinder delivered, and returns the thrown object. */
OBJC_EXPORT id objc_begin_catch(void *exception);

/* Ends the innermost handler, and frees its exception unless that was rethrown. */
OBJC_EXPORT void objc_end_catch(void);

/* Throws the exception of the innermost running handler again. */
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_NORETURN;

/* Throws an object, which may be nil. An instance of a class of Apple's ABI is retained until its last handler ends;
 any other that is counted, until a handler gets it. */
OBJC_EXPORT void objc_exception_throw(id exception) OBJC_NORETURN;

/* Sets the function that decides whether a clause for a class catches an object. Returns the previous one, never NULL. */
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher);

/* Sets the function that sees, and may replace, each object before it is thrown. Returns the previous one, never NULL. */
OBJC_EXPORT objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor preprocessor);

/* Sets the function that is given an uncaught object before the program aborts. Returns the previous one, never NULL. */
OBJC_EXPORT objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

/* Ends the program as an uncaught exception does, through C++'s terminate handler if it uses C++. */
OBJC_EXPORT void objc_terminate(void) OBJC_NORETURN;
