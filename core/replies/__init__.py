"""The words of each reply, as blocks that any platform can show."""
