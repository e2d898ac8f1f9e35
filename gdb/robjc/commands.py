"""`po`, `$ivar` and `catch objc-throw`."""

from __future__ import annotations

import gdb

from .classes import TAG_MASK, Class, printable
from .expressions import bits_of, call, can_call, evaluate, object_at, send
from .ivars import named_ivar
from .printers import Instance, describe_object


def own_description(bits: int) -> str | None:
    characters = send(send(bits, "debugDescription") or send(bits, "description") or 0, "UTF8String")
    if not characters:
        return None
    description = gdb.Value(characters).cast(gdb.lookup_type("char").pointer()).string("utf-8", "replace")
    return "\n".join(map(printable, description.split("\n")))


def plain_description(bits: int) -> str:
    actual = Class.of(bits)
    if not actual or actual.is_meta:
        return actual.name if actual else describe_object(bits)
    ivars = [f"\n  {name} = {value}" for name, value in Instance(bits, actual, None).children() if name != "isa"]
    return f"<{actual.name}: {bits:#x}>" + "".join(ivars)


def description(value: gdb.Value) -> str:
    kind = value.type.strip_typedefs()
    if kind.code not in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_INT):
        return str(value)
    bits = object_at(value) if can_call() else bits_of(value)
    # A register or a number is taken for an object only if it is the address of one.
    is_pointer = kind.code == gdb.TYPE_CODE_PTR and str(kind.target().unqualified()) != "char"
    if not Class.of(bits) and not (is_pointer and (bits & TAG_MASK or not bits)):
        return str(value)
    return (own_description(bits) if can_call() and bits else None) or plain_description(bits)


class PrintObject(gdb.Command):
    """Print an Objective-C object.
    Usage: po EXPRESSION
    It prints the object's description, or without one its class and ivars.
    The expression may be a message, such as [list objectAtIndex:0], or an ivar."""

    def __init__(self, name: str) -> None:
        super().__init__(name, gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not argument:
            raise gdb.GdbError("Usage: po EXPRESSION")
        try:
            pool = call("objc_autoreleasePoolPush") if can_call() else None
            try:
                print(description(evaluate(argument)))
            finally:
                if pool is not None:
                    call("objc_autoreleasePoolPop", pool)
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from None


class IvarFunction(gdb.Function):
    """An ivar of an Objective-C object, at its real offset.
    Usage: $ivar(OBJECT, "NAME")"""

    def __init__(self) -> None:
        super().__init__("ivar")

    def invoke(self, *arguments: gdb.Value) -> gdb.Value:
        if len(arguments) != 2:
            raise gdb.GdbError('Usage: $ivar(OBJECT, "NAME")')
        value = named_ivar(arguments[0], arguments[1].string())
        if value is None:
            raise gdb.GdbError(f"{describe_object(bits_of(arguments[0]))} has no such ivar of a known type.")
        return value


class Throw(gdb.Breakpoint):
    def stop(self) -> bool:
        frame = gdb.newest_frame()
        first_argument = "x0" if "aarch64" in frame.architecture().name() else "rdi"
        print(f"Objective-C exception: {describe_object(bits_of(frame.read_register(first_argument)))}")
        return True


class CatchThrow(gdb.Command):
    """Stop whenever an Objective-C exception is thrown."""

    def __init__(self) -> None:
        super().__init__("catch objc-throw", gdb.COMMAND_BREAKPOINTS, gdb.COMPLETE_NONE)

    def invoke(self, argument: str, from_tty: bool) -> None:
        # At the very first instruction, where the argument is still in its register.
        with gdb.with_parameter("language", "c"):
            Throw("*objc_exception_throw")


def install() -> None:
    PrintObject("print-object")
    PrintObject("po")
    IvarFunction()
    CatchThrow()
