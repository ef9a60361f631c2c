"""A JSON Schema for editors, made from the same definitions that the loader reads."""

from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from solo.engine.definitions import Scenario
from solo.engine.effects import EFFECTS, Brief, Effect, If
from solo.engine.ids import Between
from solo.engine.tags import Tags
from solo.rules import RULESETS

Schema = dict[str, Any]
# An editor's YAML reads `no` and `0451` as other types, where the loader keeps them as text.
TEXT: Schema = {"type": ["string", "number", "boolean"]}


def scenario_schema() -> Schema:
    definitions: Schema = {}
    top = _table(Scenario, definitions)
    top["properties"]["rules"] = {"enum": list(RULESETS)}
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, "title": "A solo scenario", **top, "$defs": definitions}


def _schema(shape: Any, definitions: Schema) -> Schema:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        if isinstance(bounds := arguments[1], Between):
            return {"type": "integer", "minimum": bounds.least, "maximum": bounds.most}
        return TEXT
    if origin in (Union, UnionType):
        choices = [_schema(each, definitions) for each in arguments if each is not NoneType]
        return {"anyOf": choices} if choices[1:] else choices[0]
    if origin is tuple or shape is Tags:
        item = _schema(arguments[0], definitions) if arguments else TEXT
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if origin is dict:
        return {
            "type": ["object", "null"],
            "additionalProperties": _schema(arguments[1], definitions),
        }
    if shape in (int, bool):
        return {"type": "integer" if shape is int else "boolean"}
    if shape is str or hasattr(shape, "parse"):
        return TEXT
    if issubclass(shape, StrEnum):
        return {"enum": [member.value for member in shape]}
    name = f"{shape.__module__.rpartition('.')[2]}.{shape.__name__}"
    if name not in definitions:
        definitions[name] = {}  # so that a type that holds itself refers back to this
        definitions[name] = _effect(definitions) if shape is Effect else _struct(shape, definitions)
    return {"$ref": f"#/$defs/{name}"}


def _table(shape: type[Struct], definitions: Schema) -> Schema:
    required = [field.encode_name for field in fields(shape) if field.required]
    return {
        "type": "object" if required else ["object", "null"],
        "properties": {f.encode_name: _schema(f.type, definitions) for f in fields(shape)},
        "required": required,
        "additionalProperties": False,
    }


def _struct(shape: type[Struct], definitions: Schema) -> Schema:
    forms, known = [_table(shape, definitions)], fields(shape)
    if issubclass(shape, Brief) and shape is not If:
        forms.append(_schema(known[0].type, definitions))
    if issubclass(shape, Effect) and shape is not If and known[1:]:
        value = _schema(known[1].type, definitions)
        forms.append({"type": "object", "maxProperties": 1, "additionalProperties": value})
    return {"anyOf": forms} if forms[1:] else forms[0]


def _effect(definitions: Schema) -> Schema:
    named = {key: _schema(tuple[shape, ...], definitions) for key, shape in EFFECTS.items()}  # type: ignore[valid-type]
    plain = {"type": "object", "properties": named, "additionalProperties": False}
    return {"anyOf": [plain, _schema(If, definitions), TEXT]}
