//! The log of `instrumentObjcMessageSends`, in objc4's place and format: a line for each message that a method answers.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::core::class::Class;
use crate::core::dispatch::{Sel, interception};
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::sys::cancellation;
use crate::sys::log::Text;

static IS_ON: AtomicBool = AtomicBool::new(false);
static FILE: OnceLock<Option<File>> = OnceLock::new();

pub fn switch(is_on: bool) {
    let is_on = is_on && FILE.get_or_init(open).is_some();
    let runtime = &mut Runtime::lock();
    IS_ON.store(is_on, Relaxed);
    interception::watch_all(is_on || super::hook(|probe| probe.sent).is_some(), runtime);
}

pub(super) fn is_on() -> bool {
    IS_ON.load(Relaxed)
}

/// Anyone can guess the name, so a link or another user's file is refused.
fn open() -> Option<File> {
    let path = format!("/tmp/msgSends-{}", std::process::id());
    let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
    let opened = File::options().append(true).create(true).mode(0o600).custom_flags(flags).open(&path);
    let checked = opened.and_then(|file| {
        let facts = file.metadata()?;
        // SAFETY: the call takes no arguments.
        if !facts.is_file() || facts.nlink() != 1 || facts.uid() != unsafe { libc::geteuid() } {
            return Err(std::io::Error::other("it is not a plain file of this user's"));
        }
        file.set_len(0).map(|()| file)
    });
    checked.inspect_err(|error| inform!("cannot log messages to {path}: {error}")).ok()
}

#[inline]
pub(super) fn add(receiver: Object, class: Class, selector: Sel) {
    if is_on() {
        write(receiver, class, selector);
    }
}

#[cold]
fn write(receiver: Object, class: Class, selector: Sel) {
    let (class, name) = (class.realize(), selector.name());
    let found = class.find_method(name, &mut Runtime::lock());
    if let (Some((owner, _)), Some(Some(file))) = (found, FILE.get()) {
        let names = [receiver.class().name(), owner.name()].map(Text);
        let line = format!("{} {} {} {selector}\n", class.sign(), names[0], names[1]);
        _ = cancellation::held_off(|| (&*file).write_all(line.as_bytes()));
    }
}
