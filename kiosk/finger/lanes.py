"""Two operations on 64 bytes at once that numba's compiler cannot find by itself, in LLVM's portable terms.

Both are for use inside `jit` functions, on contiguous byte arrays, and check no bounds.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 64
CODE_BYTES = 12

_BYTE, _WORD = ir.IntType(8), ir.IntType(64)
_VECTOR = ir.VectorType(_BYTE, LANES)


@intrinsic
def sum_rows(context: Any, table: Any, codes: Any, sums: Any, start: Any, row: Any, limit: Any) -> Any:
    """Set `sums[row]` to the sum over n of `table[n, codes.flat[start + n]]`. True if any lane is under `limit`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, codes, sums = (context.make_array(signature.args[n])(context, builder, arguments[n]) for n in range(3))
        start, row, limit = arguments[3:]
        total = ir.Constant(_VECTOR, None)
        for n in range(CODE_BYTES):
            value = builder.zext(builder.load(builder.gep(codes.data, [builder.add(start, _WORD(n))])), _WORD)
            total = builder.add(total, builder.load(_row(builder, table, builder.add(value, _WORD(256 * n))), align=1))
        builder.store(total, _row(builder, sums, row), align=1)
        under = builder.icmp_unsigned("<", total, _in_every_lane(builder, builder.trunc(limit, _BYTE)))
        return builder.icmp_unsigned("!=", builder.bitcast(under, _WORD), _WORD(0))

    return types.boolean(table, codes, sums, types.int64, types.int64, types.int64), emit


@intrinsic
def least_lane(context: Any, sums: Any, row: Any) -> Any:
    """Which lane of `sums[row]` is the least."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums = context.make_array(signature.args[0])(context, builder, arguments[0])
        lanes = builder.load(_row(builder, sums, arguments[1]), align=1)
        name, kind = f"llvm.vector.reduce.umin.v{LANES}i8", ir.FunctionType(_BYTE, [_VECTOR])
        least = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [lanes])
        found = builder.icmp_unsigned("==", lanes, _in_every_lane(builder, least))
        return builder.cttz(builder.bitcast(found, _WORD), ir.IntType(1)(1))

    return types.uint64(sums, types.int64), emit


def _row(builder: Any, array: Any, number: Any) -> Any:
    return builder.gep(builder.bitcast(array.data, _VECTOR.as_pointer()), [number])


def _in_every_lane(builder: Any, byte: Any) -> Any:
    first = builder.insert_element(ir.Constant(_VECTOR, None), byte, _WORD(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None))
