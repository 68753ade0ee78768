"""What `new` starts a project from: the starter, a spreadsheet, or a game saved by the studio."""
