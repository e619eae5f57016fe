from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native

if TYPE_CHECKING:
    import pandas

_VERDICTS = [verdict for verdict, _ in _native.NAMES]
_REASONS = [reason for _, reason in _native.NAMES]
_KINDS = list(dict.fromkeys(_VERDICTS))
_KIND_OF_CODE = bytes(map(_KINDS.index, _VERDICTS)).ljust(256, b"\xff")


def _texts(column: bytes) -> list[str]:
    return column.decode(errors="backslashreplace").split("\0")[:-1]


class Summary:
    """What a run has shown. It is true if it is `ok`."""

    def __init__(self, report: _native._Report) -> None:
        #: The exit status of `sigmill verify`.
        self.status: int = report[0]
        #: One sentence, such as "All 2,950 signatures were made by your keys."
        self.conclusion: str = report[1]
        self._json = report[2]
        #: What could not be read, trouble with devices, and keys that cannot be used.
        self.warnings: list[str] = report[3]

    @property
    def ok(self) -> bool:
        """Whether your keys vouch for all that was given. With no records it is False."""
        return self.status == 0

    @cached_property
    def summary(self) -> dict[str, Any]:
        """The counts and devices, as `sigmill verify --json` prints them."""
        return dict(json.loads(self._json))

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<sigmill.{type(self).__name__} ok={self.ok}: {self.conclusion}>"


class Result(Summary):
    """A summary with a verdict for each record, in order."""

    def __init__(self, report: _native._Report) -> None:
        super().__init__(report)
        self._codes, self._lines, self._details = report[4:7]

    def __len__(self) -> int:
        return len(self._codes)

    @cached_property
    def verdicts(self) -> list[str]:
        """Each is "valid", "invalid", "error" or "skipped"."""
        return list(map(_VERDICTS.__getitem__, self._codes))

    @cached_property
    def reasons(self) -> list[str]:
        """Such as "mismatch" or "unknown-key", and empty for a valid record."""
        return list(map(_REASONS.__getitem__, self._codes))

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each record."""
        raise NotImplementedError

    def _verdict_columns(self) -> dict[str, pandas.Categorical]:
        import numpy
        import pandas

        def column(codes: bytes, names: list[str]) -> pandas.Categorical:
            return pandas.Categorical.from_codes(numpy.frombuffer(codes, "int8").copy(), names)

        return {"verdict": column(self._codes.translate(_KIND_OF_CODE), _KINDS),
                "reason": column(self._codes, _REASONS)}


class BatchResult(Result):
    """Of records in memory."""

    def __init__(self, report: _native._Report, index: pandas.Index | None) -> None:
        super().__init__(report)
        self._index = index

    def to_pandas(self) -> pandas.DataFrame:
        """The categorical columns verdict, reason and detail, with the index of the columns that were verified."""
        import numpy
        import pandas

        # Only the records that are not valid have a line and a detail.
        sentences = {"": 0}
        details = [sentences.setdefault(detail, len(sentences)) for detail in _texts(self._details)]
        codes = numpy.zeros(len(self), numpy.min_scalar_type(-len(sentences)))
        codes[numpy.frombuffer(self._lines, "int64") - 1] = details
        detail = pandas.Categorical.from_codes(codes, list(sentences))
        return pandas.DataFrame({**self._verdict_columns(), "detail": detail}, index=self._index, copy=False)


class FilesResult(Result):
    """Of files. Its records are those that the option `only` lets through."""

    def __init__(self, report: _native._Report) -> None:
        super().__init__(report)
        self._sources, self._ids, self._keys = report[7:]

    def to_pandas(self) -> pandas.DataFrame:
        """The columns of `sigmill verify --out`: source, line, id, key, verdict, reason and detail."""
        import numpy
        import pandas

        return pandas.DataFrame({
            "source": pandas.Categorical(_texts(self._sources)),
            "line": numpy.frombuffer(self._lines, "int64").copy(),
            "id": pandas.Series(_texts(self._ids), dtype=object),
            "key": pandas.Categorical(_texts(self._keys)),
            **self._verdict_columns(),
            "detail": pandas.Categorical(_texts(self._details)),
        })


def joined(whole: Summary, shares: Sequence[FilesResult]) -> FilesResult:
    """The rows of all shares under the summary of the whole."""
    def column(name: str) -> bytes:
        return b"".join(getattr(share, name) for share in shares)

    warnings = list(dict.fromkeys(warning for part in (whole, *shares) for warning in part.warnings))
    return FilesResult((whole.status, whole.conclusion, whole._json, warnings, column("_codes"), column("_lines"),
                        column("_details"), column("_sources"), column("_ids"), column("_keys")))
