title: The Last Ferry
blurb: A dead purser, four liars, and six hours until the boat sails for good.
rules: mspe
start: diner
starts_at: "18:00"
flags:
  motive_shown: false
  alibi_broken: false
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
  engraved: A .32 from the boathouse, lately fired, is engraved to Capt. L. Amory.
  money: The boathouse held $41,000, some of it still in the line's pension envelopes.
  sayer_talked: Sayer ran Doctor Amory across at 11:35 last night, and was told to sink the gun.
  amory_rattled: Shown the .32 shell, Doctor Amory could not defend the .38 in his report.
  green_ink: Doctor Amory writes in green ink.
  shoes: Teo heard somebody in good shoes walk off toward the shore road after the shot.
  tinkle: Teo heard something small and metal roll toward the pay office radiator.
  holster: Teo says that the company's holster has been empty since summer.
  gate: The freight gate opens only from the boat's side. A passenger could leave by it unseen.
  good_night: Doctor Amory made very sure that Teo saw him go through the turnstile.
  one_short: Five tickets were punched for the eleven o'clock boat. Ole counted four passengers.
  unseen: Doctor Amory was not seen aboard the eleven o'clock boat after she sailed.
  gent: A man with a good hat and a little bag walked down Cannery Road at 11:30 last night.
  calls: Doctor Amory often telephones the boathouse on Cannery Road.
  wound: The undertaker says that the wound was made by a .32, not a .38.
  death_papers: Doctor Amory signed the death certificates of all eleven dead pensioners.
  heel: A narrow leather heel crossed the freight shed last night, from the gate to the telephone.
  pier_call: At 11:22 somebody telephoned the Cannery Road boathouse from the freight shed.
  voice: The operator knew the voice that called from the shed at 11:22. It was Doctor Amory's.
  snapshot: A snapshot of the deer shows everybody aboard. Nora is in it, and Doctor Amory is not.
  doctors_car: Doctor Amory's car is on Cannery Road on the first of every month.
  flour: Doctor Amory's shoes have a narrow leather heel, and flour in one welt.
  pawned: Mrs Crane's desk holds an empty holster and nine pawn tickets from Feld's.
  carbolic: The visitor's cup in the pay office smells of carbolic.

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
    do: [goal: money]
  # Nobody goes on guarding a secret that is out.
  - if: knows nora_clear and in house
    do: [regard: {nora: 2}]
  - if: knows nora_clear and in car_deck
    do: [regard: {ole: 1}]
  - if: knows crane_clear and in company_office and hours < 5
    do: [regard: {crane: 2}]
  - if: motive_shown
    do: [achieve: motive]
  - if: knows nora_clear and knows dutch_clear and knows crane_clear and alibi_broken
    do: [achieve: alibis]
  - if: knows his_gun
    do: [achieve: weapon]
  - if: has satchel or money_safe
    do: [achieve: money]
  - if: tipped_off and in front_street and not (defeated sayer or raided or tyres_flat)
    do:
      - >-
        A shot cracks, and brick dust stings your ear. A grey coupe pulls away toward the bridge
        with its lights off. Somebody has made a telephone call about you.
