"""The settings that a peer is tried with."""


def variations(best, *changes):
    """The best setting, and then that setting with each change made to it."""
    return [best, *(best | change for change in changes)]
