"""Builds the wheel with CMake, as pip asks for it (PEP 517). It needs no package from an index.

The environment's CMAKE_ARGS go to CMake.
"""

from __future__ import annotations

import base64
import hashlib
import os
import pathlib
import re
import shlex
import subprocess
import sys
import sysconfig
import tempfile
import zipfile

METADATA = """Metadata-Version: 2.1
Name: sigmill
Version: {version}
Summary: {summary}
License: Apache-2.0
Requires-Python: >=3.9
Provides-Extra: pandas
Requires-Dist: pandas; extra == "pandas"
Provides-Extra: dask
Requires-Dist: dask[dataframe,distributed]; extra == "dask"
"""


def _project() -> tuple[str, str]:
    """The version and the description."""
    text = pathlib.Path("CMakeLists.txt").read_text()
    [(version, summary)] = re.findall(r'project\(Sigmill VERSION (\S+) DESCRIPTION "(.*)"', text)
    return version, summary


def _package_files() -> dict[str, bytes]:
    # Beside `build`, so that ccache sees the same relative paths.
    with tempfile.TemporaryDirectory(prefix="build-", dir=".") as name:
        build = pathlib.Path(name).resolve()
        subprocess.run(["cmake", "-S", ".", "-B", build, *shlex.split(os.environ.get("CMAKE_ARGS", "")),
                        "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_UNITY_BUILD=ON", "-DSIGMILL_GUI=OFF",
                        "-DSIGMILL_TESTS=OFF", "-DSIGMILL_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}",
                        "-DCMAKE_BUILD_WITH_INSTALL_RPATH=ON", "-DCMAKE_INSTALL_RPATH=$ORIGIN"], check=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))
        subprocess.run(["cmake", "--build", build, "--target", "sigmill_python", "--parallel", jobs], check=True)
        # The library goes beside the module, under the name that the module asks for.
        files = [*build.glob("python/sigmill/*"), *build.glob("core/library/libsigmill.so.?")]
        return {f"sigmill/{file.name}": file.read_bytes() for file in files}


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    version, summary = _project()
    python = "cp" + sysconfig.get_config_var("py_version_nodot")
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    info = f"sigmill-{version}.dist-info"
    files = _package_files()
    files[f"{info}/METADATA"] = METADATA.format(version=version, summary=summary).encode()
    files[f"{info}/LICENSE"] = pathlib.Path("LICENSE").read_bytes()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: sigmill\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = ""
    name = f"sigmill-{version}-{tag}.whl"
    with zipfile.ZipFile(pathlib.Path(wheel_directory, name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
            record += f"{path},sha256={digest},{len(content)}\n"
        wheel.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    version, summary = _project()
    name = f"sigmill-{version}.tar.gz"
    about = f"sigmill-{version}/PKG-INFO:{METADATA.format(version=version, summary=summary)}"
    subprocess.run(["git", "archive", f"--prefix=sigmill-{version}/", f"--add-virtual-file={about}",
                    f"--output={pathlib.Path(sdist_directory, name)}", "HEAD"], check=True)
    return name
