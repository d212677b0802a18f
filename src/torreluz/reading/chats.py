"""A model's reply, in the shapes that chat programs and trainers give it, as text."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from torreluz.errors import InputError, quoted
from torreluz.translation import Text

_MODEL_ROLES = ("assistant", "model")
_TEXT_PARTS = ("text", "output_text")
_BESIDE_CONTENT = ("tool_calls", "reasoning_content", "reasoning", "thinking", "refusal")
_SAVED = r"""role["']\s*+:\s*+["'](?i:user|assistant|model|system)"""
_ABSENT: Any = object()


def is_chat(value: object) -> bool:
    """Whether this is a message, or a list of messages or of the parts of one."""
    items = value if isinstance(value, list | tuple) else [value]
    return any(_field(item, "role") or _is_part(item) for item in items)


def reply_of(chat: object) -> str:
    """The text of the model's last message, without its thinking. Raises `InputError`.

    Whatever a model can do, such as only calling a tool, gives a text, if an empty one.
    """
    items = chat if isinstance(chat, list | tuple) else [chat]
    if not any(_field(item, "role") for item in items):
        return _joined(items)
    for item in items:
        if not isinstance(_field(item, "role"), str):
            raise wrong_type(item)
    said = [item for item in items if _field(item, "role").lower() in _MODEL_ROLES]
    if not said:
        text = Text('None of these messages has the role "assistant". Give the model\'s reply.')
        raise InputError("no-answer", text)
    content = _field(said[-1], "content", _field(said[-1], "parts", _ABSENT))
    if isinstance(content, str):
        return content
    if isinstance(content, list | tuple):
        return _joined(content)
    if content is None or (
        content is _ABSENT and any(_field(said[-1], key) for key in _BESIDE_CONTENT)
    ):
        return ""
    raise wrong_type(said[-1])


def saved_reply(text: str) -> str | None:
    """`reply_of` a chat that is saved as JSON or JSON lines. None for any other text."""
    if not text.lstrip().startswith(("[", "{")) or not re.search(_SAVED, text):
        return None
    records = _records([text]) or _records(text.strip().split("\n"))
    offered = (one.get(key) for one in records for key in ("choices", "candidates"))
    # Several are the pieces of a stream, or alternatives.
    single = sum(len(replies) for replies in offered if isinstance(replies, list)) < 2
    if single and (messages := [one for one in records if "role" in one]):
        with suppress(InputError):
            return reply_of(messages)
    reason = Text("This is a saved chat, but holds no one whole reply. Save the reply as text.")
    raise InputError("no-answer", reason)


def _records(documents: list[str]) -> list[dict[str, Any]]:
    """Every object in the documents, inner ones first, if they are all JSON."""
    import json

    records: list[dict[str, Any]] = []

    def noted(record: dict[str, Any]) -> dict[str, Any]:
        records.append(record)
        return record

    try:
        for document in documents:
            json.loads(document, object_hook=noted, strict=False)
    except (ValueError, RecursionError):
        return []
    return records


def wrong_type(value: object) -> InputError:
    """The refusal of what is no reply. A score of 0 would hide the mistake from a whole run."""
    text = Text(
        "An answer is text, or chat messages with a role and a content, not {kind} ({value}).",
        kind=type(value).__name__,
        value=quoted(value),
    )
    return InputError("bad-type", text)


def _joined(parts: Sequence[object]) -> str:
    texts = []
    for part in parts:
        text = part if isinstance(part, str) else _field(part, "text")
        usual = "thinking" if _field(part, "thought") else "text" if text is not None else None
        kind = _field(part, "type", usual)
        if not isinstance(kind, str) or (kind in _TEXT_PARTS and not isinstance(text, str)):
            raise wrong_type(part)
        if kind in _TEXT_PARTS:
            texts.append(text)
    # Typed parts are blocks. Others are only pieces, which may end anywhere.
    blocks = any(isinstance(part, str) or _field(part, "type") for part in parts)
    return ("\n" if blocks else "").join(texts)


def _is_part(item: object) -> bool:
    return _field(item, "type") in (*_TEXT_PARTS, "thinking", "reasoning")


def _field(item: object, name: str, default: object = None) -> Any:
    """Clients give messages as objects, and files and data sets as dictionaries."""
    return item.get(name, default) if isinstance(item, Mapping) else getattr(item, name, default)
