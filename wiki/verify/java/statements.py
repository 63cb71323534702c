"""Runs statements. Where a condition is unknown, every branch runs in doubt (see `Frame`)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wiki.verify.java.frames import Frame
from wiki.verify.java.operations import cast, operate
from wiki.verify.java.syntax import Syntax
from wiki.verify.java.values import Bag, Instance, Unknown, Value, Varying

MOST_ROUNDS = 1000

_JUMPS = ("return_statement", "break_statement", "continue_statement", "throw_statement")
_LOOPS = ("while_statement", "do_statement", "for_statement")
_DECLARATIONS = ("class_declaration", "explicit_constructor_invocation", ";")


@dataclass(frozen=True)
class Jump:
    kind: str
    value: Value = None


def decide(condition: Value) -> bool | Unknown:
    if isinstance(condition, bool | Unknown):
        return condition
    if isinstance(condition, Varying):
        return Unknown(f"takes different branches by {condition.variable.name}")
    return Unknown("has a condition that cannot be followed")


class Statements:
    def __init__(self, evaluate: Callable[[Syntax, Frame], Value]) -> None:
        self._evaluate = evaluate

    def run(self, node: Syntax, frame: Frame) -> Jump | None:
        kind = node.kind
        if kind == "expression_statement":
            self._evaluate(node.children[0], frame)
        elif kind in ("block", "constructor_body"):
            return self._block(node.children, frame)
        elif kind == "if_statement":
            return self._if(node, frame)
        elif kind in _JUMPS:
            return self._jump(node, frame)
        elif kind == "local_variable_declaration":
            self._declare(node, frame)
        elif kind in (*_LOOPS, "enhanced_for_statement", "switch_expression"):
            return self._breakable(node, frame)
        elif kind not in _DECLARATIONS:
            parts = [p for p in node.children if p.kind.endswith(("block", "statement", "clause"))]
            self._in_doubt(Unknown(f"uses a {kind.replace('_', ' ')}"), parts, frame)
        return None

    def _block(self, nodes: Sequence[Syntax], frame: Frame) -> Jump | None:
        outside = len(frame.variables)
        jump = None
        for node in nodes:
            if jump := self.run(node, frame):
                break
        self._forget(frame, outside)
        return jump

    @staticmethod
    def _forget(frame: Frame, keep: int) -> None:
        while len(frame.variables) > keep:
            frame.variables.popitem()

    def _in_doubt(self, doubt: Unknown, nodes: Sequence[Syntax | None], frame: Frame) -> None:
        before, frame.doubt = frame.doubt, frame.doubt or doubt
        self._block([node for node in nodes if node], frame)
        frame.doubt = before or frame.maybe_returned or frame.maybe_broke

    def _test(self, condition: Syntax | None, frame: Frame) -> bool | Unknown:
        value = self._evaluate(condition, frame) if condition else True
        return frame.doubt or decide(value)

    def _declare(self, node: Syntax, frame: Frame) -> None:
        type_name = node["type"].text
        for declarator in node.children:
            if declarator.kind == "variable_declarator":
                initial = declarator.get("value")
                value = self._evaluate(initial, frame) if initial else Unknown("is never assigned")
                frame.variables[declarator["name"].text] = type_name, cast(type_name, value)

    def _if(self, node: Syntax, frame: Frame) -> Jump | None:
        truth = self._test(node["condition"], frame)
        if isinstance(truth, Unknown):
            self._in_doubt(truth, [node["consequence"], node.get("alternative")], frame)
            return None
        branch = node.get("consequence" if truth else "alternative")
        return self.run(branch, frame) if branch else None

    def _jump(self, node: Syntax, frame: Frame) -> Jump | None:
        kind = node.kind.removesuffix("_statement")
        value = None
        if kind == "return" and node.children:
            value = self._evaluate(node.children[0], frame)
        elif node.children:
            frame.doubt = frame.doubt or Unknown("throws an exception or jumps to a label")
        if not frame.doubt:
            return Jump(kind, value)
        if kind == "break" and not node.children:
            frame.maybe_broke = frame.doubt
        else:
            frame.maybe_returned = frame.doubt
        return None

    def _breakable(self, node: Syntax, frame: Frame) -> Jump | None:
        doubt, broke, outside = frame.doubt, frame.maybe_broke, len(frame.variables)
        run = {"switch_expression": self._switch, "enhanced_for_statement": self._each}
        jump = run.get(node.kind, self._loop)(node, frame)
        self._forget(frame, outside)
        frame.doubt, frame.maybe_broke = doubt or frame.maybe_returned, broke
        return jump if jump and jump.kind != "break" else None

    def _loop(self, node: Syntax, frame: Frame) -> Jump | None:
        for start in node.every("init"):
            (self.run if start.kind.endswith("declaration") else self._evaluate)(start, frame)
        condition, updates = node.get("condition"), node.every("update")
        truth = True if node.kind == "do_statement" else self._test(condition, frame)
        rounds = 0
        while truth is True:
            jump = self.run(node["body"], frame)
            if jump and jump.kind != "continue":
                return jump
            for update in updates:
                self._evaluate(update, frame)
            rounds += 1
            truth = self._test(condition, frame) if rounds < MOST_ROUNDS else Unknown("loops on")
        if isinstance(truth, Unknown):
            frame.doubt = truth
            self.run(node["body"], frame)
            for part in filter(None, [*updates, condition]):
                self._evaluate(part, frame)
        return None

    def _each(self, node: Syntax, frame: Frame) -> Jump | None:
        """Only an empty collection is followed: a set's order is not known."""
        source = self._evaluate(node["value"], frame)
        if frame.doubt or not isinstance(source, Bag) or source.members or source.doubt:
            doubt = source if isinstance(source, Unknown) else Unknown("loops over a collection")
            frame.variables[node["name"].text] = node["type"].text, doubt
            self._in_doubt(doubt, [node["body"]], frame)
        return None

    def _switch(self, node: Syntax, frame: Frame) -> Jump | None:
        subject = self._evaluate(node["condition"], frame)
        parts = [part for group in node["body"].children for part in group.children]
        matches = {
            index: self._matches(subject, part.children, frame)
            for index, part in enumerate(parts)
            if part.kind == "switch_label" and part.children
        }
        doubts = [match for match in matches.values() if isinstance(match, Unknown)]
        if any(group.kind == "switch_rule" for group in node["body"].children):
            doubts.append(Unknown("uses an arrow switch"))
        if doubt := frame.doubt or next(iter(doubts), None):
            self._in_doubt(doubt, [part for part in parts if part.kind != "switch_label"], frame)
            return None
        starts = [index for index, match in matches.items() if match]
        starts += [i for i, p in enumerate(parts) if p.kind == "switch_label" and not p.children]
        taken = parts[starts[0] :] if starts else []
        return self._block([part for part in taken if part.kind != "switch_label"], frame)

    def _matches(self, subject: Value, labels: list[Syntax], frame: Frame) -> bool | Unknown:
        if isinstance(subject, Instance):
            return any(label.text == subject.label for label in labels)
        found = [decide(operate("==", subject, self._evaluate(label, frame))) for label in labels]
        return next((match for match in found if match is not False), False)
