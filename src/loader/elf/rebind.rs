//! Giving another object's exports the runtime's definitions, after the dynamic loader has preferred that object's.
//!
//! Three things can lead to a definition, and each is rewritten in this process's memory: the symbol's record, which
//! later lookups read; the words that the loader has already filled from it; and a call that the linker bound.

use std::ffi::{CStr, CString, c_int, c_void};
use std::ops::Range;
use std::ptr::{null_mut, with_exposed_provenance as at, with_exposed_provenance_mut as at_mut};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use libc::{Elf64_Rela, PROT_READ, PROT_WRITE};

use super::{Loaded, Symbol, find_map};
use crate::sys::{Map, executable};

const DT_PLTRELSZ: usize = 2;
const DT_RELA: usize = 7;
const DT_RELASZ: usize = 8;
const DT_JMPREL: usize = 23;
const DT_RELACOUNT: usize = 0x6fff_fff9;

/// The kinds of relocation that store a symbol's address: in data, in the global offset table, and for a call.
const ADDRESS_KINDS: [u32; 3] = if cfg!(target_arch = "x86_64") { [1, 6, 7] } else { [257, 1025, 1026] };
/// The kind that copies a symbol's data into the executable.
const COPY_KIND: u32 = if cfg!(target_arch = "x86_64") { 5 } else { 1024 };

/// New addresses, by the name of the symbol.
pub type Targets = Map<&'static CStr, usize>;

/// The runtime's own exports that `is_wanted` accepts.
pub fn own_exports(is_wanted: impl Fn(&CStr) -> bool) -> Targets {
    let found = super::with_object(own_address(), |runtime| {
        let wanted = runtime.dynamic_symbols().iter().filter(|symbol| symbol.is_defined() && is_wanted(symbol.name()));
        // SAFETY: the runtime is never unloaded.
        wanted.map(|symbol| (unsafe { &*std::ptr::from_ref(symbol.name()) }, symbol.address())).collect()
    });
    found.unwrap_or_default()
}

/// An address in the object that holds the runtime.
pub fn own_address() -> usize {
    own_address as *const () as usize
}

/// Sends every use of these exports of the object at `address` to their targets, but for the calls that the linker has
/// bound. Returns false if the system forbids it.
///
/// # Safety
/// Each target can stand in for the symbol of its name.
pub unsafe fn redirect(address: usize, targets: &Targets) -> bool {
    let moved = super::with_object(address, |object| {
        let (mut moves, mut records) = (Map::default(), Vec::new());
        for (symbol, name, target) in object.superseded(targets) {
            moves.insert(name, (symbol.address(), target));
            records.push(((&raw const symbol.record.st_value).addr(), target.wrapping_sub(object.bias())));
        }
        records.sort_unstable();
        // SAFETY: the caller's promise, and these are the symbols' values.
        unsafe { object.store(&records) }.then(|| (moves, object.range()))
    });
    let Some((moves, range)) = moved.flatten() else { return false };
    // SAFETY: the caller's promise, and these words hold the symbols' old addresses.
    moves.is_empty()
        || find_map(|object| (!unsafe { object.store(&object.stale_words(&range, &moves)) }).then_some(())).is_none()
}

/// Makes these functions of the object at `address` start with a jump to their targets, for the calls that the linker
/// has bound. It must come before [`redirect`]. Returns false if the system forbids it.
///
/// # Safety
/// As for [`redirect`].
pub unsafe fn divert_calls(address: usize, targets: &Targets) -> bool {
    let diverted = super::with_object(address, |object| {
        let functions = || object.superseded(targets).filter(|(symbol, ..)| symbol.is_function());
        let fitting = functions().filter(|(symbol, ..)| symbol.size() >= JUMP_SIZE);
        let jumps: Vec<_> = fitting.map(|(symbol, _, target)| (symbol.address(), jump_to(target))).collect();
        // SAFETY: the caller's promise, and each of those functions has room for a jump.
        unsafe { replace_code(&jumps) && jumps.len() == functions().count() }
    });
    diverted == Some(true)
}

/// One use that an object makes of a symbol which the loader finds for it.
pub struct Import {
    pub name: CString,
    /// What the loader found, or the object's copy of it. Before a lazy call it is an address in the object.
    pub address: usize,
    /// The linker has bound the object's code to the copy, so there is no word to change.
    pub is_copy: bool,
    place: usize,
    addend: usize,
}

