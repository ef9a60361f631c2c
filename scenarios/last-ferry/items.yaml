items:
  shell:
    name: brass shell
    aliases: [casing, shell casing, cartridge, cartridge case, brass]
    text: Stamped .32 AUTO. It still smells of powder.
    lore: An automatic throws its empties. A revolver keeps them.
  key:
    name: locker key
    aliases: [small key]
    text: A small brass key, on a cork float marked PURSER.
  stub:
    name: ticket stub
    aliases: [ticket]
    text: One foot passenger, yesterday, 11 p.m. Punched.
  notebook:
    name: notebook
    aliases: [ledger, notes, book]
    text: >-
      Eleven pensioners, each with the date of his funeral, each vouched for by the "Warden" of the
      Seamen's Rest, Cannery Road. The last line reads, "I would know that green ink anywhere.
      Thursday, after the 11. One chance to explain."
  rye:
    name: pint of rye
    aliases: [rye, whiskey, whisky, bottle, pint, liquor]
    text: Old Pilot. It has opened more mouths than dentistry.
    price: 3
  vest:
    name: flak vest
    aliases: [vest, armor, armour, flak jacket]
    text: Air Force surplus. One owner, who came home.
    tags: [4 armor]
    price: 35
  savage:
    name: engraved automatic
    aliases: [murder weapon, small automatic, little gun, .32, engraving]
    text: >-
      A .32, unloaded and lately fired. The slide is engraved "Capt. L. Amory, Medical Corps, from
      the men he saved."
    taken:
      - The slide of the little .32 is engraved "Capt. L. Amory, Medical Corps, from the men he saved."
      - clue: his_gun
  satchel:
    name: satchel
    aliases: [bag, money, cash, pension money]
    text: Forty-one thousand dollars, some of it still in the line's pension envelopes.
    taken:
      - It holds forty-one thousand dollars, some of it still in the line's pension envelopes.
