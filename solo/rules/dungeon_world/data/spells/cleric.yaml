sanctify:
  text: Bless your food, so that your next camp heals 1d4 more.
  level: 0
  lasts: rest
  do:
    text:
      - You say the words over your bread and water.
      - You say the words over {thing}, and they settle where they do most good, on your next meal.
  mods: {to: healing, dice: d4, on: make_camp}
guidance:
  text: Your god points the way.
  level: 0
  do: {text: Your god's sign hangs in the air a moment and tilts., reveal: way}
words_of_stone:
  text: Stone answers three questions.
  level: 0
  rank: 3
  needs: stone
  once: true
  do:
    text:
      - You lay your palm on the stone and wait for it to notice.
      - You lay your palm on {thing} and wait for the stone to notice.
    special: questions
cure_light_wounds:
  text: Heal 1d8.
  target: ally
  do: {text: [The bleeding stops under your hand., Torn skin draws together at your touch.], heal: d8}
bless:
  text: +1 to fight and defy danger until the battle ends. −1 to cast.
  needs: foes
  lasts: battle
  upkeep: 1
  do: You feel a hand between your shoulders, pushing you on.
  mods: {to: roll, by: 1, on: [hack_and_slash, volley, defend, defy_danger]}
magic_weapon:
  text: Your weapon deals +1d4. −1 to cast.
  lasts: dismissed
  upkeep: 1
  do: Pale fire runs down your weapon and stays there.
  mods: {to: damage, dice: d4, while: armed}
cause_fear:
  say: [fear]
  text: A foe backs off and cowers for 2 turns, and a coward runs. −1 to cast during the fight.
  target: foe
  never: [mindless, undead, construct]
  lasts: battle
  upkeep: 1
  do:
    - {text: "Dread takes {target} by the throat.", hinder: distracted, turns: 2, mark: distant}
    - {only: cowardly, fate: fled}
detect_alignment:
  say: [detect evil]
  text: Learn what here is evil.
  do: {text: You taste the air for malice., reveal: evil}
sanctuary:
  text: While you stay here, healing gives 1d4 more and nothing takes your camp by surprise.
  rule: alarm
  needs: calm
  lasts: scene
  do: You walk the bounds and give this place to your god.
  mods: {to: healing, dice: d4, on: [make_camp, cure_light_wounds, cure_moderate_wounds, cure_critical_wounds, lay_on_hands]}
speak_with_dead:
  say: [speak with the dead, speak to the dead]
  text: A slain foe tells what it knew, and answers three questions.
  target: corpse
  rank: 3
  once: true
  do: [{text: "Breath rattles back into {target}.", special: confess}, {special: questions}]
cure_moderate_wounds:
  text: Heal 2d8.
  level: 3
  target: ally
  do: {text: Bone finds bone and knits., heal: 2d8}
hold_person:
  text: A person cannot act until you cast again, leave, or hurt them.
  level: 3
  target: foe
  only: person
  rule: binding
  lasts: casting
  do: {text: "One word stops {target} in mid-stride.", hinder: pinned, turns: 100}
animate_dead:
  say: [raise the dead]
  text: A slain foe rises with 1d4 traits and fights for you. −1 to cast.
  level: 3
  target: corpse
  once: true
  lasts: dismissed
  upkeep: 1
  do: {text: "Something hungry moves into {target}.", summon: risen_corpse, special: traits}
darkness:
  text: Every foe near you is blinded for 2 turns. −1 to cast during the fight.
  level: 3
  target: foes
  lasts: battle
  upkeep: 1
  do: {text: "Night closes over {target}.", hinder: blinded, turns: 2}
resurrection:
  text: A day's rite and 100 coins bring back a follower who died.
  level: 3
  needs: [bereaved, calm]
  minutes: 1440
  do: {special: resurrect}
cure_critical_wounds:
  text: Heal 3d8.
  level: 5
  target: ally
  do: {text: What should have been fatal closes without a scar., heal: 3d8}
revelation:
  text: Understand your situation, and take +1 forward.
  level: 5
  once: true
  do: {text: For one breath it all makes sense., reveal: [way, "false"], forward: 1}
divination:
  text: See what waits nearby and what is coming.
  level: 5
  do: {text: You are somewhere else and can see all of it., reveal: [beyond, portent]}
contagion:
  text: A foe sickens, and deals −1d4 damage. −1 to cast.
  level: 5
  target: foe
  never: [undead, construct]
  lasts: battle
  upkeep: 1
  do: {text: "Fever breaks out all over {target}.", mark: diseased}
words_of_the_unspeaking:
  text: The things around you answer three questions.
  level: 5
  rank: 3
  once: true
  do: {text: The walls have been waiting for someone to ask., special: questions}
divine_true_seeing:
  name: true seeing
  text: See what is hidden, trapped or false here, and take +1 to Discern Realities. −1 to cast.
  level: 5
  lasts: dismissed
  upkeep: 1
  do: {text: Everything stops pretending., reveal: ["false", traps, magic]}
  mods: {to: roll, by: 1, on: discern_realities}
trap_soul:
  text: Trap a slain foe's soul. It tells what it knows, and you take +1 forward.
  level: 5
  target: corpse
  once: true
  do:
    - {text: "What is left of {target} clouds the stone.", special: confess}
    - {forward: 1, reveal: [beyond, hidden]}
heal:
  text: Heal all damage.
  level: 7
  target: ally
  do: {text: It is as if none of it had happened., heal: 100}
harm:
  text: 2d8 damage to a foe within reach and 1d6 to you, ignoring armor.
  level: 7
  target: foe
  needs: close
  do: {text: "Wrath goes through you and into {target}.", damage: 2d8, tags: ignores armor, hurt: d6}
word_of_recall:
  text: Return at once to a safe place that you have seen and could walk to, or to where you began.
  level: 7
  rule: recall
  do: {text: You speak the word., special: walk}
sever:
  text: A foe loses the use of a limb, and deals half damage. −1 to cast.
  level: 7
  target: foe
  never: amorphous
  lasts: battle
  upkeep: 1
  do: {text: "Without any blood, a limb comes away from {target}.", hinder: stunned, mark: disarmed}
mark_of_death:
  text: Runes that kill a foe whose own name you know, if it can read.
  level: 7
  target: foe
  only: [person, intelligent]
  needs: [named, unpressed]
  once: true
  do: {text: "You write a name, and hold it up for {target} to read.", fate: dead}
control_weather:
  text: Fair weather gives +2 on a Perilous Journey, until you camp.
  level: 7
  lasts: rest
  do: The wind thinks again.
  mods: {to: roll, by: 2, on: perilous_journey}
storm_of_vengeance:
  text: Under the open sky, 3d8 damage to every foe near you, and they are thrown down.
  level: 9
  target: foes
  needs: outdoors
  do: {text: "The sky comes down on {target}.", damage: 3d8, hinder: prone}
repair:
  text: Undo all damage, poison and debilities.
  level: 9
  target: ally
  do: {text: You reach into the past and take the harm out of it., heal: 100, cure: all}
divine_presence:
  text: Any foe that takes damage near you takes 1d10 more. −1 to cast.
  level: 9
  lasts: dismissed
  upkeep: 1
  do: The air around you becomes a place where one asks permission.
  mods: {to: harm, dice: d10}
consume_unlife:
  text: Destroy a mindless undead within reach, and heal what HP it had.
  level: 9
  target: foe
  only: undead
  never: intelligent
  needs: close
  do: {text: "You draw the cold out of {target}, and only dust is left.", special: consume}
plague:
  text: Every living foe near you takes 1d6 through armor and deals −1d4 damage. −1 to cast.
  level: 9
  target: foes
  never: [undead, construct]
  lasts: battle
  upkeep: 1
  do: {text: "Flies settle on {target}.", damage: d6, tags: ignores armor, mark: diseased}
