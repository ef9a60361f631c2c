title: The Drowned Bell
blurb: A bell is tolling under the reservoir, and the reeve will pay you to make it stop.
rules: dungeon_world
start: green
starts_at: "16:00"

intro:
  - text: >-
      Twenty years ago they shut the new dam and let the river have Old Sallow. The sexton was to
      ring a warning first. He never did, and forty-one people drowned in their beds.
  - text: >-
      Two nights ago a bell began to toll under the water. Three strokes and a rest, three strokes
      and a rest. Nobody in New Sallow has slept since, and you, {hero}, are the first armed
      stranger to come up the road.

flags:
  drained: false       # the sluices are open: the clock stops and the barley is lost
  grating_open: false
  door_open: false
  hatch_open: false
  hung: false          # the clapper is back in the church bell
  rung: false          # the Sexton can be hurt
  trusted: false       # the Sexton is on the hero's side
  absolved: false      # the Sexton has been told that the flood was not his fault
  hailed: false        # Nessa has answered through the hose
  rigged: false        # the counterweight is on the chain
  hauled: false        # the diving bell is halfway up
  rescued: false
  witness: false       # Dorrit will speak against the reeve
  bought: false        # the hero took the reeve's purse after the rescue
  haggled: false       # the fee is 150, with 20 paid down
  lantern_out: false
  burgled: false       # the reeve's door is open
  ladder_down: false   # the Knocker's
  climbed: false       # the way up the stope is known
  drain_open: false
  picked_over: false   # the body in the culvert
  snuffed: false       # the rite was broken
  laid: false          # the rite was finished
  convinced: false     # Doctor Quince knows what she was hired for
  bluffed: false       # the weirmen were talked round
  parleyed: false      # Sull was
  tamed: false         # the mastiff follows a ranger
  fed: false           # anybody else has made friends with it
  carried: false       # the mourner has been taken up to the belfry
  faced: false         # the village has asked the hero for an answer once
  wages_sworn: false   # the hero promised to see Sull paid
  toppled: false       # the saint on the tower stair
  stuffed: false       # the speaking tube will carry no alarm
  warned: 0            # 1 once warned off sleep, 2 once warned that it could be fatal

heroes:
  fighter:
    name: Brannoch
    text: Held a bridge for three days once, and was paid for two.
    class: fighter
    coins: 10
    stats: {str: 16, dex: 12, con: 13, int: 8, wis: 15, cha: 9}
    gear: [long_sword, chainmail, bandages, dungeon_rations]
  thief:
    name: Linnet
    text: Has never believed a man who offered a round number.
    class: thief
    coins: 20
    gear: [rapier, throwing_dagger, throwing_dagger, leather_armor, healing_potion, healing_potion,
           bloodweed, bloodweed, bloodweed, dungeon_rations]
  ranger:
    name: Teasel
    text: Followed the river upstream to learn who had stopped it.
    class: ranger
    coins: 10
    stats: {str: 15, dex: 16, con: 12, int: 9, wis: 13, cha: 8}
    gear: [short_sword, hunters_bow, arrows, arrows, leather_armor, healing_potion, healing_potion,
           dungeon_rations]

fronts:
  tolling:
    name: The bell grows fainter
    deadline: >-
      {if tolling > 3}The bell is all but silent: there is no time left for sleep.{elif tolling > 1}The
      bell is failing, and has two or three nights left at most.{elif knows diver}Nessa's air will last
      a few nights, and no more.{else}Nobody has set you an hour, but sleep and delay will tell.{end}
    if: not rescued and not drained
    pace: 9            # a night's sleep is one step
    every: 68
    portents:
      - - text: The bell misses a stroke, and hurries the next two as if to make up for it.
      - - text: >-
            The rests between the strokes are getting longer. {if knows diver}Nessa is tiring.{else}You
            had not thought a ghost could tire. At this rate it has a few nights left, and no more.{end}
        - {if: not knows diver, then: [{clue: tiring}]}
      - - text: Two strokes. A long wait. The third is hardly a tap.
      - - text: >-
            One stroke, and a scrape, like something sliding from a hand. Whatever you mean to do
            about the bell, there is no time left to sleep on it.
    doom:
      - goto: too_late

actions:
  # Each warning stops one attempt to sleep, so that the clock never takes the player unawares.
  - say: &sleep [sleep, go to sleep, go to bed, sleep for the night, rest, rest for the night, make camp]
    if: clear and not rescued and not drained and warned == 0 and tolling < 3 and (knows diver or knows tiring)
    do:
      - set: {warned: 1}
      - text: >-
          You get as far as sitting down. {if knows diver}Nessa is breathing the same air over and
          over{else}The bell is weaker than it was{end}, and a night is a long time. If you must
          sleep, say so again.
  - say: *sleep
    if: clear and not rescued and not drained and warned < 2 and tolling >= 3
    do:
      - set: {warned: 2}
      - text: The bell may not last until morning. If you mean to sleep through that, say so again.
  - say: [mourn Gudgeon, say goodbye to Gudgeon, pray over Gudgeon, kneel by Gudgeon, bury Gudgeon,
          close Gudgeon's eyes, cover Gudgeon, give Gudgeon the last rites,
          give her the last rites, look at Gudgeon]
    if: mourns gudgeon and clear
    do:
      - >-
        You do what can be done for Gudgeon, and say what there is to say. She would have told you
        to walk faster.

triggers:
  - if: knows dumb_bell and knows signals and knows barrel and not knows diver
    do:
      - text: >-
          A barrel with no bottom. Three knocks for UP. It goes through you like cold water: there
          is more than one kind of bell.
      - clue: diver
  - if: knows diver and not rescued
    do:
      - text: >-
          {if drained}With the mere down, her air will last.{else}She has been down there two days,
          and the air is going bad. Any night you sleep is a night she may not have.{end}
      - goal: rescue
  - if: knows clapper or knows ledger or knows seen
    do:
      - goal: justice
  - if: (tamed or fed) and defeated mastiff and in gallery
    do:
      - remove: mastiff
      - send: {bailiff: gallery}
      - if: not tamed
        then: [Bailiff lies down by his bowl. He will mind the gallery unless you ask him along.]
