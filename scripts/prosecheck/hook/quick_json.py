"""JSON through the C half of the standard module, whose Python half is slow to import."""

from _json import encode_basestring_ascii, make_scanner


class _Decoding:
    """The settings that the scanner reads from a `json.JSONDecoder`."""

    strict = True
    object_hook = object_pairs_hook = None
    parse_int = int
    parse_float = parse_constant = float


def read_object(data: bytes) -> dict[str, object]:
    """Raises ValueError for anything but one JSON object."""
    try:
        text = data.decode().strip()
        value, end = make_scanner(_Decoding)(text, 0)  # type: ignore[arg-type]
        if end < len(text):
            raise ValueError
    except Exception:  # Anything unusual, such as UTF-16, is for the whole module to read or refuse.
        import json

        try:
            value = json.loads(data)
        except RecursionError:
            value = None
    if not isinstance(value, dict):
        raise ValueError("expected a JSON object")
    return value


def write(value: object) -> str:
    """Text, or mappings of text at any depth."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{write(key)}: {write(item)}" for key, item in value.items()) + "}"
    return encode_basestring_ascii(str(value))
