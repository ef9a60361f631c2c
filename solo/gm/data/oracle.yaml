# Odds are the chance of a yes, in a hundred.
odds:
  almost certain: 95
  certain: 95
  very likely: 85
  very unlikely: 15
  likely: 70
  unlikely: 30
  even: 50
  50/50: 50
  impossible: 5
twists:
  - Somebody else wants the same thing, and is closer to it.
  - What you took for an accident was arranged.
  - An old promise is about to be called in.
  - You are being watched, and have been for a while.
  - An enemy needs something only you can give.
  - There is less time than you were told.
  - Something you are carrying matters more than you know.
  - A friend has left out the worst part.
  - The obvious way is obvious on purpose.
  - Help is nearer than it looks, but it has a price.
  - Two troubles turn out to be the same trouble.
  - Whoever was here before you left in a hurry.
tables:
  action: [abandon, bargain, betray, bury, conceal, demand, escape, follow, forge, guard, hoard, hunt,
           imitate, inherit, mend, mourn, poison, ransom, repay, return, seal, smuggle, summon, warn]
  theme: [an old debt, a false name, hunger, a border, a child, faith, a map, silence, a rival, home,
          a wound, luck, an oath, a secret door, pride, a stranger, a flood, the law, a gift, sleep]
  manner: [anxious, boastful, courteous, distracted, exhausted, greedy, grieving, hearty, literal,
           nosy, pious, resentful, sly, timid, vain, watchful]
  detail: [a smell of smoke, fresh scratches, a dropped glove, standing water, a draught from below,
           a stopped clock, two sets of tracks, a meal left half eaten, a scrap of ribbon, new nails]
  name: [Adaeze, Bram, Corvin, Dagny, Emeric, Farida, Gault, Hesper, Ilya, Juno, Kesh, Linnet, Moss,
         Nadir, Orla, Piet, Rook, Sunniva, Teodor, Wren]
