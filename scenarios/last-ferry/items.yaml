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
      Seamen's Rest, Cannery Road. The last line reads, "Green ink, so one of our own trustees.
      Thursday, after the 11. One chance to explain."
  snapshot:
    aliases: [photo, photograph, picture]
    text: Thursday, 11:20, at the rail. Ole, two nuns, a salesman, Nora Lisko and a deer.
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
    aliases: [murder weapon, small automatic, little gun, .32, engraving, engraved gun,
              engraved pistol, doctor's gun, Amory's gun]
    text: >-
      A .32, unloaded and lately fired. The slide is engraved "Capt. L. Amory, Medical Corps.
      Welcome home."
    taken:
      - The slide of the little .32 is engraved "Capt. L. Amory, Medical Corps. Welcome home."
      - clue: engraved
      - clue: his_gun
  satchel:
    name: satchel
    aliases: [bag, money, cash, pension money]
    text: It is packed with tens and twenties, and the strap has been mended with fishing line.
    taken:
      - It holds forty-one thousand dollars, some of it still in the line's pension envelopes.
      - clue: money
  tea_service:
    name: silver tea service
    aliases: [tea service, teapot, silver, tea set]
    text: Every piece has a C on it. The tag is dated last night.
    price: 30
  accordion:
    text: Mother-of-pearl, with asthma.
    price: 8
    use: [You get through most of a waltz. Somewhere a dog takes the harmony.]
  sextant:
    text: Brass, in a mahogany box. Its owner knew where he was, and it was here.
    price: 12
    use: [You take a sight. You are in Port Sorrel.]
  spade:
    aliases: [shovel]
    text: The sexton has gone to see the boat off. It has a good steel edge, and would open things.
    actions:
      - say: [dig, dig with the spade, dig up a grave, dig up the graves, use the spade, dig up Quill]
        do:
          - >-
            {if in churchyard}You turn one sod and think better of it. Nobody doubts that they are
            down there. The dates are on the stones.{else}Nothing in this case is buried that
            deep.{end}
