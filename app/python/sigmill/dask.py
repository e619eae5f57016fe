"""Verifies on a Dask cluster. Each worker keeps one `Verifier`, on a GPU of its own if its machine has any."""

from __future__ import annotations

import functools
import os
import pathlib
import pickle
import tempfile
import threading
from collections.abc import Sequence
from typing import Any

import dask
import distributed
import pandas

from . import _verifier
from ._arguments import Path, Paths, paths_of, settings_of
from ._results import BatchResult, FilesResult, joined
from ._verifier import Verifier

__all__ = ["verify_files", "verify_frame"]

_opening = threading.Lock()


def _claim_place(address: str, machine: str, dask_scheduler: Any) -> int:
    """Runs on the scheduler: the lowest number that no other living worker of that machine has."""
    places = dask_scheduler.workers[address].extra
    if "sigmill" not in places:
        taken = {worker.extra.get("sigmill") for worker in dask_scheduler.workers.values()}
        places["sigmill"] = next((machine, place) for place in range(len(taken) + 1) if (machine, place) not in taken)
    return int(places["sigmill"][1])


def _own_settings(worker: Any, devices: Sequence[str] | None, given: set[str]) -> list[tuple[str, bytes]]:
    settings = [] if "threads" in given else [("threads", b"%d" % worker.state.nthreads)]
    if devices is None and "device" not in given:
        devices = [device.id for device in _verifier.devices() if device.is_gpu]
    if devices:
        # Workers that were each shown their own GPU, as Dask-CUDA's are, all take the first that they see.
        machine = f"{worker.ip} {os.environ.get('CUDA_VISIBLE_DEVICES')}"
        place = distributed.get_client().run_on_scheduler(_claim_place, worker.address, machine)
        settings.append(("device", devices[place % len(devices)].encode()))
    return settings


@functools.lru_cache(maxsize=4)
def _open(shipped: bytes, worker: Any) -> Verifier:
    keys, settings, devices = pickle.loads(shipped)
    if worker is not None:
        settings = [setting for setting in settings if not (devices and setting[0] == "device")]
        settings += _own_settings(worker, devices, {name for name, _ in settings})
    verifier = Verifier.__new__(Verifier)
    verifier.__setstate__((keys, settings))
    return verifier


def _ship(verifier: Verifier, devices: Sequence[str] | None) -> bytes:
    """As bytes, since each task that unpickled a Verifier would load its keys and open its devices anew."""
    if not isinstance(verifier, Verifier):
        raise ValueError(f"verifier must be a sigmill.Verifier, not {type(verifier).__name__}.")
    return pickle.dumps((*verifier.__getstate__(), devices))


def _kept_verifier(shipped: bytes) -> Verifier:
    try:
        worker = distributed.get_worker()
    except ValueError:  # One of Dask's schedulers for a single machine.
        worker = None
    with _opening:
        return _open(shipped, worker)


def _verify_part(part: pandas.DataFrame, shipped: bytes, columns: list[str]) -> pandas.DataFrame:
    result = _kept_verifier(shipped).verify(*(part[column] for column in columns))
    if result.status == _verifier.WRONG_ANSWER:
        raise RuntimeError(" ".join([result.conclusion, *result.warnings]))
    return result.to_pandas().astype({"detail": object})


def verify_frame(frame: Any, verifier: Verifier, messages: str = "message", signatures: str = "signature",
                 keys: str | None = None, *, devices: Sequence[str] | None = None) -> Any:
    """A lazy Dask frame of verdict, reason and detail, with the index and the partitions of `frame`.

    `messages`, `signatures` and `keys` name its columns. A machine's workers take its GPUs in turn, or else `devices`.
    """
    columns = [messages, signatures] + ([] if keys is None else [keys])
    for column in columns:
        if column not in frame.columns:
            raise ValueError(f"The frame has no column {column!r}.")
    shipped = dask.delayed(_ship(verifier, devices), pure=True, traverse=False)
    meta = BatchResult((2, "", "", [], b"", b"", b"", b"", b"", b""), frame._meta.index).to_pandas()
    return frame[columns].map_partitions(_verify_part, shipped, columns, meta=meta.astype({"detail": object}))


def _verify_share(shipped: bytes, paths: list[str], options: dict[str, object],
                  shard: str) -> tuple[FilesResult, bytes | None]:
    with tempfile.TemporaryDirectory() as folder:
        saved = pathlib.Path(folder, "share.sigrun")
        result = _kept_verifier(shipped).verify_files(paths, shard=shard, save=saved, **options)
        # A share that could read nothing saves nothing.
        return result, saved.read_bytes() if saved.exists() else None


def verify_files(paths: Paths, verifier: Verifier, *, shares: int | None = None, devices: Sequence[str] | None = None,
                 save: Path | None = None, report: Path | None = None, **options: object) -> FilesResult:
    """Verifies files that every worker sees at the same paths, on the current client, and merges the shares.

    There is one share for each worker, unless `shares` says otherwise. The records come share by share.
    `only=["invalid", "error"]` keeps the valid ones from being sent back.
    """
    for name in options.keys() & {"shard", "out"}:
        raise ValueError(f"{name} is no option on a cluster.")
    shipped = _ship(verifier, devices)
    client = distributed.get_client()
    count = max(len(client.nthreads()), 1) if shares is None else shares
    if count < 1:
        raise ValueError("shares must be 1 or more.")
    if ("at", b"now") in (settings_of(options) if "at" in options else verifier.__getstate__()[1]):
        options["at"] = pandas.Timestamp.now("UTC")  # Shares start at different times.
    files = [os.path.abspath(os.fsdecode(path)) for path in paths_of(paths, "A file")]
    share = functools.partial(_verify_share, shipped, files, options)
    parts = client.gather(client.map(share, [f"{index}/{count}" for index in range(1, count + 1)], pure=False))
    results = [result for result, _ in parts]
    with tempfile.TemporaryDirectory() as folder:
        saved = {pathlib.Path(folder, f"{index}.sigrun"): run for index, (_, run) in enumerate(parts, 1) if run}
        for path, run in saved.items():
            path.write_bytes(run)
        return joined(_verifier.merge(saved, save=save, report=report) if saved else results[0], results)
