//! Living beside libobjc2, which is loaded too under `LD_PRELOAD`.

use crate::abi::gnustep::exception::{EXPORTED_ID, ID};

/// libobjc2's constructor builds its own type info for `id` in the place of this runtime's. An image's constructor, which
/// runs after that one, calls this.
pub fn restore_id_type_info() {
    let exported = EXPORTED_ID.0.get();
    // SAFETY: only constructors write it, one at a time, and no code that reads it has run since it was spoiled.
    unsafe {
        if !exported.read_volatile().is_any_object() {
            exported.write_volatile(ID);
        }
    }
}
