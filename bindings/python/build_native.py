"""The wheel's build step: cargo builds the library, and cffi links it into `libsudoku._native`."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from cffi import FFI
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parents[2]

OUR_DECLARATIONS = """
extern "Python" bool on_progress(void *, uint64_t, uint64_t);
extern "Python" bool on_solution(void *, const uint8_t *);
bool poll_signals(void *, uint64_t, uint64_t);
void add_functions(void);
"""

LINK_ARGUMENTS = {
    "darwin": ["-Wl,-dead_strip"],
    "win32": ["ntdll.lib", "userenv.lib", "ws2_32.lib", "dbghelp.lib"],
}.get(sys.platform, ["-Wl,--gc-sections,--exclude-libs,ALL", "-s", "-lpthread", "-ldl", "-lm"])


def declarations() -> str:
    """The header as cffi takes it: of its directives, only the integer constants."""
    header = (ROOT / "include/sudoku.h").read_text(encoding="utf-8").replace("\\\n", "")
    header = re.sub(r"(?ms)^#ifdef __cplusplus$.*?^#endif.*?$", "", header)
    return re.sub(r"(?m)^#(?!define \w+ \d+$).*", "", header)


def build_archive() -> str:
    """Builds the static library, and returns its path."""
    if not shutil.which("cargo"):
        raise RuntimeError("building libsudoku from source needs Rust's cargo on the PATH")
    command = ["cargo", "build", "--release", "--locked", "--package", "libsudoku"]
    command += ["--no-default-features", "--features=ffi", "--message-format=json-render-diagnostics"]
    messages = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    built: list[str] = [
        name for line in messages.splitlines() for name in json.loads(line).get("filenames", [])
    ]
    return next(name for name in built if Path(name).name in ("libsudoku.a", "sudoku.lib"))


def build_extension(archive: str, folder: str) -> Path:
    """Compiles the extension in `folder`, and returns its path."""
    ffi = FFI()
    ffi.cdef(declarations() + OUR_DECLARATIONS)
    ffi.set_source(
        "libsudoku._native",
        (ROOT / "bindings/python/native.c").read_text(encoding="utf-8"),
        define_macros=[("Py_LIMITED_API", "0x030B0000")],
        include_dirs=[str(ROOT / "include")],
        extra_objects=[archive],
        extra_link_args=LINK_ARGUMENTS,
    )
    name = "_native.pyd" if sys.platform == "win32" else "_native.abi3.so"
    return Path(ffi.compile(folder, target=name))


class NativeBuild(BuildHookInterface):  # type: ignore[type-arg]
    """Adds the extension to the wheel, which then serves every CPython from 3.11 on."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        extension = build_extension(build_archive(), self.scratch.name)
        if version == "editable":
            shutil.copy(extension, Path(__file__).parent / "libsudoku")
        else:
            build_data["force_include"][str(extension)] = f"libsudoku/{extension.name}"
        build_data["pure_python"] = False
        build_data["tag"] = "cp311-abi3-" + re.sub("[-.]", "_", sysconfig.get_platform())

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
