# What a druid's shapes can do. Each costs 1 hold and needs no roll.
maul:
  text: Deal your damage +1d4.
  say: [maul, savage, rend]
  spend: shapeshifter
  target: foe
  do: {strike: d4}
bring_down:
  text: Deal your damage and knock a foe down.
  say: [bring down, pounce on, drag down]
  spend: shapeshifter
  target: foe
  do: [{strike: 0}, {never: huge, hinder: prone}]
trample:
  text: Deal your damage to every foe near you.
  say: [trample, stampede]
  spend: shapeshifter
  target: foes
  do: {strike: 0}
constrict:
  text: Pin a foe for two turns.
  say: [constrict, coil around, clamp onto]
  spend: shapeshifter
  target: foe
  never: huge
  do: {text: "You lock yourself around {target}.", hinder: pinned, turns: 2}
venom:
  text: Deal 1d6 through armor, and the foe deals −1d4 from then on.
  say: [sting, sink my fangs into]
  spend: shapeshifter
  target: foe
  never: [undead, construct]
  do: {text: "You strike {target} and let the venom run.", damage: d6, tags: ignores armor, mark: bloodweed}
rake:
  text: Blind a foe for two turns.
  say: [rake, go for the eyes of]
  spend: shapeshifter
  target: foe
  do: {text: "You go for the eyes, and leave {target} flailing.", hinder: blinded, turns: 2}
take_wing:
  text: Get out of every foe's reach, and see what lies ahead.
  say: [take wing, take to the air, fly up]
  spend: shapeshifter
  do:
    - {text: The ground drops away., special: everyone, cure: [held, cornered, prone], evade: true}
    - {mark: distant, reveal: beyond}
slip_away:
  text: Vanish from your foes' sight.
  say: [slip away, go to ground, burrow]
  spend: shapeshifter
  do:
    - {text: One moment you are there and the next you are not., special: everyone}
    - {fate: unaware, cure: [held, cornered, prone], deed: unseen}
scent:
  text: Learn what is hidden here and what waits nearby.
  say: [catch the scent, sniff the air]
  spend: shapeshifter
  do: {text: The air is thick with news., reveal: [beyond, hidden]}
shrug_off:
  text: Answer a threat, and take +3 armor forward.
  say: [hunker down, stand firm]
  spend: shapeshifter
  do: {text: You set yourself to take it., boon: {to: armor, by: 3}, evade: true}
