"""From what callers pass to what the native module takes."""

from __future__ import annotations

import datetime
import os
import sys
from collections.abc import Iterable, Mapping, Set
from typing import Any, Protocol, Union


class ArrowArray(Protocol):
    def __arrow_c_array__(self) -> tuple[object, object]: ...


class ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


Column = Union[Iterable[Any], ArrowArray, ArrowStream]
Path = Union[str, "os.PathLike[str]"]
Paths = Union[Path, Iterable[Path]]


def one_or_many(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes, bytearray)) else [value]


def paths_of(paths: object, what: str) -> list[bytes]:
    encoded = []
    for path in one_or_many(paths):
        if not isinstance(path, (str, os.PathLike)):
            raise ValueError(f"{what} must be given by path, not as {type(path).__name__}.")
        name = os.fsencode(path)
        # A message would quote it, and it may be secret.
        if b"-----BEGIN " in name or b'"kty"' in name:
            raise ValueError(f"{what} must be given by path. The content of a key file is given as bytes.")
        if not name or b"\0" in name:
            raise ValueError(f"{what} cannot have the path {path!r}.")
        encoded.append(name)
    return encoded


def settings_of(options: Mapping[str, object]) -> list[tuple[str, bytes]]:
    """As the command line spells them."""
    settings = []
    for keyword, given in options.items():
        name = "device" if keyword == "devices" else keyword.replace("_", "-")
        if isinstance(given, Mapping):
            given = [f"{role}={heading}" for role, heading in given.items()]
        for value in one_or_many(given):
            if value is None or value is False:
                continue
            if isinstance(value, datetime.date):
                value = value.isoformat()
            text = b"" if value is True else os.fsencode(value if isinstance(value, os.PathLike) else str(value))
            if value is not True and not text or b"\0" in text:
                raise ValueError(f"The option {keyword} cannot be {value!r}.")
            settings.append((name, text))
    return settings


def _is(value: object, module: str, kind: str) -> bool:
    """Nothing is imported that the caller does not use."""
    return isinstance(value, getattr(sys.modules.get(module), kind, ()))


def column_of(values: Any, name: str) -> object:
    """The same memory, wherever the native module can read that."""
    if type(values) in (list, tuple):
        return values
    if _is(values, "pandas", "Series") or _is(values, "pandas", "Index"):
        in_arrow = str(getattr(values.dtype, "storage", "")).startswith("pyarrow")
        values = values.array.__arrow_array__() if in_arrow else values.to_numpy()
    if _is(values, "numpy", "ndarray"):
        if values.ndim == 2 and values.dtype == "uint8":
            if hasattr(values, "mask"):
                return [None if None in row else bytes(row) for row in values.tolist()]
            return values if values.strides[1] == 1 else values.copy()
        if values.ndim != 1:
            raise ValueError(f"The array of {name} must have one dimension, or be rows of uint8.")
        return values if values.dtype.kind in "OSV" and not hasattr(values, "mask") else values.tolist()
    is_single = isinstance(values, (str, bytes, bytearray, memoryview))
    if is_single or isinstance(values, (Mapping, Set)) or hasattr(values, "columns"):
        raise ValueError(f"{name} must be a list, an array or a column, not one {type(values).__name__}.")
    if hasattr(values, "__arrow_c_array__") or hasattr(values, "__arrow_c_stream__"):
        return values
    if hasattr(values, "to_pylist"):
        return values.to_pylist()
    if not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, an array or a column, not {type(values).__name__}.")
    return list(values)


def index_of(*columns: Any) -> Any:
    """That of the pandas columns among them, or None."""
    indexes = [column.index for column in columns if _is(column, "pandas", "Series")]
    if not all(index is indexes[0] or len(index) != len(indexes[0]) or index.equals(indexes[0]) for index in indexes):
        raise ValueError("The columns have different indexes, so their rows do not belong together.")
    return indexes[0] if indexes else None
