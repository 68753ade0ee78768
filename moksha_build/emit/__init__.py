"""Records to the files that a browser opens."""
