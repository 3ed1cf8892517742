"""Voice messages into text. The model lives in a child of the worker, and only while it is in use."""
