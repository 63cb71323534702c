"""Builds objects and calls their methods, following inheritance."""

from collections.abc import Sequence

from wiki.verify.java import numbers
from wiki.verify.java.classes import Field, JavaClass, Method
from wiki.verify.java.expressions import Expressions
from wiki.verify.java.frames import FOLLOW, Frame, World
from wiki.verify.java.operations import cast, default
from wiki.verify.java.statements import Statements
from wiki.verify.java.syntax import Syntax
from wiki.verify.java.values import Instance, Roll, Unknown, Value, Varying, first_unknown

DEEPEST_CALL = 20

_PLAIN_TYPES = (*numbers.TYPES, "boolean")


class Unfollowable(Exception):
    """Code that may change the object cannot be followed, so nothing about it is known."""


def _type_of(value: Value) -> type:
    if isinstance(value, Varying):
        return type(value.values[0])
    return int if isinstance(value, Roll) else type(value)


def _accepts(type_name: str, given: type) -> bool:
    if given is bool:
        return type_name == "boolean"
    if given in numbers.NUMBERS:
        wanted = numbers.TYPES.get(type_name)
        return wanted is not None and numbers.widest(wanted(0), given(0)) is wanted
    return given is Unknown or type_name not in _PLAIN_TYPES


def _choose(methods: list[Method], arguments: list[Value]) -> list[Method]:
    """The overloads that a call may mean."""
    fitting = [method for method in methods if len(method.signature) == len(arguments)]
    if len(fitting) < 2:
        return fitting
    given = list(map(_type_of, arguments))
    exact = [
        method for method in fitting if list(map(numbers.TYPES.get, method.signature)) == given
    ]
    return exact or [method for method in fitting if all(map(_accepts, method.signature, given))]


