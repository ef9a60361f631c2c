"""Words of like meaning, from `data/related.txt`: a sorted line for each root, then its kin."""

from bisect import bisect_left
from functools import cache, lru_cache

from solo.language.lexicon import DATA


@lru_cache(maxsize=4096)
def related(root: str) -> tuple[str, ...]:
    lines = _lines()
    at = bisect_left(lines, f"{root} ")
    word, *kin = lines[at].split() if at < len(lines) else [""]
    return tuple(kin) if word == root else ()


@cache
def _lines() -> list[str]:
    return (DATA / "related.txt").read_text("utf-8").splitlines()
