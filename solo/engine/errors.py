"""The error that reaches the user as a message, and help in wording one."""

from collections.abc import Collection

from solo.engine.names import listed


class SoloError(Exception):
    """Something the user can put right. The message names the cause."""


def did_you_mean(word: str, known: Collection[str]) -> str:
    """The tail of a message about an unknown word: its nearest neighbour, or a short list."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    choices = sorted(known)
    nearest = process.extractOne(
        word,
        choices,
        scorer=OSA.normalized_similarity,
        processor=str.lower,
        score_cutoff=0.5 if len(word) <= 4 else 0.6,
    )
    if nearest:
        return f"; did you mean '{nearest[0]}'?"
    return f"; expected {listed(choices, 'or')}" if 0 < len(choices) <= 10 else ""
