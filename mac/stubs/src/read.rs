//! Finds classes and their ivars in a file, without loading it.
//!
//! A stripped library has symbols for the classes' names alone. So a class's record is found by what it holds: a pointer
//! to one of those names, and two words on the flag that says "class".

use std::collections::{BTreeMap, HashMap};
use std::ffi::CStr;
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use object::read::archive::ArchiveFile;
use object::read::elf::ElfFile64;
use object::{
    FileKind, LittleEndian, Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol, ReadCache, ReadRef,
    RelocationTarget, SectionKind,
};

use crate::{Class, DEFINITION_PREFIX, Ivar};

const WORD: u64 = 8;
/// Nothing points into the header, so a smaller word is a number.
const ELF_HEADER_SIZE: u64 = 64;
// Distances from a class record's name, and the low bits of its flags.
const FLAGS: u64 = 2 * WORD;
const IVARS: u64 = 4 * WORD;
const KIND_MASK: u64 = 3;
const KIND_CLASS: u64 = 1;
/// An ivar list is a count in the first word, and then a name, a type and an offset for each.
const IVAR_SIZE: u64 = 3 * WORD;

type Elf<'a, R> = ElfFile64<'a, LittleEndian, R>;

/// Nothing for a file that is not ELF or an archive, such as a linker script.
pub fn classes(path: &Path) -> Result<Vec<Class>> {
    let file = ReadCache::new(File::open(path)?);
    if !matches!(FileKind::parse(&file), Ok(FileKind::Archive)) {
        return in_elf(&file);
    }
    let mut classes = Vec::new();
    for member in ArchiveFile::parse(&file)?.members() {
        let member = member?;
        if member.is_thin() {
            let name = String::from_utf8_lossy(member.name());
            classes.extend(in_elf(&ReadCache::new(File::open(path.with_file_name("").join(&*name))?))?);
        } else {
            let (offset, size) = member.file_range();
            classes.extend(in_elf(file.range(offset, size))?);
        }
    }
    Ok(classes)
}

fn in_elf<'a, R: ReadRef<'a>>(data: R) -> Result<Vec<Class>> {
    let Ok(elf) = Elf::parse(data) else { return Ok(Vec::new()) };
    let symbols = if elf.kind() == ObjectKind::Relocatable { elf.symbols() } else { elf.dynamic_symbols() };
    let names = symbols.filter(|symbol| symbol.is_global() && !symbol.is_undefined());
    let names = names.filter_map(|symbol| symbol.name().ok()?.strip_prefix(DEFINITION_PREFIX));
    let mut ivars: BTreeMap<&str, Vec<Ivar>> = names.map(|name| (name, Vec::new())).collect();
    if !ivars.is_empty() {
        let contents = Contents::of(&elf)?;
        for (name, found) in contents.class_records(&elf) {
            if let Some(ivars) = ivars.get_mut(name).filter(|ivars| ivars.is_empty()) {
                *ivars = contents.ivars(found).unwrap_or_default();
            }
        }
    }
    let architecture = elf.architecture();
    Ok(ivars.into_iter().map(|(name, ivars)| Class { name: name.into(), ivars, architecture }).collect())
}

/// A file's bytes, and where its pointers lead. Every place is an offset in the file.
struct Contents<'a> {
    bytes: &'a [u8],
    pointers: HashMap<u64, u64>,
}

