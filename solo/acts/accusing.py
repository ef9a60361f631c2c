"""Naming the culprit in a mystery, which solves the case or botches it."""

from solo.engine.definitions import Mystery
from solo.engine.turn import Option, Question, Refusal, Turn
from solo.gm import effects

NOT_YET = Option("wait", "Not yet", ("no", "nobody", "never mind", "hold off"))


def accuse(turn: Turn, mystery: Mystery) -> None:
    if "accusation" in turn.state.tally:
        raise Refusal("accused_already")
    if not turn.allows(mystery.when):
        raise Refusal("not_now", words=mystery.otherwise.render(turn))
    suspect = turn.reading.named or _ask_whom(turn, mystery)
    if suspect not in mystery.suspects:
        raise Refusal("not_a_suspect", person=turn.name(turn.scenario.people[suspect]))
    name = turn.name(turn.scenario.people[suspect]).the
    sure = Option("accuse", f"Accuse {name}", ("yes", "sure", "do it", "certain"))
    if (
        turn.ask(Question("You will only get to do this once. Are you sure?", (sure, NOT_YET)))
        == "wait"
    ):
        raise Refusal("holds_tongue")
    turn.count("accusation")
    turn.surprised = True
    if suspect != mystery.culprit:
        turn.rule("You named the wrong person.")
        effects.apply(turn, mystery.innocent.get(suspect, mystery.wrong))
    elif mystery.proof.holds(turn):
        turn.rule("You named the culprit, and had the proof.")
        effects.apply(turn, mystery.solved)
    else:
        turn.rule("You named the culprit, but lacked the proof.")
        effects.apply(turn, mystery.unproven)


def _ask_whom(turn: Turn, mystery: Mystery) -> str:
    met = {id: turn.scenario.people[id] for id in mystery.suspects if turn.acquaintance(id).met}
    if not met:
        raise Refusal("no_suspects")
    options = [Option(id, turn.name(who).the, (who.name, *who.aliases)) for id, who in met.items()]
    return turn.ask(Question("Whom do you accuse?", tuple(options), optional=True))
