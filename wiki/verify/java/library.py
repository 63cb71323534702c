"""The few parts of Java's own library that stats pass through."""

import math

from wiki.verify.java.frames import Frame
from wiki.verify.java.numbers import LARGEST_INT
from wiki.verify.java.values import Bag, Float32, Unknown, Value, first_unknown

CONSTANTS: dict[str, Value] = {
    "Integer.MAX_VALUE": LARGEST_INT,
    "Integer.MIN_VALUE": -LARGEST_INT - 1,
    "Float.POSITIVE_INFINITY": Float32(math.inf),
}


def new_set(arguments: list[Value]) -> Bag:
    match arguments:
        case []:
            return Bag()
        case [Bag() as other]:
            return Bag(list(other.members), set(other.authors), other.doubt)
    return Bag(doubt=Unknown("is filled from something that cannot be followed"))


def call_set(bag: Bag, name: str, arguments: list[Value], frame: Frame) -> Value:
    if name == "contains":
        return bag.doubt or first_unknown(arguments) or arguments[0] in bag.members
    bag.authors.add(frame.author)
    bag.doubt = bag.doubt or frame.doubt or first_unknown(arguments)
    if name in ("add", "remove", "clear"):
        kept = [member for member in bag.members if name != "clear" and member not in arguments]
        bag.members = kept + arguments if name == "add" else kept
    else:
        bag.doubt = bag.doubt or Unknown(f"is changed by {name}()")
    return Unknown(f"uses the result of {name}()")