class Machine:
    def __init__(self, world: World) -> None:
        self.world = world
        # The classes whose methods ran or whose assignments were read, for citing a value.
        self.consulted: set[JavaClass] = set()
        self.methods_run = 0
        self._expressions = Expressions(self)
        self._statements = Statements(self._expressions.value)
        self._statics: dict[Field, Value] = {}
        self._constants: dict[tuple[JavaClass, str], Instance] = {}
        self._running: list[Method] = []

    def evaluate(self, node: Syntax, cls: JavaClass) -> Value:
        """An expression as if it stood in a static method of the class."""
        return self._expressions.value(node, Frame(cls, None, cls))

    def build(
        self, cls: JavaClass, outer: Instance | None = None, arguments: Sequence[Value] = ()
    ) -> Instance:
        this = Instance(cls.name, cls, built=True, outer=outer)
        self._construct(cls, this, list(arguments), cls)
        return this

    def constant(self, enum: JavaClass, name: str) -> Instance:
        if (enum, name) not in self._constants:
            node = enum.constants[name]
            this = Instance(name, enum, built=node.get("body") is None)
            self._constants[enum, name] = this
            arguments = self._expressions.arguments(node, Frame(enum, None, enum))
            plain = not enum.constructors and not arguments
            if this.built and (plain or len(_choose(enum.constructors, arguments)) == 1):
                self._construct(enum, this, arguments, enum)
            else:
                this.built = False
        return self._constants[enum, name]

    def _construct(
        self, cls: JavaClass, this: Instance, arguments: list[Value], author: JavaClass
    ) -> None:
        chosen = _choose(cls.constructors, arguments)
        if len(chosen) != 1 and (cls.constructors or arguments):
            raise Unfollowable(f"it is not known how {cls.name} is constructed")
        frame = Frame(cls, this, author if arguments else cls)
        body = chosen[0].body if chosen else None
        if chosen:
            self._bind(chosen[0], arguments, frame)
        opening = body.children[0] if body and body.children else None
        if opening and opening.kind != "explicit_constructor_invocation":
            opening = None
        passed = self._expressions.arguments(opening, frame) if opening else []
        if opening and opening["constructor"].kind == "this":
            self._construct(cls, this, passed, frame.author)
        else:
            if len(cls.lineage) > 1:
                self._construct(cls.lineage[1], this, passed, frame.author)
            self._initialize(cls, this)
        if body:
            self._statements.run(body, frame)

    def _initialize(self, cls: JavaClass, this: Instance) -> None:
        for step in cls.setup:
            frame = Frame(cls, this, cls)
            if isinstance(step, Syntax):
                self._statements.run(step, frame)
            elif step.initial and not step.static:
                self.write(step, this, self._expressions.value(step.initial, frame), cls)

    def read(self, field: Field, this: Instance | None) -> Value:
        if field.static:
            if field not in self._statics:
                self._statics[field] = Unknown(f"depends on {field.owner.name}.{field.name}")
                self._load(field)
            return self._statics[field]
        if this is None:
            return Unknown(f"depends on another object's {field.name}")
        self.consulted |= this.authors.get(field, {field.owner})
        return this.fields[field] if field in this.fields else default(field.type)

    def _load(self, field: Field) -> None:
        if (given := self.world.static(field)) is not FOLLOW:
            self._statics[field] = given
        elif field.initial and (field.final or self.world.keeps_initial_value(field)):
            self._statics[field] = cast(field.type, self.evaluate(field.initial, field.owner))

    def write(self, field: Field, this: Instance | None, value: Value, author: JavaClass) -> Value:
        value = cast(field.type, value)
        if field.static:
            self._statics[field] = value
        elif this:
            this.fields[field] = value
            this.authors[field].add(author)
        return value

    def call(
        self,
        receiver: Value,
        name: str,
        arguments: list[Value],
        doubt: Unknown | None = None,
        *,
        seen_as: JavaClass | None = None,
        virtual: bool = True,
    ) -> Value:
        """`seen_as` is the class in which the compiler would look the name up."""
        if (given := self.world.call(receiver, name, arguments)) is not FOLLOW:
            return given
        this = receiver if isinstance(receiver, Instance) and receiver.built else None
        cls = seen_as or (this.cls if this else receiver)
        chosen = _choose(cls.overloads(name), arguments) if isinstance(cls, JavaClass) else []
        if this and this.cls and virtual:
            overrides = {method.signature: method for method in this.cls.overloads(name)}
            chosen = [m if m.private or m.static else overrides[m.signature] for m in chosen]
        if len(chosen) == 1:
            return self._invoke(chosen[0], this, arguments, doubt)
        called = f"{cls.name}.{name}" if isinstance(cls, JavaClass) else name
        unknown = Unknown(f"depends on {called}()")
        for method in chosen:
            self._invoke(method, this, arguments, doubt or unknown)
        return (this and first_unknown(arguments)) or unknown

    def _invoke(
        self, method: Method, this: Instance | None, arguments: list[Value], doubt: Unknown | None
    ) -> Value:
        skipped = doubt or not self._follows_static(method) if method.static else this is None
        if skipped or method.body is None or (doubt and method in self._running):
            return Unknown(f"depends on {method.owner.name}.{method.name}()")
        if len(self._running) >= DEEPEST_CALL:
            raise Unfollowable(f"calls nest too deeply in {method.name}()")
        frame = Frame(method.owner, None if method.static else this, method.owner, doubt)
        self._bind(method, arguments, frame)
        self.consulted.add(method.owner)
        self.methods_run += 1
        self._running.append(method)
        try:
            jump = self._statements.run(method.body, frame)
        finally:
            self._running.pop()
        return frame.doubt or cast(method.returns, jump.value if jump else None)

    def _follows_static(self, method: Method) -> bool:
        """For its result alone, and only if that is a number or truth."""
        return method.returns in _PLAIN_TYPES

    @staticmethod
    def _bind(method: Method, arguments: list[Value], frame: Frame) -> None:
        for (type_name, name), value in zip(method.parameters, arguments, strict=True):
            frame.variables[name] = type_name, cast(type_name, value)
