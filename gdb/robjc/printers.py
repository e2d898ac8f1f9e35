"""How gdb prints objects, classes and selectors."""

from __future__ import annotations

from collections.abc import Iterator

import gdb

from .classes import TAG_MASK, Class, is_ticket, text, word
from .ivars import ivars_of


def describe_object(bits: int) -> str:
    if not bits:
        return "nil"
    if bits & TAG_MASK:
        return f"{bits:#x} <tagged pointer>"
    if is_ticket(bits):
        return "<weak reference: po shows its object>"
    actual = Class.of(bits)
    if not actual:
        return f"{bits:#x} <not an object>"
    return f"{bits:#x} <class {actual.name}>" if actual.is_meta else f"{bits:#x} <{actual.name}>"


def describe_class(bits: int) -> str:
    found = Class.at(bits)
    if not found:
        return f"{bits:#x} <not a class>" if bits else "Nil"
    return f"{found.name} (metaclass)" if found.is_meta else found.name


def describe_selector(bits: int) -> str:
    try:
        return f"@selector({text(word(bits))})"
    except gdb.error:
        return f"{bits:#x}"


BY_STRUCT = {"objc_object": describe_object, "objc_class": describe_class, "objc_selector": describe_selector}
BY_ENCODING = {"@": describe_object, "#": describe_class, ":": describe_selector}


class Words:
    def __init__(self, words: str) -> None:
        self.words = words

    def to_string(self) -> str:
        return self.words


class Instance:
    """Debug information has every non-fragile ivar at offset 0."""

    def __init__(self, address: int, actual: Class, static: gdb.Type | None) -> None:
        self.address, self.actual, self.static = address, actual, static

    def to_string(self) -> str:
        return self.actual.name

    def children(self) -> Iterator[tuple[str, gdb.Value | str]]:
        for ivar, value in ivars_of(self.address, self.actual, self.static):
            describe = BY_ENCODING.get(ivar.encoding[:1])
            if value is None:
                yield ivar.name, f"<{ivar.encoding} at {self.address + ivar.offset:#x}>"
            elif describe and (str(value.type) == "void *" or ivar.offset == 0):
                yield ivar.name, describe(word(self.address + ivar.offset))
            else:
                yield ivar.name, value


def is_kind_of(actual: Class | None, struct: gdb.Type) -> bool:
    """Debug information does not tell a class from a C struct, so the object has to."""
    return actual is not None and any(struct.tag in (it.name, "objc_object") for it in actual.ancestry())


def looks_like_class(struct: gdb.Type) -> bool:
    first = next(iter(struct.fields()), None)
    if first and first.is_base_class and first.type:
        return looks_like_class(first.type.strip_typedefs())
    return first is not None and first.name in ("isa", "class_pointer")


def printer_for(value: gdb.Value) -> Words | Instance | None:
    kind = value.type.strip_typedefs()
    is_pointer = kind.code == gdb.TYPE_CODE_PTR
    struct = kind.target().strip_typedefs() if is_pointer else kind
    if struct.code != gdb.TYPE_CODE_STRUCT or not struct.tag:
        return None
    try:
        if not is_pointer:
            address = 0 if value.address is None else int(value.address)
            actual = Class.of(address)
            is_instance = actual and not actual.is_meta and is_kind_of(actual, struct)
            return Instance(address, actual, struct) if actual and is_instance else None
        bits = int(value) % (1 << 64)
        if struct.tag in BY_STRUCT:
            return Words(BY_STRUCT[struct.tag](bits))
        is_object = looks_like_class(struct) or is_kind_of(Class.of(bits), struct)
        return Words(describe_object(bits)) if is_object else None
    except gdb.error:
        return None


def install() -> None:
    gdb.pretty_printers.append(printer_for)
