//! One selector for each name, also in the messages that gcc's code sends.
//!
//! That code has a selector record in each file, looks the method up with it, and passes it on as `_cmd`. So when the
//! method is not gcc's code, the lookup answers with a *thunk*, which swaps the record for the name's one selector.
//!
//! | The lookup | Its thunk |
//! |---|---|
//! | is a compiler's, whose selector is typed | sends the message again, with its selector arguments swapped too |
//! | is for `super`, or for a function that the caller may keep | is one of a fixed bank, and goes to that function |

#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
mod arch;
mod bank;

use std::ffi::CStr;

use super::code;
use crate::compat::foundation::wrapped::Wrapped;
use crate::core::class::Class;
use crate::core::class::memo;
use crate::core::dispatch::cache::{self, Entry};
use crate::core::dispatch::{Imp, Sel, forward, interception, lookup, selector};
use crate::core::object::Object;
use crate::core::runtime::Runtime;
use crate::encoding;

/// `root` is Foundation's `NSObject`.
pub fn begin(root: Class) {
    // SAFETY: that is the method's type.
    unsafe { METHOD_FOR_SELECTOR.wrap(root, c"methodForSelector:", method_for_selector as *const ()) };
    selector::give_only_untyped();
    memo::drop_answers(memo::Kind::Method, &mut Runtime::lock());
    #[cfg(target_arch = "x86_64")]
    crate::core::dispatch::messenger::divert_lookups(code::image_at(root.as_ptr().addr()).unwrap_or_default());
}

/// Whether a lookup may answer with a thunk in this method's place.
pub fn may_give_thunk(imp: Imp) -> bool {
    crate::compat::caller::has_mac_code() && !code::is_gccs(imp.address())
}

/// `objc_msg_lookup`.
#[inline]
pub fn look_up(receiver: Object, selector: Sel) -> Imp {
    match (!receiver.is_tagged()).then(|| cache::get(receiver.class(), selector)) {
        Some(Entry::Imp(imp)) if code::is_gccs(imp.address()) => imp,
        _ => look_up_in_general(receiver, selector),
    }
}

#[inline(never)]
fn look_up_in_general(receiver: Object, selector: Sel) -> Imp {
    if selector.types_ptr().is_null() {
        return for_keeping(receiver.class(), selector, || lookup::for_send(receiver, selector));
    }
    let class = receiver.class();
    let method = match cache::get(class, selector) {
        Entry::Imp(imp) => Some(imp),
        _ => lookup::method_for_send(class, selector),
    };
    let handler = method.or_else(|| lookup::existing(class, sel!(c"forwardInvocation:")));
    // Whoever asks for a function will call it with the record that it asked with, so that must reach the lookup.
    if handler.is_none_or(|imp| code::is_gccs(imp.address())) || selector.has_name_of(sel!(c"methodForSelector:")) {
        interception::note_send(receiver, class, selector);
        let method = method.map(|imp| interception::of_lookup(receiver, selector).unwrap_or(imp));
        return method.unwrap_or_else(|| forward::imp(class, Some(receiver), selector));
    }
    // The thunk reads this from the name's entry.
    selector.name().selector();
    if selector.types().is_some_and(is_simple) { imp!(arch::resend_simple) } else { imp!(arch::resend) }
}

static METHOD_FOR_SELECTOR: Wrapped<unsafe extern "C-unwind" fn(Object, Sel, Option<Sel>) -> Option<Imp>> =
    Wrapped::new();

/// Foundation's method makes a lookup, which would pass for a compiler's when gcc's `@selector` has types.
unsafe extern "C-unwind" fn method_for_selector(receiver: Object, command: Sel, selector: Option<Sel>) -> Option<Imp> {
    // SAFETY: these are the method's arguments.
    let imp = unsafe { METHOD_FOR_SELECTOR.original()?(receiver, command, selector.map(Sel::for_program)) }?;
    Some(selector.map_or(imp, |selector| for_keeping(receiver.class(), selector, || imp)))
}

/// What to give for the function that a search from `class` finds. It does the same, whichever receiver it gets.
#[inline(never)]
pub fn for_keeping(class: Class, selector: Sel, search: impl Fn() -> Imp) -> Imp {
    let imp = search();
    // A forwarder gets none: Foundation makes a new one for each message, and the bank never takes a thunk back.
    let needs_thunk = !code::is_gccs(imp.address())
        && selector != selector.name().selector()
        && lookup::existing(class, selector) == Some(imp);
    needs_thunk.then(|| bank::thunk(selector, imp)).flatten().unwrap_or(imp)
}

/// Whether the selector is surely the second argument, and the only one of its kind.
fn is_simple(types: &CStr) -> bool {
    let mut around_selectors = types.to_bytes().split(|&byte| byte == b':');
    let is_scalar = |result: &[u8]| !result.iter().any(|byte| b"{([j!".contains(byte));
    around_selectors.next().is_some_and(is_scalar) && around_selectors.count() == 1
}

/// Swaps the selectors among a message's saved integer registers, and gives the messenger to go on with.
unsafe extern "C-unwind" fn swap_selectors(registers: *mut usize) -> Imp {
    // SAFETY: the messengers' slow path saved that many.
    let registers = unsafe { std::slice::from_raw_parts_mut(registers, arch::ARGUMENT_REGISTERS) };
    // Types cannot tell whether a result goes through memory, but the selector's place does.
    let is_shifted = cfg!(target_arch = "x86_64") && !selector::is_registered(registers[1]);
    let receiver = usize::from(is_shifted);
    // SAFETY: the message has a selector there.
    let own = unsafe { (&raw const registers[receiver + 1]).cast::<Sel>().read() };
    // The registers that the next argument may be in. An aggregate takes up to two.
    let mut places = receiver..=receiver;
    for argument in encoding::parts(own.types().unwrap_or_default()).skip(1).flatten() {
        let taken = match argument.iter().find(|&&byte| !encoding::is_qualifier(byte)) {
            Some(b'f' | b'd' | b'D') => 0..=0,
            Some(b'{' | b'(' | b'j' | b'!') => 0..=2,
            Some(b't' | b'T') => 2..=3,
            Some(b':') => {
                for register in registers.iter_mut().take(places.end() + 1).skip(*places.start()) {
                    if let Some(name) = selector::name_at(*register) {
                        *register = name.selector().as_ptr().expose_provenance();
                    }
                }
                1..=1
            }
            _ => 1..=1,
        };
        places = places.start() + taken.start()..=places.end() + taken.end();
    }
    arch::messenger(is_shifted)
}
