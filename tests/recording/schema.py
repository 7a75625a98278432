"""Everything that a recording may hold, written out so that a change cannot go unseen."""

import msgspec
from msgspec import inspect as kinds

from game.recording.lines import Header, RecordingLine

BOUNDS = ("ge", "gt", "le", "lt", "min_length", "max_length", "tz")


def schema():
    structs = {}
    for root in (Header, RecordingLine):
        _describe(kinds.type_info(root), structs)
    return "".join(structs[name] for name in sorted(structs))


def _describe(kind, structs):
    def inner(*parts, joint=", "):
        return joint.join(_describe(part, structs) for part in parts)

    bounds = [f"{b}={getattr(kind, b)}" for b in BOUNDS if getattr(kind, b, None) is not None]
    limits = f"({', '.join(bounds)})" if bounds else ""
    match kind:
        case kinds.StructType():
            return _struct(kind, structs)
        case kinds.UnionType():
            return " | ".join(sorted(inner(each) for each in kind.types))
        case kinds.EnumType():
            return "/".join(sorted(member.value for member in kind.cls))
        case kinds.VarTupleType():
            return f"[{inner(kind.item_type)}, ...]{limits}"
        case kinds.TupleType():
            return f"[{inner(*kind.item_types)}]"
        case kinds.DictType():
            return f"{{{inner(kind.key_type, kind.value_type, joint=': ')}}}"
    return type(kind).__name__.removesuffix("Type").lower() + limits


def _struct(kind, structs):
    name = kind.cls.__name__ if kind.tag is None else f"{kind.tag_field}={kind.tag}"
    if name not in structs:
        fields = [
            f"    {field.encode_name}: {_describe(field.type, structs)}{_default(field)}\n"
            for field in kind.fields
        ]
        structs[name] = "".join([f"{name}\n", *sorted(fields)])
    return name


def _default(field):
    if field.required:
        return ""
    # Python's form shows the defaults within a default, which JSON would leave out.
    inside = isinstance(field.default, msgspec.Struct)
    return (
        f" = {field.default!r}" if inside else f" = {msgspec.json.encode(field.default).decode()}"
    )
