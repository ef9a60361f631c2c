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
        say: [the pickup, extraction, lake, bleeper, late, wait, time, landing, ice, ninety minutes,
              advice, plan, pick us up, pick me up, where will you be, meet you, rendezvous,
              signal you, signal, call you, how long, come back]
        text: >-
          {if in ice}"This is it!" yells Dacey. "This is the pickup!"{else}"Middle of the lake,
          where I drop you," says Dacey. "Press the bleeper, and I'm there in ninety minutes. I
          don't wait, because if I stop the skis freeze on."{end}
        more: >-
          "If I can see you running I might do a lap. Don't tell her."
      plane:
        say: [his aeroplane, weight, patch, flight, three things, extra, carry more, seats,
              passengers, safe, airworthy, will it fly, third item, third thing, one more,
              two passengers, take two, take us both]
        text: >-
          "{if in ice}She'll go if you get in!{else}Going out, she'll lift you and two bits of kit.
          Coming back, you and one passenger. Any more, and we go through the trees instead of
          over.{end}"
      himself:
        say: [himself, landings, crash, Australia]
        text: '"Dacey. Crop dusting, mostly. It''s the same work, only the crops shoot."'
      take_off:
        say: [taking off, take off, go go go, go, fly, hurry, get us out]
        if: in ice
        text: He is already opening the throttle.
        do: [draw: take_off]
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
              land closer, fly straight]
        if: not in ice
        text: >-
          "I could land on the top, mate. Once. It's the lake or nothing."
      thickness:
        say: [whether the ice will hold, ice is thin, ice hold, thick, ice break]
        if: not in ice
        text: >-
          "A foot of it. It'll take me. I wouldn't put a lorry on it, not with any banging."
      kit:
        say: [what he would take, which two, would you take, would you bring, recommend, kit]
        if: not in ice
        text: >-
          "The two lightest," says Dacey. "But that's me. Mrs Pell knows what you're good at."
      tune:
        say: [his humming, humming, tune, funeral, music, song]
        if: not in ice
        text: >-
          "Abide With Me. It's the only one that goes with the engine."
