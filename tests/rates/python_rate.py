"""python_rate.py FOLDER LIBRARY_RATE DEVICE SECONDS

Times the module, the C++ library and a loop over `cryptography` on the RSA tokens that
`sigmill generate --format jwt --out FOLDER` has made. LIBRARY_RATE is the program sigmill-library-rate.
"""

from __future__ import annotations

import base64
import functools
import importlib.util
import json
import pathlib
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import cryptography
import pandas
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa

import sigmill


def decoded(digits: bytes) -> bytes:
    return base64.urlsafe_b64decode(digits + b"==")


@functools.lru_cache
def key_name(header: bytes) -> str:
    return str(json.loads(decoded(header))["kid"])


def read_frame(path: pathlib.Path) -> pandas.DataFrame:
    with path.open("rb") as lines:
        parts = (line.rstrip().rpartition(b".") for line in lines)
        rows = [(message, decoded(digits), key_name(message[:message.index(b".")])) for message, _, digits in parts]
    return pandas.DataFrame(rows, columns=["message", "signature", "key"], dtype=object)


def timed(call: Callable[[], Any], seconds: float, expected: list[str]) -> list[float]:
    """The time of each call but the first, which opens the devices. The verdicts are checked outside that time."""
    times: list[float] = []
    wanted = pandas.Categorical(expected, ["valid", "invalid", "error", "skipped"])
    while sum(times[1:]) < seconds:
        start = time.perf_counter()
        verdicts = call()
        times.append(time.perf_counter() - start)
        if not (verdicts == expected if isinstance(verdicts, list) else verdicts.array.equals(wanted)):
            sys.exit("A verdict is wrong.")
    return times[1:]


def cryptography_loop(keys_file: pathlib.Path, rows: list[Any]) -> Callable[[], list[str]]:
    def number(digits: str) -> int:
        return int.from_bytes(decoded(digits.encode()), "big")

    keys = {key["kid"]: rsa.RSAPublicNumbers(number(key["e"]), number(key["n"])).public_key()
            for key in json.loads(keys_file.read_text())["keys"]}
    scheme, sha256 = padding.PKCS1v15(), hashes.SHA256()

    def verdict(message: bytes, signature: bytes, key: str) -> str:
        try:
            keys[key].verify(signature, message, scheme, sha256)
            return "valid"
        except InvalidSignature:
            return "invalid"

    return lambda: [verdict(*row) for row in rows]


def main(folder: pathlib.Path, library_rate: str, device: str, seconds: float) -> None:
    keys, tokens = folder / "keys.jwks", folder / "signatures.jwt"
    expected = (folder / "expected.txt").read_text().split()
    frame = read_frame(tokens)
    said = subprocess.check_output([library_rate, keys, tokens, str(len(frame)), str(seconds), device]).split()
    if int(said[1]) != expected.count("valid"):
        sys.exit("A verdict of the library is wrong.")
    library = float(said[-1])
    print(f"{len(frame):,} records on {device}, a second\n{library:12,.0f}  C++ library", flush=True)

    verifier = sigmill.Verifier(keys, device=device)
    frames = {"frame of bytes": frame}
    if importlib.util.find_spec("pyarrow"):
        frames["frame in Arrow"] = frame.astype("binary[pyarrow]")
    for name, one in frames.items():
        columns = one.message, one.signature, one.key
        times = timed(lambda: verifier.verify(*columns).to_pandas().verdict, seconds, expected)
        rate = len(one) / statistics.mean(times)
        print(f"{rate:12,.0f}  {name}, {rate / library:.0%} of the library", flush=True)

    count = min(len(frame), 5000)
    times = timed(cryptography_loop(keys, frame[:count].values.tolist()), seconds / 4, expected[:count])
    print(f"{count / statistics.mean(times):12,.0f}  loop over cryptography {cryptography.__version__}, one thread")
    ten = [list(frame[column][:10]) for column in frame]
    for name in dict.fromkeys([device, "auto"]):
        verifier = sigmill.Verifier(keys, device=name)
        times = timed(lambda: verifier.verify(*ten).verdicts, seconds / 4, expected[:10])
        print(f"A batch of 10 on {name}: median {statistics.median(times) * 1000:.2f} ms of {len(times)} calls")


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(pathlib.Path(sys.argv[1]), sys.argv[2], sys.argv[3], float(sys.argv[4]))
