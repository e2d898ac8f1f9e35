//! The system's unwinder, as the Itanium ABI describes it.

use std::ffi::{c_int, c_void};

use super::Exception;

/// `_Unwind_Reason_Code`.
pub type Reason = c_int;
pub const REFUSED: Reason = 3;
pub const HANDLER_FOUND: Reason = 6;
const INSTALL_CONTEXT: Reason = 7;
pub const CONTINUE: Reason = 8;

/// `_Unwind_Action`: a set of the bits below.
pub type Actions = c_int;
pub const SEARCHING: Actions = 1;
pub const AT_HANDLER: Actions = 4;
/// `pthread_exit` or cancellation: there was no search, and the unwinding must not be stopped.
pub const FORCED: Actions = 8;

/// `_Unwind_Exception`.
#[repr(C, align(16))]
pub struct Header {
    pub class: u64,
    pub cleanup: Option<unsafe extern "C-unwind" fn(Reason, Exception)>,
    pub private: [usize; 2],
}

/// The frame that a personality routine is being asked about.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Frame(*mut c_void);

unsafe extern "C-unwind" {
    pub fn _Unwind_RaiseException(exception: Exception) -> Reason;
    pub fn _Unwind_Resume_or_Rethrow(exception: Exception) -> Reason;
    pub fn _Unwind_DeleteException(exception: Exception);
}

// A `Frame` comes only from the unwinder.
unsafe extern "C" {
    safe fn _Unwind_GetLanguageSpecificData(frame: Frame) -> *const u8;
    safe fn _Unwind_GetRegionStart(frame: Frame) -> usize;
    safe fn _Unwind_GetIPInfo(frame: Frame, is_exact: &mut c_int) -> usize;
    safe fn _Unwind_SetGR(frame: Frame, register: c_int, value: usize);
    safe fn _Unwind_SetIP(frame: Frame, address: usize);
}

impl Frame {
    /// The function's exception table, or null.
    pub fn table(self) -> *const u8 {
        _Unwind_GetLanguageSpecificData(self)
    }

    pub fn function(self) -> usize {
        _Unwind_GetRegionStart(self)
    }

    /// An address inside the call, or the instruction that a signal interrupted.
    pub fn position(self) -> usize {
        let mut is_exact = 0;
        let address = _Unwind_GetIPInfo(self, &mut is_exact);
        address.wrapping_sub((is_exact == 0).into())
    }

    /// Has the frame go on at `pad`. On both architectures DWARF registers 0 and 1 carry the pad's arguments.
    pub fn land(self, pad: usize, value: usize, selector: isize) -> Reason {
        _Unwind_SetGR(self, 0, value);
        _Unwind_SetGR(self, 1, selector as usize);
        _Unwind_SetIP(self, pad);
        INSTALL_CONTEXT
    }
}
