"""Brain extraction, which learns from any skull-stripped studies."""

from tflesion.io.naming import Naming
from tflesion.task import BaseTask

HEADS = BaseTask(
    app="tflesion",
    methods={"extractor": "tflesion.methods.extractor:Extractor"},
    builder="",
    naming=Naming(),
)
