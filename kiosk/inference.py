"""The shipped ONNX models."""

import hashlib
from functools import cache

import onnxruntime

from kiosk.resources import MODELS


@cache
def session(name: str) -> onnxruntime.InferenceSession:
    """`models/NAME.onnx`, loaded once. Each run uses one core, and several threads may run it at once."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(_weights(name), options, providers=["CPUExecutionProvider"])


@cache
def checksum(name: str) -> str:
    return hashlib.sha256(_weights(name)).hexdigest()


def _weights(name: str) -> bytes:
    return (MODELS / f"{name}.onnx").read_bytes()
