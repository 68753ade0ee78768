"""The benchmark behind `perf`: each measure yields figures, to be set beside their targets."""
