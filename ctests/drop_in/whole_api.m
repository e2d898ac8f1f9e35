// Every public function of GCC's runtime, over many kinds of argument, gives the same answers on the drop-in.
//@ abis: gcc
//@ runtime: drop-in
//@ same-as-stock
//@ covers-stock-api
//@ link-flags: -Wl,-z,lazy
//@ flags: -fconstant-string-class=NXConstantString
//@ sources: api/subjects.m api/selectors.m api/classes.m api/objects.m api/protocols.m api/changes.m api/encodings.m
//@ sources: api/control.m
#include "api/subjects.h"

int main(void) {
    show_selectors();
    show_classes();
    show_objects();
    show_protocols();
    show_encodings();
    show_changes();
    show_control();
    return 0;
}
