# An `upkeep` of 10 means that no other spell can be cast while this one lasts.
light:
  text: A glow that gives +1 to Discern Realities and Volley in dark places.
  level: 0
  lasts: rest
  do:
    text:
      - A steady, heatless glow spreads from your hand.
      - A steady, heatless glow settles on {thing}.
  mods: {to: roll, by: 1, on: [discern_realities, volley], while: dark}
unseen_servant:
  text: An invisible porter adds 3 to your load, until you are hurt.
  level: 0
  lasts: wound
  do: Part of your baggage lifts off your back and waits politely. Carrying is all that it knows.
  mods: {to: load, by: 3}
prestidigitation:
  text: A small trick that amuses or puzzles someone, for +1 forward.
  level: 0
  target: anyone
  never: mindless
  once: true
  do: {text: "You pull sparks out of the air for the benefit of {target}.", forward: 1}
magic_missile:
  say: [missile, magic bolt]
  text: 2d4 damage to one foe.
  target: foe
  do:
    - text:
        - Darts of white light leap from your fingers at {target}.
        - You point, and the air between you and {target} cracks.
        - A handful of sparks swerves after {target}.
      damage: 2d4
charm_person:
  say: [charm]
  text: A person within reach counts you as a friend.
  target: anyone
  only: person
  never: [undead, huge]
  needs: close
  lasts: dismissed
  do: {text: "At your touch, suspicion drains out of {target}.", fate: calm, regard: 2}
invisibility:
  say: [invisible]
  text: You, or a follower you touch, go unseen until that one attacks. You cannot cast meanwhile.
  rule: unseen
  lasts: attack
  upkeep: 10
  do: {text: You look down and see the floor through your boots., deed: unseen}
detect_magic:
  text: Learn what here is magical.
  do:
    text:
      - For a moment the world has one more color in it.
      - You look at {thing}, and all round it, with an eye for one more color.
    reveal: magic
contact_spirits:
  text: A spirit answers one question.
  once: true
  do: {text: Something leans close from a long way off., special: questions}
telepathy:
  say: [mind reading, thoughts]
  text: Learn what someone wants and hides, and take +1 to Parley while you stay.
  target: anyone
  never: mindless
  needs: close
  lasts: scene
  do: {text: "Your thoughts brush against those of {target}.", reveal: [want, secrets]}
  mods: {to: roll, by: 1, on: parley}
alarm:
  text: Anything that comes upon your next camp here wakes you, as on a 10+ to Take Watch.
  rule: alarm
  needs: calm
  lasts: scene
  do: You pace out a circle and leave it listening.
fireball:
  say: [ball of fire]
  text: 2d6 damage to a foe and all near it, ignoring armor.
  level: 3
  target: foes
  do: {text: "A bead of flame drifts toward {target}, and opens.", damage: 2d6, tags: ignores armor}
sleep:
  say: [to sleep]
  text: 1d4 foes fall asleep, until they are hurt.
  level: 3
  target: foes
  never: [undead, construct, mindless]
  do:
    - special: few
    - {text: "Sleep comes down on {target} like a lid.", mark: asleep, fate: helpless}
mirror_image:
  text: A double of you takes the next blow, on a 4 or more on a d6.
  level: 3
  rule: mirror_image
  lasts: rest
  do: You step sideways and also stay where you were.
dispel_magic:
  text: Magical and unnatural foes are stunned for 2 turns, and your own head clears.
  level: 3
  do: {text: You find the loose thread and pull., cure: [stunned, confused], special: dispel}
visions_through_time:
  text: See the next grim portent and what to do about it.
  level: 3
  once: true
  do: {text: Your reflection looks away at something else., reveal: [portent, way]}
mimic:
  text: Take a person's form. Foes let you be until you attack, and you cannot cast meanwhile.
  level: 3
  target: anyone
  only: person
  needs: close
  rule: unseen
  lasts: attack
  upkeep: 10
  do: You borrow the face of {target}.
cage:
  text: A foe is shut in until you cast again, leave, or hurt it.
  level: 5
  target: foe
  rule: binding
  lasts: casting
  do: {text: "Bars of force slam down around {target}.", hinder: pinned, turns: 100}
contact_other_plane:
  text: Something from elsewhere answers three questions.
  level: 5
  rank: 3
  once: true
  do: {text: "You knock, and are answered.", special: questions}
polymorph:
  text: A foe within reach becomes something small. It is dazed, and deals half damage until you cast again.
  level: 5
  target: foe
  needs: close
  lasts: casting
  do: {text: "You fold {target} into the shape of a goose.", hinder: stunned, turns: 2, mark: disarmed}
summon_monster:
  say: [summon]
  text: A monster with 1d6 traits fights for you. −1 to cast while it stays.
  level: 5
  lasts: dismissed
  upkeep: 1
  do: {text: Something climbs out of the air., summon: summoned_monster, special: traits}
dominate:
  text: A foe within reach obeys 1d4 commands, and is left dazed.
  level: 7
  target: foe
  never: mindless
  needs: close
  do:
    - {text: "You put on the mind of {target} like a glove.", special: dominate}
    - {hinder: stunned}
true_seeing:
  text: See what is hidden, trapped or false here, and take +1 to Discern Realities. −1 to cast.
  level: 7
  lasts: dismissed
  upkeep: 1
  do: {text: Everything stops pretending., reveal: ["false", traps, magic]}
  mods: {to: roll, by: 1, on: discern_realities}
shadow_walk:
  text: Step to any place that you have seen and could walk to.
  level: 7
  do: {text: You open a shadow like a door., special: walk}
contingency:
  text: Hold a spell of level 5 or less, to be cast later with no roll.
  level: 7
  needs: calm
  do: {text: You wind a spell tight and set the catch., special: contingency}
cloudkill:
  text: Anyone who takes damage here takes 1d6 more, you included.
  level: 7
  rule: cloudkill
  lasts: scene
  do: A grey fog rolls in from nowhere that the living go.
  mods: {to: harm, dice: d6}
antipathy:
  text: Every foe of one sort flees. −1 to cast while you stay.
  level: 9
  target: foe
  lasts: scene
  upkeep: 1
  do: [{special: kin}, {text: "You become unbearable to {target}.", fate: fled}]
alert:
  text: Learn what is coming, and be woken in time by anything that nears your camp.
  level: 9
  rule: alarm
  lasts: dismissed
  do: {text: You leave part of your mind standing guard., reveal: [coming, portent]}
soul_gem:
  text: Trap a slain foe's soul. It tells what it knows, and you take +1 forward.
  level: 9
  target: corpse
  once: true
  do:
    - {text: "What is left of {target} clouds the stone.", special: confess}
    - {forward: 1, reveal: [beyond, hidden]}
shelter:
  text: A house of force makes this a safe place until you leave.
  level: 9
  rule: shelter
  needs: calm
  lasts: scene
  do: Walls rise out of nothing and meet overhead.
perfect_summons:
  text: A mighty creature fights for you until the battle ends.
  level: 9
  needs: fighting
  lasts: battle
  do: {text: You say a name and its owner arrives., summon: summoned_champion}
