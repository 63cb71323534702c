"""A machine for code that looks things up in the tables which a game fills as it starts.

Beyond the plain machine, it follows arrays, lists, maps, class literals, static blocks and the
objects that are created. A mob's lists change in play, so stats are read without all this.
"""

from wiki.verify.java import containers
from wiki.verify.java.classes import VARARGS, Field, JavaClass, Method
from wiki.verify.java.containers import Container, Listing
from wiki.verify.java.expressions import Expressions
from wiki.verify.java.frames import Frame, World
from wiki.verify.java.machine import Machine
from wiki.verify.java.statements import Jump, Statements
from wiki.verify.java.syntax import Syntax
from wiki.verify.java.values import Instance, Unknown, Value


class TableMachine(Machine):
    def __init__(self, world: World, built_base: str) -> None:
        """Of the objects that the code creates, those that descend from `built_base` are built."""
        super().__init__(world)
        self._built_base = built_base
        self._expressions = _TableExpressions(self)
        self._statements = _TableStatements(self._expressions.value)
        self._started: set[JavaClass] = set()

    def create(self, cls: JavaClass, arguments: list[Value]) -> Instance:
        if cls.descends_from(self._built_base):
            return self.build(cls, arguments=arguments)
        return Instance(cls.name, cls)

    def constant(self, enum: JavaClass, name: str) -> Instance:
        self._start(enum)
        return super().constant(enum, name)

    def read(self, field: Field, this: Instance | None) -> Value:
        if field.static:
            self._start(field.owner)
        return super().read(field, this)

    def _start(self, cls: JavaClass) -> None:
        if cls not in self._started:
            self._started.add(cls)
            for block in cls.static_blocks:
                self._statements.run(block, Frame(cls, None, cls))

    def _follows_static(self, method: Method) -> bool:
        types = (method.returns, *method.signature)
        has_container = any(name.startswith(containers.TYPES) for name in types)
        return has_container or super()._follows_static(method)


class _TableExpressions(Expressions):
    _machine: TableMachine

    def __init__(self, machine: TableMachine) -> None:
        super().__init__(machine)
        self._by_kind |= {
            "class_literal": self._class_literal,
            "array_initializer": self._array,
            "array_creation_expression": self._array,
        }

    @staticmethod
    def _class_literal(node: Syntax, frame: Frame) -> Value:
        name = node.children[0].text
        return frame.cls.resolve(name) or Unknown(f"depends on {name}")

    def _array(self, node: Syntax, frame: Frame) -> Value:
        listed = node if node.kind == "array_initializer" else node.get("value")
        if listed is None:
            return Unknown("uses an array that is filled later")
        return Listing([self.value(member, frame) for member in listed.children])

    def _store(self, target: Syntax, value: Value, frame: Frame) -> Value:
        if target.kind == "array_access":
            _lose_track([self.value(target["array"], frame)], f"is changed by {target.text}")
        return super()._store(target, value, frame)

    def _creation(self, node: Syntax, frame: Frame) -> Value:
        name = node["type"].text.partition("<")[0]
        if node.children[-1].kind != "class_body":
            if name in containers.TYPES:
                return containers.create(name, self.arguments(node, frame))
            if cls := frame.cls.resolve(name):
                return self._machine.create(cls, self.arguments(node, frame))
        return super()._creation(node, frame)

    def _dispatch(
        self, node: Syntax, receiver: Value, arguments: list[Value], frame: Frame
    ) -> Value:
        name, target = node["name"].text, node.get("object")
        subject = receiver if target else frame.this
        if isinstance(receiver, Container):
            return containers.call(receiver, name, arguments, frame.doubt)
        match target and target.text, name, arguments:
            case _, "getClass", [] if isinstance(subject, Instance) and subject.built:
                return subject.cls
            case _, "equals", [JavaClass() as other] if isinstance(receiver, JavaClass):
                return receiver is other
            case "Reflection", "newInstance", [JavaClass() as cls]:
                return self._machine.create(cls, [])
            case "Collections", "addAll", [Listing() as listing, *added]:
                for member in added:
                    containers.call(listing, "add", [member], frame.doubt)
                return Unknown("uses the result of addAll()")
        before = self._machine.methods_run
        result = super()._dispatch(node, receiver, _packed(subject, name, arguments), frame)
        if self._machine.methods_run == before:
            _lose_track(arguments, f"is handed to {name}()")
        return result


def _packed(subject: Value, name: str, arguments: list[Value]) -> list[Value]:
    """The arguments as one array, for a method that takes any number and is not given an array."""
    cls = subject.cls if isinstance(subject, Instance) else subject
    methods = cls.overloads(name) if isinstance(cls, JavaClass) else []
    is_array = len(arguments) == 1 and isinstance(arguments[0], Listing | Unknown)
    if [method.signature for method in methods] == [(VARARGS,)] and not is_array:
        return [Listing(arguments)]
    return arguments


def _lose_track(values: list[Value], reason: str) -> None:
    for value in values:
        if isinstance(value, Container):
            value.doubt = value.doubt or Unknown(reason)


class _TableStatements(Statements):
    def run(self, node: Syntax, frame: Frame) -> Jump | None:
        if node.kind == "try_statement" and node.children[-1].kind == "catch_clause":
            return self.run(node["body"], frame)
        return super().run(node, frame)

    def _each(self, node: Syntax, frame: Frame) -> Jump | None:
        members = containers.members(self._evaluate(node["value"], frame))
        name, type_name = node["name"].text, node["type"].text
        if isinstance(members, Unknown):
            frame.variables[name] = type_name, members
            self._in_doubt(members, [node["body"]], frame)
            return None
        for member in members:
            frame.variables[name] = type_name, member
            if (jump := self.run(node["body"], frame)) and jump.kind != "continue":
                return jump
        return None
