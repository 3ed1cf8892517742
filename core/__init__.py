"""Messages in, replies out, and the three jobs: ask, classify, similar. No I/O."""
