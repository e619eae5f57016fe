"""Signatures made by `cryptography`, and files made by `sigmill generate`."""

from __future__ import annotations

import pathlib
import subprocess
from typing import Any, NamedTuple

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa


class Signed(NamedTuple):
    folder: pathlib.Path
    messages: list[bytes]
    signatures: list[bytes]
    keys: list[str]
    verdicts: list[str]


@pytest.fixture(scope="session")
def signed(tmp_path_factory: pytest.TempPathFactory) -> Signed:
    """Three kinds of key in turn. Every seventh message was changed, and each kind has a signature that ends in 0."""
    by_rsa = rsa.generate_private_key(65537, 1024)
    by_p256 = ec.generate_private_key(ec.SECP256R1())
    by_ed25519 = ed25519.Ed25519PrivateKey.generate()
    made = Signed(tmp_path_factory.mktemp("keys"), [], [], [], [])
    keys: dict[str, Any] = {"rsa": by_rsa.public_key(), "p256": by_p256.public_key(), "7": by_ed25519.public_key()}
    for name, key in keys.items():
        pem = key.public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
        (made.folder / f"{name}.pem").write_bytes(pem)

    def sign(name: str, message: bytes) -> bytes:
        if name == "rsa":
            return by_rsa.sign(message, padding.PKCS1v15(), hashes.SHA256())
        return by_p256.sign(message, ec.ECDSA(hashes.SHA256())) if name == "p256" else by_ed25519.sign(message)

    for place in range(60):
        name = ("rsa", "p256", "7")[place % 3]
        tries = ((text, sign(name, text)) for text in (f"Zoë pays {place}.{cents}".encode() for cents in range(10**6)))
        message, signature = next(pair for pair in tries if place > 2 or pair[1].endswith(b"\0"))
        made.messages.append(message + b"!" if place % 7 == 6 else message)
        made.signatures.append(signature)
        made.keys.append(name)
        made.verdicts.append("invalid" if place % 7 == 6 else "valid")
    return made


@pytest.fixture(scope="session")
def tokens(tmp_path_factory: pytest.TempPathFactory) -> pathlib.Path:
    """A folder with keys.jwks, expected.txt, signatures.jwt, and its lines again in the six files of parts/."""
    folder = tmp_path_factory.mktemp("tokens")
    subprocess.run("sigmill generate --out . --format jwt --count 600 --bits 1024 --key-count 2 --invalid 0.1 &&"
                   "mkdir parts && split -l 100 signatures.jwt parts/", shell=True, cwd=folder, check=True)
    return folder