impl<'a> Contents<'a> {
    fn of<R: ReadRef<'a>>(elf: &Elf<'a, R>) -> Result<Self> {
        let bytes = elf.data().len().and_then(|length| elf.data().read_bytes_at(0, length));
        let bytes = bytes.map_err(|()| anyhow::anyhow!("the file is cut short"))?;
        let mut contents = Contents { bytes, pointers: HashMap::new() };
        contents.pointers = match elf.kind() {
            ObjectKind::Relocatable => object_pointers(elf),
            _ => contents.library_pointers(elf),
        };
        Ok(contents)
    }

    /// A packed relocation leaves the address in the word itself, so every word that could be one is taken for one.
    fn library_pointers<R: ReadRef<'a>>(&self, elf: &Elf<'a, R>) -> HashMap<u64, u64> {
        let segments: Vec<_> = elf.segments().map(|segment| (segment.address(), segment.file_range())).collect();
        let place = |address: u64| {
            let within = |&(start, (offset, size)): &(u64, (u64, u64))| {
                address.checked_sub(start).filter(|&distance| distance < size).map(|distance| offset + distance)
            };
            segments.iter().find_map(within).filter(|_| address >= ELF_HEADER_SIZE)
        };
        let in_words = data_words(elf).filter_map(|at| Some((at, place(self.word(at)?)?)));
        let relative = elf.dynamic_relocations().into_iter().flatten();
        let relative = relative.filter(|(_, relocation)| relocation.target() == RelocationTarget::Absolute);
        in_words.chain(relative.filter_map(|(at, it)| Some((place(at)?, place(it.addend() as u64)?)))).collect()
    }

    /// The name in each record that looks like a class's, and the place of that field.
    fn class_records<R: ReadRef<'a>>(&self, elf: &Elf<'a, R>) -> impl Iterator<Item = (&'a str, u64)> {
        let has_flags = |at: u64| {
            !self.pointers.contains_key(&at) && self.word(at).is_some_and(|flags| flags & KIND_MASK == KIND_CLASS)
        };
        data_words(elf).filter(move |at| has_flags(at + FLAGS)).filter_map(|at| Some((self.text_behind(at)?, at)))
    }

    fn ivars(&self, name_field: u64) -> Option<Vec<Ivar>> {
        let list = *self.pointers.get(&(name_field + IVARS))?;
        let count = u64::from(self.word(list)? as u32);
        let entries = (0..count).map(|index| list + WORD + index * IVAR_SIZE);
        // A nameless bit-field has no name, but every ivar has a type.
        let entries = entries.take_while(|entry| self.pointers.contains_key(&(entry + WORD)));
        let ivar =
            |entry| Some(Ivar { name: self.text_behind(entry)?.into(), offset: self.word(entry + 2 * WORD)? as u32 });
        Some(entries.filter_map(ivar).collect())
    }

    fn word(&self, at: u64) -> Option<u64> {
        Some(u64::from_le_bytes(*self.bytes.get(at as usize..)?.first_chunk()?))
    }

    fn text_behind(&self, pointer: u64) -> Option<&'a str> {
        CStr::from_bytes_until_nul(self.bytes.get(*self.pointers.get(&pointer)? as usize..)?).ok()?.to_str().ok()
    }
}

/// The place of each word of writable data.
fn data_words<'a, R: ReadRef<'a>>(elf: &Elf<'a, R>) -> impl Iterator<Item = u64> {
    let data = elf.sections().filter(|section| section.kind() == SectionKind::Data);
    let ranges = data.filter_map(|section| section.file_range());
    ranges.flat_map(|(offset, size)| (offset..offset.saturating_add(size)).step_by(WORD as usize))
}

fn object_pointers<'a, R: ReadRef<'a>>(elf: &Elf<'a, R>) -> HashMap<u64, u64> {
    let target = |relocation: &object::Relocation| {
        let RelocationTarget::Symbol(index) = relocation.target() else { return None };
        let symbol = elf.symbol_by_index(index).ok()?;
        let (start, _) = elf.section_by_index(symbol.section_index()?).ok()?.file_range()?;
        start.checked_add(symbol.address())?.checked_add_signed(relocation.addend())
    };
    let mut pointers = HashMap::new();
    for section in elf.sections().filter(|section| section.kind() != SectionKind::Text) {
        let Some((start, _)) = section.file_range() else { continue };
        pointers.extend(section.relocations().filter_map(|(at, it)| Some((start.checked_add(at)?, target(&it)?))));
    }
    pointers
}
