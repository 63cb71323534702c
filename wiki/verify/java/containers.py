"""Java's arrays, lists and maps."""

from dataclasses import dataclass, field

from wiki.verify.java.values import Unknown, Value, Varying, first_unknown


@dataclass(eq=False)
class Listing:
    """An array or an ArrayList. With a `doubt`, nothing is known of what it holds."""

    members: list[Value] = field(default_factory=list)
    doubt: Unknown | None = None


@dataclass(eq=False)
class Table:
    """A map. Only a LinkedHashMap is `ordered`."""

    ordered: bool
    entries: dict[Value, Value] = field(default_factory=dict)
    doubt: Unknown | None = None


Container = Listing | Table

TYPES = ("ArrayList", "HashMap", "LinkedHashMap")
_QUERIES = ("get", "size", "isEmpty", "contains", "containsKey", "keySet", "values", "toArray")


def create(type_name: str, arguments: list[Value]) -> Container:
    made = Listing() if type_name == "ArrayList" else Table(type_name == "LinkedHashMap")
    match made, arguments:
        case _, []:
            return made
        case Listing(), [Listing() as other]:
            return Listing(list(other.members), other.doubt)
    made.doubt = Unknown("is filled from something that cannot be followed")
    return made


def members(value: Value) -> list[Value] | Unknown:
    if isinstance(value, Listing):
        return value.doubt or list(value.members)
    return value if isinstance(value, Unknown) else Unknown("is not a list")


def call(holder: Container, name: str, arguments: list[Value], doubt: Unknown | None) -> Value:
    """`doubt` is set if the call may or may not happen."""
    if name in _QUERIES:
        return holder.doubt or _query(holder, name, arguments)
    holder.doubt = holder.doubt or doubt
    match holder, name, arguments:
        case Listing(), "add", [member]:
            holder.members.append(member)
        case Listing(), "clear", []:
            holder.members.clear()
        case Table(), "put", [key, value]:
            holder.doubt = holder.doubt or _uncertain([key])
            holder.entries[key] = value
        case _:
            holder.doubt = holder.doubt or Unknown(f"is changed by {name}()")
    return Unknown(f"uses the result of {name}()")


def _uncertain(keys: list[Value]) -> Unknown | None:
    varying = any(isinstance(key, Varying) for key in keys)
    return Unknown("looks up something that varies") if varying else first_unknown(keys)


def _query(holder: Container, name: str, arguments: list[Value]) -> Value:
    size = len(holder.members if isinstance(holder, Listing) else holder.entries)
    match holder, name, arguments:
        case _, "size", []:
            return size
        case _, "isEmpty", []:
            return size == 0
        case Listing(), "toArray", _:
            return Listing(list(holder.members))
        case Listing(), "get", [int(index)] if 0 <= index < size:
            return holder.members[index]
        case Listing(), "contains", [member]:
            return _uncertain([member, *holder.members]) or member in holder.members
        case Table(), "get", [key]:
            return _uncertain([key]) or holder.entries.get(key)
        case Table(), "containsKey", [key]:
            return _uncertain([key]) or key in holder.entries
        case Table(ordered=True), "keySet", []:
            return Listing(list(holder.entries))
        case Table(ordered=True), "values", []:
            return Listing(list(holder.entries.values()))
    return first_unknown(arguments) or Unknown(f"depends on {name}()")
