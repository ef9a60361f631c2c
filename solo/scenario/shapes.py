"""What the decoder needs to know of each type in the definitions, worked out once."""

from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from solo.engine.abilities import Step
from solo.engine.definitions import Hint
from solo.engine.effects import Effects, Placement
from solo.engine.ids import Names

# Keys whose lists hold sentences, though they are plain strings like the phrases under `say`.
_LINES_OF_PROSE = ("text", "bonds", "prose", "replace_prose")


class Form(Struct, frozen=True):
    shape: Any
    origin: Any
    arguments: tuple[Any, ...]
    # It is written as an id or a keyword, in which a comma can only separate two.
    word: bool
    # It is written as a list or a table.
    several: bool
    effects: bool
    # A list in which bare text is prose.
    prose: bool


class Field(Struct, frozen=True):
    name: str
    type: Any
    form: Form
    required: bool
    prose_lines: bool


# By identity, since hashing a nested type is slow. Each form keeps its shape alive.
_FORMS: dict[int, Form] = {}


def form_of(shape: Any) -> Form:
    if (form := _FORMS.get(id(shape))) is None:
        form = _FORMS[id(shape)] = _form(shape)
    return form


def _form(shape: Any) -> Form:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        several = NoneType in arguments and form_of(arguments[0]).several
        return Form(shape, Union, arguments, False, several, False, False)
    if origin:
        word = origin is Annotated and isinstance(arguments[1], Names)
        effects = shape == Effects
        prose = origin is tuple and (effects or arguments[0] in (Effects, Hint, Step))
        return Form(shape, origin, arguments, word, origin in (tuple, dict), effects, prose)
    word = shape is Placement or issubclass(shape, StrEnum)
    several = issubclass(shape, Struct) and not hasattr(shape, "parse")
    return Form(shape, None, (), word, several, False, False)


@cache
def fields_of(shape: type[Struct]) -> dict[str, Field]:
    """By their keys in a file."""
    found = {}
    for field in fields(shape):
        form = form_of(field.type)
        lines = field.encode_name in _LINES_OF_PROSE and form.origin in (tuple, dict)
        found[field.encode_name] = Field(field.name, field.type, form, field.required, lines)
    return found
