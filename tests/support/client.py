"""A client of exported models that knows nothing of tflesion.

Usage: python client.py MODEL INPUTS.npz OUTPUTS.npz [...], with those three for each model.
"""

import contextlib
import io
import sys

import numpy as np

sys.modules["tflesion"] = None  # Importing it now fails.

for model, inputs, outputs in zip(*[iter(sys.argv[1:])] * 3, strict=True):
    given, shown = dict(np.load(inputs)), io.StringIO()
    if model.endswith(".onnx"):
        import onnxruntime

        session = onnxruntime.InferenceSession(model)
        names = [output.name for output in session.get_outputs()]
        found = dict(zip(names, session.run(None, given), strict=True))
    else:
        import tensorflow as tf
        from tensorflow.python.tools import saved_model_cli

        found = {}
        for signature in tf.saved_model.load(model).signatures.values():
            found |= signature(**given)
        with contextlib.redirect_stdout(shown):
            saved_model_cli._show_inputs_outputs(model, "serve", "serving_default")
    np.savez(outputs, shown=shown.getvalue(), **found)
