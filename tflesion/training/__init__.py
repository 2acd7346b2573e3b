"""The trainer and the data that feeds it."""
