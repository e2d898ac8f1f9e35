//! Writes the stubs, in the layouts of src/compat/foundation/mac/stub.rs.
//!
//! Each class and each ivar is a member of its own, so a program holds, and depends on, only those that it names. The
//! symbols are hidden, since each image is bound by itself.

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
    let mut members = Vec::new();
    let mut add = |object: Object| {
        let name = format!("{}.o", members.len());
        members.push(NewArchiveMember::new(object.write()?, &DEFAULT_OBJECT_READER, name));
        anyhow::Ok(())
    };
    for Class { name, ivars, architecture } in classes {
        let (class_symbol, definition) = (format!("OBJC_CLASS_$_{name}"), format!("{DEFINITION_PREFIX}{name}"));
        let mut member = Member::new("robjc_class_stubs", name, &definition, *architecture);
        member.define(&class_symbol, CLASS_KIND)?;
        member.define(&format!("OBJC_METACLASS_$_{name}"), METACLASS_KIND)?;
        add(member.object)?;
        for Ivar { name: ivar, offset } in ivars {
            let mut member = Member::new("robjc_ivar_stubs", ivar, &class_symbol, *architecture);
            member.define(&format!("OBJC_IVAR_$_{name}.{ivar}"), 0)?;
            add(member.object)?;
            add(offset_pointer(&format!("__objc_ivar_offset_{name}.{ivar}"), *offset, *architecture)?)?;
        }
    }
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
    fn new(section: &str, name: &str, outside_symbol: &str, architecture: Architecture) -> Member {
        let mut object = empty_object(architecture);
        let strings = object.section_id(StandardSection::ReadOnlyData);
        object.append_section_data(strings, format!("{name}\0").as_bytes(), 1);
        let outside = object.add_symbol(symbol(outside_symbol, SymbolScope::Dynamic));
        let section = object.add_section(Vec::new(), section.into(), SectionKind::Data);
        Member { pointees: [object.section_symbol(strings), outside], section, object }
    }

    fn define(&mut self, name: &str, number: u64) -> Result<()> {
        let stub = self.object.add_symbol(Symbol { weak: true, ..symbol(name, SymbolScope::Linkage) });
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
    let pointer = object.add_symbol(Symbol { weak: true, ..symbol(name, SymbolScope::Linkage) });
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

fn symbol(name: &str, scope: SymbolScope) -> Symbol {
    let (kind, section, flags) = (SymbolKind::Data, SymbolSection::Undefined, SymbolFlags::None);
    Symbol { name: name.into(), value: 0, size: 0, kind, scope, weak: false, section, flags }
}
