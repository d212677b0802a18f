"""A model's reply, in the shapes that chat programs and trainers give it, as text."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from torreluz.errors import InputError, quoted
from torreluz.translation import Text

_MODEL_ROLES = ("assistant", "model")
_TEXT_PARTS = ("text", "output_text")
_BESIDE_CONTENT = ("tool_calls", "reasoning_content", "reasoning", "thinking", "refusal")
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
    if not text.lstrip().startswith(("[", "{")) or '"role"' not in text:
        return None
    import json

    records: list[Any] = []

    def noted(record: dict[str, Any]) -> dict[str, Any]:
        records.append(record)
        return record

    for documents in [text], text.strip().split("\n"):
        with suppress(json.JSONDecodeError, RecursionError):
            for document in documents:
                json.loads(document, object_hook=noted, parse_int=float, strict=False)
            messages = [one for one in records if "role" in one]
            return reply_of(messages) if messages else None
    return None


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
    return "\n".join(texts)


def _is_part(item: object) -> bool:
    return _field(item, "type") in (*_TEXT_PARTS, "thinking", "reasoning")


def _field(item: object, name: str, default: object = None) -> Any:
    """Clients give messages as objects, and files and data sets as dictionaries."""
    return item.get(name, default) if isinstance(item, Mapping) else getattr(item, name, default)
