"""Writing where a user points, without costing anyone a file."""
