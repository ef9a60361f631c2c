# Hirelings that Recruit can turn up anywhere.
hob:
  name: Hob
  aliases: [hireling, warrior, man-at-arms]
  pronoun: he
  text: A big, slow-spoken man with a spear and a mended jack.
  shrug: '"Could not say," says Hob, after a fair try. "I mostly do the spear."'
  hire: {skills: {warrior: 2}, loyalty: 1, cost: money, fee: 5, hp: 10, armor: 1}
brenna:
  name: Brenna
  aliases: [hireling, protector, shield-bearer]
  pronoun: she
  text: Most of what you can see of her is shield.
  shrug: '"I watch hands, not reasons," says Brenna. "Ask someone who lives here."'
  hire: {skills: {protector: 3}, loyalty: 2, cost: good, fee: 5, hp: 10, armor: 2}
wystan:
  name: Wystan
  aliases: [hireling, priest]
  pronoun: he
  text: A lay brother with cold hands and a roll of needles.
  shrug: '"If it is not bleeding, I am no authority," says Wystan.'
  hire: {skills: {priest: 3}, loyalty: 1, cost: good, fee: 5}
sedge:
  name: Sedge
  aliases: [hireling, tracker, guide]
  pronoun: she
  text: She smells of woodsmoke and says about ten words a day.
  shrug: '"Could be," says Sedge, which leaves her eight.'
  hire: {skills: {tracker: 3, warrior: 1}, loyalty: 1, cost: money, fee: 8, hp: 8}
nib:
  name: Nib
  aliases: [hireling, burglar]
  pronoun: he
  text: He has eight fingers and a story about each of the others.
  shrug: '"Never stole one, so I never looked into it," says Nib.'
  hire: {skills: {burglar: 2}, loyalty: 0, cost: money, fee: 5}
corvina:
  name: Corvina
  aliases: [hireling, adept, apprentice]
  pronoun: she
  text: Thrown out of a good school for asking why.
  shrug: '"I have three theories," says Corvina, "and no faith in any of them."'
  hire: {skills: {adept: 2}, loyalty: 1, cost: knowledge, fee: 8}
jory:
  name: Jory
  aliases: [hireling, minstrel]
  pronoun: he
  text: He knows every innkeeper on the road, and owes most of them.
  shrug: '"There is a song about that," says Jory, "but it is mostly chorus."'
  hire: {skills: {minstrel: 2}, loyalty: 1, cost: debauchery, fee: 5}
pip:
  name: Pip
  aliases: [hireling, youth, boy]
  pronoun: he
  text: The reeve's youngest, with his father's sword and no idea.
  shrug: 'Pip thinks very hard. "What do you think?" he says.'
  hire: {skills: {warrior: 1}, loyalty: -1, cost: glory, hp: 4}

# What spells call up. Their `loyalty` is the bonus to their rolls.
summoned_monster:
  name: summoned monster
  aliases: [monster, summons]
  pronoun: it
  text: It has too many joints, and is on your side.
  hire: {loyalty: 1, hp: 1, damage: d6}
summoned_champion:
  name: summoned champion
  aliases: [champion, summons]
  pronoun: it
  text: It has to stoop to fit into the world.
  hire: {loyalty: 2, hp: 20, armor: 2, damage: d10}
risen_corpse:
  name: risen corpse
  aliases: [zombie, servant]
  pronoun: it
  text: It waits to be told.
  hire: {loyalty: 1, hp: 1, damage: d6}

# Rangers' animals. Their figures come from the Animal Nature move.
pet_wolf:
  {name: Ash, aliases: [wolf, animal, companion], pronoun: it, tags: [animal companion],
   text: Your wolf watches you for a sign., hire: {hp: 10}}
pet_cougar:
  {name: Tawny, aliases: [cougar, animal, companion], pronoun: it, tags: [animal companion],
   text: Your cougar watches you for a sign., hire: {hp: 10}}
pet_bear:
  {name: Bramble, aliases: [bear, animal, companion], pronoun: it, tags: [animal companion],
   text: Your bear watches you for a sign., hire: {hp: 12}}
pet_eagle:
  {name: Talon, aliases: [eagle, animal, companion], pronoun: it, tags: [animal companion],
   text: Your eagle watches you for a sign., hire: {hp: 6}}
pet_dog:
  {name: Biscuit, aliases: [dog, animal, companion], pronoun: it, tags: [animal companion],
   text: Your dog watches you for a sign., hire: {hp: 8}}
pet_hawk:
  {name: Flick, aliases: [hawk, animal, companion], pronoun: it, tags: [animal companion],
   text: Your hawk watches you for a sign., hire: {hp: 6}}
pet_cat:
  {name: Soot, aliases: [cat, animal, companion], pronoun: it, tags: [animal companion],
   text: Your cat watches you for a sign., hire: {hp: 6}}
pet_owl:
  {name: Hush, aliases: [owl, animal, companion], pronoun: it, tags: [animal companion],
   text: Your owl watches you for a sign., hire: {hp: 6}}
pet_pigeon:
  {name: Pewter, aliases: [pigeon, animal, companion], pronoun: it, tags: [animal companion],
   text: Your pigeon watches you for a sign., hire: {hp: 4}}
pet_rat:
  {name: Crumb, aliases: [rat, animal, companion], pronoun: it, tags: [animal companion],
   text: Your rat watches you for a sign., hire: {hp: 4}}
pet_mule:
  {name: Deacon, aliases: [mule, animal, companion], pronoun: it, tags: [animal companion],
   text: Your mule watches you for a sign., hire: {hp: 12}}
