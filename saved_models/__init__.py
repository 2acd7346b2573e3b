"""The shipped bundles, as ``<app>/<name>/``."""
