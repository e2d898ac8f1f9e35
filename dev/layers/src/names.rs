//! Below the front ends, no file names an ABI or a Foundation class, even in a comment. In `api`, whose comments are for
//! users, no code does.

const ABI_WORDS: [&str; 4] = ["apple", "gcc", "gnu", "libobjc"];

/// The mark of libstdc++'s exceptions, a function of glibc's, and ELF's constants.
const NOT_ABIS: [&str; 4] = ["GNUCC", "gnu_get_libc_version", "DT_GNU_HASH", "PT_GNU_RELRO"];

/// These define the runtime's own classes, whose names compilers fix.
const CLASS_DEFINERS: [&str; 2] = ["services/builtin/", "services/block/"];

fn is_foundation_class(word: &str) -> bool {
    !["NSObject", "NSZombieEnabled"].contains(&word)
        && word
            .strip_prefix("NS")
            .is_some_and(|rest| rest.starts_with(char::is_uppercase) && rest.contains(char::is_lowercase))
}

fn foreign_names(file: &str, text: &str) -> Vec<String> {
    if ["abi/", "compat/", "lib.rs", "start.rs", "upward.rs"].iter().any(|start| file.starts_with(start)) {
        return Vec::new();
    }
    let defines_classes = CLASS_DEFINERS.iter().any(|folder| file.starts_with(folder));
    let is_foreign = |word: &&str| {
        let names_abi = ABI_WORDS.iter().any(|abi| word.to_lowercase().contains(abi)) && !NOT_ABIS.contains(word);
        names_abi || is_foundation_class(word) && !defines_classes
    };
    let lines = text.lines().filter(|line| !(file.starts_with("api/") && line.trim_start().starts_with("///")));
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(is_foreign).map(|word| format!("{file} names {word}")).collect()
}

#[test]
fn only_front_ends_and_compatibility_name_an_abi() {
    crate::assert_no_complaints(foreign_names);
}

#[test]
fn foreign_names_are_found() {
    let text = "/// For GCC.\nconst GNU_OBJECTS: &CStr = c\"NSZombie\"; // NSObject";
    assert_eq!(
        foreign_names("core/a.rs", text),
        ["GCC", "GNU_OBJECTS", "NSZombie"].map(|it| format!("core/a.rs names {it}"))
    );
    assert_eq!(foreign_names("api/a.rs", text).len(), 2);
    assert_eq!(foreign_names("compat/a.rs", text).len(), 0);
}
