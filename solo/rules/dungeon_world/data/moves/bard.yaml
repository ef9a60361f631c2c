bard_elf:
  name: elf bard
  text: You know something of the history of any storied place that you enter.
  after: arrive
  needs: storied
  once: true
  do: {reveal: lore}
bard_human:
  name: human bard
  text: Someone in every settlement will put a minstrel up, so it counts as a safe place.
  rule: guest
arcane_art:
  text: Perform a spell for yourself or a follower and roll+CHA. A 7–9 also draws attention.
  say: [play a song, sing, play my lute, play a tune, play music, strum, strike up,
    a song, battle song, a ballad, a melody]
  target: ally
  roll: cha
  do:
    - text: ["The music finds its shape and settles on {target}.", "The tune does its work on {target}."]
    - choose: 1
      options:
        heal: {text: Heal 1d8, say: [heal, healing, mend, soothe, soothing, wound, hurt, cuts, pain, patch], do: {heal: d8}}
        damage:
          text: +1d4 damage forward
          say: [battle, war, courage, damage, rousing, heart, harder, stronger, inspire, rally, stirring,
            embolden, strengthen]
          do: {boon: {to: damage, dice: d4}}
        clear:
          text: Clear the mind (stunned or confused)
          say: [clear, calm, calming]
          do: {cure: [stunned, confused]}
        inspire: {text: +1 forward, say: [inspire, inspiring], do: {forward: 1}}
    - deed: aided
  partial: {trouble: true}
bardic_lore:
  text: On first meeting something in your field, you recall its tale and its measure.
  rule: expertise
  choose: 1
  options:
    bestiary: {text: Unusual creatures, tags: [beast, creature]}
    undead: {text: The dead and undead, tags: undead}
    magic: {text: Spells and magic, tags: [magical, construct]}
    history: {text: The histories of places, tags: history}
    planes: {text: The planes, tags: planar}
    legends: {text: Heroes and villains, tags: person}
    gods: {text: Gods and their servants, tags: divine}
  after: arrive
  do: {special: expertise}
charming_and_open:
  text: Speak frankly, and learn what someone wants and whether they are holding back.
  say: [speak frankly, speak openly, talk frankly, be frank, open up to]
  target: anyone
  never: [beast, mindless]
  once: true
  do:
    - You put your cards on the table, and it is hard for {target} not to do the same.
    - reveal: [want, secrets]
port_in_the_storm:
  name: a port in the storm
  text: Coming back to a settlement, you hear at once which way things are going.
  after: return
  do: {reveal: [coming, recent]}
healing_song:
  text: Arcane Art heals 1d8 more.
  requires: arcane_art
  level: 2
  mods: {to: healing, dice: d8, on: arcane_art}
vicious_cacophony:
  text: Arcane Art's bonus damage is 1d4 more.
  requires: arcane_art
  level: 2
  mods: {to: boon, dice: d4, on: arcane_art}
it_goes_to_eleven:
  text: Play like a mad thing and roll+CHA. A foe attacks its nearest ally; on a 7–9 it then turns on you.
  level: 2
  say: [play a crazed solo, play a solo, play wildly]
  target: foe
  never: mindless
  roll: cha
  do: {text: "The noise gets inside {target} and throws the furniture about.", special: turncoat}
  partial: {trouble: true}
metal_hurlant:
  text: Loose a shattering note and roll+CON for 1d10 damage. On a 7–9 it hits someone else too.
  level: 2
  say: [play a shattering note, shout with great force, scream at]
  target: foe
  roll: con
  do: {text: "The note hits {target} like a dropped anvil.", damage: d10}
  partial: {special: splash}
a_little_help_from_my_friends:
  text: When your aid works, you take +1 forward too.
  level: 2
  after: aid
  do: {forward: 1}
eldritch_tones:
  text: Arcane Art has two effects.
  requires: arcane_art
  level: 2
  mods: {to: choices, by: 1, on: arcane_art}
duelists_parry:
  name: duelist's parry
  text: A hit with Hack and Slash gives +1 armor forward.
  level: 2
  after: hack_and_slash
  do: {boon: {to: armor, by: 1}}
bamboozle:
  text: A hit with Parley gives +1 forward.
  level: 2
  after: parley
  do: {forward: 1}
healing_chorus:
  text: Arcane Art heals 2d8 more.
  level: 6
  replaces: healing_song
  mods: {to: healing, dice: 2d8, on: arcane_art}
vicious_blast:
  text: Arcane Art's bonus damage is 2d4 more.
  level: 6
  replaces: vicious_cacophony
  mods: {to: boon, dice: 2d4, on: arcane_art}
unforgettable_face:
  text: +1 to sway anyone whom you have met, left and met again.
  level: 6
  mods: {to: roll, by: 1, while: acquainted}
reputation:
  text: Announce yourself and roll+CHA. They think better of you, and on a 10+ much better.
  level: 6
  say: [announce myself, trade on my reputation]
  target: anyone
  only: person
  once: true
  roll: cha
  do: {text: "Your name has reached {target} before you.", regard: 1, mark: listening}
  success: {regard: 1, forward: 1}
eldritch_chord:
  text: Arcane Art has two effects, and the first is doubled.
  level: 6
  replaces: eldritch_tones
  rule: chord
  mods: {to: choices, by: 1, on: arcane_art}
an_ear_for_magic:
  text: You hear what a magical foe can do as the fight begins, and take +1 forward.
  level: 6
  after: battle
  target: foe
  only: magical
  do: {reveal: danger, forward: 1}
devious:
  text: Charming and Open also shows where they are vulnerable, for +1 forward.
  requires: charming_and_open
  level: 6
  after: charming_and_open
  do: {reveal: weakness, forward: 1}
duelists_block:
  name: duelist's block
  text: A hit with Hack and Slash gives +2 armor forward.
  level: 6
  replaces: duelists_parry
  after: hack_and_slash
  do: {boon: {to: armor, by: 2}}
con:
  text: A hit with Parley gives +1 forward and a true answer to one question.
  level: 6
  replaces: bamboozle
  after: parley
  do: {forward: 1, special: questions}
