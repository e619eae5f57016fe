"""On a real cluster of two worker processes."""

from __future__ import annotations

import os
import pathlib
import signal
from collections.abc import Iterator
from typing import Any

import dask
import dask.dataframe
import distributed
import pandas
import pytest
from conftest import Signed

import sigmill
import sigmill.dask


@pytest.fixture(scope="module")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Any]:
    with dask.config.set({"dataframe.convert-string": False}), \
            distributed.LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
                                     local_directory=tmp_path_factory.mktemp("dask")) as cluster, \
            distributed.Client(cluster) as connected:
        yield connected


def test_workers_take_their_own_devices_and_the_shares_give_the_whole(client: Any, tokens: pathlib.Path) -> None:
    verifier = sigmill.Verifier(tokens / "keys.jwks")
    devices = [device.id for device in sigmill.devices() if not device.id.startswith("opencl")]
    whole = verifier.verify_files(tokens / "parts")
    result = sigmill.dask.verify_files(tokens / "parts", verifier, devices=devices)
    assert result.conclusion == whole.conclusion
    assert sorted(result.to_pandas().values.tolist()) == whole.to_pandas().values.tolist()
    assert {device["id"] for device in result.summary["devices"] if device["records"]} == set(devices)


def test_each_worker_opens_one_verifier(client: Any, signed: Signed) -> None:
    records = pandas.DataFrame({"message": signed.messages, "signature": signed.signatures})
    before = client.run(lambda: sigmill.dask._open.cache_info().misses)
    frame = dask.dataframe.from_pandas(records, npartitions=12)
    rows = sigmill.dask.verify_frame(frame, sigmill.Verifier(signed.folder, device="openssl")).compute()
    after = client.run(lambda: sigmill.dask._open.cache_info().misses)
    assert list(rows.verdict) == signed.verdicts and max(after[worker] - before[worker] for worker in after) == 1


def test_every_record_has_one_verdict_though_a_worker_is_killed(client: Any, signed: Signed,
                                                                tmp_path: pathlib.Path) -> None:
    def kill_once(part: pandas.DataFrame) -> pandas.DataFrame:
        if 600 in part.index and not (tmp_path / "killed").exists():
            (tmp_path / "killed").write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
        return part

    records = pandas.DataFrame({"message": signed.messages * 20, "signature": signed.signatures * 20,
                                "kid": signed.keys * 20})
    verifier = sigmill.Verifier(signed.folder, device="openssl")
    verdicts = sigmill.dask.verify_frame(dask.dataframe.from_pandas(records, npartitions=12), verifier, keys="kid")
    rows = verdicts.map_partitions(kill_once, meta=verdicts._meta).compute()
    assert int((tmp_path / "killed").read_text()) != os.getpid()
    assert list(rows.index) == list(range(1200)) and list(rows.verdict) == signed.verdicts * 20


@pytest.mark.parametrize("page", ["python.md", "clusters.md"])
def test_the_manuals_example_runs(page: str, client: Any, tokens: pathlib.Path, tmp_path: pathlib.Path,
                                  monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    os.symlink(tokens / "parts", "logs")
    os.symlink(tokens / "keys.jwks", "keys.jwks")
    parts = [token.rpartition(".") for token in (tokens / "signatures.jwt").read_text().split()]
    names = {"records": pandas.DataFrame([(text, digits, None) for text, _, digits in parts],
                                         columns=["message", "signature", "kid"])}
    exec((pathlib.Path(__file__).parents[2] / "docs" / page).read_text().split("```python")[1].split("```")[0], names)
    invalid = (tokens / "expected.txt").read_text().count("invalid")
    rows = names["failures" if page == "python.md" else "rows"]
    assert list(rows.verdict).count("invalid") == sigmill.merge(tmp_path.glob("*.sigrun")).summary["invalid"] == invalid
