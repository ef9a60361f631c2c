"""Play tabletop adventures alone.

The names in `__all__` are the public API; docs/interfaces.md describes them. Every submodule is
internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from solo.engine.errors import SoloError

if TYPE_CHECKING:
    from solo.api import Session, check, play, resume

__all__ = ["Session", "SoloError", "check", "play", "resume"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line imports only what it runs.
    if name in __all__:
        return getattr(import_module("solo.api"), name)
    raise AttributeError(f"module 'solo' has no attribute '{name}'")
