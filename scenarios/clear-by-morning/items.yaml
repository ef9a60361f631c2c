items:
  long_rifle:
    name: silenced rifle
    aliases: [rifle, sniper rifle, scoped rifle, scope, sight, silencer, long gun]
    text: >-
      The rifle has a telescopic sight, and a silencer like a rolling pin. Aim first, and the sight
      makes 150 yards as easy as 50. Snatch the shot, and it is only a heavy stick.
    damage: 4d6
    skill: rifle
    shots: 8
    tags: [firearm, scope, silenced]
    taken:
      - '"Aim that rifle, then shoot it," says Mrs Pell. "People will do it the other way round."'
    actions:
      - say: [hide the rifle, hide the rifle under my coat, conceal the rifle]
        if: has long_rifle and clear
        once: true
        again: It is as hidden as four feet of rifle can be.
        do:
          - It goes down one trouser leg, and passes for a war wound.
  papers:
    name: inspector's papers
    aliases: [papers, pass, documents, identity, id, credentials, forged papers, false papers]
    article: some
    text: >-
      The papers make you Inspector Novak of the Ministry of Cableways, who may call at any hour.
      The stamp is better than the real one. Show them at the cable car.
    tags: [+2 confidence]
    taken:
      - >-
        "Those papers make you Inspector Novak, Ministry of Cableways," says Mrs Pell. "Be rude.
        They will check if you are nice."
  climbing_kit:
    name: climbing kit
    aliases: [rope, crampons, smock, white smock, climbing gear, ice axe, gear]
    text: >-
      The kit is rope, crampons, an ice axe and a white smock. Good on the icefall, and for not
      being seen anywhere.
    tags: [+3 climbing, +2 stealth]
    taken:
      - '"The white smock in that climbing kit is a bedsheet," says Mrs Pell. "We should like it back."'
    actions:
      - say: [put on the smock, wear the smock]
        if: has climbing_kit and not in icefall and not in ridge
        once: true
        again: You are wearing it.
        do:
          - >-
            In the white smock you feel like a haunting. It helps whenever you climb or creep.
  charge:
    name: demolition charge
    aliases: [charge, explosive, explosives, plastic, plastique, bomb, fuse, c4, dynamite]
    text: >-
      The charge is two pounds of plastic with a short fuse. It will open one gate, one safe or a
      lake, and tell everybody.
    taken:
      - >-
        "That charge is one bang only," says Mrs Pell, "so choose it well. And do not keep it with
        your sandwiches."
    use: &save_it
      - >-
        You weigh it in your hand, and put it back. {if visited boathouse}The fuse is ten seconds, so it
        cannot be left in wait. Keep it until the half-track is out on the ice behind you.{else}Here
        it would only bring the garrison running. Keep it for a gate, a safe, or something that is
        chasing you.{end}
    actions:
      - say: [plant the charge, set the charge, throw the charge, light the fuse,
              put the charge on the boiler, put the charge on the grating, throw the charge at the tower,
              blow the bridge]
        if: has charge and not (in gate or in office or in gallery or in ice)
        do: *save_it
  bleeper:
    aliases: [beacon, transmitter]
    text: >-
      The bleeper is a tobacco tin with one button. You will press it when you have Barometer, and
      have one hour.
    use:
      - if: with_ilka and not called
        then: [draw: signal]
        else:
          - >-
            {if called}It has said all that it can say. Dacey is coming.{else}It works once, and gives
            you one hour. Save it until you are on your way out with Barometer.{end}
  watch:
    aliases: [wristwatch, time]
    text: >-
      {time}. {if not called}You have until seven.{elif pickup == 0}Dacey's hour is in its first
      quarter.{elif pickup == 1}Between thirty and forty-five minutes of Dacey's hour are left.{elif
      pickup == 2}Between fifteen and thirty minutes of Dacey's hour are left.{elif pickup == 3}Less than
      fifteen minutes of Dacey's hour are left.{else}Dacey's hour is over, and he is still here.{end}
  brandy:
    name: crate of brandy
    aliases: [brandy, crate, plum brandy, bottles, bottle, delivery]
    text: Six bottles of plum, labelled for the Colonel. Whoever carries this is expected.
    actions:
      - say: [drink the brandy, take a swig of the brandy, have a swig, open a bottle,
              taste the brandy]
        if: has brandy and clear
        once: true
        again: Another, and you would start singing.
        do:
          - >-
            You take a pull at the Colonel's plum, and put the cork back. It is like swallowing a
            stove.
          - heal: 2
  file:
    name: Cuckoo file
    article: the
    aliases: [file, folder, dossier, cuckoo, order, orders, warrant, list, evidence]
    text: >-
      The file is stamped OPERATION CUCKOO, and every page is initialled. London should see it. So
      should Captain Lazar, whose death warrant is on page six.
  stag_rifle:
    name: stag rifle
    aliases: [rifle, hunting rifle, scoped rifle, scope, sight, oilcloth, telescope, Josef's rifle]
    text: A poacher's rifle, out of its oilcloth, with a very good telescopic sight. Aim before you fire.
    damage: 5d6
    skill: rifle
    shots: 8
    tags: [firearm, scope]
  carbine:
    text: Older than the boy who carried it.
    damage: 2d6+2
    skill: rifle
    shots: 5
    tags: [firearm]
  marksmans_rifle:
    name: marksman's rifle
    text: Army issue, with a telescopic sight and tape round the stock.
    damage: 3d6
    skill: rifle
    shots: 10
    tags: [firearm, scope]
  dressings:
    name: field dressings
    aliases: [dressings, bandages, dressing]
    article: some
    text: Lint, sulfa and a safety pin, twice over.
    heals: d6+2
    tags: [2 uses, slow]
