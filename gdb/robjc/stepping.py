"""Makes `step` go through a messenger into the method.

gdb would step over a messenger, which has no source lines. So while a `step` runs, each has a hidden breakpoint, whose
command follows the messenger's instructions up to its jump.
"""

from __future__ import annotations

import functools

import gdb

MESSENGERS = [
    "objc_msgSend",
    "objc_msgSend_stret",
    "objc_msgSend_fpret",
    "objc_msgSend_fp2ret",
    "objc_msgSendSuper",
    "objc_msgSendSuper_stret",
    "objc_msgSendSuper2",
    "objc_msgSendSuper2_stret",
]
# Enough for the slow path, whose calls are stepped over.
MOST_INSTRUCTIONS = 300
# A call without source lines may send millions of messages, and each would stop the program for a moment.
MOST_BYSTANDERS = 500


class Step:
    """The `step` that is running, or ran last."""

    def __init__(self) -> None:
        self.thread = gdb.selected_thread()
        # A tail call leaves the frame, and an inlined function adds one.
        self.senders = [gdb.newest_frame()]
        while len(self.senders) < 3 and (older := self.senders[-1].older()):
            self.senders.append(older)
        self.line = line_of(self.senders[0])
        self.bystanders = 0
        self.is_at_messenger = False
        self.was_interrupted = False


class Entry(gdb.Breakpoint):
    def __init__(self, stepper: Stepper, address: int) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.stepper = stepper
        self.silent = True
        self.commands = "robjc-step follow"

    def stop(self) -> bool:
        step, sender = self.stepper.step, gdb.newest_frame().older()
        while sender and sender.type() == gdb.INLINE_FRAME:
            sender = sender.older()
        if step and gdb.selected_thread() == step.thread and sender in step.senders:
            step.is_at_messenger = True
            return True
        if step:
            step.bystanders += 1
            self.enabled = step.bystanders < MOST_BYSTANDERS
        return False


def line_of(frame: gdb.Frame) -> tuple[str, int] | None:
    place = frame.find_sal()
    return (place.symtab.filename, place.line) if place.symtab else None


def address_of(function: str) -> int | None:
    try:
        with gdb.with_parameter("language", "c"):
            return int(gdb.parse_and_eval(f"(unsigned long)&'{function}'"))
    except gdb.error:
        return None


def is_in_runtime(frame: gdb.Frame) -> bool:
    name = frame.name() or ""
    return "librobjc." in (gdb.solib_name(frame.pc()) or "") or name in MESSENGERS or "robjc::" in name


def end_of_prologue(frame: gdb.Frame) -> int:
    """The function's second entry in the line table, as gdb itself takes it."""
    place = frame.find_sal()
    try:
        end = frame.block().end
    except RuntimeError:
        return frame.pc()
    entries = sorted(entry.pc for entry in place.symtab.linetable() if entry.line and frame.pc() <= entry.pc < end)
    return entries[1] if len(entries) > 1 else frame.pc()


@functools.cache
def skip_runtime() -> None:
    """A debug build of the runtime has source lines, which `step` would enter."""
    address = address_of("objc_getRequiredClass")
    if address and gdb.find_pc_line(address).symtab:
        gdb.execute("skip -gfile *.rs -rfunction ^(robjc::|_*(objc|object|class|method|sel|Block)_)", to_string=True)


def quietly(command: str) -> None:
    with gdb.with_parameter("suppress-cli-notifications", True):
        gdb.execute(command, to_string=True)


class Stepper(gdb.Command):
    """Used by the hook of `step`, to go through objc_msgSend."""

    def __init__(self) -> None:
        super().__init__("robjc-step", gdb.COMMAND_OBSCURE)
        self.step: Step | None = None
        self.entries: dict[int, Entry] = {}
        gdb.events.stop.connect(self.stopped)
        gdb.events.exited.connect(self.exited)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if argument == "follow":
            self.follow()
        elif gdb.selected_inferior().pid:
            skip_runtime()
            self.step = Step()
            for address in filter(None, map(address_of, MESSENGERS)):
                if address not in self.entries:
                    self.entries[address] = Entry(self, address)
                self.entries[address].enabled = True

    def stopped(self, event: gdb.StopEvent) -> None:
        for entry in self.entries.values():
            entry.enabled = False
        is_users = isinstance(event, gdb.BreakpointEvent) and any(it.visible for it in event.breakpoints)
        if self.step and (is_users or isinstance(event, gdb.SignalEvent)):
            self.step.was_interrupted = True

    def exited(self, event: gdb.ExitedEvent) -> None:
        while self.entries:
            self.entries.popitem()[1].delete()
        self.step = None

    def follow(self) -> None:
        has_moved = False
        while self.step and self.step.is_at_messenger and not self.step.was_interrupted:
            self.step.is_at_messenger, has_moved = False, True
            if not self.enter_method(self.step):
                quietly("step")
        if has_moved and self.step:
            gdb.execute("frame")

    def enter_method(self, step: Step) -> bool:
        """False if the step is not over: the receiver was nil, or the method has no source lines."""

        def run(command: str) -> bool:
            quietly(command)
            return self.step is not None and not step.was_interrupted

        for _ in range(MOST_INSTRUCTIONS):
            if not run("nexti"):
                return True
            if not is_in_runtime(gdb.newest_frame()):
                break
        frame = gdb.newest_frame()
        if frame not in step.senders and line_of(frame) and not is_in_runtime(frame):
            if end_of_prologue(frame) != frame.pc():
                run(f"advance *{end_of_prologue(frame):#x}")
            return True
        while gdb.newest_frame() not in step.senders and gdb.newest_frame().older():
            if not run("finish"):
                return True
        frame = gdb.newest_frame()
        return frame.find_sal().pc == frame.pc() and line_of(frame) != step.line


def install() -> None:
    Stepper()
    # A hook of the user's own goes on working. Asking for it by name could fail, and a command that fails while a
    # library is loading makes gdb stop waiting for the program.
    definitions = gdb.execute("show user", to_string=True) or ""
    users = definitions.partition('User command "hook-step":\n')[2].partition("\n\n")[0].splitlines()
    with gdb.with_parameter("confirm", False):
        gdb.execute("\n".join(["define hook-step", *users, "robjc-step begin", "end"]))
