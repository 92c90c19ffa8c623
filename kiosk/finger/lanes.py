"""One vector operation that numba's compiler cannot find by itself, written in LLVM's portable terms."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 64
CODE_BYTES = 16


@intrinsic
def nearest_lane(context: Any, table: Any, entries: Any, start: Any) -> Any:
    """For the code at `entries.flat[start:]`, sum `table[n, code[n]]` over its bytes, in LANES bytes side by side.

    Gives 256 times the least sum, plus its lane. Both arrays are contiguous uint8, and no sum may pass 255.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        byte, word = ir.IntType(8), ir.IntType(64)
        vector = ir.VectorType(byte, LANES)
        rows, codes = (context.make_array(signature.args[n])(context, builder, arguments[n]).data for n in range(2))
        rows, sums = builder.bitcast(rows, vector.as_pointer()), ir.Constant(vector, None)
        for n in range(CODE_BYTES):
            value = builder.zext(builder.load(builder.gep(codes, [builder.add(arguments[2], word(n))])), word)
            sums = builder.add(sums, builder.load(builder.gep(rows, [builder.add(value, word(256 * n))]), align=1))
        reduction = f"llvm.vector.reduce.umin.v{LANES}i8"
        least = builder.call(
            cgutils.get_or_insert_function(builder.module, ir.FunctionType(byte, [vector]), reduction), [sums]
        )
        everywhere = builder.insert_element(ir.Constant(vector, None), least, word(0))
        everywhere = builder.shuffle_vector(
            everywhere, everywhere, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        )
        lane = builder.cttz(builder.bitcast(builder.icmp_unsigned("==", sums, everywhere), word), ir.IntType(1)(1))
        return builder.or_(builder.shl(builder.zext(least, word), word(8)), lane)

    return types.int64(table, entries, types.int64), emit
