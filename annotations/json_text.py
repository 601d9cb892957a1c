"""JSON that people edit: read with its slips named, and written so that it is easy to change."""

import json
import re
from collections import Counter
from typing import Any

from annotations.errors import PackError
from annotations.files import decode_text

_SLIPS = {
    r",\s*\0[\]}]|\0,\s*[\]}]": "a comma stands before a closing bracket",
    r"\0(//|/\*|#)": "it allows no comments",
    r"\0['‘“”„]": 'it needs plain double quotes, like "these"',
    r'["\d\]}el]\s*\0["\[{]': "a comma is missing",
    r"\0\s*\Z": "the file ends too soon",
}
"""What the text looks like round the place where reading stopped, which a NUL marks."""


class BadJsonError(ValueError):
    """The message is a clause that says what is wrong, and where."""


def parse(data: bytes, *, repeats: bool = False) -> Any:
    """With `repeats`, the later of two like keys wins. Otherwise that would ignore an edit in silence."""
    try:
        text = re.sub(r"\r\n?", "\n", decode_text(data)).strip("\ufeff\x1a\0")
    except PackError as error:
        raise BadJsonError("it is not saved as UTF-8") from error
    if not text.strip():
        raise BadJsonError("it is empty")
    try:
        return json.loads(text, strict=False, object_pairs_hook=None if repeats else _object)
    except json.JSONDecodeError as error:
        around = f"{text[: error.pos][-200:]}\0{text[error.pos :][:200]}"
        slip = next((f": {cause}" for look, cause in _SLIPS.items() if re.search(look, around)), "")
        raise BadJsonError(f"line {error.lineno} is not valid JSON{slip}") from error
    except BadJsonError:
        raise
    except (RecursionError, ValueError) as error:
        raise BadJsonError("it is nested too deeply or holds too long a number") from error


def readable(content: Any) -> bytes:
    return (_layout(content, "") + "\n").encode()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content = dict(pairs)
    if len(content) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise BadJsonError(f"'{key}' stands twice in one object")
    return content


def _layout(value: Any, indent: str) -> str:
    """Indent objects, but keep lists of names and points on one line."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = (f"{inner}{_layout(key, '')}: {_layout(each, inner)}" for key, each in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _layout(each, inner) for each in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
