"""Models as graphs that need none of our code: from raw intensities to the result.

Each step mirrors one that ``predict`` does in NumPy or OpenCV, and the tests hold the two together.
Only operations that ONNX has too are used.
"""
