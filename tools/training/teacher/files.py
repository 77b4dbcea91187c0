"""Writing files so that a job may be stopped at any moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `file` only once it is whole."""
    unfinished = file.with_name(file.name + ".part")
    yield unfinished
    unfinished.replace(file)
