"""Settings, wiring, the command line and the processes."""
