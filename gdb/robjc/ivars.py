"""The values of an object's ivars: at the runtime's offsets, with the types of the debug information or else of their
encodings."""

from __future__ import annotations

import re
from collections.abc import Iterator

import gdb

from .classes import Class, Ivar, unpack

SCALARS = {
    "c": "signed char",
    "C": "unsigned char",
    "s": "short",
    "S": "unsigned short",
    "i": "int",
    "I": "unsigned int",
    "l": "long",
    "L": "unsigned long",
    "q": "long long",
    "Q": "unsigned long long",
    "f": "float",
    "d": "double",
    "D": "long double",
    "B": "unsigned char",
}
QUALIFIERS = "rnNoORVA"
# Apple's `b3`, and GNU's `b<position><type><width>`.
BIT_FIELD = re.compile(r"b(?:\d+([a-zA-Z]))?(\d+)")
ARRAY = re.compile(r"\[(\d+)(.*)\]")


def find_type(name: str) -> gdb.Type | None:
    """The selected frame may be in a language that has other names for types."""
    try:
        with gdb.with_parameter("language", "c"):
            return gdb.lookup_type(name)
    except gdb.error:
        return None


def type_of(encoding: str) -> gdb.Type | None:
    encoding = encoding.lstrip(QUALIFIERS)
    array = ARRAY.fullmatch(encoding)
    if array:
        element = type_of(array[2])
        return element.array(int(array[1]) - 1) if element else None
    if encoding[:1] == "{":
        return find_type("struct " + re.split("[=}]", encoding[1:])[0])
    if encoding[:1] in ("*", "^", "@", "#", ":"):
        target = find_type("char" if encoding == "*" else "void")
        return target.pointer() if target else None
    return find_type(SCALARS[encoding]) if encoding in SCALARS else None


def declared_fields(static: gdb.Type | None) -> dict[tuple[str | None, str | None], gdb.Field]:
    """The fields of a class's struct and its bases, by class and name."""
    fields = {}
    if static and static.strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
        static = static.strip_typedefs()
        for field in static.fields():
            if field.is_base_class:
                fields.update(declared_fields(field.type))
            else:
                fields[static.tag, field.name] = field
    return fields


def ivars_of(address: int, actual: Class, static: gdb.Type | None) -> Iterator[tuple[Ivar, gdb.Value | None]]:
    """Each ivar, the root class's first. The value is None if its type is not known."""
    declared = declared_fields(static)
    for owner in reversed(list(actual.ancestry())):
        declared.update(declared_fields(find_type(f"struct {owner.name}")))
        next_bit = 0
        for ivar in owner.ivars():
            # gcc declares a class with the fields of its superclasses.
            field = declared.get((owner.name, ivar.name)) or declared.get((static.tag if static else None, ivar.name))
            known, bits = field.type if field else None, BIT_FIELD.fullmatch(ivar.encoding)
            # GNUstep's 2.x ABI encodes a bit-field as its whole type.
            width = int(bits[2]) if bits else field.bitsize if field else 0
            if width:
                # The offset is that of the byte in which the field starts.
                start = next_bit if next_bit // 8 == ivar.offset else ivar.offset * 8
                next_bit = start + width
                yield ivar, bit_field(address, start, width, known or type_of((bits and bits[1]) or "I"))
            else:
                kind = known or type_of(ivar.encoding)
                yield ivar, gdb.Value(address + ivar.offset).cast(kind.pointer()).dereference() if kind else None


def named_ivar(pointer: gdb.Value, name: str) -> gdb.Value | None:
    """None unless this points to an object that has such an ivar, of a known type."""
    actual, kind = Class.of(int(pointer)), pointer.type.strip_typedefs()
    ivars = ivars_of(int(pointer), actual, kind.target() if kind.code == gdb.TYPE_CODE_PTR else None) if actual else ()
    values = [value for ivar, value in ivars if ivar.name == name]
    return values[-1] if values else None


def bit_field(address: int, start: int, width: int, kind: gdb.Type | None) -> gdb.Value:
    covering = bytes(unpack(f"{(start % 8 + width + 7) // 8}B", address + start // 8))
    bits = int.from_bytes(covering, "little") >> start % 8 & (1 << width) - 1
    if kind and width and bits >> width - 1 and int(gdb.Value(-1).cast(kind)) < 0:
        bits -= 1 << width
    return gdb.Value(bits).cast(kind) if kind else gdb.Value(bits)
