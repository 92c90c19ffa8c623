"""How the matchers' inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar

from numba import njit, types
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


def jit(function: Function) -> Function:
    """Compile on first use and keep the result on disk. Runs without the GIL; NaN must not be relied on inside."""
    return njit(cache=True, fastmath=True, nogil=True, error_model="numpy")(function)


@intrinsic
def popcount(context: Any, word: Any) -> Any:
    """The number of set bits in a uint64, as one instruction. For use inside `jit` functions."""
    return types.int64(types.uint64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])
