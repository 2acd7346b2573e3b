"""Running a model over cases, and scoring the result."""
