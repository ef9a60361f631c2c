"""Slips in the YAML itself: what to tell the author, and how to read on past them."""

import re

import yaml

from solo.scenario.problems import Position, Problem

# Put in place of a value that cannot be read, so that the rest of the file can be.
PASSED_OVER = "!passed-over"

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# Pasted text brings spaces that YAML takes for letters, and breaks that editors do not count.
_ODD_SPACES = re.compile(r"[\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
_ENTRY = re.compile(r"( *(?:- +)*(?:\w[\w-]*: +|- +))(\S.*)")
_WHOLLY_QUOTED = re.compile(r"""("([^"\\]|\\.)*"|'([^']|'')*')\s*(#.*)?""")
_QUOTE_IT = "put the text in quotes"


def cleaned(text: str, file: str, problems: list[Problem]) -> str:
    """The text as it looks in an editor."""
    if found := _CONTROLS.search(text):
        lines = text[: found.start()].split("\n")
        more = len(_CONTROLS.findall(text)) - 1
        message = f"control character U+{ord(found[0]):04X}; delete it"
        message += f", and {more:,} more" * bool(more)
        problems.append(Problem(Position(file, len(lines), len(lines[-1]) + 1), message))
        text = _CONTROLS.sub("", text)
    return text if text.isascii() else _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text))


def doubtful_comments(text: str) -> set[tuple[int, int]]:
    """The line and column, from 0, of the space before each # that runs straight into a word."""
    if " #" not in text:
        return set()
    return {
        (number, found.start())
        for number, line in enumerate(text.split("\n"))
        for found in re.finditer(r" #\w", line)
    }


def diagnose(error: yaml.MarkedYAMLError, text: str, file: str) -> tuple[Problem, str | None]:
    """The problem, and the text without it where there is no doubt which value is at fault."""
    cause, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    if error.context_mark and ("quoted" in context or "simple key" in context):
        mark = error.context_mark
    lines = text.split("\n")
    row, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
    line, mended = lines[row], None
    entry = _ENTRY.fullmatch(line)
    # Inside brackets a value does not run to the end of the line.
    inside = "flow" in context and error.context_mark and error.context_mark.line != row
    if entry and not inside and column >= entry.end(1) and (why := _bad_value(entry[2], error)):
        message = why
        # Passing over a section, or a key run on from the next line, would lose their ids.
        if entry[2][0] not in "{[" or (line[0] == " " and not line.rstrip().endswith(":")):
            mended = "\n".join([*lines[:row], f"{entry[1]}{PASSED_OVER} _", *lines[row + 1 :]])
    elif "\t" in line[: column + 1] or "tab" in cause.split():
        more = sum(bool(re.match(r" *\t+ *\S", later)) for later in lines[row + 1 :])
        message = f"a tab indents this line{f' and {more:,} more' * bool(more)}; use spaces"
    elif "mapping values" in cause and row and re.match(r"[ -]*\w+(:\S|：)", lines[row - 1]):
        row, column = row - 1, len(re.split("[:：]", lines[row - 1])[0])
        message = "write a plain colon here, with a space after it"
    elif "flow" in context and (hidden := _bracket_in_a_comment(lines, error)):
        row, column = hidden
        message = f"this # starts a comment, which hides the closing bracket; {_QUOTE_IT}"
    else:
        message = _bad_line(line, error)
    return Problem(Position(file, row + 1, column + 1), message), mended


def _bracket_in_a_comment(lines: list[str], error: yaml.MarkedYAMLError) -> tuple[int, int] | None:
    if not (error.context_mark and error.problem_mark):
        return None
    for row in range(error.context_mark.line, min(error.problem_mark.line + 1, len(lines))):
        before, hash, after = lines[row].partition(" #")
        if hash and '"' not in before and after.rstrip(" ,").endswith(("}", "]")):
            return row, len(before) + 1
    return None


def _bad_value(value: str, error: yaml.MarkedYAMLError) -> str | None:
    """Why the value on one line is not the text that it looks like."""
    cause, context, first = error.problem or "", error.context or "", value[0]
    if first in "\"'":
        if "escape" in cause and _WHOLLY_QUOTED.fullmatch(value):
            return "a backslash in double quotes starts an escape; write it twice"
        if "quoted" in context or "flow" in context or _WHOLLY_QUOTED.fullmatch(value):
            return None
        other = "'" if first == '"' else '"'
        return f"this text goes on after its closing {first}; put all of it inside {other} quotes"
    if first in "{[":
        whole = "block" in context or "mapping values" in cause
        return (
            "this goes on after its closing bracket; if it is text, put it in quotes"
            if whole
            else None
        )
    if "flow" in context or "quoted" in context or re.match(r"&[\w-]+ +[{\[]", value):
        return None
    if "mapping values" in cause:
        return f"a colon inside this text ends it early; {_QUOTE_IT}"
    if first in "*&@`%>|?-,]}!" and value.strip("|>+-0123456789 "):
        return f"YAML gives a meaning to {first} at the start of a value; {_QUOTE_IT}"
    return None


def _bad_line(line: str, error: yaml.MarkedYAMLError) -> str:
    cause, context = error.problem or "", error.context or ""
    if line.startswith("```"):
        return "this is a Markdown fence; delete the lines of ```"
    if line.lstrip().startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "this is the mark of a merge conflict; keep one version and delete the marks"
    if "mapping values" in cause:
        return f"unexpected colon; check this line's indentation, or {_QUOTE_IT}"
    if "escape" in cause:
        return "a backslash in double quotes starts an escape; write it twice"
    if "quoted" in context:
        return "this quote is never closed"
    if "simple key" in context:
        return "expected 'key: value' here; add the colon and a space, or indent the line"
    if "flow" in context and error.context_mark:
        opened = error.context_mark.line + 1
        return f"the bracket on line {opened} is not closed here; quote text with , : ? [ or {{"
    if "expected key" in cause or "expected '-'" in cause or "block end" in cause:
        return "this does not line up; check its indentation, and any quotes on the lines above"
    return f"{cause}; if this is text, put it in quotes"
