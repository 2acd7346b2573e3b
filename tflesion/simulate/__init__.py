"""Simulated scans, for the demo and the tests."""
