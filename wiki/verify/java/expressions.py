"""Evaluates expressions."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wiki.verify.java import library, numbers
from wiki.verify.java.classes import Field, JavaClass
from wiki.verify.java.frames import Frame
from wiki.verify.java.operations import call_math, cast, operate
from wiki.verify.java.statements import decide
from wiki.verify.java.syntax import Syntax
from wiki.verify.java.values import Bag, Filled, Instance, Unknown, Value, Varying

if TYPE_CHECKING:
    from wiki.verify.java.machine import Machine

_EFFECTS = ("method_invocation", "assignment_expression", "update_expression")
_KEYWORDS = {"true": True, "false": False, "null_literal": None}
_LITERALS = (
    "decimal_integer_literal",
    "hex_integer_literal",
    "octal_integer_literal",
    "binary_integer_literal",
    "decimal_floating_point_literal",
)

# A field with the object that holds it, if it is not static.
Place = tuple[Field, Instance | None]


class Expressions:
    def __init__(self, machine: "Machine") -> None:
        self._machine = machine
        self._by_kind: dict[str, Callable[[Syntax, Frame], Value]] = {
            "identifier": self._name,
            "this": lambda _, frame: frame.this,
            "super": lambda _, frame: frame.this,
            "parenthesized_expression": lambda node, frame: self.value(node.children[0], frame),
            "field_access": self._field_access,
            "array_access": self._array_access,
            "cast_expression": self._cast,
            "unary_expression": self._unary,
            "binary_expression": self._binary,
            "ternary_expression": self._ternary,
            "instanceof_expression": self._instanceof,
            "assignment_expression": self._assignment,
            "update_expression": self._update,
            "method_invocation": self._invocation,
            "object_creation_expression": self._creation,
            **dict.fromkeys(_KEYWORDS, lambda node, _: _KEYWORDS[node.kind]),
            **dict.fromkeys(_LITERALS, lambda node, _: numbers.literal(node.kind, node.text)),
        }

    def value(self, node: Syntax, frame: Frame) -> Value:
        if evaluate := self._by_kind.get(node.kind):
            return evaluate(node, frame)
        return Unknown(f"uses a {node.kind.replace('_', ' ')}")

    def arguments(self, node: Syntax, frame: Frame) -> list[Value]:
        listed = node.get("arguments")
        return [self.value(argument, frame) for argument in listed.children] if listed else []

    def _in_doubt(self, doubt: Unknown, node: Syntax, frame: Frame) -> Value:
        before, frame.doubt = frame.doubt, frame.doubt or doubt
        value = self.value(node, frame)
        frame.doubt = before
        return value

    @staticmethod
    def _scopes(frame: Frame) -> list[tuple[JavaClass, Instance | None]]:
        scopes = [(frame.cls, frame.this)]
        while outer := scopes[-1][0].outer:
            this = scopes[-1][1]
            scopes.append((outer, this.outer if this else None))
        return scopes

    def _bare_field(self, name: str, frame: Frame) -> Place | None:
        for cls, this in self._scopes(frame):
            if name in cls.fields:
                return cls.fields[name], this
        imported = frame.cls.file.static_imports(name)
        return next(((cls.fields[name], None) for cls in imported if name in cls.fields), None)

    def _name(self, node: Syntax, frame: Frame) -> Value:
        name = node.text
        if name in frame.variables:
            return frame.variables[name][1]
        if place := self._bare_field(name, frame):
            return self._machine.read(*place)
        if name in frame.cls.constants:
            return self._machine.constant(frame.cls, name)
        return frame.cls.resolve(name) or Unknown(f"depends on {name}")

    @staticmethod
    def _member(node: Syntax, holder: Value, frame: Frame) -> Place | None:
        seen_as = {"this": frame.cls, "super": frame.cls.parent}.get(node["object"].kind)
        this = holder if isinstance(holder, Instance) and holder.built else None
        cls = seen_as or (this.cls if this else holder)
        found = cls.fields.get(node["field"].text) if isinstance(cls, JavaClass) else None
        return (found, this) if found else None

    def _field_access(self, node: Syntax, frame: Frame) -> Value:
        holder, name = self.value(node["object"], frame), node["field"].text
        if place := self._member(node, holder, frame):
            return self._machine.read(*place)
        found: Value = None
        if isinstance(holder, Instance) and not holder.built:
            return self._machine.world.field(holder, name)
        if isinstance(holder, JavaClass):
            if name in holder.constants:
                return self._machine.constant(holder, name)
            enclosing = dict(self._scopes(frame))
            found = enclosing.get(holder) if name == "this" else holder.member_type(name)
        elif isinstance(holder, Unknown):
            found = library.CONSTANTS.get(node.text) or frame.cls.resolve(node.text) or holder
        return found or Unknown(f"depends on {node.text}")

    def _array_access(self, node: Syntax, frame: Frame) -> Value:
        array = self.value(node["array"], frame)
        self.value(node["index"], frame)
        return array.value if isinstance(array, Filled) else Unknown(f"depends on {node.text}")

    def _cast(self, node: Syntax, frame: Frame) -> Value:
        return cast(node["type"].text, self.value(node["value"], frame))

    def _unary(self, node: Syntax, frame: Frame) -> Value:
        sign, operand = node["operator"].text, self.value(node["operand"], frame)
        if sign == "!":
            return operate("^", operand, True)
        return operate("^", operand, -1) if sign == "~" else operate(sign, 0, operand)

    def _binary(self, node: Syntax, frame: Frame) -> Value:
        sign, left = node["operator"].text, self.value(node["left"], frame)
        if sign not in ("&&", "||"):
            return operate(sign, left, self.value(node["right"], frame))
        decisive, truth = sign == "||", decide(left)
        if isinstance(truth, Unknown):
            right = self._in_doubt(truth, node["right"], frame)
            return decisive if right is decisive else truth
        if truth is not decisive:
            return self.value(node["right"], frame)
        if frame.doubt:
            self.value(node["right"], frame)
        return decisive

    def _ternary(self, node: Syntax, frame: Frame) -> Value:
        condition = decide(self.value(node["condition"], frame))
        truth = frame.doubt or condition
        taken, other = node["consequence"], node["alternative"]
        if isinstance(truth, Unknown):
            self._in_doubt(truth, taken, frame)
            self._in_doubt(truth, other, frame)
            return truth
        if not truth:
            taken, other = other, taken
        value = self.value(taken, frame)
        # The branch that is not taken still widens the result: `c ? 1.5 : 1` is a double.
        sample = self._sample(other, frame)
        return operate("*", value, type(sample)(1)) if isinstance(sample, float) else value

    def _sample(self, node: Syntax, frame: Frame) -> Value:
        """A value of the expression's type, found without running anything."""
        if node.kind == "cast_expression":
            return cast(node["type"].text, 1)
        if node.kind == "parenthesized_expression":
            return self._sample(node.children[0], frame)
        if node.kind == "binary_expression" and node["operator"].text in ("+", "-", "*", "/"):
            sides = self._sample(node["left"], frame), self._sample(node["right"], frame)
            return numbers.widest(*sides)(1)
        if node.kind == "method_invocation":
            methods = frame.cls.overloads(node["name"].text)
            return cast(methods[0].returns, 1) if methods else None
        value = None if any(node.find(*_EFFECTS)) else self.value(node, frame)
        return value.values[0] if isinstance(value, Varying) else value

    def _instanceof(self, node: Syntax, frame: Frame) -> Value:
        subject = self.value(node["left"], frame)
        if subject is None:
            return False
        wanted = node.get("right")
        cls = frame.cls.resolve(wanted.text) if wanted else None
        is_class = cls is not None and cls.node.kind == "class_declaration"
        if is_class and isinstance(subject, Instance) and subject.cls:
            return cls in subject.cls.lineage
        return subject if isinstance(subject, Unknown) else Unknown(f"asks if {node.text}")

    def _assignment(self, node: Syntax, frame: Frame) -> Value:
        sign = node["operator"].text[:-1]
        before = self.value(node["left"], frame) if sign else None
        value = self.value(node["right"], frame)
        return self._store(node["left"], operate(sign, before, value) if sign else value, frame)

    def _update(self, node: Syntax, frame: Frame) -> Value:
        target = node.children[0]
        before = self.value(target, frame)
        after = self._store(target, operate("+" if "++" in node.tokens else "-", before, 1), frame)
        return after if node.tokens[0] else before

    def _store(self, target: Syntax, value: Value, frame: Frame) -> Value:
        value = frame.doubt or value
        place = None
        if target.kind == "parenthesized_expression":
            return self._store(target.children[0], value, frame)
        if target.kind == "field_access":
            place = self._member(target, self.value(target["object"], frame), frame)
        elif target.text in frame.variables:
            type_name = frame.variables[target.text][0]
            frame.variables[target.text] = type_name, (value := cast(type_name, value))
        elif target.kind == "identifier":
            place = self._bare_field(target.text, frame)
        return self._machine.write(*place, value, frame.author) if place else value

    def _invocation(self, node: Syntax, frame: Frame) -> Value:
        target = node.get("object")
        receiver = self.value(target, frame) if target else None
        return self._dispatch(node, receiver, self.arguments(node, frame), frame)

    def _dispatch(
        self, node: Syntax, receiver: Value, arguments: list[Value], frame: Frame
    ) -> Value:
        name, target = node["name"].text, node.get("object")
        call = self._machine.call
        if target is None:
            imported = [(cls, None) for cls in frame.cls.file.static_imports(name)]
            for cls, this in self._scopes(frame) + imported:
                if cls.overloads(name):
                    return call(this or cls, name, arguments, frame.doubt, seen_as=cls)
        elif target.kind == "super":
            if parent := frame.cls.parent:
                return call(receiver, name, arguments, frame.doubt, seen_as=parent, virtual=False)
        elif isinstance(receiver, Instance | JavaClass):
            return call(receiver, name, arguments, frame.doubt)
        elif isinstance(receiver, Bag):
            return library.call_set(receiver, name, arguments, frame)
        elif target.text == "Math":
            return call_math(name, arguments)
        elif isinstance(receiver, Unknown):
            if target.text.rpartition(".")[2][:1].isupper():
                return call(target.text.rpartition(".")[2], name, arguments, frame.doubt)
            return receiver
        return Unknown(f"depends on {name}()")

    def _creation(self, node: Syntax, frame: Frame) -> Value:
        arguments = self.arguments(node, frame)
        name = node["type"].text.partition("<")[0]
        if name == "HashSet" and node.children[-1].kind != "class_body":
            return library.new_set(arguments)
        return Instance(name, frame.cls.resolve(name))
