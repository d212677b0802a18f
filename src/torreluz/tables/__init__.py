"""Long sweeps."""
