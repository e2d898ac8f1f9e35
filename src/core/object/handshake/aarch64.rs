//! The handshake on aarch64, where a caller that claims its result has `mov x29, x29` and then the call.

use super::ReturnAddress;

/// The body of a naked function that goes on to `$target` with its return address as argument `$position`, from 0.
macro_rules! with_return_address {
    ($position:literal, $target:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "bti c",
            concat!("mov x", $position, ", x30"),
            "b {}",
            ".cfi_endproc",
            sym $target,
        )
    };
}
pub(crate) use with_return_address;

const MARKER: u32 = 0xaa1d_03fd;

#[inline]
pub fn claim_follows(address: ReturnAddress) -> bool {
    // SAFETY: a return address is that of an instruction.
    unsafe { address.0.cast::<u32>().read() == MARKER }
}

/// Whether only one call, and perhaps the marker, lie between two return addresses.
#[inline]
pub fn is_next_call(first: ReturnAddress, second: ReturnAddress) -> bool {
    match second.0.addr().wrapping_sub(first.0.addr()) {
        4 => true,
        8 => claim_follows(first),
        _ => false,
    }
}
