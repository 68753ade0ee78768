"""Tools that play a built page or its engine, to check, measure or print it."""
