//! `robjc cc` with the options of Apple's clang and linker.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::fixture::{Outcome, finish, tool};

const CATEGORY: &str = "#import <Foundation/NSString.h>
@implementation NSString (Loud)
- (NSString *)loud { return self.uppercaseString; }
@end";

const CALLER: &str = "#import <Foundation/NSString.h>
int main(void) {
    @autoreleasepool { printf(\"%d %d\", [@\"\" respondsToSelector:@selector(loud)], MAC_OS_X_VERSION_MIN_REQUIRED); }
}";

struct Project(TempDir);

impl Project {
    fn with(files: &[(&str, &str)]) -> Project {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Project(folder)
    }

    fn try_cc(&self, line: &str) -> Outcome {
        let mut command = tool(&["cc"]);
        finish(command.args(line.split(' ')).current_dir(self.0.path()).env("XDG_CACHE_HOME", self.0.path()))
    }

    fn cc(&self, line: &str) {
        let outcome = self.try_cc(line);
        assert!(outcome.status.success() && outcome.stderr.is_empty(), "{line}: {}", outcome.stderr);
    }

    fn output_of(&self, program: &str) -> String {
        finish(Command::new(self.0.path().join(program)).env_remove("LD_LIBRARY_PATH")).stdout
    }
}

#[test]
fn objc_takes_the_categories_of_an_archive_and_all_load_everything() {
    let stray = "void missing(void); void stray(void) { missing(); }";
    let project = Project::with(&[("loud.m", CATEGORY), ("main.m", CALLER), ("stray.c", stray), ("list", "main.o\n")]);
    project.cc("-Werror -arch arm64 -isysroot /No.sdk -mmacosx-version-min=10.13 -c loud.m main.m stray.c");
    let mut ar = Command::new("ar");
    assert!(finish(ar.args(["rc", "libloud.a", "loud.o", "stray.o"]).current_dir(project.0.path())).status.success());

    project.cc("main.o -L. -lloud -framework Foundation -o plain");
    assert_eq!(project.output_of("plain"), "0 101300");
    project
        .cc("-filelist list -L . -lloud -Wl,-ObjC,-dead_strip -Xlinker -framework -Xlinker Foundation -lc++ -o objc");
    assert_eq!(project.output_of("objc"), "1 101300");
    for option in ["-all_load libloud.a", "-force_load libloud.a"] {
        assert!(project.try_cc(&format!("main.o {option} -o all")).stderr.contains("undefined reference to `missing'"));
    }
}

#[test]
fn libraries_and_frameworks_of_ones_own() {
    let main = format!("#import <Loud/Loud.h>\n{CALLER}");
    let options = "-target x86_64-apple-macos11.0 -F Frameworks";
    let project = Project::with(&[
        ("loud.m", CATEGORY),
        ("main.m", &main),
        ("options", options),
        ("Frameworks/Loud.framework/Headers/Loud.h", ""),
    ]);
    project.cc("-dynamiclib loud.m -install_name @rpath/Loud.framework/Loud -o Frameworks/Loud.framework/Loud");
    project.cc("@options main.m -framework Loud -weak_framework Metal -o framework");
    assert_eq!(project.output_of("framework"), "1 110000");

    project.cc("-bundle loud.m -undefined dynamic_lookup -install_name @rpath/libloud.dylib -o libloud.dylib");
    project.cc("@options main.m -L. -lloud -Wl,-rpath,@executable_path -o library");
    assert_eq!(project.output_of("library"), "1 110000");
}

#[test]
fn importing_a_module_also_links_it() {
    let test = "@import Foundation;\n@import XCTest;\n@import Darwin.C.math;\n@import ObjectiveC.runtime;
@interface Sums : XCTestCase @end
@implementation Sums - (void)testOne { XCTAssertEqual([NSString stringWithUTF8String:class_getName(self.class)].length, 4); } @end";
    let project = Project::with(&[("test.m", test)]);
    project.cc("-fmodules -fmodules-cache-path=cache -fobjc-arc test.m -o tests");
    assert!(project.output_of("tests").contains("Executed 1 test, with 0 failures"));
}

#[test]
fn a_mistake_gets_one_line() {
    let project = Project::with(&[("main.m", "#import <UIKit/UIKit.h>"), ("loop", "@loop")]);
    for (line, complaint) in [
        ("main.m -framework UIKit", "the framework UIKit does not exist on Linux, and no -F folder has it"),
        ("main.m -framework", "'-framework' needs a value"),
        ("main.m -mmacosx-version-min=ten", "'ten' is no macOS version"),
        ("@loop", "@loop includes itself"),
    ] {
        let outcome = project.try_cc(line);
        assert!(!outcome.status.success());
        assert_eq!(outcome.stderr, format!("robjc: {complaint}\n"));
    }
}
