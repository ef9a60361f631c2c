"""The word lists of `data/parlance.yaml`, loaded when someone is first spoken to."""

from functools import cache

import yaml

from solo.language.lexicon import DATA, Phrases


class Parlance:
    def __init__(self) -> None:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        table = yaml.load((DATA / "parlance.yaml").read_text("utf-8"), loader)
        self.themes: dict[str, str] = table["themes"]
        self.common = frozenset(table["common"].split())
        self.insults = frozenset(table["insults"].split())
        self.reports = frozenset(table["reports"].split())

        def phrases(name: str) -> Phrases[str]:
            return Phrases((phrase.split(), name) for phrase in table[name].split(","))

        self.frames, self.doubts = phrases("frames"), phrases("doubts")
        self.assurances, self.offers = phrases("assurances"), phrases("offers")
        self.appraisals, self.dismissals = phrases("appraisals"), phrases("dismissals")
        self.consultations, self.menaces = phrases("consultations"), phrases("menaces")
        self.challenges, self.testimony = phrases("challenges"), phrases("testimony")
        self.clipped, self.biddings = phrases("clipped"), phrases("biddings")
        self.visits, self.permissions = phrases("visits"), phrases("permissions")
        self.asides, self.claims = phrases("asides"), phrases("claims")
        self.overtures, self.orders = phrases("overtures"), phrases("orders")
        self.pleas, self.returns = phrases("pleas"), phrases("returns")
        self.vows, self.local_knowledge = phrases("vows"), phrases("local_knowledge")
        self.purchases, self.indictments = phrases("purchases"), phrases("indictments")


@cache
def parlance() -> Parlance:
    return Parlance()
