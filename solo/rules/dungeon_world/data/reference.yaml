# Entries for the moves and tags that are procedures rather than data.
hack and slash: "Basic move. Attack in melee and roll+STR. 10+: deal your damage, and you may take the foe's attack to deal +1d6. 7–9: deal your damage and take its attack."
volley: "Basic move. Shoot and roll+DEX. 10+: deal your damage. 7–9: deal it, but move into danger, deal −1d6 or lose 1 ammo."
defy danger: "Basic move. Act despite a threat and roll the stat that fits how. 10+: you do it. 7–9: you do it at a cost."
defend: "Basic move. Stand guard in a fight and roll+CON for 3 hold on a 10+ or 1 on a 7–9. As a blow lands, 1 hold halves it, strikes back for your level, gives +1 forward or takes it for a follower."
spout lore: "Basic move. Ask what you know and roll+INT. 7–9: something interesting. 10+: something useful too, and +1 forward."
discern realities: "Basic move. Size up a situation or person and roll+WIS. Ask 3 of the six questions on a 10+, or 1 on a 7–9, and take +1 forward."
parley: "Basic move. Press someone with leverage (payment, a threat, a promise, something they want) and roll+CHA. 10+: they agree. 7–9: it costs you something now."
aid or interfere: "Basic move. Help a follower or hinder a foe, and roll+Bond. The follower takes +1, or the foe's next damage −2. A 7–9 exposes you."
last breath: "Special move. At 0 HP, roll with no modifier. 10+: you live. 7–9: Death offers a bargain. Miss: you die."
encumbrance: "Special move. Up to 2 weight over your load is −1 to every roll. Past that, drop something or fail."
make camp: "Special move. Eat a ration and sleep to heal half your maximum HP. You level up and prepare spells then too."
take watch: "Special move. When something comes upon your camp, roll+WIS. 10+: +1 forward. 7–9: you are awake. Miss: it has the drop on you."
undertake a perilous journey: "Special move. You and your hirelings each take a job (scout, trailblazer, quartermaster) and roll. A job left empty counts as a 6."
level up: "Special move. With XP of your level + 7 and a few quiet hours, gain a level, an advanced move and +1 to a stat."
end of session: "Special move. At a camp after three new places, and on winning, mark XP for learning something, beating a notable foe, finding treasure, your alignment and a resolved bond."
carouse: "Special move. Celebrate a triumph in a settlement for 100 coins, +1 for each further 100. Choose 3 results on a 10+, else 1."
supply: "Special move. Common goods cost their price. For rare ones roll+CHA. 10+: a fair price. 7–9: half as much again."
recover: "Special move. A day's rest in a safe place heals all HP. Every three days, or two with a healer, lifts a debility."
recruit: "Special move. Put out word in a settlement, and roll + your offer. 10+: your pick. 7–9: one applicant. Miss: someone ill-suited."
outstanding warrants: "Special move. Returning to a settlement where you made trouble, roll+CHA. 7–9: a complication. Miss: two."
bolster: "Special move. A week's practice in a safe place gives 1 preparation and a month's 3. Each is +1 to one roll."
order hirelings: "When an order is dangerous, roll+loyalty. 10+: they do it. 7–9: they do it, and want paying at the next camp."
cast a spell: "Roll+INT for a wizard or +WIS for a cleric. 10+: it works. 7–9: it works, but you draw attention, take −1 to cast or lose the spell."
forward: A bonus or penalty that lasts for one roll, or one blow.
ongoing: A bonus, penalty or spell that lasts until something ends it.
hold: Points that a move gives you to spend later, one at a time.
debility: "−1 to one stat: weak (STR), shaky (DEX), sick (CON), stunned (INT), confused (WIS) or scarred (CHA)."
load: What you can carry without Encumbrance. 100 coins weigh 1.
bond: A tie to a follower. Each is +1 to aid them, up to +3.
treasure: Loot a beaten hoarder to roll its damage die on the treasure table.
adept: Hireling skill. +1 to cast a spell of a level below the skill, which is added to its damage or healing.
burglar: Hireling skill. Adds to picking locks and to armor against traps, and finds traps when told to search.
minstrel: Hireling skill. Comes off every price, and makes a tavern's people warmer.
priest: Hireling skill. Adds to healing in camp, and on request heals twice the skill at −1 forward.
protector: Hireling skill. Adds to your armor against a blow, and is then 1 less until they mend.
tracker: Hireling skill. Scouts safely, and a journey of fewer rations than the skill needs no roll.
warrior: Hireling skill. Adds to your damage, and takes the blows that your attacks provoke.
ammo: Tag. How many times you can choose to spend shots on a 7–9 to Volley.
applied: Tag. A poison that must be slipped to a foe who is off guard.
armor: Tag. Comes off damage. Only the best counts, but +1 armor adds to it.
awkward: Tag. A miss with Hack and Slash loses your grip on it.
clumsy: Tag. −1 to rolls while worn, unless you are Armored.
close: Tag. A melee weapon.
damage: Tag. Added to your damage with this weapon.
dangerous: Tag. Using it poisons you one time in six, unless you have mastered it.
far: Tag. It can hit a foe at any range.
forceful: Tag. A blow of 4 or more knocks its target down.
haggled: Tag. Your Charisma score comes off its price.
hand: Tag. A small melee weapon.
ignores armor: Tag. Armor does not reduce its damage.
messy: Tag. A blow of 4 or more tears away 1 of a foe's armor, or gives you a debility.
near: Tag. It can hit a foe that is close or near.
piercing: Tag. Ignores that much armor.
precise: Tag. Hack and Slash rolls DEX with it.
ration: Tag. Food for a camp or a journey.
reach: Tag. A long melee weapon.
reload: Tag. Takes a turn to ready after each shot.
requires: Tag. Only that race or class gets the good of it.
slow: Tag. Cannot be used in a fight.
stun: Tag. Stuns instead of dealing damage.
thrown: Tag. Can be thrown, and then lies where it fell.
touch: Tag. A poison that works from a blade.
two-handed: Tag. Your shield does not count while you wield it.
uses: Tag. How many times it can be used.
weight: Tag. Counts against your load.
worn: Tag. Counts only while you have it on.
