"""Verifies RSA, ECDSA and EdDSA signatures in bulk, on GPUs and on the CPU.

>>> result = sigmill.Verifier("keys.jwks").verify(messages, signatures)
>>> result.ok, result.conclusion
(True, 'All 2,950 signatures were made by your keys.')
"""

from ._native import VERSION as __version__
from ._results import BatchResult, FilesResult, Result, Summary
from ._verifier import Device, Verifier, devices, merge, verify_files

__all__ = ["BatchResult", "Device", "FilesResult", "Result", "Summary", "Verifier", "__version__", "devices", "merge",
           "verify_files"]
