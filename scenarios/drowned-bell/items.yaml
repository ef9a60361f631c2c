items:
  cap:
    name: red cap
    aliases: [hat, wick's cap]
    text: A boy's knitted cap. WICK is stitched inside, in case he forgets.
  key:
    name: brass key
    aliases: [sull's key]
    text: The label says COUNTING ROOM, and under that, in another hand, MY PENSION.
  sabre:
    aliases: [saber]
    text: Better kept than its owner.
    tags: [close, precise, 1 piercing]
    weight: 1
  boathook:
    aliases: [hook]
    text: Six feet of ash, for fishing things out or holding them under.
    tags: [close]
    weight: 2
  clapper:
    name: iron clapper
    aliases: [tongue]
    text: The tongue of a church bell, as long as your arm. Its strap was cut with a knife.
    lore: A bell without its clapper cannot toll, whoever pulls the rope.
    weight: 1
    use:
      - if: in belfry
        then: [{draw: hang_clapper}]
        else: [It belongs in the belfry of the drowned church.]
  ledger:
    aliases: [book, accounts, account book]
    text: >-
      What the Water Company owed each household of Old Sallow for its home. Beside the drowned,
      Crake has written "no claimant" and carried the sum to his own page. The entries are dated the
      day before the flood.
    actions:
      - say: [look for Thole's name in the ledger, look up Thole, look up the sexton in the ledger,
              look for names I know]
        if: has ledger
        do:
          - >-
            THOLE, A., one cottage, thatched. No claimant. Somebody has written "daughter?" and
            ruled it out.
  tankard:
    name: pewter tankard
    aliases: [mug, cup]
    text: Engraved GARTH, HIS POT. The handle is worn to the shape of a big hand.
  toy:
    name: wooden fish
    aliases: [toy, carving]
    text: Whittled from a pew end. Along its belly is cut FOR SPRAT, FROM DA.
  pledge:
    name: framed pledge
    aliases: [paper, framed paper, frame]
    text: >-
      I, ABEL THOLE, WILL TOUCH NO DRINK. He signed it the day she was born, and again every year
      after.
  letter:
    name: Sull's letter
    article: none
    aliases: [letter, note, blackmail letter]
    text: >-
      "Dear Crake, she is lasting wonderfully. I doubt the village will go on believing in ghosts
      past market day." It is not signed.
  cushion:
    name: reeve's cushion
    aliases: [initials]
    text: Embroidered R.C. So he has been out to the tower, and came back in a hurry.
  garths_note:
    name: Garth's note
    aliases: [note]
    text: SORRY DORRIT, BACK IN AN HOUR. He has crossed out the hour.
  brandy:
    name: plum brandy
    aliases: [bottle, flask]
    article: some
    text: Twenty years older than it was meant to get.
    tags: [2 uses]
    heals: d6+3
  rope:
    aliases: [coil, coil of rope]
    text: Ten fathoms, tarred. Good for one climb, since you will be leaving it tied to the top.
    weight: 1
    price: 2
  latchkey:
    name: reeve's latchkey
    aliases: [house key]
    text: It has a silk tassel, and fits the big house in the lane.
  spare_key:
    name: spare key
    text: COUNTING ROOM, says the label. DO NOT LEND TO SULL.
  herring:
    text: Only slightly used.
    tags: [ration]
  eel_pie:
    name: eel pie
    text: Mostly pie.
    tags: [ration, 2 uses]
    price: 2
  liniment:
    aliases: [salve, ointment]
    article: some
    text: For horses, but it does not ask.
    tags: [3 uses, slow]
    heals: 5
    price: 6

tables:
  hang_clapper:
    - - take: clapper
      - set: hung
      - text: You buckle the clapper back where it belongs. The bell is ready to ring.
