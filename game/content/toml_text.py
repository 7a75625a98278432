"""Spells values as TOML, in the way that a person would write them."""

from enum import Enum

import tomli_w
from msgspec import Struct, structs

from game.rules.profile import Pool

WIDTH = 100
Keys = dict[str, object]


def keys_of(value: Struct) -> Keys:
    """A value's tag, and those of its fields that are not at their defaults."""
    config = value.__struct_config__
    keys: Keys = {} if config.tag_field is None else {config.tag_field: config.tag}
    for field in structs.fields(value):
        if field.required or getattr(value, field.name) != field.default:
            keys[field.encode_name] = getattr(value, field.name)
    return keys


# tomli_w spells each word and number. Left to lay them out, it gives every number its own line.


def toml_lines(keys: Keys) -> list[str]:
    lines = []
    for key, value in keys.items():
        line = f"{key} = {toml_value(value)}"
        long = len(line) > WIDTH or key == "script"
        if long and isinstance(value, tuple) and not isinstance(value[0], int):
            lines += [f"{key} = [", *(f"  {toml_value(each)}," for each in value), "]"]
        else:
            lines.append(line)
    return lines


def toml_value(value: object) -> str:
    match value:
        case Pool() | Enum():
            return _scalar(str(value))
        case Struct():
            return toml_value(keys_of(value))
        case dict():
            pairs = ", ".join(
                f"{toml_key(key)} = {toml_value(each)}" for key, each in value.items()
            )
            return f"{{ {pairs} }}" if pairs else "{}"
        case tuple():
            return f"[{', '.join(map(toml_value, value))}]"
        case float() if value.is_integer():
            return _scalar(int(value))
    return _scalar(value)


def _scalar(value: object) -> str:
    return tomli_w.dumps({"_": value}).removeprefix("_ = ").removesuffix("\n")


def toml_key(word: str) -> str:
    return tomli_w.dumps({word: 0}).removesuffix(" = 0\n")
