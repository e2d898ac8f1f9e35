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

use crate::{Class, DEFINITION_PREFIX};

const CLASS_KIND: u64 = 2;
const METACLASS_KIND: u64 = 3;

pub fn archive(classes: &[Class]) -> Result<Vec<u8>> {
    let mut members = Vec::new();
    let mut add = |member: Member| {
        let name = format!("{}.o", members.len());
        members.push(NewArchiveMember::new(member.object.write()?, &DEFAULT_OBJECT_READER, name));
        anyhow::Ok(())
    };
    for Class { name, ivars, architecture } in classes {
        let (class_symbol, definition) = (format!("OBJC_CLASS_$_{name}"), format!("{DEFINITION_PREFIX}{name}"));
        let mut member = Member::new("robjc_class_stubs", name, &definition, *architecture);
        member.define(&class_symbol, CLASS_KIND)?;
        member.define(&format!("OBJC_METACLASS_$_{name}"), METACLASS_KIND)?;
        add(member)?;
        for ivar in ivars {
            let mut member = Member::new("robjc_ivar_stubs", ivar, &class_symbol, *architecture);
            member.define(&format!("OBJC_IVAR_$_{name}.{ivar}"), 0)?;
            add(member)?;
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
        let mut object = Object::new(BinaryFormat::Elf, architecture, Endianness::Little);
        let strings = object.section_id(StandardSection::ReadOnlyData);
        object.append_section_data(strings, format!("{name}\0").as_bytes(), 1);
        let outside = object.add_symbol(symbol(outside_symbol, SymbolScope::Dynamic));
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
        let section = object.add_section(Vec::new(), section.into(), SectionKind::Data);
        Member { pointees: [object.section_symbol(strings), outside], section, object }
    }

    fn define(&mut self, name: &str, number: u64) -> Result<()> {
        let stub = self.object.add_symbol(Symbol { weak: true, ..symbol(name, SymbolScope::Linkage) });
        let bytes = [number, 0, 0].map(u64::to_le_bytes);
        let start = self.object.add_symbol_data(stub, self.section, bytes.as_flattened(), 8);
        let (kind, encoding) = (RelocationKind::Absolute, RelocationEncoding::Generic);
        for (offset, symbol) in [start + 8, start + 16].into_iter().zip(self.pointees) {
            let flags = RelocationFlags::Generic { kind, encoding, size: 64 };
            self.object.add_relocation(self.section, Relocation { offset, symbol, addend: 0, flags })?;
        }
        Ok(())
    }
}

fn symbol(name: &str, scope: SymbolScope) -> Symbol {
    let (kind, section, flags) = (SymbolKind::Data, SymbolSection::Undefined, SymbolFlags::None);
    Symbol { name: name.into(), value: 0, size: 0, kind, scope, weak: false, section, flags }
}
