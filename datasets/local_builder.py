"""What every tensorflow-datasets builder over a user's own files shares."""

import tensorflow_datasets as tfds


class LocalBuilder(tfds.core.GeneratorBasedBuilder):
    """It fetches nothing, so it leaves out the library's messages about downloading."""

    VERSION = tfds.core.Version("1.0.0")

    def is_prepared(self) -> bool:
        # The library warns of a folder that is not there yet.
        return bool(self.data_path.exists() and super().is_prepared())

    def _log_download_bytes(self) -> None:
        pass

    def _log_download_done(self) -> None:
        pass
