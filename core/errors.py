class TailgateError(Exception):
    """A failure whose message tells the user what is wrong."""


class BadInput(TailgateError):
    """A file, setting or request that cannot be used as it is."""


class Unavailable(TailgateError):
    """The worker or the store did not answer in time."""


class Overloaded(Unavailable):
    """The worker's queue is full."""
