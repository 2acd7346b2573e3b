"""Lesion analysis for MRI. For research, not diagnosis.

Each app has a module with the same verbs as its command, such as :mod:`tflesion.glioma`.
"""

import logging

__version__ = "0.1.0"

logging.getLogger(__name__).addHandler(logging.NullHandler())
