"""The server: TensorFlow Serving's REST calls for exported models, and results for scan files."""

from tflesion.serve.server import Limits, make_server, serve

__all__ = ["Limits", "make_server", "serve"]