/// The imports of the object at `address`.
pub fn imports(address: usize) -> Vec<Import> {
    let found = super::with_object(address, |object| {
        let symbols = object.dynamic_symbols();
        let import = |relocation: &Elf64_Rela| {
            let (place, is_copy) = (object.place_of(relocation), relocation.r_info as u32 == COPY_KIND);
            let address = if is_copy { place } else { object.bound_by(relocation)? };
            let name = symbols.get(symbol_index(relocation))?.name().to_owned();
            Some(Import { name, address, is_copy, place, addend: relocation.r_addend as usize })
        };
        object.relocations().filter_map(import).collect()
    });
    found.unwrap_or_default()
}

/// Gives imports of the object at `address` new addresses, in that object alone. Returns false if the system forbids it.
///
/// # Safety
/// They are that object's and are not copies, and each target can stand in for its symbol.
pub unsafe fn bind_imports(address: usize, targets: Vec<(&Import, usize)>) -> bool {
    let mut words = Vec::from_iter(targets.iter().map(|(it, target)| (it.place, target.wrapping_add(it.addend))));
    words.sort_unstable();
    // SAFETY: the caller's promise, and the loader filled these words from those symbols.
    super::with_object(address, |object| unsafe { object.store(&words) }) == Some(true)
}

const JUMP_SIZE: usize = 20;

/// It starts with a landing pad for indirect branches, and spoils only a scratch register.
fn jump_to(target: usize) -> [u8; JUMP_SIZE] {
    let mut code = [0; JUMP_SIZE];
    code[..12].copy_from_slice(if cfg!(target_arch = "x86_64") {
        // endbr64; nop; jmp [rip]
        &[0xf3, 0x0f, 0x1e, 0xfa, 0x66, 0x90, 0xff, 0x25, 0, 0, 0, 0]
    } else {
        // bti c; ldr x16, . + 8; br x16
        &[0x5f, 0x24, 0x03, 0xd5, 0x50, 0x00, 0x00, 0x58, 0x00, 0x02, 0x1f, 0xd6]
    });
    code[12..].copy_from_slice(&target.to_ne_bytes());
    code
}

