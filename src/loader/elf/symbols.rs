//! An object's symbols: the dynamic ones in memory, and the full table in its file.

use std::ffi::{CStr, OsStr};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::ptr::{null_mut, with_exposed_provenance as at};
use std::slice;

use libc::{Elf64_Ehdr, Elf64_Phdr, Elf64_Shdr, Elf64_Sym};

use super::Loaded;
use crate::sys::cancellation;
use crate::sys::memory::c_str;

const DT_HASH: usize = 4;
pub(super) const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
const DT_STRSZ: usize = 10;
const DT_GNU_HASH: usize = 0x6fff_fef5;
const SHT_SYMTAB: u32 = 2;
const STB_GLOBAL: u8 = 1;
const STT_FUNC: u8 = 2;

#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub(super) index: usize,
    pub(super) record: &'a Elf64_Sym,
    table: SymbolTable<'a>,
}

impl<'a> Symbol<'a> {
    pub fn name(&self) -> &'a CStr {
        let rest = self.table.names.get(self.record.st_name as usize..).unwrap_or_default();
        CStr::from_bytes_until_nul(rest).unwrap_or_default()
    }

    /// False for a symbol that the object takes from another.
    pub fn is_defined(&self) -> bool {
        self.record.st_shndx != 0
    }

    /// Neither weak nor local.
    pub fn is_strong(&self) -> bool {
        self.record.st_info >> 4 == STB_GLOBAL
    }

    pub fn is_function(&self) -> bool {
        self.record.st_info & 0xf == STT_FUNC
    }

    pub fn address(&self) -> usize {
        self.table.bias.wrapping_add(self.record.st_value as usize)
    }

    pub fn size(&self) -> usize {
        self.record.st_size as usize
    }
}

#[derive(Clone, Copy)]
pub struct SymbolTable<'a> {
    records: &'a [Elf64_Sym],
    names: &'a [u8],
    bias: usize,
}

impl<'a> SymbolTable<'a> {
    pub fn get(self, index: usize) -> Option<Symbol<'a>> {
        self.records.get(index).map(|record| Symbol { index, record, table: self })
    }

    pub fn iter(self) -> impl Iterator<Item = Symbol<'a>> {
        self.records.iter().enumerate().skip(1).map(move |(index, record)| Symbol { index, record, table: self })
    }
}

/// The dynamic loader's index of the symbols that an object defines. They are sorted by bucket, and each has a word in
/// the chain: its name's hash, with the lowest bit set for the last of a bucket.
struct HashIndex<'a> {
    buckets: &'a [u32],
    first_symbol: usize,
    chain: *const u32,
}

impl HashIndex<'_> {
    /// The index and the hash of each symbol from `first` to the end of its bucket.
    fn bucket(&self, first: u32) -> impl Iterator<Item = (usize, u32)> {
        // SAFETY: a bucket that is not 0 names a symbol with a word in the chain, and so does the rest of the bucket.
        let entry = |index: usize| (index, unsafe { self.chain.add(index - self.first_symbol).read() });
        let first = (first != 0).then(|| entry(first as usize));
        std::iter::successors(first, move |&(index, hash)| (hash & 1 == 0).then(|| entry(index + 1)))
    }

    fn symbol_count(&self) -> usize {
        let last_bucket = self.buckets.iter().copied().max().unwrap_or(0);
        self.bucket(last_bucket).last().map_or(self.first_symbol, |(index, _)| index + 1)
    }

    /// The indices of the symbols that have this name's hash.
    fn candidates(&self, name: &CStr) -> impl Iterator<Item = usize> {
        let hash = name.to_bytes().iter().fold(5381u32, |hash, &byte| hash.wrapping_mul(33).wrapping_add(byte.into()));
        let first = (hash as usize).checked_rem(self.buckets.len()).map_or(0, |index| self.buckets[index]);
        self.bucket(first).filter(move |(_, found)| found | 1 == hash | 1).map(|(index, _)| index)
    }
}

