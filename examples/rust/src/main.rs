//! A class defined in Rust, an NSString, a block, a weak reference and an exception, through objc2.

use std::panic::AssertUnwindSafe;
use std::ptr::NonNull;

use block2::RcBlock;
use objc2::rc::{Retained, Weak, autoreleasepool};
use objc2::runtime::{Bool, NSObject};
use objc2::{AnyThread, DefinedClass, define_class, exception, msg_send};
use objc2_foundation::{NSArray, NSException, NSString, ns_string};

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and `drop` calls no method of the object.
    #[unsafe(super(NSObject))]
    #[name = "Greeter"]
    #[ivars = String]
    struct Greeter;

    impl Greeter {
        #[unsafe(method_id(description))]
        fn description(&self) -> Retained<NSString> {
            NSString::from_str(&format!("Hello, {}!", self.ivars()))
        }
    }
);

impl Greeter {
    fn new(name: &str) -> Retained<Self> {
        let this = Self::alloc().set_ivars(name.to_owned());
        // SAFETY: this is the signature of NSObject's -init.
        unsafe { msg_send![super(this), init] }
    }
}

impl Drop for Greeter {
    fn drop(&mut self) {
        println!("dealloc: {}", self.ivars());
    }
}

fn main() {
    let weak = autoreleasepool(|_| {
        let greeters = NSArray::from_retained_slice(&[Greeter::new("Linux"), Greeter::new("Zürich")]);

        // Foundation sends -description to the Rust objects.
        println!("string: {}", greeters.componentsJoinedByString(ns_string!(" ")).uppercaseString());

        greeters.enumerateObjectsUsingBlock(&RcBlock::new(|each: NonNull<Greeter>, index: usize, _: NonNull<Bool>| {
            // SAFETY: the array keeps its members alive.
            println!("block: {index} is {}", unsafe { each.as_ref() }.ivars());
        }));

        let thrown = exception::catch(AssertUnwindSafe(|| greeters.objectAtIndex(2))).err().flatten();
        let thrown = NSException::from_exception(thrown.expect("there is no third")).expect("it is an NSException");
        println!("exception: {}", thrown.name());

        let weak = Weak::from_retained(&greeters.objectAtIndex(0));
        println!("weak: {:?}", weak.load().as_deref().map(Greeter::ivars));
        weak
    });
    println!("weak: {:?}", weak.load().as_deref().map(Greeter::ivars));
}
