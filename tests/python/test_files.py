from __future__ import annotations

import datetime
import json
import os
import pathlib
import shutil
import signal
import subprocess
import threading

import pandas
import pytest

import sigmill


def test_files_give_what_the_command_line_gives(tokens: pathlib.Path, tmp_path: pathlib.Path) -> None:
    shutil.copytree(tokens / "parts", tmp_path / "in")
    (tmp_path / "in/notes.txt").write_text("Nobody signed this.")
    keys = shutil.copy(tokens / "keys.jwks", tmp_path / "in")
    run = subprocess.run(["sigmill", "verify", "--json", "--explain", "--keys", keys, "--out", tmp_path / "rows.csv",
                          tmp_path / "in"], capture_output=True)
    expected = pandas.read_csv(tmp_path / "rows.csv", dtype=str, keep_default_na=False)
    for result in (sigmill.verify_files(tmp_path / "in", keys, explain=True),
                   sigmill.Verifier(keys).verify_files([tmp_path / "in"], explain=True)):
        assert result.status == run.returncode == 1 and result.conclusion == json.loads(run.stdout)["conclusion"]
        assert result.verdicts == (tokens / "expected.txt").read_text().split() + ["error"]
        assert result.to_pandas().astype(str).values.tolist() == expected.values.tolist()


def test_the_inputs_own_keys_count_only_if_asked(tmp_path: pathlib.Path) -> None:
    subprocess.run("openssl req -x509 -newkey ed25519 -nodes -subj /CN=me -keyout key -out me.pem",
                   shell=True, cwd=tmp_path, check=True)
    path = tmp_path / "me.pem"
    assert sigmill.verify_files(path).verdicts == ["valid"] and not sigmill.verify_files(path).ok
    assert sigmill.verify_files(path, keys_from_input=True).ok
    assert sigmill.verify_files(path, path.read_bytes()).ok
    assert sigmill.verify_files(path, path, at=datetime.date(2001, 1, 1)).reasons == ["not-yet-valid"]


@pytest.mark.parametrize("content", [b"\x1f\x8b\x08\0\0\0\0\0\0\x03", b"-----BEGIN PGP PUBLIC KEY BLOCK-----\n\niHgE"])
def test_a_folder_of_keys_hides_no_revocation(tokens: pathlib.Path, tmp_path: pathlib.Path, content: bytes) -> None:
    shutil.copy(tokens / "keys.jwks", tmp_path)
    (tmp_path / "cut").write_text("These are no keys.")
    assert "valid" in sigmill.Verifier(tmp_path).verify_files(tokens / "parts").verdicts
    (tmp_path / "cut").write_bytes(content)
    with pytest.raises(ValueError, match="cut"):
        sigmill.Verifier(tmp_path)


def test_only_limits_the_rows_and_not_the_conclusion(tokens: pathlib.Path) -> None:
    result = sigmill.verify_files(tokens / "signatures.jwt", tokens / "keys.jwks", only="valid")
    assert set(result.verdicts) == {"valid"} and len(result) < result.summary["records"] == 600 and not result.ok


def test_a_damaged_file_is_a_result_and_a_wrong_path_an_error(tokens: pathlib.Path, tmp_path: pathlib.Path) -> None:
    subprocess.run(f"gzip < {tokens}/signatures.jwt | head -c 9000 > cut.gz", shell=True, cwd=tmp_path)
    result = sigmill.verify_files(tmp_path / "cut.gz", tokens / "keys.jwks")
    assert result.status == 2 and "cut.gz" in result.warnings[0]
    with pytest.raises(ValueError, match="absent"):
        sigmill.verify_files(tmp_path / "absent", tokens / "keys.jwks")
    with pytest.raises(ValueError, match="empty"):
        sigmill.verify_files(tokens / "parts", [])
    with pytest.raises(ValueError, match="cannot add"):
        sigmill.Verifier(tokens / "keys.jwks").verify_files(tokens / "parts", keys=tmp_path)


def test_merge_joins_shares_and_misses_none(tokens: pathlib.Path, tmp_path: pathlib.Path) -> None:
    runs = [tmp_path / f"{share}.sigrun" for share in (1, 2)]
    for run in runs:
        sigmill.verify_files(tokens / "parts", tokens / "keys.jwks", shard=f"{run.stem}/2", save=run)
    assert sigmill.merge(runs).conclusion == sigmill.verify_files(tokens / "parts", tokens / "keys.jwks").conclusion
    assert sigmill.merge(runs[0]).warnings == ["Share 2 of 2 is missing."]
    with pytest.raises(ValueError, match="repeated"):
        sigmill.merge(runs * 2)


def test_merge_refuses_verifiers_whose_key_files_differ(tokens: pathlib.Path, tmp_path: pathlib.Path) -> None:
    keys = (tokens / "keys.jwks").read_bytes()
    runs = [tmp_path / f"{share}.sigrun" for share in (1, 2)]
    sigmill.Verifier(keys).verify_files(tokens / "parts", shard="1/2", save=runs[0])
    sigmill.Verifier(keys).verify_files(tokens / "parts", shard="2/2", save=runs[1])
    assert sigmill.merge(runs).summary["records"] == 600
    restricted = keys.replace(b'"kty"', b'"alg":"RS256","kty"')
    sigmill.Verifier(restricted).verify_files(tokens / "parts", shard="2/2", save=runs[1])
    with pytest.raises(ValueError, match="keys differ"):
        sigmill.merge(runs)


def test_a_call_cannot_turn_off_an_option_of_its_verifier(tokens: pathlib.Path) -> None:
    verifier = sigmill.Verifier(tokens / "keys.jwks", ignore_skipped=True)
    assert len(verifier.verify_files(tokens / "parts", strict=False)) == 600
    with pytest.raises(ValueError, match="ignore_skipped"):
        verifier.verify_files(tokens / "parts", ignore_skipped=False)


def test_ctrl_c_stops_the_wait_for_a_pipe(tokens: pathlib.Path, tmp_path: pathlib.Path) -> None:
    os.mkfifo(tmp_path / "pipe")
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        sigmill.verify_files(tmp_path / "pipe", tokens / "keys.jwks")
