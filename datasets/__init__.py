"""The layouts and labels of public data sets, and their tensorflow-datasets builders."""
