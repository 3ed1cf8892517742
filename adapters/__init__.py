"""Everything outside: chat platforms, Redis, models, files."""
