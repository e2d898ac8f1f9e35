//! The handshake on x86-64, where a caller that claims its result has `mov %rax,%rdi` and then the call.

use super::ReturnAddress;

/// The body of a naked function that goes on to `$target` with its return address as argument `$position`, from 0.
macro_rules! with_return_address {
    (1, $target:path) => { $crate::core::object::handshake::with_return_address!("rsi", $target) };
    (2, $target:path) => { $crate::core::object::handshake::with_return_address!("rdx", $target) };
    (3, $target:path) => { $crate::core::object::handshake::with_return_address!("rcx", $target) };
    (4, $target:path) => { $crate::core::object::handshake::with_return_address!("r8", $target) };
    (5, $target:path) => { $crate::core::object::handshake::with_return_address!("r9", $target) };
    ($register:literal, $target:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            concat!("mov ", $register, ", [rsp]"),
            "jmp {}",
            ".cfi_endproc",
            sym $target,
        )
    };
}
pub(crate) use with_return_address;

const MOVE_RESULT_TO_ARGUMENT: &[u8] = &[0x48, 0x89, 0xc7];
const CALL: &[u8] = &[0xe8];
/// What a static link makes of an indirect call.
const PADDED_CALL: &[u8] = &[0x67, 0xe8];
const CALL_INDIRECT: &[u8] = &[0xff, 0x15];
const JUMP_INDIRECT: &[u8] = &[0xff, 0x25];
const ENDBR64: &[u8] = &[0xf3, 0x0f, 0x1e, 0xfa];
const BND_PREFIX: &[u8] = &[0xf2];

/// A position in code that will run. It is read a byte at a time, so never past the instruction that it is in.
#[derive(Clone, Copy)]
struct Code(*const u8);

impl Code {
    #[inline]
    fn after(self, bytes: &[u8]) -> Option<Self> {
        // SAFETY: each byte that matches shows that the instruction has another.
        let matches = bytes.iter().enumerate().all(|(index, &byte)| unsafe { self.0.add(index).read() } == byte);
        matches.then(|| Self(self.0.wrapping_add(bytes.len())))
    }

    /// Where the displacement that ends an instruction leads.
    fn target(self) -> *const u8 {
        // SAFETY: the opcode just matched is followed by four bytes of displacement.
        self.0.wrapping_add(4).wrapping_offset(unsafe { self.0.cast::<i32>().read_unaligned() } as isize)
    }

    fn indirect_target(self) -> *const u8 {
        // SAFETY: the instruction is about to load this pointer itself.
        unsafe { self.target().cast::<*const u8>().read_unaligned() }
    }
}

/// A call through a PLT entry that is not bound yet is missed, and the object is autoreleased that once.
#[inline]
pub fn claim_follows(address: ReturnAddress) -> bool {
    Code(address.0).after(MOVE_RESULT_TO_ARGUMENT).is_some_and(calls_claim)
}

fn calls_claim(call: Code) -> bool {
    if let Some(operand) = call.after(CALL_INDIRECT) {
        return is_claim(operand.indirect_target());
    }
    let Some(target) = call.after(CALL).or_else(|| call.after(PADDED_CALL)).map(Code::target) else { return false };
    let stub = [ENDBR64, BND_PREFIX].iter().fold(Code(target), |code, bytes| code.after(bytes).unwrap_or(code));
    is_claim(target) || stub.after(JUMP_INDIRECT).is_some_and(|operand| is_claim(operand.indirect_target()))
}

fn is_claim(function: *const u8) -> bool {
    unsafe extern "C" {
        fn objc_retainAutoreleasedReturnValue();
        fn objc_unsafeClaimAutoreleasedReturnValue();
        fn objc_claimAutoreleasedReturnValue();
    }
    [objc_retainAutoreleasedReturnValue, objc_unsafeClaimAutoreleasedReturnValue, objc_claimAutoreleasedReturnValue]
        .iter()
        .any(|&claim| claim as *const u8 == function)
}

/// Whether only the move and one call, of five or six bytes, lie between two return addresses.
#[inline]
pub fn is_next_call(first: ReturnAddress, second: ReturnAddress) -> bool {
    matches!(second.0.addr().wrapping_sub(first.0.addr()), 8 | 9)
}
