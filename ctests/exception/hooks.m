// The preprocessor replaces what is thrown, the matcher picks the clause, and each setter returns a callable original.
#include "Errors.h"

static id replacement;
static objc_exception_preprocessor originalPreprocessor;
static objc_exception_matcher originalMatcher;
static int questions;

static id preprocess(id object) {
    CHECK(originalPreprocessor(object) == object);
    return replacement;
}

static int matchTheOpposite(Class clause, id object) {
    questions++;
    return !originalMatcher(clause, object);
}

static void throwAndLog(id object) {
    @try {
        throwObject(object);
    } @catch (Error *caught) {
        step("Error");
    } @catch (Unrelated *caught) {
        step("Unrelated");
    }
}

int main(void) {
    id error = [Error new];
    replacement = [Unrelated new];

    originalPreprocessor = objc_setExceptionPreprocessor(preprocess);
    throwAndLog(error);
    CHECK(objc_setExceptionPreprocessor(originalPreprocessor) == preprocess);
    throwAndLog(error);
    CHECK_STEPS("Unrelated Error");

    originalMatcher = objc_setExceptionMatcher(matchTheOpposite);
    throwAndLog(error);
    CHECK_EQ(questions, 2);
    CHECK(objc_setExceptionMatcher(NULL) == matchTheOpposite);
    throwAndLog(error);
    CHECK_STEPS("Unrelated Error");

    [error release];
    [replacement release];
    return 0;
}
