people:
  dacey:
    name: Dacey
    aliases: [pilot]
    pronoun: he
    attitude: friendly
    text: A long, sad Australian who has walked away from five landings. He is guessing your weight.
    want: He wants to be airborne.
    shrug: >-
      "{if in ice}Tell me upstairs! Get in!{else}Couldn't tell you, mate, they don't brief me in
      case I land somewhere. I know the plane and the lake. The rest's Mrs Pell.{end}"
    topics:
      pickup:
        say: [the pickup, extraction, lake, bleeper, wait, time, landing, ice, advice, plan,
              pick us up, pick me up, where will you be, meet you, rendezvous, signal you, signal,
              call you, how long, come back, one hour]
        text: >-
          {if in ice}"This is it!" yells Dacey. "This is the pickup!"{else}"Pickup's in the middle
          of the lake, where I drop you," says Dacey. "Press the bleeper and I'm overhead in half an
          hour. I go round till I see you on the ice. One hour from the bleep, I go home."{end}
        more: >-
          "If I can see you're off the top, there's a quarter of an hour in the reserve tank. That's
          the tank we get home on. Don't tell her."
      plane:
        say: [his aeroplane, weight, patch, flight, three things, extra, carry more, seats,
              passengers, safe, airworthy, will it fly, third item, third thing, one more,
              two passengers, take two, take us both, crate, really fly]
        text: >-
          "{if in ice}She'll go if you get in!{else}Going out, she'll lift you and two bits of kit.
          Coming back, you and one passenger. Any more, and we go through the trees instead of
          over.{end}"
      himself:
        say: [himself, landings, crash, Australia]
        text: '"Dacey. Crop dusting, mostly. It''s the same work, only the crops shoot."'
      take_off:
        say: [taking off, take off, go go go, go, fly, hurry, get us out]
        if: in ice and not (with_ilka and rolling and not stopped)
        text: He is already opening the throttle.
        do: [draw: take_off]
      pinned:
        say: [taking off, take off, go go go, go, fly, hurry, get us out]
        if: in ice and with_ilka and rolling and not stopped
        text: '"Love to!" yells Dacey. "Stop that thing, or dive for the door!"'
      passenger:
        say: [the passenger, Ilka, Professor]
        if: in ice
        text: '"{if with_ilka}They told me a beard! Never mind, she''s lighter!{else}That the parcel? Stow him!{end}"'
      weather:
        say: [the weather, fly in this, fog, snow, dark, shot at, radar]
        text: >-
          "{if in ice}Lovely! Get in!{else}Cloud till five, then clear. They can't see me under it
          and I can't see them. It's fair all round.{end}"
      opinion:
        say: [the job, what do you think, chances, odds, Mrs Pell, done this before]
        if: not in ice
        text: >-
          "Eleven trips for her, and I've brought back nine. She gave me a scarf after each of the
          others."
      summit:
        say: [landing at the top, fly to the top, land on the mountain, drop me closer, parachute,
              land closer, fly straight, land anywhere else, another landing place]
        if: not in ice
        text: >-
          "I could land on the top, mate. Once. It's the lake or nothing."
      thickness:
        say: [whether the ice will hold, ice is thin, ice hold, thick, ice break]
        if: not in ice
        text: >-
          "There's a foot of ice. It'll take me. I wouldn't put a lorry on it, not with any
          banging."
      kit:
        say: [what he would take, which two, would you take, would you bring, recommend, kit]
        if: not in ice
        text: >-
          "I'd take the two lightest," says Dacey. "But that's me. Mrs Pell knows what you're good
          at."
      tune:
        say: [his humming, humming, tune, funeral, music, song]
        if: not in ice
        text: >-
          "The tune's Abide With Me. It's the only one that goes with the engine."
      fuel:
        say: [being late, late, if I'm late, fuel, petrol, reserve tank, wait longer]
        text: >-
          "{if in ice}Fumes! Get in!{else}I've petrol to hang about till an hour after the bleep. If
          I can see you're off the top, there's fifteen minutes in the reserve, and we walk the last
          mile home. After that it's a nice letter to your mother.{end}"
      noise:
        say: [the noise of the engine, hear the engine, hear you, hear the plane, noise]
        if: not in ice
        text: >-
          "Once I'm overhead, the whole valley will hear me. Anybody with a cold engine starts
          warming it then. I'd be on the ice by the three-quarters."
      under_fire:
        say: [landing under fire, shooting at us, under fire, armed, guns, outrun it, half-track,
              chased]
        text: >-
          "{if not in ice}I'll land in anything, but I've no gun, and she's slow getting off.
          Whatever's behind you is your department.{elif with_ilka and rolling and not stopped}Can't outrun it!
          Shoot its lamps out, sink it, or get in and duck!{else}Nothing's coming yet! Get in before
          it does!{end}"
      spotting:
        say: [how he will see you, see me, find me, flare, torch]
        if: not in ice
        text: >-
          "You'll be the dark bit on the white bit. Walk out to the middle and I'm down in a minute.
          Then don't hang about, or the skis freeze on."
      other_two:
        say: [the two he lost, other two, didn't come back]
        if: not in ice
        text: >-
          "Of the two I lost, one was late. The other went back for his hat."
      flight:
        say: [the flight, how long is the flight]
        if: not in ice
        text: >-
          "The flight's half an hour, mate, if we go round the trees."
