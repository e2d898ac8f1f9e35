// The first clause for the object's class or an ancestor catches it. nil and classes are no instances.
#include "Errors.h"

static const char *clauseFor(id object) {
    @try {
        throwObject(object);
    } @catch (FileError *caught) {
        CHECK(caught == object);
        return "FileError";
    } @catch (Error *caught) {
        CHECK(caught == object);
        return "Error";
    } @catch (id caught) {
        CHECK(caught == object);
        return "id";
    }
    return "none";
}

static void passBy(id object) {
    @try {
        throwObject(object);
    } @catch (Unrelated *caught) {
        FAIL("caught by the wrong class");
    }
}

int main(void) {
    id error = [Error new], fileError = [FileError new], unrelated = [Unrelated new];
    CHECK_STR(clauseFor(fileError), "FileError");
    CHECK_STR(clauseFor(error), "Error");
    CHECK_STR(clauseFor(unrelated), "id");
    CHECK_STR(clauseFor(nil), "id");
    CHECK_STR(clauseFor([Error class]), "id");

    @try {
        passBy(fileError);
    } @catch (Error *caught) {
        step(object_getClassName(caught));
    }
    @try {
        passBy(nil);
    } @catch (...) {
        step("anything");
    }
    CHECK_STEPS("FileError anything");

    [error release];
    [fileError release];
    [unrelated release];
    CHECK_EQ(deaths, 2);
    return 0;
}
