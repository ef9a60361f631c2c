# What gives an act away when its verb is light or unknown. Matched against the words after the verb.

cast:
  cast: >
    * @spell, * spell|cantrip|ritual|incantation|magic|psychic|telepathically|magically, [@name] on|at [@being],
    * into * form, * level spell
heal:
  heal: >
    * bleeding|tourniquet|cpr|stitches|morphine|antidote|splint|iodine|sulfa|antiseptic, * on|over|to|around [@wound], * with [@remedy], * up [@wound], * mouth to mouth,
    * first aid, * for [@wound], * plasma|transfusion, * healing, * cure
ranged:
  shoot: >
    * burst|volley|salvo|gunfire|headshot|shot, * with|from [@launcher], * both barrel, * [@missile|round] in|into|at|through, _ [@number] in|into|through [@body],
    * [@thrown] at|into|through
melee:
  strike: >
    * with [@arm], * [@arm] at|into|through|across|to [@being|@body],
    * attack|strike|slash|stab|swing|flurry|multiattack|smite|retaliation,
    [@being] in|on|across|over [@body] with, [@being] in|across|upside [@body], [@arm] * [@body],
    * [@arm] * in|into|through|between|under|across [@body]
  punch: >
    * punch|kick|uppercut|haymaker|headbutt|judo|karate|jujitsu|roundhouse|knuckles, * with [fist|elbow|knee|boot]
  grapple: >
    * headlock|chokehold|armlock|grapple|stranglehold, * around|round his|her throat|neck
defend:
  parry: >
    * parry|block|deflect
evade:
  dodge: >
    * dodge|evasion, * out of [way]
  cover: >
    * as|for|into|behind cover
sneak:
  pick_lock: >
    * with [@lockpick], [lock|padlock|tumbler] $, * tumblers
  creep: >
    * stealth|unseen|unnoticed|undetected, * past [guard|sentry|patrol]
study:
  search: >
    * perception|investigation|insight|clue|fingerprint, * once over
  examine: >
    * look|glance|peek|gander|squint $, * to see what|if|whether|who
recall:
  recall: >
    * history|arcana|arcane|religion|nature|lore check|roll
persuade:
  convince: >
    * persuasion|intimidation|deception|diplomacy
talk:
  tell: >
    * conversation|chat|interview|audience, * word with
rest:
  sleep: >
    * nap|shuteye|winks, * some sleep|rest, * for [night] $, * in bed, * short|long rest
go:
  approach: >
    over|back|across|off|along|up|down to|toward, toward, into|through|out [@place|@portal], my way
