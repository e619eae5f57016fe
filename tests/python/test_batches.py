from __future__ import annotations

import base64
import ctypes
import os
import pathlib
import pickle
import shutil
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy
import pandas
import pytest
from conftest import Signed

import sigmill


@pytest.fixture(scope="module")
def verifier(signed: Signed) -> sigmill.Verifier:
    return sigmill.Verifier(signed.folder, device="openssl")


class ArrowArray:
    """A binary array of Arrow's C data interface, sliced from its second value on. Debian has no pyarrow."""

    def __init__(self, values: list[Any]) -> None:
        cells = [b"sliced off"] + [value.encode() if isinstance(value, str) else value for value in values]
        self.parts: list[Any] = [numpy.packbits([cell is not None for cell in cells], bitorder="little"),
                                 numpy.cumsum([0] + [len(cell or b"") for cell in cells], dtype="int32"),
                                 numpy.frombuffer(b"".join(cell or b"" for cell in cells), "uint8")]
        self.buffers = numpy.array([part.ctypes.data for part in self.parts], "int64")
        self.format = ctypes.create_string_buffer(b"z")
        self.releases: list[int] = []
        self.release = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self.releases.append)
        release = ctypes.cast(self.release, ctypes.c_void_p).value
        self.schema = numpy.array([ctypes.addressof(self.format), 0, 0, 2, 0, 0, 0, release, 0], "int64")
        self.array = numpy.array([len(values), -1, 1, 3, 0, self.buffers.ctypes.data, 0, 0, release, 0], "int64")

    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]:
        new = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
        capsule = new(("PyCapsule_New", ctypes.pythonapi))
        return capsule(self.schema.ctypes.data, b"arrow_schema", 0), capsule(self.array.ctypes.data, b"arrow_array", 0)


def in_pyarrow(shape: str) -> Callable[[list[Any]], Any]:
    def convert(values: list[Any]) -> Any:
        pyarrow = pytest.importorskip("pyarrow")
        array = pyarrow.array(values)
        return {"chunks": pyarrow.chunked_array([array[:5], array[5:5], array[5:]]),
                "large": array.cast(pyarrow.large_binary()), "view": array.cast(pyarrow.binary_view()),
                "dictionary": array.dictionary_encode(),
                "pandas": pandas.Series(array, dtype=pandas.ArrowDtype(array.type))}[shape]
    return convert


@pytest.mark.parametrize("kind", [
    list, tuple, iter, numpy.array, pandas.Series, pandas.Categorical, ArrowArray,
    lambda values: numpy.array(values[::-1], object)[::-1],
    lambda values: [bytearray(value) if isinstance(value, bytes) else value for value in values],
    *map(in_pyarrow, ["chunks", "large", "view", "dictionary", "pandas"])])
def test_every_kind_of_column_gives_the_same_verdicts(verifier: sigmill.Verifier, signed: Signed, kind: Any) -> None:
    result = verifier.verify(kind(signed.messages), kind(signed.signatures), kind(signed.keys))
    assert result.verdicts == signed.verdicts
    assert result.reasons == ["" if verdict == "valid" else "mismatch" for verdict in signed.verdicts]
    assert not result.ok and not result and result.conclusion == "52 of 60 records are valid: 8 are invalid."


def test_text_rows_of_bytes_and_other_names_for_keys(verifier: sigmill.Verifier, signed: Signed) -> None:
    messages, signatures, verdicts = signed.messages[2::3], signed.signatures[2::3], signed.verdicts[2::3]
    rows = numpy.frombuffer(b"".join(signatures), "uint8").reshape(-1, 64)
    columns: list[Any] = [rows, numpy.asfortranarray(rows), rows.view("V64").ravel(), [one.hex() for one in signatures],
                          numpy.array([base64.b64encode(one).decode() for one in signatures])]
    for given in columns:
        for keys in None, "7", numpy.full(20, 7), pandas.Series([7, None] * 10):
            assert verifier.verify([message.decode() for message in messages], given, keys).verdicts == verdicts


def test_a_masked_row_is_missing(verifier: sigmill.Verifier, signed: Signed) -> None:
    rows = numpy.frombuffer(signed.signatures[2] * 2, "uint8").reshape(2, 64)
    masked = rows.view(numpy.ma.MaskedArray)
    masked.mask = [[False] * 64, [True] * 64]
    assert verifier.verify([signed.messages[2]] * 2, masked).reasons == ["", "malformed"]


def test_a_frame_keeps_its_index(verifier: sigmill.Verifier, signed: Signed) -> None:
    frame = pandas.DataFrame({"message": signed.messages, "signature": signed.signatures}, index=range(600, 0, -10))
    rows = verifier.verify(frame.message, frame.signature, signed.keys).to_pandas()
    assert rows.index.equals(frame.index) and list(rows.verdict) == signed.verdicts
    assert list(rows.detail != "") == list(rows.reason == "mismatch") == list(rows.verdict == "invalid")


