VERSION: str
# The verdict and the reason of each code.
NAMES: list[tuple[str, str]]

# Content, path, and whether it was found in a folder.
_KeyFile = tuple[bytes, bytes, bool]
_Settings = list[tuple[str, bytes]]
# Status, conclusion, JSON and warnings; then the rows' codes, lines, details, sources, ids and keys.
_Report = tuple[int, str, str, list[str], bytes, bytes, bytes, bytes, bytes, bytes]


class Verifier:
    def __init__(self, keys: list[_KeyFile], settings: _Settings, /) -> None: ...
    def verify(self, messages: object, signatures: object, keys: object, /) -> _Report: ...
    def verify_files(self, paths: list[bytes], settings: _Settings, /) -> _Report: ...


def read_key_files(paths: list[bytes], /) -> list[_KeyFile]: ...
def devices() -> list[tuple[str, str, bool]]: ...
def merge(paths: list[bytes], settings: _Settings, /) -> _Report: ...
