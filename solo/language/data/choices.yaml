# Other words for a word in a menu. Each stands in only where some option uses that word.

hurt: >
  knock, knocks, bruise, bruises, bruised, scratch, scratched, singed, burnt, burned, burn, wound,
  wounded, injury, injured, bleed, blood, lumps, harm, cut, graze, grazed, scraped, hp, hit points,
  armor, armour, tank, soak, on the chin, take it, had worse, few splinters, suffer, skinned, stubbed, sting, ouch, tough
time: >
  slow, slowly, patient, patience, delay, hurry, rush, longer, minutes, clock, careful, carefully,
  properly, steady, as long as
shaken: >
  shaky, shake, shaking, nerves, nervous, rattle, jitters, winded, breathless, wobbly, unsettled,
  minus one, minus, flustered, trembling, scare, fright, composure
pay: money, coin, coins, cash, gold, dollars, bribe, purse, tip, silver, buy, spend, cough up, fork out
noise: noisy, din, clatter, hear, heard, crash, bang, quiet, stealth
prone: tumble, sprawl, sprawling, trip, dirt, knocked over, on my back, on my face, on my knees
drop: fly, slip, disarmed, lose my weapon, empty handed
attention: noticed, seen, spotted, let them come, let them look, let them see, eyes, unwelcome
lose: >
  forget, forgotten, live without, do without, give up, burn it, use it up, spend it, let it go,
  can go, can keep, can have, welcome to, sacrifice, fade, not need it
press: >
  extra, harder, all out, go for it, risk it, finish, more damage, keep going, push, reckless,
  everything, all i have, all in, whatever it costs, trade blows, take hit, take blow, kill, deeper,
  drive it home, twist, no mercy, pile on, let it bite, let him hit, lean into, as hard as
clear: >
  safe, safely, back off, out of reach, step back, cautious, no risk, unhurt, keep my distance,
  dance back, dance away, jump back, duck, get out, out of way, that will do, enough, not greedy
ammo: arrow, quiver, another shot, keep shooting, spend
str: strength, stronger, strong, muscle, muscles, brawn
dex: dexterity, agility, agile, nimble, nimbler, quicker, reflexes
con: constitution, toughness, tougher, stamina, health, hardier, endurance
int: intelligence, smarts, smarter, brains, intellect, cleverer
wis: wisdom, wiser, perception
cha: charisma, charm, charming, personality
light: burn, torch, ignite, strike a match, set fire, alight, ablaze, up in flames
"yes": go for it, worth it, risk it, chance it, let him come, let them come, let it, of course, naturally
think: back out, pull out, leave him be, leave her be, leave it be, call it off, abort, bail
strike: hit him back, hit it back, hit her back, hit back, counter, counterattack, retaliate, riposte
wound: bleeding, cuts, injuries, bruises, gash, damage, health
halve: half, soften, reduce, block, blunt, lessen
same: usual, keep, as before, as they are
afresh: different, new, swap, others
yet: moment, minute, first i, not now, for now
