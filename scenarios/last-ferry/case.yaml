title: The Last Ferry
blurb: A dead purser, four liars, and seven hours until the boat sails for good.
rules: mspe
start: diner
starts_at: "17:00"
flags:
  files_open: false
  locker_open: false
  challenged: false
  tipped_off: false
  lights_out: false
  raided: false
  nora_named: false
  dutch_named: false

intro:
  - >-
    Port Sorrel, November 1951. The new bridge opens in the morning, so at midnight the Marguerite
    makes her last crossing, over the Sound and over the border. Her purser will miss it. Somebody
    shot Anton Lisko in the pay office at twenty past eleven last night.
  - >-
    "They've locked up my brother because he found the body," says Rosa Vidal. She counts thirty
    dollars onto the counter, mostly in ones. "Anton sat on that stool yesterday and told me
    somebody he'd trusted for years was leaving on the last boat and never coming back. Get me the
    name before it sails."
  - coins: 30
  - goal: killer

goals:
  killer: Accuse Anton Lisko's killer before midnight. You get one try.
  motive: Find out what Lisko knew, and about whom.
  alibis: Test the stories of Nora Lisko, Dutch Kessler, Mrs Crane and Doctor Amory.
  weapon: Put the gun in somebody's hand.
  money: Get the crew's pension money back, if it can be done without dying.

clues:
  shot: The shot came at 11:20, twenty minutes after the eleven o'clock boat left.
  guest: Lisko poured two cups of coffee, and left the cash box unlocked. Nothing was stolen.
  report: The medical report says a .38 revolver. The company's .38 is missing.
  casing: A fresh .32 shell lay in the pay office. Revolvers do not drop shells.
  quarrel: Dutch Kessler and Lisko had a shouting match on Tuesday.
  policy: Lisko's life was insured for $5,000, payable to Nora.
  nora_story: Nora says that she was home all night.
  stub: Nora's coat held a stub for last night's eleven o'clock boat.
  nora_clear: Nora was on the eleven o'clock boat, going to train as a bridge toll collector.
  dutch_story: Dutch says that he was playing cards. His cuffs are stained red.
  dutch_clear: At 11:20 Dutch was painting the bridge, in red lead.
  crane_story: Mrs Crane says that she was in bed with a book.
  crane_clear: At 11:20 Mrs Crane was pawning her silver. She pawned the company's .38 in August.
  amory_story: >-
    Doctor Amory says that he took the eleven o'clock boat and stood at the rail all the way: no
    stops, and in on time.
  deer: Last night's eleven o'clock boat stopped for 25 minutes to haul a swimming deer aboard.
  roll: The line pays forty pensioners, among them Aho, Brisco and Quill.
  dead_men: Eleven of the line's pensioners are dead, and still drawing their pensions.
  certified: >-
    Every year Doctor Amory certifies eleven pensioners alive at the Seamen's Rest, Cannery Road,
    and collects their cheques.
  launch: A launch left the Cannery Road boathouse without lights at about 11:35 last night.
  his_gun: Doctor Amory owns a .32 automatic.

mystery:
  culprit: amory
  suspects: [nora, dutch, crane, amory]
  proof: >-
    knows dead_men and knows certified and knows amory_story and knows deer and knows his_gun
  solved:
    - achieve: killer
    - text: >-
        You give it to Sergeant Bloom in order. Eleven dead men drew pensions, and Amory signed for
        their pulses. Lisko found out, and poured him a coffee, and asked him to explain. Amory
        owns a .32, so he wrote .38 in the report. And he had his ticket punched, walked off by the
        freight gate, and swore to a quiet crossing on the one night in thirty years that the
        Marguerite stopped for a deer.
    - {if: has satchel or raided, then: [goto: paid_in_full], else: [goto: arrest]}
  unproven:
    - text: >-
        Sergeant Bloom hears you out.
        {if not (knows dead_men and knows certified)}"Why would he? Bring me a reason."
        {elif not (knows amory_story and knows deer)}"He's got a punched ticket, and you haven't
        shown me he wasn't on that boat."
        {else}"With what? You can't put a gun in his hand."{end}
        You have nothing to say to that, and he is through listening.
    - goto: unproven
  wrong: [goto: wrong_name]
  innocent:
    nora: [set: nora_named, goto: wrong_name]
    dutch: [set: dutch_named, goto: wrong_name]

