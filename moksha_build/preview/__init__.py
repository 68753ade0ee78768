"""The writer's preview: the game served on loopback, rebuilt and reloaded as it changes."""
