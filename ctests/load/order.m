// Classes load first, in link order but superclass first; then categories, in link order.
// ABIs that register file by file promise less: superclass before subclass, and class before its categories.
//@ sources: parts/person.m:-DCLASS=Person:-DCATEGORY=Test1
//@ sources: parts/person.m:-DCLASS=Student
//@ sources: parts/person.m:-DCLASS=Student:-DCATEGORY=Test2
//@ sources: parts/person.m:-DCLASS=Student:-DCATEGORY=Test1
//@ sources: parts/person.m:-DCLASS=Person
//@ sources: parts/person.m:-DCLASS=Person:-DCATEGORY=Test2
#include "parts/people.h"

static char order[200];
static int count;

void loaded(const char *name) {
    strcat(strcat(order, name), ";");
    count++;
}

static void check_before(const char *earlier, const char *later) {
    if (!strstr(order, earlier) || !strstr(strstr(order, earlier), later)) FAIL("the order is %s", order);
}

int main(void) {
    CHECK_EQ(count, 6);
    check_before("Person;", "Student;");
    check_before("Person;", "Person(Test1);");
    check_before("Person;", "Person(Test2);");
    check_before("Student;", "Student(Test1);");
    check_before("Student;", "Student(Test2);");
#if TEST_ABI_APPLE || TEST_ABI_GNUSTEP
    CHECK_STR(order, "Person;Student;Person(Test1);Student(Test2);Student(Test1);Person(Test2);");
#endif
    return 0;
}
