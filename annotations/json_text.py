"""JSON that people edit: read with its slips named, and written so that it is easy to change."""

import json
import re
from collections import Counter
from typing import Any

from annotations.errors import PackError
from annotations.files import decode_text
from annotations.messages import say

_SLIPS = {
    r",\s*\0[\]}]|\0,\s*[\]}]": "json_last_comma",
    r"\0(//|/\*|#)": "json_comment",
    r"\0['‘“”„]": "json_quotes",
    r'["\d\]}el]\s*\0["\[{]': "json_no_comma",
    r"\0\s*\Z": "json_cut_short",
}
"""What the text looks like round the place where reading stopped, which a NUL marks."""


class BadJsonError(ValueError):
    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause
        """A clause that says what is wrong, and where."""


def parse(data: bytes, *, repeats: bool = False) -> Any:
    """With `repeats`, the later of two like keys wins. Otherwise that would ignore an edit in silence."""
    try:
        text = re.sub(r"\r\n?", "\n", decode_text(data)).strip("\ufeff\x1a\0")
    except PackError as error:
        raise BadJsonError(say("json_not_text")) from error
    if not text.strip():
        raise BadJsonError(say("json_empty"))
    try:
        return json.loads(text, strict=False, object_pairs_hook=None if repeats else _object)
    except json.JSONDecodeError as error:
        around = f"{text[: error.pos][-200:]}\0{text[error.pos :][:200]}"
        slip = next((key for look, key in _SLIPS.items() if re.search(look, around)), "json_invalid")
        raise BadJsonError(say(slip, line=error.lineno)) from error
    except BadJsonError:
        raise
    except (RecursionError, ValueError) as error:
        raise BadJsonError(say("json_too_deep")) from error


def readable(content: Any) -> bytes:
    return (_layout(content, "") + "\n").encode()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content = dict(pairs)
    if len(content) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise BadJsonError(say("json_key_twice", key=key))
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
