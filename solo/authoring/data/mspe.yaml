# A small case to change and grow.
#   solo play THIS-FILE --author    play it, with reload, goto, set and state
#   solo check THIS-FILE            find mistakes
#   solo simulate THIS-FILE         see how deadly it is
title: TITLE
rules: mspe
start: lobby
blurb: The hotel safe is empty, and only two people had the number.
starts_at: "23:10"

# With no heroes here, the player picks a ready-made private eye, spy or mercenary.

clues:
  stub: A pawn ticket, dated tonight, is in the clerk's handwriting.

enemies:
  heavy:
    name: pawnbroker's man
    stats: {str: 13, con: 11}
    skills: {brawling: 1}

people:
  clerk:
    name: the night clerk
    pronoun: he
    greeting: '"I never left this desk," he says, before you have asked.'
    topics:
      safe: {say: [the safe], text: '"Only the manager and I know the number."'}
      # A secret comes out under persuasion, threats or a bribe.
      debts: {say: [his debts, money], secret: true, text: '"Horses," he whispers. "Slow ones."'}
  manager:
    name: the manager
    pronoun: she
    greeting: '"When you know who did it, accuse them. I will do the rest."'

# The player gets one accusation. Text after a dash is an effect that says it.
mystery:
  culprit: clerk
  suspects: [clerk, manager]
  proof: knows stub
  solved: [You lay the ticket on the desk. He starts to cry., {end: win}]
  unproven: [He asks what proof you have. You have none., {end: lose}]
  wrong: [She has you thrown out., {end: lose}]

scenes:
  lobby:
    title: The Lobby
    text: The safe stands open behind the desk. The back door leads to an alley.
    people: [clerk, manager]
    things:
      safe: {text: Nobody forced it.}
    exits:
      alley: {to: alley, aliases: back door}
  alley:
    title: The Alley
    text: A bin overflows by the wall. {if not clear}A big man has come to see that it stays unread.{end}
    enemies:
      - {enemy: heavy, range: 10}
    things:
      bin: {text: It is full of tonight's paper., tags: loose}
    actions:
      # Phrases match by meaning, so "I go through the bin" works too.
      - say: [search the bin]
        if: clear
        else: Not with him breathing on you.
        test: {stat: int, skills: observation, level: 1}
        success:
          - clue: stub
        failure:
          - text: Coffee grounds, so far. There is more underneath.
    exits:
      lobby: lobby
