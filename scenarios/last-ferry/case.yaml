title: The Last Ferry
blurb: A dead purser, four liars, and six hours until the boat sails for good.
rules: mspe
start: diner
starts_at: "18:00"
flags:
  motive_shown: false
  alibi_broken: false
  gun_traced: false   # the evidence points to one pistol, whether or not the player has said whose
  amory_cornered: false
  case_made: false
  insisted: false
  money_safe: false
  seal_off: false
  tyres_flat: false
  net_down: false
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
  sayer_caught: false
  diary_read: false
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
  money: Get the pension money back from wherever the dead men's cheques go, without dying.

clues:
  shot: The shot came at 11:20, twenty minutes after the eleven o'clock boat left.
  guest: Lisko sat down with his killer. It was somebody he knew.
  report: The police put the wound down to a .38 revolver, because the company's is missing.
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
    The "Warden" of the Seamen's Rest, Cannery Road, vouches for eleven pensioners, in green ink.
  launch: A launch went out from Cannery Road at about 11:35 last night.
  his_gun: The .32 that shot Lisko is Doctor Amory's.
  engraved: A .32 from the boathouse, lately fired, is engraved to Capt. L. Amory.
  money: The Cannery Road satchel holds $41,000 of the line's pension money.
  sayer_talked: Sayer ran Doctor Amory across at 11:35 last night, and was told to sink the gun.
  amory_rattled: Doctor Amory admits that his eyes are failing, and that he guessed at the calibre.
  green_ink: >-
    The pension fund's trustees all have its green ink: Mrs Crane, Dutch and Doctor Amory.
  shoes: Teo heard somebody in good shoes walk off after the shot.
  tinkle: Teo heard something small and metal roll toward the pay office radiator.
  holster: Teo says that the company's holster has been empty since summer.
  gate: The freight gate opens only from the boat's side. A passenger could leave by it unseen.
  good_night: Dutch, Mrs Crane and Doctor Amory all went down the ramp before the boat left.
  one_short: >-
    Five tickets were punched for the eleven o'clock boat. Ole saw four passengers on deck.
  unseen: Doctor Amory was not at the rail of the eleven o'clock boat.
  gent: Somebody in a long coat walked down Cannery Road at 11:30 last night.
  calls: The Cannery Road boathouse is rung every month from the call box on the square.
  wound: The undertaker says that the wound was made by a .32, not a .38.
  death_papers: >-
    Amory certified the eleven deaths, Dutch carried the coffins and Mrs Crane was billed.
  heel: A narrow leather heel crossed the freight shed last night, from the gate to the telephone.
  pier_call: At 11:22 somebody telephoned the Cannery Road boathouse from the freight shed.
  voice: The caller at 11:22 whispered, "Warm up the launch. I must be home when the police ring."
  snapshot: >-
    A snapshot shows the ferry's rail at 11:20: Ole, two nuns, a salesman, Nora and a deer.
  doctors_car: The line's black Buick goes down Cannery Road on the first of every month.
  flour: Doctor Amory's shoes have a narrow leather heel, and something white in one welt.
  pawned: Mrs Crane's desk holds an empty holster and nine pawn tickets from Feld's.
  carbolic: Whoever called on Lisko left a smell of carbolic.
  amory_ticket: Doctor Amory has a punched ticket for last night's eleven o'clock boat.
  three_guns: >-
    The town has three .32 automatics: Major Crane's, Dutch Kessler's and Doctor Amory's.
  dutch_gun: Dutch's .32 is the union's gavel. Its barrel is full of lead.
  crane_gun: Major Crane's .32 was buried with him.
  green_note: 'A note in Sayer''s coupe, in green ink, reads "Friday, midnight. Bring the bag across."'
  caught_out: Doctor Amory had not heard about the deer.
  home_early: Bloom rang Doctor Amory at midnight, at his house across the water, and he answered.

fronts:
  sailing:
    name: The midnight sailing
    deadline: The ferry sails at midnight.
    # Only the clock moves it, so each portent falls on its hour. The text is silent after
    # midnight, because a long rest brings them all at once.
    every: 60
    pace: 1
    miss: 0
    rest: 0
    portents:
      - - "{if hours < 6}Seven o'clock. The shops are putting up their shutters early, for the send-off.{end}"
      - - "{if hours < 6}St Brendan's has struck eight, and fog is coming in off the Sound. The ferry sails at midnight.{end}"
      - - >-
          {if hours < 6}Nine o'clock. A newsboy is crying the late edition: PORTER TO BE CHARGED AT
          MIDNIGHT.{end}
      - - >-
          {if hours < 6}Ten. The Marguerite tries her whistle, and every window in town buzzes. She
          has steam up.{end}
      - - >-
          {if hours < 6}Eleven o'clock, and the band strikes up on the pier. The guests of honour
          are going aboard. If you have a name, you have one hour to say it.{end}
        - if: hours < 6 and (in surgery or in company_office)
          then: ["{if in surgery}Doctor Amory{else}Mrs Crane{end} puts on a hat and leaves for the boat."]
        - send: {amory: car_deck}
        - send: {crane: car_deck}
    doom:
      - goto: sailed

triggers:
  # Each goal is set before anything can achieve it.
  - if: knows dead_men or knows certified or visited cannery or visited boathouse
    do:
      - >-
        {if visited cannery or visited boathouse}If the pension money is anywhere, it is in that
        boathouse.{elif knows certified}The cheques go to Cannery Road, out past the bridge. The
        money may be there still.{else}Somebody has been collecting for those men. The company's
        files will say where the cheques go.{end}
      - goal: money
  # Nobody goes on guarding a secret that is out.
  - if: knows nora_clear and in house
    do: [regard: {nora: 2}]
  - if: knows nora_clear and in car_deck
    do: [regard: {ole: 1}]
  - if: knows crane_clear and in company_office and hours < 5
    do:
      - Mrs Crane sees that you know about the teapot, and seems to find it restful.
      - regard: {crane: 2}
  - if: knows crane_clear and knows three_guns and in pawnshop
    do: [regard: {feld: 2}]
  - if: motive_shown
    do: [achieve: motive]
  - if: knows nora_clear and knows dutch_clear and knows crane_clear and alibi_broken
    do: [achieve: alibis]
  - if: gun_traced
    do: [achieve: weapon]
  - if: has satchel or money_safe
    do: [achieve: money]
  - if: tipped_off and in front_street and not (defeated sayer or raided or tyres_flat)
    do:
      - >-
        A shot cracks, and brick dust stings your ear. A grey coupe pulls away toward the bridge
        with its lights off. Word has got round that you are asking questions.