def test_bad_records_are_results(verifier: sigmill.Verifier, signed: Signed) -> None:
    message, signature = signed.messages[0], signed.signatures[0]
    result = verifier.verify([None, message, message, message, message, message, "\ud800", message],
                             [signature, float("nan"), pandas.NA, "not héx", b"", signature, signature, signature],
                             ["rsa"] * 5 + ["absent", "rsa", None])
    assert result.reasons == ["malformed"] * 4 + ["signature-length", "unknown-key", "mismatch", ""]
    assert "absent" in result.to_pandas().detail[5]
    messages = ArrowArray([None, message])
    assert verifier.verify(messages, [signature] * 2).verdicts == ["error", "valid"] and len(messages.releases) == 1


def test_only_valid_records_are_ok(verifier: sigmill.Verifier, signed: Signed) -> None:
    result = verifier.verify(signed.messages[:6], signed.signatures[:6])
    assert result.ok and result.conclusion == "All 6 signatures were made by your keys."
    assert result.summary["valid"] == len(result) == 6
    empty = verifier.verify([], [])
    assert not empty.ok and empty.verdicts == [] and empty.to_pandas().shape == (0, 3)


@pytest.mark.parametrize("arguments, cause", [
    (([b""], []), "1 messages and 0 signatures"),
    (([b""], [b""], ["a", "b"]), "2 keys"),
    ((b"message", b"signature"), "messages must be a list"),
    (([b""], None), "signatures must be a list"),
    (([b""] * 9000, [b""] * 8999 + [5]), r"signatures\[8999\] is of type int"),
    ((numpy.zeros((2, 2)), [b""] * 2), "one dimension"),
    ((pandas.DataFrame({"a": [b""]}), [b""]), "not one DataFrame"),
    ((pandas.Series([b""], [1]), pandas.Series([b""], [2])), "different indexes")])
def test_wrong_columns_name_the_cause(verifier: sigmill.Verifier, arguments: Any, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        verifier.verify(*arguments)


@pytest.mark.parametrize("options, cause", [
    ({"hash": "md5"}, "md5"), ({"hsah": "sha256"}, "hsah"), ({"ignore_skipped": "no"}, "is a flag"),
    ({"hash": ["sha1", "sha256"]}, "only once"), ({"out": "rows.csv"}, "--out"), ({"shard": "1/2"}, "--shard"),
    ({"keys_from_input": True}, "Choose one"), ({"device": "abacus"}, "abacus"), ({"scheme": ""}, "scheme")])
def test_wrong_options_name_the_cause(signed: Signed, options: dict[str, object], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        sigmill.Verifier(signed.folder, **options).verify(signed.messages, signed.signatures)


@pytest.mark.parametrize("keys, cause", [
    ([], "at least one key"), (["absent.pem"], "absent.pem"), (["/dev/null"], "/dev/null"), ([b"text"], "no keys"),
    (["-----BEGIN PRIVATE KEY-----"], "^A key file must be given by path[^-]*$"), ([None], "NoneType")])
def test_wrong_keys_name_the_cause(keys: list[Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        sigmill.Verifier(*keys)


def test_a_pickle_has_the_keys_and_the_options(signed: Signed, tmp_path: pathlib.Path) -> None:
    shutil.copy(signed.folder / "rsa.pem", tmp_path)
    (tmp_path / "notes.txt").write_text("No key.")
    stored = pickle.dumps(sigmill.Verifier(tmp_path, (signed.folder / "7.pem").read_bytes(), hash="sha512"))
    shutil.rmtree(tmp_path)
    result = pickle.loads(pickle.dumps(pickle.loads(stored).verify(signed.messages[:3:2], signed.signatures[:3:2])))
    assert result.reasons == ["mismatch", ""] and "notes.txt" in result.warnings[0]


def test_threads_share_a_verifier_and_leave_no_reference(signed: Signed) -> None:
    verifier = sigmill.Verifier(signed.folder, cross_check="off")
    columns = signed.messages[::3] * 1000, signed.signatures[::3] * 1000, signed.keys[::3] * 1000
    before = sys.getrefcount(signed.signatures[0])
    with ThreadPoolExecutor(3) as pool:
        for result in pool.map(lambda _: verifier.verify(*columns), range(3)):
            assert result.verdicts == signed.verdicts[::3] * 1000
    after = sys.getrefcount(signed.signatures[0])
    assert after == before


def test_ctrl_c_from_another_thread_stops_a_long_call(verifier: sigmill.Verifier, signed: Signed) -> None:
    """That thread runs only if the GIL is free, and the call would take hours."""
    messages, signatures = (numpy.broadcast_to(numpy.frombuffer(one, "uint8"), (10**9, len(one)))
                            for one in (signed.messages[1], signed.signatures[1]))
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        verifier.verify(messages, signatures)
    assert verifier.verify(signed.messages, signed.signatures).verdicts == signed.verdicts