impl Loaded<'_> {
    fn hash_index(&self) -> Option<HashIndex<'_>> {
        let header = at::<[u32; 4]>(self.dynamic_address(DT_GNU_HASH)?);
        // SAFETY: the header is followed by a filter of 64-bit words, the buckets and the chain.
        unsafe {
            let [buckets, first_symbol, filter_words, _] = header.read().map(|word| word as usize);
            let buckets = slice::from_raw_parts(header.add(1).cast::<u64>().add(filter_words).cast(), buckets);
            Some(HashIndex { buckets, first_symbol, chain: buckets.as_ptr_range().end })
        }
    }

    /// What the object exports and imports.
    pub fn dynamic_symbols(&self) -> SymbolTable<'_> {
        // SAFETY: the dynamic section describes these tables. The older hash table's second word counts the symbols.
        let parts = || unsafe {
            let count = self.dynamic_address(DT_HASH).map(|hash| at::<u32>(hash).add(1).read() as usize);
            let count = count.or_else(|| Some(self.hash_index()?.symbol_count()))?;
            let names = slice::from_raw_parts(at(self.dynamic_address(DT_STRTAB)?), self.dynamic(DT_STRSZ).next()?);
            Some((slice::from_raw_parts(at(self.dynamic_address(DT_SYMTAB)?), count), names))
        };
        let (records, names) = parts().unwrap_or_default();
        SymbolTable { records, names, bias: self.bias() }
    }

    /// The object's own exported definition, whether or not it is the one in use.
    pub fn definition(&self, name: &CStr) -> Option<Symbol<'_>> {
        let is_it = |symbol: &Symbol| symbol.is_defined() && symbol.name() == name;
        match self.hash_index() {
            Some(index) => index.candidates(name).filter_map(|index| self.dynamic_symbols().get(index)).find(is_it),
            None => self.dynamic_symbols().iter().find(is_it),
        }
    }

    /// Calls `read` with the full symbol table, unless the file is stripped, unreadable or no longer the loaded one.
    pub fn with_file_symbols(&self, read: impl FnOnce(SymbolTable)) {
        // SAFETY: the kernel's name for the program is a terminated string that stays.
        let as_started = unsafe { c_str(at(libc::getauxval(libc::AT_EXECFN) as usize)) }.unwrap_or_default();
        // The first is the loader's own file when a program is started through it.
        let paths: &[&CStr] = if self.is_executable { &[c"/proc/self/exe", as_started] } else { &[self.name()] };
        let mut files = paths.iter().filter_map(|path| cancellation::held_off(|| MappedFile::open(path)));
        let file = files.find(|file| file.header_if_loaded_as(self.program_headers()).is_some());
        if let Some((records, names)) = file.as_ref().and_then(|file| file.symbols(self.program_headers())) {
            read(SymbolTable { records, names, bias: self.bias() });
        }
    }
}

struct MappedFile {
    start: *mut libc::c_void,
    size: usize,
}

impl MappedFile {
    fn open(path: &CStr) -> Option<MappedFile> {
        let file = File::open(OsStr::from_bytes(path.to_bytes())).ok()?;
        let size = file.metadata().ok()?.len() as usize;
        // SAFETY: a new mapping.
        let start = unsafe { libc::mmap(null_mut(), size, libc::PROT_READ, libc::MAP_PRIVATE, file.as_raw_fd(), 0) };
        (start != libc::MAP_FAILED).then(|| MappedFile { start, size })
    }

    /// The whole `T`s among these bytes of the file. `T` is made of integers.
    fn part<T: Copy>(&self, offset: u64, size: u64) -> Option<&[T]> {
        let is_inside = offset.checked_add(size)? <= self.size as u64;
        let start = self.start.wrapping_byte_add(offset as usize).cast::<T>();
        // SAFETY: the bytes are mapped and aligned, and any value will do.
        (is_inside && start.is_aligned())
            .then(|| unsafe { slice::from_raw_parts(start, size as usize / size_of::<T>()) })
    }

    fn header_if_loaded_as(&self, loaded: &[Elf64_Phdr]) -> Option<&Elf64_Ehdr> {
        let header: &Elf64_Ehdr = self.part(0, size_of::<Elf64_Ehdr>() as u64)?.first()?;
        let place = |segment: &Elf64_Phdr| (segment.p_type, segment.p_vaddr, segment.p_memsz);
        let segments = self.part(header.e_phoff, size_of_val(loaded) as u64)?;
        segments.iter().map(place).eq(loaded.iter().map(place)).then_some(header)
    }

    fn symbols(&self, loaded: &[Elf64_Phdr]) -> Option<(&[Elf64_Sym], &[u8])> {
        let header = self.header_if_loaded_as(loaded)?;
        let sections: &[Elf64_Shdr] =
            self.part(header.e_shoff, u64::from(header.e_shnum) * size_of::<Elf64_Shdr>() as u64)?;
        let records = sections.iter().find(|section| section.sh_type == SHT_SYMTAB)?;
        let names = sections.get(records.sh_link as usize)?;
        Some((self.part(records.sh_offset, records.sh_size)?, self.part(names.sh_offset, names.sh_size)?))
    }
}

impl Drop for MappedFile {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's own.
        unsafe { libc::munmap(self.start, self.size) };
    }
}