impl Loaded<'_> {
    fn superseded<'a>(&'a self, targets: &'a Targets) -> impl Iterator<Item = (Symbol<'a>, &'static CStr, usize)> {
        targets.iter().filter_map(|(&name, &target)| {
            self.definition(name).filter(|symbol| symbol.address() != target).map(|symbol| (symbol, name, target))
        })
    }

    /// The relocations that name a symbol, and perhaps others.
    fn relocations(&self) -> impl Iterator<Item = &Elf64_Rela> {
        let table = |start, size| {
            let count = self.dynamic(size).next()? / size_of::<Elf64_Rela>();
            // SAFETY: the dynamic section describes the table.
            Some(unsafe { std::slice::from_raw_parts(at::<Elf64_Rela>(self.dynamic_address(start)?), count) })
        };
        let relative = self.dynamic(DT_RELACOUNT).next().unwrap_or(0);
        let data = table(DT_RELA, DT_RELASZ).unwrap_or_default().iter().skip(relative);
        data.chain(table(DT_JMPREL, DT_PLTRELSZ).unwrap_or_default())
    }

    /// Where the object's own uses of one of its exports go. `None` if it has none, or if the linker bound them.
    pub fn binding(&self, name: &CStr) -> Option<usize> {
        let index = self.definition(name)?.index;
        self.relocations().filter(|relocation| symbol_index(relocation) == index).find_map(|it| self.bound_by(it))
    }

    fn place_of(&self, relocation: &Elf64_Rela) -> usize {
        self.bias().wrapping_add(relocation.r_offset as usize)
    }

    /// The address that the loader found for the relocation's symbol. Before a lazy call it is one in this object.
    fn bound_by(&self, relocation: &Elf64_Rela) -> Option<usize> {
        let place = self.place_of(relocation);
        let is_address =
            ADDRESS_KINDS.contains(&(relocation.r_info as u32)) && place.is_multiple_of(size_of::<usize>());
        // SAFETY: the relocation says that a word is there.
        is_address.then(|| unsafe { at::<usize>(place).read_volatile() }.wrapping_sub(relocation.r_addend as usize))
    }

    /// Each word that holds the old address of a symbol which has moved out of `range`, with its new value.
    fn stale_words(&self, range: &Range<usize>, moves: &Map<&CStr, (usize, usize)>) -> Vec<(usize, usize)> {
        let symbols = std::cell::LazyCell::new(|| self.dynamic_symbols());
        let stale = |relocation: &Elf64_Rela| {
            let held = self.bound_by(relocation).filter(|held| range.contains(held))?;
            let &(old, new) = moves.get(symbols.get(symbol_index(relocation))?.name())?;
            (held == old).then(|| (self.place_of(relocation), new.wrapping_add(relocation.r_addend as usize)))
        };
        self.relocations().filter_map(stale).collect()
    }

    /// How the loader left the page that holds `address`.
    fn protection(&self, address: usize) -> c_int {
        let is_sealed = |(range, _): (Range<usize>, _)| (page_of(range.start)..page_of(range.end)).contains(&address);
        match self.segment_at(address) {
            Some(segment) if segment.is_executable => PROT_READ | libc::PROT_EXEC,
            Some(segment) if segment.is_writable && !self.segments(libc::PT_GNU_RELRO).any(is_sealed) => {
                PROT_READ | PROT_WRITE
            }
            _ => PROT_READ,
        }
    }

    /// Stores each value at its address in this object, whatever the protection there.
    ///
    /// # Safety
    /// Each place is an aligned word of this object, whose users can take the new value.
    pub unsafe fn store(&self, words: &[(usize, usize)]) -> bool {
        words.chunk_by(|first, second| page_of(first.0) == page_of(second.0)).all(|words| {
            let (page, protection) = (at_mut::<c_void>(page_of(words[0].0)), self.protection(words[0].0));
            if protection & libc::PROT_EXEC != 0 {
                // SAFETY: the caller's promise, and the words share a page.
                return unsafe {
                    replace_code(&Vec::from_iter(words.iter().map(|&(place, value)| (place, value.to_ne_bytes()))))
                };
            }
            // SAFETY: the page is the object's, and stays readable.
            let protect =
                |wanted| protection & PROT_WRITE != 0 || unsafe { libc::mprotect(page, page_size(), wanted) } == 0;
            protect(PROT_READ | PROT_WRITE) && {
                for &(place, value) in words {
                    // SAFETY: the word is aligned, and now writable.
                    unsafe { AtomicUsize::from_ptr(at_mut(place)) }.store(value, Relaxed);
                }
                protect(protection)
            }
        })
    }
}

fn symbol_index(relocation: &Elf64_Rela) -> usize {
    (relocation.r_info >> 32) as usize
}

fn page_size() -> usize {
    // SAFETY: it takes any name.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

fn page_of(address: usize) -> usize {
    address & !(page_size() - 1)
}

/// Swaps executable pages for edited copies in one step, so that they can run throughout and a refusal changes nothing.
///
/// # Safety
/// The edits lie in one segment of a loaded object, and leave valid code.
unsafe fn replace_code<const SIZE: usize>(edits: &[(usize, [u8; SIZE])]) -> bool {
    let places = edits.iter().map(|edit| edit.0);
    let Some((first, last)) = places.clone().min().zip(places.max()) else { return true };
    let start = page_of(first);
    let size = (last + SIZE).next_multiple_of(page_size()) - start;
    // SAFETY: the caller's promise, and every write goes to the new mapping.
    unsafe {
        let copy = libc::mmap(null_mut(), size, PROT_READ | PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON, -1, 0);
        if copy == libc::MAP_FAILED {
            return false;
        }
        copy.cast::<u8>().copy_from_nonoverlapping(at(start), size);
        edits.iter().for_each(|&(place, bytes)| copy.byte_add(place - start).cast::<[u8; SIZE]>().write(bytes));
        let (flags, place) = (libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED, at_mut::<c_void>(start));
        let is_replaced = executable::seal(copy, size) && libc::mremap(copy, size, size, flags, place) == place;
        if !is_replaced {
            libc::munmap(copy, size);
        }
        is_replaced
    }
}
