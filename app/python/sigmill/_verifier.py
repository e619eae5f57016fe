from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import NamedTuple

from . import _native
from ._arguments import Column, Path, Paths, column_of, index_of, one_or_many, paths_of, settings_of
from ._results import BatchResult, FilesResult, Summary

WRONG_ANSWER = 3


def _heeded(report: _native._Report) -> _native._Report:
    """Those who look only at the verdicts must hear of it too."""
    if report[0] == WRONG_ANSWER:
        warnings.warn(report[1], RuntimeWarning, stacklevel=3)
    return report


class Verifier:
    """Holds keys and devices for many calls. Several threads may use it at once, and it can be pickled.

    Each of `key_files` is the path of a file or a folder, or a file's content as bytes. `options` are those of
    `sigmill verify`, such as `hash="sha384"`, `device="opencl:0"` or `pad_signatures=True`. Wrong usage raises
    ValueError, here and in every method.
    """

    def __init__(self, *key_files: Paths | bytes, **options: object) -> None:
        keys: list[_native._KeyFile] = []
        for key in (key for given in key_files for key in one_or_many(given)):
            is_content = isinstance(key, (bytes, bytearray))
            keys += [(bytes(key), b"", False)] if is_content else _native.read_key_files(paths_of(key, "A key file"))
        if not keys and not options.get("keys_from_input"):
            raise ValueError("A Verifier needs at least one key file.")
        self.__setstate__((keys, settings_of(options)))

    def __getstate__(self) -> tuple[list[_native._KeyFile], _native._Settings]:
        """The key files' content, so that another machine needs none of them."""
        return self._keys, self._settings

    def __setstate__(self, state: tuple[list[_native._KeyFile], _native._Settings]) -> None:
        self._keys, self._settings = state
        self._native = _native.Verifier(*state)

    def verify(self, messages: Column, signatures: Column, keys: Column | str | None = None) -> BatchResult:
        """Verifies each signature of its message. A bad record is a result, and raises nothing.

        Each argument is a list, a NumPy array, a pandas column or an Arrow array. A message is bytes, or text for its
        UTF-8. A signature is bytes, or text in hex or base64. `keys` has each record's key name, or one for all;
        without a name, each key that fits the signature is tried, if there are at most 16.
        """
        index = index_of(messages, signatures, keys)
        if keys is None or isinstance(keys, (str, bytes)):
            names: object = keys.encode() if isinstance(keys, str) else keys or b""
        else:
            names = column_of(keys, "keys")
        report = self._native.verify(column_of(messages, "messages"), column_of(signatures, "signatures"), names)
        return BatchResult(_heeded(report), index)

    def verify_files(self, paths: Paths, **options: object) -> FilesResult:
        """As `sigmill.verify_files`, with this verifier's keys, options and open devices."""
        for keyword, value in options.items():
            if value is False and keyword.replace("_", "-") in dict(self._settings):
                raise ValueError(f"This Verifier was made with {keyword}, and one call cannot turn that off.")
        return FilesResult(_heeded(self._native.verify_files(paths_of(paths, "A file"), settings_of(options))))


def verify_files(paths: Paths, keys: Iterable[Path | bytes] | Path | bytes | None = None,
                 **options: object) -> FilesResult:
    """Verifies files and folders as `sigmill verify` does, with its options, its outputs and its defaults.

    Without `keys`, the result is not `ok`, unless `keys_from_input=True` lets the input's own count.
    """
    key_files = [] if keys is None else one_or_many(keys)
    if keys is not None and not key_files:
        raise ValueError("keys is empty. Name at least one key file.")
    if any(isinstance(key, (bytes, bytearray)) for key in key_files):
        return Verifier(*key_files).verify_files(paths, **options)
    settings = [("keys", path) for path in paths_of(key_files, "A key file")] + settings_of(options)
    return FilesResult(_heeded(_native.Verifier([], []).verify_files(paths_of(paths, "A file"), settings)))


def merge(saved_runs: Paths, *, save: Path | None = None, report: Path | None = None) -> Summary:
    """Joins the saved runs of all shares, as `sigmill merge` does. With a share missing, it is not `ok`."""
    settings = settings_of({"save": save, "report": report})
    return Summary(_heeded(_native.merge(paths_of(saved_runs, "A saved run"), settings)))


class Device(NamedTuple):
    #: What the option `device` takes.
    id: str
    name: str
    is_gpu: bool


def devices() -> list[Device]:
    """The devices that can be used. This loads the OpenCL drivers."""
    return [Device(*device) for device in _native.devices()]
