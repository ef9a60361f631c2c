title: Clear by Morning
blurb: One mountain, one night, and an agent whom nobody has ever met.
rules: mspe
start: sawmill
starts_at: "22:00"
house_rules: {gunfire_alarm: 1, knockout_minutes: 15, convalescence_days: 0}
flags:
  heat: 0  # 1 is the searchlight, 2 the klaxon, 3 the lockdown
  passed: false
  covered: false
  wire_cut: false
  fence_down: false
  grating_open: false
  hot_wired: false
  phoned: false
  pin_loose: false
  rack_down: false
  safe_open: false
  unmasked: false
  doubted: false
  lazar_due: false
  ilka_waits: false
  barred: false  # Lazar stands in the way, and no blow has been struck
  lazar_turned: false
  admitted: false
  with_hradek: false
  with_ilka: false
  called: false
  jailed: false
  cell_open: false
  braked: false
  smoke: false
  aboard: false
  ice_blown: false
  rolling: false  # the Colonel's half-track has started
  stopped: false  # and has been blinded or sunk
  overdue: false  # Dacey is on his reserve tank

intro:
  - >-
    February 1968, a mile on the right side of the border. "Every night for nine years," says Mrs
    Pell, "the observatory on the Vrana has broadcast its three o'clock weather, and every night
    the last decimals have spelled out something that we wanted to know. We call him Barometer. He
    has never missed a night, and nobody has ever met him."
  - >-
    "On Tuesday he sent his name, which is Professor Hradek, and asked to be fetched. Ask him
    whether it will be clear by morning. He will say: not on this side. Then Dacey collects you
    both from the lake. You have until seven." She checks your pockets like a mother: watch,
    bleeper, first aid kit.
  - goal: fetch
  - clue: nightly
  - clue: password

goals:
  fetch: Bring Barometer out of the observatory on the Vrana, before seven.
  inside: Get inside, by the cable car, the icefall or the gate.
  plane: Reach the plane on the lake. It has fuel to wait an hour from the signal.

clues:
  nightly: Barometer hides his messages in the 3 a.m. readings, and has not missed a night in nine years.
  password: 'Ask "Will it be clear by morning?" The answer is "Not on this side."'
  tuesday: Tuesday's message gave the name and the password. It was the first ever to say "please".
  knee: Captain Lazar's left knee is held together with wire.
  rifle: A stag rifle with a telescopic sight is hidden in the boathouse by the lake.
  seaside: Professor Hradek spends every August at the seaside.
  sleeper: Professor Hradek is in bed by ten, and never goes out to the instruments.
  initials: Every 3 a.m. reading for nine years is initialled I.B., but for Tuesday's.
  cuckoo: Hradek is the Colonel's plant. The real Barometer is Ilka Benes, who will be arrested at seven.
  scapegoat: The Colonel means to have Captain Lazar shot for allowing the escape.
  combination: The Colonel's safe opens to 1-9-1-7.
  interlock: In a lockdown the cable car stops, unless the red relay in the boiler room is wedged.

triggers:
  - if: not in sawmill
    do: [goal: inside]
  - if: visited yard or visited hall or visited boiler_room or visited winch_room
    do: [achieve: inside]
  - if: hours >= 5
    do:
      - if: in hut and hours == 5
        then:
          - >-
            Three o'clock. Ilka Benes clears her throat at the microphone and reads the weather to
            half of Europe, leaning a little on the last decimals. "Clear by morning," she says, and
            switches off.{if admitted} "That was B, Y, E."{end}
  - if: alarm
    do: [{if: heat < 2, then: [set: {heat: 2}]}]
  - if: heat >= 1
    do:
      - >-
        {if heat == 1}The garrison is uneasy. {end}Lamps come on all over the summit{if not visited
        boathouse}, and a sentry is turned out to walk the yard{end}.
      - {if: not visited boathouse, then: [spawn: {enemy: conscript, state: unaware, range: 20, scene: yard}]}
  - if: heat >= 2
    do:
      - >-
        The klaxon starts, and the whole mountain says it back. {if not (visited glacier or visited
        cable_car)}The front door of the house will be bolted now, and the hall guarded. One more scare
        and they will stop the cable car.{end}
      - {if: not visited boathouse, then: [spawn: {enemy: conscript, state: unaware, range: 8, scene: hall}]}
  - if: heat >= 3
    do:
      - >-
        "By order of Colonel Stroyan," say the loudspeakers, "the mountain is closed. Loose the dog."
        {if visited glacier or visited cable_car}{if not rolling}Somewhere by the lake, a heavy engine
        starts.{end}{elif hot_wired}The cable hums on, thanks to your wedge.{else}The hum of the cable dies.
        The only way down now is the glacier.{end}
      - set: rolling
      - {if: not visited boathouse, then: [spawn: {enemy: dog, range: 12, scene: shed}]}

tables:
  arrest:
    - - set: jailed
      - add: heat
      - remove: {enemy: lazar, scene: gallery}
      - >-
        Then Lazar looks at his watch. He takes you by the collar and tows you across the yard like a sledge,
        and goes off to telephone the Colonel. Ilka straps you up with a potato sack.
      - heal: 12
      - {if: ilka_waits, then: [unset: ilka_waits, set: with_ilka]}
      - goto: cell

hints:
  - if: (with_ilka or with_hradek) and heat >= 3 and not hot_wired
    text: The cable car is stopped. Go to the shed, off the yard, and take the sledge down the glacier.
  - if: with_hradek
    text: >-
      You can leave by the cable car or the glacier. But it has been very easy. Who takes the
      readings at three? The instrument hut is along the gallery, off the yard.
  - if: with_ilka
    text: Get down to the lake. Take the cable car, in the winch room, or the sledge, in the shed. Ask the time to see what is left.
  - if: knows cuckoo or knows initials
    text: Barometer is Ilka Benes, in the instrument hut beyond the gallery. Ask her about it, and ask her to come.
  - text: >-
      The Professor's study and the Colonel's office are off the hall. The three o'clock readings
      are taken in the instrument hut, beyond the gallery. See all three before you choose.

# With no convalescence, a companion's first aid puts the hero back in the same fight.
replace_prose:
  come_to foes: ["You come to on the ground, barely alive."]
  hospital: ["You come back to a tight bandage and the taste of snow."]
  hospital.return: ["You have been dragged out of sight, and taken for dead. One more hit and you will be."]

vocabulary:
  gondola: cable car
  tram: cable car
  sled: sledge
  toboggan: sledge
  exfil: extraction
  # Zofia's way of putting it.
  like to not ask you: want to ask you
  to not ask: to ask
  am not asking: am asking