fronts:
  sailing:
    name: The midnight sailing
    # Only the clock moves it, so each portent falls on its hour.
    every: 60
    pace: 1
    miss: 0
    rest: 0
    portents:
      - - "{if hours < 7}St Brendan's strikes six. All over town the street lamps stutter on.{end}"
      - - "{if hours < 7}Seven o'clock. Somewhere the high school band is learning Auld Lang Syne.{end}"
      - - "{if hours < 7}Eight strikes, and fog starts in off the Sound. Four hours left.{end}"
      - - >-
          {if hours < 7}Nine o'clock. A newsboy is crying the late edition: PORTER TO BE CHARGED AT
          MIDNIGHT.{end}
      - - >-
          {if hours < 7}Ten. The Marguerite tries her whistle, and every window in town buzzes. She
          has steam up.{end}
      - - >-
          {if hours < 7}Eleven o'clock, and the band strikes up on the pier. The guests of honour
          are going aboard. If you have a name, you have one hour to say it.{end}
        - if: hours < 7 and (in surgery or in company_office)
          then: ["{if in surgery}Doctor Amory{else}Mrs Crane{end} puts on a hat and leaves for the boat."]
        - send: {amory: car_deck}
        - send: {crane: car_deck}
    doom:
      - goto: sailed

triggers:
  - if: visited pay_office or met bloom or met teo
    do: [goal: motive, goal: alibis]
  - if: knows casing or knows report
    do: [goal: weapon]
  - if: knows dead_men and knows certified
    do: [achieve: motive, goal: money]
  - if: knows nora_clear and knows dutch_clear and knows crane_clear and knows amory_story and knows deer
    do: [achieve: alibis]
  - if: knows his_gun
    do: [achieve: weapon]
  - if: has satchel or raided
    do: [achieve: money]
  - if: tipped_off and in front_street and not defeated sayer and not raided
    do:
      - >-
        A shot cracks, and brick dust stings your ear. A grey coupe pulls away toward the bridge
        with its lights off. Somebody has made a telephone call about you.

hints:
  - if: >-
      knows dead_men and knows certified and knows amory_story and knows deer and knows his_gun
      and (has satchel or raided)
    text: You have it all. Read your journal, see whose crossing never happened, and accuse them.
  - if: knows dead_men and knows certified and knows amory_story and knows deer and knows his_gun
    text: >-
      You have enough to accuse. The money is on Cannery Road, past the bridge, with a gunman. Take
      him by surprise, or ask Sergeant Bloom about a raid.
  - if: hours >= 6
    text: The boat sails within the hour. Read your journal and accuse somebody.
  - if: not knows casing
    text: Start where he died. Search the pay office, on the pier, and look under the radiator.
  - if: not knows amory_story
    text: >-
      Ask everyone where they were last night, the doctor too. Their statements are at the police
      station, uptown.
  - if: not knows deer
    text: Somebody's alibi is the eleven o'clock boat. Read the log in her wheelhouse.
  - if: not knows dead_men
    text: >-
      Lisko had been writing to the pensioners. Read the letters at his house, up the hill from the
      square, or open his locker aboard the ferry.
  - if: not knows certified
    text: >-
      Somebody vouches for those dead men. Try the file room behind Mrs Crane's office, or Lisko's
      locker. His widow has the key, but it can be forced.
  - text: >-
      Who owns a .32? The pawnshop on the square sells cartridges and keeps a register. The gun
      itself is on Cannery Road, past the bridge.
