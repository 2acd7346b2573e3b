"""What every tensorflow-datasets builder over a user's own files shares."""

import tensorflow_datasets as tfds


class LocalBuilder(tfds.core.GeneratorBasedBuilder):
    """It fetches nothing, so it leaves out the library's messages about downloading."""

    VERSION = tfds.core.Version("1.0.0")

    def _log_download_bytes(self) -> None:
        pass

    def _log_download_done(self) -> None:
        pass
