//! Writes the stubs, in the layouts of src/compat/foundation/mac/stub.rs.
//!
//! Each class and each ivar is a member of its own, so a program holds, and depends on, only those that it names. The
//! symbols are hidden, since each image is bound by itself. Only the stubs for a shared library are exported.

use std::io::Cursor;

use anyhow::Result;
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember, write_archive_to_stream};
use object::write::{Object, Relocation, SectionId, StandardSection, Symbol, SymbolId, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, RelocationEncoding, RelocationFlags, RelocationKind, SectionKind,
    SymbolFlags, SymbolKind, SymbolScope, elf,
};

use crate::{Class, DEFINITION_PREFIX, Ivar};

const CLASS_KIND: u64 = 2;
const METACLASS_KIND: u64 = 3;
const ADDRESS: RelocationFlags =
    RelocationFlags::Generic { kind: RelocationKind::Absolute, encoding: RelocationEncoding::Generic, size: 64 };

pub fn archive(classes: &[Class]) -> Result<Vec<u8>> {
    let mut objects = Vec::new();
    for Class { name, ivars, architecture } in classes {
        let (class_symbol, definition) = (format!("OBJC_CLASS_$_{name}"), format!("{DEFINITION_PREFIX}{name}"));
        let mut member = Member::new("robjc_class_stubs", name, imported(&definition), *architecture);
        member.define(hidden(&class_symbol), CLASS_KIND)?;
        member.define(hidden(&format!("OBJC_METACLASS_$_{name}")), METACLASS_KIND)?;
        objects.push(member.object);
        for Ivar { name: ivar, offset } in ivars {
            let mut member = Member::new("robjc_ivar_stubs", ivar, imported(&class_symbol), *architecture);
            member.define(hidden(&format!("OBJC_IVAR_$_{name}.{ivar}")), 0)?;
            objects.push(member.object);
            objects.push(offset_pointer(&format!("__objc_ivar_offset_{name}.{ivar}"), *offset, *architecture)?);
        }
    }
    pack(&objects)
}

/// For a shared library, which holds them all. It must load beside a version of their library that lacks some classes.
pub fn exported_archive(classes: &[Class]) -> Result<Vec<u8>> {
    let object = |Class { name, architecture, .. }: &Class| {
        let definition = Symbol { weak: true, ..imported(&format!("{DEFINITION_PREFIX}{name}")) };
        let mut member = Member::new(".data", name, definition, *architecture);
        for prefix in ["_OBJC_CLASS_", "._OBJC_CLASS_"] {
            member.define(symbol(&format!("{prefix}{name}"), SymbolScope::Dynamic), CLASS_KIND)?;
        }
        Ok(member.object)
    };
    pack(&classes.iter().map(object).collect::<Result<Vec<_>>>()?)
}

fn pack(objects: &[Object]) -> Result<Vec<u8>> {
    let member = |(index, object): (usize, &Object)| {
        Ok(NewArchiveMember::new(object.write()?, &DEFAULT_OBJECT_READER, format!("{index}.o")))
    };
    let members = objects.iter().enumerate().map(member).collect::<Result<Vec<_>>>()?;
    let mut archive = Cursor::new(Vec::new());
    write_archive_to_stream(&mut archive, &members, ArchiveKind::Gnu, false, None)?;
    Ok(archive.into_inner())
}

/// An object file of stubs. Each is three words: a number, a pointer to a name, and the address of another file's symbol.
struct Member {
    object: Object<'static>,
    section: SectionId,
    pointees: [SymbolId; 2],
}

impl Member {
    fn new(section: &str, name: &str, outside: Symbol, architecture: Architecture) -> Member {
        let mut object = empty_object(architecture);
        let strings = object.section_id(StandardSection::ReadOnlyData);
        object.append_section_data(strings, format!("{name}\0").as_bytes(), 1);
        let outside = object.add_symbol(outside);
        let section = object.add_section(Vec::new(), section.into(), SectionKind::Data);
        Member { pointees: [object.section_symbol(strings), outside], section, object }
    }

    fn define(&mut self, stub: Symbol, number: u64) -> Result<()> {
        let stub = self.object.add_symbol(stub);
        let bytes = [number, 0, 0].map(u64::to_le_bytes);
        let start = self.object.add_symbol_data(stub, self.section, bytes.as_flattened(), 8);
        for (offset, symbol) in [start + 8, start + 16].into_iter().zip(self.pointees) {
            self.object.add_relocation(self.section, Relocation { offset, symbol, addend: 0, flags: ADDRESS })?;
        }
        Ok(())
    }
}

/// A pointer to an ivar's offset. gcc's layouts are fixed, so it needs no binding.
fn offset_pointer(name: &str, offset: u32, architecture: Architecture) -> Result<Object<'static>> {
    let mut object = empty_object(architecture);
    let [constants, data] = [StandardSection::ReadOnlyData, StandardSection::Data].map(|kind| object.section_id(kind));
    object.append_section_data(constants, &offset.to_le_bytes(), 4);
    let pointer = object.add_symbol(hidden(name));
    let offset = object.add_symbol_data(pointer, data, &[0; 8], 8);
    let symbol = object.section_symbol(constants);
    object.add_relocation(data, Relocation { offset, symbol, addend: 0, flags: ADDRESS })?;
    Ok(object)
}

fn empty_object(architecture: Architecture) -> Object<'static> {
    let mut object = Object::new(BinaryFormat::Elf, architecture, Endianness::Little);
    // With no code, it asks for no executable stack and allows every branch protection.
    object.add_section(Vec::new(), ".note.GNU-stack".into(), SectionKind::Other);
    match architecture {
        Architecture::Aarch64 => object.add_elf_gnu_property_u32(
            elf::GNU_PROPERTY_AARCH64_FEATURE_1_AND,
            elf::GNU_PROPERTY_AARCH64_FEATURE_1_BTI | elf::GNU_PROPERTY_AARCH64_FEATURE_1_PAC,
        ),
        _ => object.add_elf_gnu_property_u32(
            elf::GNU_PROPERTY_X86_FEATURE_1_AND,
            elf::GNU_PROPERTY_X86_FEATURE_1_IBT | elf::GNU_PROPERTY_X86_FEATURE_1_SHSTK,
        ),
    }
    object
}

fn imported(name: &str) -> Symbol {
    symbol(name, SymbolScope::Dynamic)
}

fn hidden(name: &str) -> Symbol {
    Symbol { weak: true, ..symbol(name, SymbolScope::Linkage) }
}

fn symbol(name: &str, scope: SymbolScope) -> Symbol {
    let (kind, section, flags) = (SymbolKind::Data, SymbolSection::Undefined, SymbolFlags::None);
    Symbol { name: name.into(), value: 0, size: 0, kind, scope, weak: false, section, flags }
}
