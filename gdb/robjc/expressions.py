"""Running code in the program, and the expressions of `po`.

gdb's own evaluator reads a non-fragile ivar at offset 0, and sends messages by the records of another runtime. So
messages and ivars are evaluated here, and all else is left to gdb.
"""

from __future__ import annotations

import re

import gdb

from .classes import Class, is_ticket
from .classes import text as text_at
from .ivars import QUALIFIERS, named_ivar, type_of

NAME = r"[A-Za-z_]\w*"
MEMBER = re.compile(rf"(.+)->\s*({NAME})", re.DOTALL)
TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|->|\w+|\S')


def bits_of(value: gdb.Value) -> int:
    return int(value) % (1 << 64)


def call(function: str | int, *arguments: str | int) -> int:
    """Calls a function of the program, by name or address, with words and with strings as C writes them."""
    words = [f'"{it}"' if isinstance(it, str) else f"(void *){it:#x}" for it in arguments]
    parameters = ", ".join(["void *"] * len(words)) or "void"
    with gdb.with_parameter("language", "c"), gdb.with_parameter("unwindonsignal", True):
        target = f"&'{function}'" if isinstance(function, str) else f"{function:#x}"
        return int(gdb.parse_and_eval(f"((unsigned long (*)({parameters})){target})({', '.join(words)})"))


def send(receiver: int, name: str, *arguments: str | int) -> int | None:
    """The result of a message, or None if the receiver has no such method."""
    if not receiver:
        return 0
    selector = call("sel_registerName", name)
    if not call("class_respondsToSelector", call("object_getClass", receiver), selector) & 0xFF:
        return None
    return call(call("objc_msg_lookup", receiver, selector), receiver, selector, *arguments)


def operands(text: str) -> list[str]:
    """Splits at the colons and spaces that are in no brackets. Each colon is a part of its own."""
    parts: list[str] = []
    depth, end = 0, -1
    for token in TOKEN.finditer(text):
        if depth == 0 and (not parts or token.start() > end or ":" in (token[0], parts[-1])):
            parts.append(token[0])
        else:
            parts[-1] += text[end : token.end()]
        depth += (token[0] in "[(") - (token[0] in "])")
        end = token.end()
    return parts


def message(text: str) -> gdb.Value:
    """`receiver name` or `receiver name:argument ...`. The method's own encoding says what the result is."""
    receiver_text, *rest = operands(text) or [""]
    is_unary = len(rest) == 1
    if not is_unary and (not rest or len(rest) % 3 or set(rest[1::3]) != {":"}):
        raise gdb.GdbError(f"Cannot parse [{text}]. Put an operand that has spaces in parentheses.")
    name = rest[0] if is_unary else "".join(f"{keyword}:" for keyword in rest[::3])
    receiver = object_at(evaluate(receiver_text))
    if not receiver:
        return gdb.Value(0).cast(gdb.lookup_type("void").pointer())
    method = call("class_getInstanceMethod", call("object_getClass", receiver), call("sel_registerName", name))
    if not method:
        raise gdb.GdbError(f"{receiver_text} has no method {name}.")
    kind = result_type(method, name)
    arguments = [it[1:-1] if it[0] == '"' else object_at(evaluate(it)) for it in rest[2::3]]
    return gdb.Value(send(receiver, name, *arguments) or 0).cast(kind)


def result_type(method: int, name: str) -> gdb.Type:
    encoding = text_at(call("method_getTypeEncoding", method))
    # With class names, offsets and pointers' targets gone, these letters are values that no word register holds.
    if re.search(r"[fdD{(]", re.sub(r'"[^"]*"|\^+(\{.*\}|.)', "", encoding)):
        raise gdb.GdbError(f"Cannot send {name}: it takes or returns a struct or a floating-point number.")
    return type_of(encoding.lstrip(QUALIFIERS)[0]) or gdb.lookup_type("void")


def object_at(value: gdb.Value) -> int:
    """A weak variable may hold a ticket, which only the runtime can redeem."""
    bits = bits_of(value)
    if not is_ticket(bits) or value.type.strip_typedefs().code != gdb.TYPE_CODE_PTR or value.address is None:
        return bits
    bits = call("objc_loadWeakRetained", int(value.address))
    call("objc_release", bits)
    return bits


def is_local(name: str) -> bool:
    symbol, _ = gdb.lookup_symbol(name)
    return symbol is not None and symbol.needs_frame


def evaluate(text: str) -> gdb.Value:
    text = text.strip()
    if text == "nil":
        return gdb.Value(0).cast(gdb.lookup_type("void").pointer())
    if text.startswith("[") and text.endswith("]"):
        return message(text[1:-1])
    if text.startswith('@"'):
        return message(f"NSString stringWithUTF8String:{text[1:]}")
    member = MEMBER.fullmatch(text)
    if member and re.fullmatch(r"[\w$>-]+|\[.*\]", member[1].strip()):
        owner = evaluate(member[1])
        ivar = named_ivar(owner, member[2])
        return owner[member[2]] if ivar is None else ivar
    if re.fullmatch(NAME, text) and not is_local(text):
        ivar = named_ivar(gdb.parse_and_eval("self"), text) if is_local("self") else None
        if ivar is not None:
            return ivar
        symbol, _ = gdb.lookup_symbol(text)
        found = 0 if (symbol and symbol.is_variable) or not can_call() else call("objc_lookUpClass", text)
        if Class.at(found):
            return gdb.Value(found).cast(gdb.lookup_type("void").pointer())
    return gdb.parse_and_eval(text)


def can_call() -> bool:
    connection = gdb.selected_inferior().connection
    return connection is not None and connection.type != "core"
