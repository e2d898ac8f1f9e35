//! The `OBJC_*` environment variables: one table, read once, which also prints `OBJC_HELP`.

use std::ffi::CStr;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::log::Text;

macro_rules! options {
    ($($option:ident $variable:literal $help:literal)*) => {
        #[derive(Clone, Copy)]
        pub enum Opt {
            $(#[doc = $help] $option,)*
        }
        const TABLE: &[(&CStr, &str)] = &[$(($variable, $help),)*];
    };
}

options! {
    Help c"OBJC_HELP" "describe these variables"
    PrintOptions c"OBJC_PRINT_OPTIONS" "list the variables that are set"
    PrintImages c"OBJC_PRINT_IMAGES" "log each image with Objective-C metadata as it is mapped"
    PrintClassSetup c"OBJC_PRINT_CLASS_SETUP" "log classes as they are realized and categories as they attach"
    PrintLoadMethods c"OBJC_PRINT_LOAD_METHODS" "log each +load"
    PrintInitializeMethods c"OBJC_PRINT_INITIALIZE_METHODS" "log each +initialize"
    PrintReplacedMethods c"OBJC_PRINT_REPLACED_METHODS" "log methods that a category shadows"
    PrintExceptions c"OBJC_PRINT_EXCEPTIONS" "log exceptions as they are thrown, matched and caught"
    PrintExceptionThrow c"OBJC_PRINT_EXCEPTION_THROW" "log each throw"
    DebugDuplicateClasses c"OBJC_DEBUG_DUPLICATE_CLASSES" "a class defined twice: NO is silent, fatal aborts"
    DebugMissingPools c"OBJC_DEBUG_MISSING_POOLS" "warn of an autorelease with no pool in place; fatal aborts"
    DebugNilSync c"OBJC_DEBUG_NIL_SYNC" "warn of @synchronized(nil); fatal aborts"
    DebugSyncErrors c"OBJC_DEBUG_SYNC_ERRORS" "warn of an unbalanced objc_sync_exit; fatal aborts"
    DebugWeakErrors c"OBJC_DEBUG_WEAK_ERRORS" "fatal aborts on a weak variable written behind the runtime's back"
    Zombies c"NSZombieEnabled" "keep dead objects, and stop the program when it uses one"
    DisableTaggedPointers c"OBJC_DISABLE_TAGGED_POINTERS" "refuse to register tagged pointer classes"
}

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Unset,
    Off,
    On,
    Fatal,
}

/// Two bits per option, and [`READ`].
static LEVELS: AtomicU64 = AtomicU64::new(0);
const READ: u64 = 1 << 63;

impl Opt {
    #[inline]
    pub fn level(self) -> Level {
        let levels = match LEVELS.load(Relaxed) {
            0 => read(),
            levels => levels,
        };
        level_in(levels, self as usize)
    }

    #[inline]
    pub fn is_on(self) -> bool {
        matches!(self.level(), Level::On | Level::Fatal)
    }
}

fn level_in(levels: u64, index: usize) -> Level {
    [Level::Unset, Level::Off, Level::On, Level::Fatal][(levels >> (2 * index) & 3) as usize]
}

/// An environment variable's value. A set-uid or set-gid program sees none.
pub fn variable(name: &CStr) -> Option<&'static CStr> {
    // SAFETY: the calls take no pointer but a terminated string, and the environment's strings are never freed.
    unsafe {
        #[cfg(target_os = "linux")]
        let privileged = libc::getauxval(libc::AT_SECURE) != 0;
        #[cfg(target_os = "macos")]
        let privileged = libc::issetugid() != 0;
        if privileged { None } else { super::memory::c_str(libc::getenv(name.as_ptr())) }
    }
}

#[cold]
fn read() -> u64 {
    let mut levels = READ;
    for (index, (name, _)) in TABLE.iter().enumerate() {
        let Some(value) = variable(name).map(|value| value.to_bytes().trim_ascii()) else { continue };
        let is_any = |words: &[&str]| words.iter().any(|word| value.eq_ignore_ascii_case(word.as_bytes()));
        let level = if is_any(&["fatal", "halt"]) {
            Level::Fatal
        } else if index == Opt::Help as usize || is_any(&["yes", "y", "true", "on", "1", "warn", "fault"]) {
            Level::On
        } else {
            Level::Off
        };
        levels |= (level as u64) << (2 * index);
    }
    LEVELS.store(levels, Relaxed);
    levels
}

/// Answers `OBJC_HELP` and `OBJC_PRINT_OPTIONS`.
pub fn describe() {
    if Opt::Help.is_on() {
        inform!("Objective-C runtime debugging. Set a variable to YES to turn it on.");
        TABLE.iter().for_each(|(name, help)| inform!("{}: {help}", Text(name)));
    }
    if Opt::PrintOptions.is_on() {
        let levels = LEVELS.load(Relaxed);
        for (index, (name, _)) in TABLE.iter().enumerate() {
            if matches!(level_in(levels, index), Level::On | Level::Fatal) {
                inform!("{} is set", Text(name));
            }
        }
    }
}
