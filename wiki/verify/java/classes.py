"""Finds classes and their members under a game's main package."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wiki.verify.errors import VerifyError
from wiki.verify.java.syntax import Syntax, parse

# The type given to a parameter that takes any number of arguments.
VARARGS = "..."

_TYPES = ("class_declaration", "enum_declaration", "interface_declaration")


@dataclass(frozen=True, eq=False)
class Field:
    owner: "JavaClass"
    name: str
    type: str
    initial: Syntax | None
    static: bool
    final: bool


def _parameter(node: Syntax) -> tuple[str, str]:
    if node.kind == "formal_parameter":
        return node["type"].text, node["name"].text
    return VARARGS, node.children[-1].text


class Method:
    """A method or a constructor."""

    def __init__(self, owner: "JavaClass", node: Syntax) -> None:
        self.owner = owner
        self.name = node["name"].text
        self.body = node.get("body")
        self.returns = returns.text if (returns := node.get("type")) else "void"
        self.static = node.has_modifier("static")
        self.private = node.has_modifier("private")
        self.parameters = list(map(_parameter, node["parameters"].children))
        self.signature = tuple(type_name for type_name, _ in self.parameters)


class JavaClass:
    def __init__(self, file: "JavaFile", node: Syntax, outer: "JavaClass | None") -> None:
        self.file = file
        self.node = node
        self.outer = outer
        self.name = node["name"].text
        self.path: str = ".".join([*([outer.path] if outer else file.folders), self.name])
        self._overloads: dict[str, list[Method]] = {}

    @cached_property
    def members(self) -> list[Syntax]:
        return [
            member
            for child in self.node["body"].children
            for member in (child.children if child.kind == "enum_body_declarations" else [child])
        ]

    def _members(self, *kinds: str) -> list[Syntax]:
        return [member for member in self.members if member.kind in kinds]

    @cached_property
    def nested(self) -> dict[str, "JavaClass"]:
        return {m["name"].text: JavaClass(self.file, m, self) for m in self._members(*_TYPES)}

    @cached_property
    def constants(self) -> dict[str, Syntax]:
        return {member["name"].text: member for member in self._members("enum_constant")}

    @cached_property
    def constructors(self) -> list[Method]:
        return [Method(self, member) for member in self._members("constructor_declaration")]

    @cached_property
    def methods(self) -> list[Method]:
        return [Method(self, member) for member in self._members("method_declaration")]

    @cached_property
    def setup(self) -> list[Field | Syntax]:
        """Field declarations and initializer blocks, in the order in which they run."""
        steps: list[Field | Syntax] = []
        for member in self._members("block", "field_declaration"):
            if member.kind == "block":
                steps.append(member)
                continue
            static, final = member.has_modifier("static"), member.has_modifier("final")
            steps += [
                Field(self, one["name"].text, member["type"].text, one.get("value"), static, final)
                for one in member.every("declarator")
            ]
        return steps

    @cached_property
    def static_blocks(self) -> list[Syntax]:
        return [member.children[0] for member in self._members("static_initializer")]

    @cached_property
    def fields(self) -> dict[str, Field]:
        """With inherited ones, unless hidden."""
        own = {step.name: step for step in self.setup if isinstance(step, Field)}
        return (self.parent.fields if self.parent else {}) | own

    @cached_property
    def parent(self) -> "JavaClass | None":
        extends = self.node.get("superclass")
        return self.file.resolve(extends.children[0].text, self.outer) if extends else None

    @cached_property
    def lineage(self) -> list["JavaClass"]:
        """Itself, then its ancestors as far as they are under the main package."""
        line = [self]
        while parent := line[-1].parent:
            if parent in line:
                raise VerifyError(f"{self.file.name}: {self.name} inherits from itself.")
            line.append(parent)
        return line

    def descends_from(self, *names: str) -> bool:
        return any(ancestor.name in names for ancestor in self.lineage)

    def overloads(self, name: str) -> list[Method]:
        """The methods of that name that are not overridden."""
        if name not in self._overloads:
            found: dict[tuple[str, ...], Method] = {}
            for ancestor in self.lineage:
                for method in ancestor.methods:
                    if method.name == name:
                        found.setdefault(method.signature, method)
            self._overloads[name] = list(found.values())
        return self._overloads[name]

    def member_type(self, name: str) -> "JavaClass | None":
        return next((a.nested[name] for a in self.lineage if name in a.nested), None)

    def resolve(self, type_name: str) -> "JavaClass | None":
        """The class that a name means inside this one."""
        return self.file.resolve(type_name, self)

    def family(self) -> Iterator["JavaClass"]:
        yield self
        for nested in self.nested.values():
            yield from nested.family()

    def concrete_heirs(self) -> list["JavaClass"]:
        """Its descendants in or under its own folder, unless they are abstract."""
        sources, folder = self.file.sources, "".join(f"{name}/" for name in self.file.folders)
        files = [sources.file(name) for name in sorted(sources.names) if name.startswith(folder)]
        classes = [cls for file in files for top in file.classes.values() for cls in top.family()]
        return [c for c in classes if self in c.lineage[1:] and not c.node.has_modifier("abstract")]


class JavaFile:
    def __init__(self, sources: "Sources", name: str) -> None:
        self.sources = sources
        self.name = name
        self.folders = name.split("/")[:-1]
        self.root = parse(sources.read(name), name)
        self.classes = {
            node["name"].text: JavaClass(self, node, None)
            for node in self.root.children
            if node.kind in _TYPES
        }
        # By the name that they bring in, which is "*" for a wildcard.
        self._imports: dict[str, list[str]] = defaultdict(list)
        for node in self.root.children:
            if node.kind == "import_declaration":
                path = node.children[0].text
                if node.children[-1].kind == "asterisk":
                    path += ".*"
                holder, _, imported = path.rpartition(".")
                self._imports[imported].append(holder)
        self._resolved: dict[tuple[str, JavaClass | None], JavaClass | None] = {}

    def resolve(self, type_name: str, scope: JavaClass | None) -> JavaClass | None:
        if (type_name, scope) not in self._resolved:
            plain = type_name.partition("<")[0].strip()
            first, *rest = plain.split(".")
            found = self._simple(first, scope)
            for name in rest:
                found = found.member_type(name) if found else None
            self._resolved[type_name, scope] = found or self.sources.qualified(plain)
        return self._resolved[type_name, scope]

    def _simple(self, name: str, scope: JavaClass | None) -> JavaClass | None:
        while scope:
            if found := scope.member_type(name):
                return found
            scope = scope.outer
        if name in self.classes:
            return self.classes[name]
        holders = self._imports.get(name) or [
            ".".join([self.sources.package, *self.folders]),
            *self._imports.get("*", ()),
        ]
        return next(filter(None, (self.sources.qualified(f"{h}.{name}") for h in holders)), None)

    def static_imports(self, member: str) -> list[JavaClass]:
        """The classes from which a bare name may have been imported."""
        holders = [*self._imports.get(member, ()), *self._imports.get("*", ())]
        return list(filter(None, map(self.sources.qualified, holders)))


class Sources:
    """The Java files under one package. A file is parsed when it is first needed."""

    def __init__(self, root: Path, package: str) -> None:
        self.root = root
        self.package = package
        self.names = {path.relative_to(root).as_posix() for path in root.rglob("*.java")}
        self._texts: dict[str, bytes] = {}
        self._files: dict[str, JavaFile] = {}

    def read(self, name: str) -> bytes:
        if name not in self._texts:
            try:
                self._texts[name] = (self.root / name).read_bytes()
            except OSError as error:
                raise VerifyError(f"{name} cannot be opened ({error.strerror}).") from None
        return self._texts[name]

    def file(self, name: str) -> JavaFile:
        if name not in self._files:
            self._files[name] = JavaFile(self, name)
        return self._files[name]

    def containing(self, text: str) -> list[str]:
        return sorted(name for name in self.names if text.encode() in self.read(name))

    def find(self, path: str) -> JavaClass | None:
        """A class by its path from the main package: `actors.mobs.Elemental.FireElemental`."""
        parts = path.split(".")
        for end, top in enumerate(parts, 1):
            if (name := "/".join(parts[:end]) + ".java") in self.names:
                found = self.file(name).classes.get(top)
                for inner in parts[end:]:
                    found = found.nested.get(inner) if found else None
                return found
        return None

    def qualified(self, path: str) -> JavaClass | None:
        prefix = f"{self.package}."
        return self.find(path.removeprefix(prefix)) if path.startswith(prefix) else None
