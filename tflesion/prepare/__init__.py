"""From files' voxels to what a network takes."""
