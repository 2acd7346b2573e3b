"""Networks, losses and optimisers, in Keras alone."""
