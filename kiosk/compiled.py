"""How the matchers' inner loops are compiled, and where the result is kept."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from llvmlite.binding import get_host_cpu_features
from numba import config, njit, types
from numba.core.caching import FunctionCache, InTreeCacheLocator
from numba.extending import intrinsic

from kiosk.resources import FROZEN, PROGRAM

Function = TypeVar("Function", bound=Callable[..., Any])

# A stick meets many processors, so it carries code for two standard levels. numpy itself needs the lower.
PROCESSOR_LEVELS = "x86-64-v3", "x86-64-v2"
V3_FEATURES = "avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"
BUILDING_FOR = os.environ.get("KIOSK_COMPILE_FOR")


class StickLocator(InTreeCacheLocator):
    """Beside the program, wherever the stick is mounted. The code was compiled by the same build, so it is current."""

    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)
        self._cache_path = str(PROGRAM / "compiled" / function.__module__)

    def get_source_stamp(self) -> None:
        return None

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "StickLocator":
        return cls(function, file)


class StickCache(FunctionCache):
    """Only the build writes it: a stick may be read-only, or pulled. Whatever is missing is compiled in memory."""

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if BUILDING_FOR:
            super().save_overload(signature, compiled)


class SourceCache(FunctionCache):
    """numba notices a change in a function's own file, but not in the constants and functions that it imports."""

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return super()._index_key(signature, codegen), _digest_of(Path(self._py_func.__code__.co_filename).parent)


@cache
def _digest_of(package: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(package.glob("*.py")))).hexdigest()


if FROZEN:
    _has_v3 = all(get_host_cpu_features().get(feature) for feature in V3_FEATURES)
    os.environ["NUMBA_CPU_NAME"] = BUILDING_FOR or PROCESSOR_LEVELS[0 if _has_v3 else 1]
    os.environ["NUMBA_CPU_FEATURES"] = ""
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{__name__}.StickLocator"
    config.reload_config()


def jit(function: Function) -> Function:
    """Compile on first use and keep the result on disk. Runs without the GIL; NaN must not be relied on inside."""
    dispatcher = njit(fastmath=True, nogil=True, error_model="numpy")(function)
    dispatcher._cache = StickCache(function) if FROZEN else SourceCache(function)
    return dispatcher


@intrinsic
def popcount(context: Any, word: Any) -> Any:
    """The number of set bits in a uint64, as one instruction. For use inside `jit` functions."""
    return types.int64(types.uint64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])
