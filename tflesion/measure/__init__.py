"""Agreement between a mask and its reference."""
