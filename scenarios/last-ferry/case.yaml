title: The Last Ferry
blurb: A dead purser, four liars, and five hours until the boat sails for good.
rules: mspe
start: diner
starts_at: "19:00"
flags:
  case_made: false
  files_open: false
  locker_open: false
  challenged: false
  checked_38: false
  checked_9mm: false
  checked_45: false
  checked_knife: false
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
  motive: Find out what Lisko knew.
  alibis: Test the stories of Nora Lisko, Dutch Kessler, Mrs Crane and Doctor Amory.
  weapon: Put the gun in somebody's hand.
  money: Get the crew's pension money back, if it can be done without dying.

clues:
  shot: The shot came at 11:20, twenty minutes after the eleven o'clock boat left.
  guest: Lisko made coffee for his killer. It was somebody he knew.
  report: The medical report, in green ink, says a .38 revolver. The company's .38 is missing.
  casing: A fresh .32 shell lay in the pay office. Revolvers do not drop shells.
  quarrel: Dutch Kessler and Lisko had a shouting match on Tuesday.
  policy: Lisko's life was insured for $5,000, payable to Nora.
  nora_story: Nora says that she was home all night.
  stub: Nora's coat held a stub for last night's eleven o'clock boat.
  nora_clear: Nora was aboard the eleven o'clock boat when the shot was fired.
  dutch_story: Dutch says that he was playing cards.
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
    The "Warden" of the Seamen's Rest, Cannery Road, vouches for eleven pensioners and collects
    their cheques. The signature is a scrawl in green ink.
  launch: A launch left the Cannery Road boathouse without lights at about 11:35 last night.
  his_gun: Doctor Amory owns a .32 automatic.

fronts:
  sailing:
    name: The midnight sailing
    # Only the clock moves it, so each portent falls on its hour. The text is silent after
    # midnight, because a long rest brings them all at once.
    every: 60
    pace: 1
    miss: 0
    rest: 0
    portents:
      - - "{if hours < 5}St Brendan's strikes eight, and fog starts in off the Sound. Four hours left.{end}"
      - - >-
          {if hours < 5}Nine o'clock. A newsboy is crying the late edition: PORTER TO BE CHARGED AT
          MIDNIGHT.{end}
      - - >-
          {if hours < 5}Ten. The Marguerite tries her whistle, and every window in town buzzes. She
          has steam up.{end}
      - - >-
          {if hours < 5}Eleven o'clock, and the band strikes up on the pier. The guests of honour
          are going aboard. If you have a name, you have one hour to say it.{end}
        - if: hours < 5 and (in surgery or in company_office)
          then: ["{if in surgery}Doctor Amory{else}Mrs Crane{end} puts on a hat and leaves for the boat."]
        - send: {amory: car_deck}
        - send: {crane: car_deck}
    doom:
      - goto: sailed

triggers:
  - if: >-
      knows dead_men and knows certified and knows report and knows amory_story and knows deer
      and knows his_gun
    do: [set: case_made]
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
