//! `robjc explain`. The answers are checked against what `app` really called.

use robjc_ctests::Abi;

use crate::fixture::*;

fn explain(subject: &[&str], program: &[&str]) -> String {
    let outcome = robjc(&[&["explain"], subject, &["--"], program].concat());
    assert!(outcome.status.success(), "{}", outcome.stderr);
    outcome.stdout
}

#[test]
fn shows_the_parts_and_the_lists_in_lookup_order() {
    for abi in ABIS {
        let lines = [
            APP_OUTPUT.trim(),
            "Person : Root",
            "libpeople.so",
            "age (i)",
            "rw: ",
            "because of +[Student new], from main (app.m:",
            "rwe: ",
            "Person(Loud) attached app",
            "Instance methods: 3 lists, in lookup order",
            "1. Person(Loud) app",
            "2. Person(Polite) libpeople.so",
            "3. Person libpeople.so",
            "-greet (shadowed) -rest (swizzled) -work (swizzled)",
            "-[Person greet]: answered by -[Person(Loud) greet]",
            "shadowed -[Person(Polite) greet]",
            "linked or loaded last",
        ];
        assert_lines(&explain(&["Person", "greet"], &[&app(abi)]), &lines);
    }
}

#[test]
fn follows_inheritance_swizzles_and_added_methods() {
    let app = app(Abi::Gcc);
    let cases: [(_, &[_]); 6] = [
        ("-rest", &["answered by -[Person work]", "Person is the nearest superclass", "exchanged with -[Person rest]"]),
        ("work", &["answered by studying", "overridden -[Person work]", "was added as studying, from teach"]),
        ("+initialize", &["answered by +[Root initialize]"]),
        ("new", &["+[Student new]: answered by +[Root new]"]),
        ("+init", &["answered by -[Root init]", "an instance of its root class"]),
        ("-fly", &["-[Student fly]: no implementation", "forwarding"]),
    ];
    for (selector, lines) in cases {
        assert_lines(&explain(&["Student", selector], &[&app]), lines);
    }
}

#[test]
fn explains_several_classes_and_who_realized_them() {
    let lines = [
        "Archive : Root",
        "realized, because of objc_get_class, from main (app.m:",
        "rwe: none",
        "Student : Person",
        "1 method added at run time",
        "-[Student greet]: answered by",
    ];
    assert_lines(&explain(&["Archive", "Student", "-greet"], &[&app(Abi::Gcc)]), &lines);
}

#[test]
fn explains_a_class_without_realizing_it() {
    for abi in [Abi::Apple, Abi::Gcc] {
        let lines = ["never realized", "Hermit(Chatty) waiting", "answered by -[Hermit(Chatty) greet]"];
        assert_lines(&explain(&["Hermit", "greet"], &[&app(abi)]), &lines);
    }
}

#[test]
fn explains_a_class_of_a_debian_program() {
    let (_folder, list) = property_list();
    let lines = [
        "NSString : NSObject",
        "libgnustep-base",
        "answered by -[NSString description]",
        "overridden -[NSObject description]",
    ];
    assert_lines(&explain(&["NSString", "-description"], &["plparse", &list]), &lines);
}
