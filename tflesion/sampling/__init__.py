"""What networks learn from: stored cases, and random patches and views of them."""
