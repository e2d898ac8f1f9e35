//! Logging messages from inside a program.

use crate::services::inspection::message_log;
use crate::sys::Bool;

/// Starts or stops logging every thread's messages to `/tmp/msgSends-PID`.
/// @header none
#[unsafe(no_mangle)]
pub extern "C" fn instrumentObjcMessageSends(is_on: Bool) {
    message_log::switch(is_on != 0);
}
