# Crake's second string. Doctor Quince means well, and does not know who is working the bellows.
fronts:
  laying:
    name: The candle burns down
    if: (visited roofs or visited market_roof) and not snuffed and not laid and not rescued and not defeated sexton
    pace: 5
    every: 10
    portents:
      - - The voice on the market roof has reached the twentieth name. At each one, something under the water sighs and lets go.
      - - The voice on the market roof has reached the thirty-fifth name. The candle is down to a hand's breadth.
    doom:
      - set: laid
      - text: >-
          "Abel Thole," reads the voice on the market roof, and the candle goes out by itself. A groan
          comes from the tower. Something there has been told to go, and has stayed, and it has cost
          him nearly everything.
      - advance: tolling

scenes:
  market_roof:
    title: The Market Roof
    aliases: [market, old market]
    tags: [high]
    text: >-
      A long lead roof with a parapet and a fowler's hide. At its east end, forty paces off along a
      narrow ridge, stands an open cupola. {if snuffed or laid or rescued}The candle in it is out,
      and a woman in black sits beside it.{else}In it a woman in black is reading from a book, by a
      candle as tall as a child. It would be a fair shot with a bow.{end} A gangway runs north to
      the mine's winding house, and the roofs are southwest.
    sound: "{if snuffed or laid or rescued}Rain on lead.{else}Names, one after another, each followed by GO HENCE.{end}"
    smell: Hot tallow.
    lore: A laying needs one flame from the first name to the last. Put it out, and the rite is broken.
    enemies:
      - {enemy: verger, state: unaware, range: near}
    items: [ragged_bow, arrows]
    first:
      - text: A verger with an iron-shod staff guards the ridge.{if not alarm} He has his back to you, and his head bowed.{end}
      - if: not snuffed and not laid and not rescued
        then:
          - text: >-
              You can hear what she reads: the names from the memorial, each followed by GO HENCE. It
              is a laying, and the list ends with Abel Thole. If anything in that tower has work to do,
              it will stop. Such a rite lasts only as long as its flame.
          - clue: rite
          - goal: rite
          - if: is wizard
            then: ["You know this rite, and she has the ablative wrong. You could correct her from here."]
    things:
      candle:
        aliases: [flame, wick, rings, tallow, ritual, rite]
        text: >-
          {if snuffed or laid or rescued}The candle is a thread of smoke.{else}The candle is ringed
          in red, one ring for each name. The flame is the size of a pear, and nothing shields
          it.{end}
        tags: [fixed]
      reader:
        name: woman in black
        aliases: [woman, doctor, quince, doctor quince, exorcist, priestess, ritualist]
        pronoun: she
        text: >-
          The woman is thin, spectacled and wet through. She looks more like a dentist than a witch.
        tags: [fixed]
      book: {aliases: [names], text: The book is too far off to read. It has a great many ribbons., tags: [fixed]}
      cupola: {aliases: [dome, pillars, weathercock], text: "The cupola is six pillars and a
        weathercock, where they used to ring the corn prices.", tags: [fixed]}
      parapet: {aliases: [wall, roof, lead, gutter], text: "The parapet is waist high, with a dry
        gutter behind it that runs all the way to the cupola.", tags: [cover]}
      hide:
        name: fowler's hide
        aliases: [blind, reeds, decoy, duck]
        text: >-
          The hide is reeds and a wooden duck. The fowler left his bow here when he still had a boat
          to come back in.
        tags: [cover, flammable]
        search:
          - >-
            The hide holds a flask with nothing in it and a tally of ducks. The bow and arrows are
            lying in plain sight.
      ridge: {aliases: [edge, drop, water, mere], text: "The ridge is a foot wide, with the mere on
        both sides.", tags: [deep]}
      slates: {aliases: [slate, stone, rock, tile], text: "The slates are loose, and a good weight
        for throwing.", tags: [loose]}
      gangway: {aliases: [winding house], text: The gangway leads to a brick tower with a wheel on
        top.}
      staff: {name: iron-shod staff, text: The staff is for waking sleepers at sermons. It has been
        used to do the reverse., tags: [fixed]}
    actions:
      - say: [shoot the candle, shoot out the flame, shoot the flame, fire an arrow at the candle,
              put an arrow through the candle, snuff the candle with an arrow,
              interrupt the ritual with an arrow, shoot the book, aim at the candle,
              volley the candle, take a shot at the candle, shoot at the candle flame,
              loose an arrow at the candle]
        if: >-
          not snuffed and not laid and not rescued and (has arrows or has elven_arrows)
          and (has ragged_bow or has hunters_bow or has fine_bow or has crossbow)
        else: "{if snuffed or laid or rescued}The candle is out.{else}You need a bow and arrows in hand, and the fowler left both here. Or you could throw a slate.{end}"
        obvious: true
        test: {stat: dex, bonus: 1}
        success: [The arrow takes the flame off the candle and carries it some way over the mere., {draw: snuff}]
        partial: [The arrow hits low and the whole candle goes over with a crash., {draw: snuff}, {noise: false}]
        failure: [The arrow rings the weathercock. She reads faster., {noise: false}, {advance: laying}]
      - say: [shoot the woman, shoot the doctor, fire an arrow at the woman, attack the woman]
        if: >-
          not snuffed and not laid and not rescued and (has arrows or has elven_arrows)
          and (has ragged_bow or has hunters_bow or has fine_bow or has crossbow)
        else: "{if snuffed or laid or rescued}She has stopped reading. The cupola is east, if you have more to say to her.{else}She is forty paces off. Take up the bow and arrows, or go east along the ridge.{end}"
        test: {stat: dex}
        success:
          - text: The arrow pins her sleeve to a pillar. She drops the book, and the book drops the candle.
          - regard: {quince: -1}
          - draw: snuff
      - say: [throw a slate at the candle, throw a stone at the candle, throw my dagger at the candle, throw something at the candle,
              cast magic missile at the candle, snuff the candle with magic missile, knock over the candle]
        if: not snuffed and not laid and not rescued
        test: {stat: dex, bonus: -1}
        success: [It is a ridiculous distance and you will be telling people for years. The candle topples., {draw: snuff}]
      - say: [correct her grammar, correct her, correct the ablative, counter the spell, counter the ritual, dispel the ritual, tell her she has the ablative wrong,
              shout that she has the ablative wrong, you've got the ablative wrong]
        if: is wizard and not snuffed and not laid and not rescued
        do:
          - text: >-
              You call out the right ending. "It is not," she calls back, and turns to the index,
              and the draught of six hundred pages blows the candle out.
          - draw: snuff
          - xp: 1
      - say: [shout at the woman, call out to the woman, tell the woman to stop, stop reading,
              stop the ritual, interrupt the ritual, put out the candle, blow out the candle,
              shout stop, there's a woman alive under the tower, tell the woman that Nessa is alive,
              talk to the woman in black, wave at the woman, wave my arms at the woman,
              shout across, shout to the doctor, tell the doctor to stop, shout]
        if: not snuffed and not laid and not rescued
        do: [From here the wind takes every breath. Shoot the candle or throw something at it; or get past the verger and go east to her.]
      - say: [tell the verger I have a message for the doctor, talk to the verger,
              persuade the verger, ask the verger to let me pass, tell the verger the reeve sent me,
              the reeve sent me, I need to speak to the doctor, who are you, greet the verger,
              tap the verger on the shoulder, excuse me, what is she doing,
              ask the verger about the ritual, let me past, a life depends on it,
              tell the verger that Nessa is alive, a life is at stake,
              there's a living woman under the water, let me speak to the doctor]
        if: not defeated verger
        test: {stat: cha, bonus: 1}
        once: false
        success: ['"I only carry the Doctor''s bag," the verger whispers. He looks you over and lifts his staff. "{if snuffed or laid or rescued}Go on, then. She has stopped.{else}Quietly, then. She''s working.{end}"', {calm: verger}]
      - say: [creep along the gutter, sneak along the gutter, crawl behind the parapet, sneak to the cupola]
        test: {stat: dex, bonus: 1}
        if: not clear
        once: false
        success: [You pass within a yard of his boots., {goto: cupola}]
      - say: [shout at the doctor, call out to the woman in black, talk to the woman in black,
              apologise to the doctor, shout across, shout sorry, call out an apology, shout]
        if: snuffed or laid or rescued
        do:
          - >-
            {if convinced}She raises a hand, and goes back to packing her bag.{else}She cups an ear,
            and then beckons. The wind takes everything at this distance; the cupola is east, along
            the ridge.{end}
      - say: [tell the doctor that Nessa is alive,
              shout that there is a living woman under the tower,
              tell the doctor the sexton is keeping her alive, explain to the doctor,
              shout my reason, the sexton is working the pump, a woman is alive under the tower]
        if: snuffed and not convinced and not rescued and (knows diver or knows unpumped)
        do:
          - >-
            Now that she is not reading, it carries. She cups an ear, and comes along the ridge with
            her bag to hear it properly.
          - draw: convince
      - say: [take the decoy, take the duck]
        do:
          - The wooden duck is nailed to its raft, and has been shot more than once.
    hints:
      - {if: not snuffed and not laid and not rescued, text: "Take the bow and arrows and shoot the candle. Or creep along the gutter, or talk your way past the verger, and reason with her."}
    exits:
      east: {to: cupola, aliases: [cupola, ridge, woman, doctor], text: "Forty paces of ridge, a foot wide, with the cupola at the end."}
      north: {to: winding_house, aliases: [gangway, winding house, mine], minutes: 6}
      southwest: {to: roofs, aliases: [roofs, rooftops], minutes: 6}

  cupola:
    title: The Cupola
    aliases: [dome]
    tags: [place of power]
    text: >-
      Six pillars and a great deal of weather. A ring of salt surrounds a lectern, a book and {if
      snuffed or laid or rescued}a dead candle{else}the tall candle, burning{end}. A black bag
      stands open on the floor. The ridge goes back west.
    sound: "{if snuffed or laid or rescued}The weathercock, complaining.{else}Her voice, and the flame fluttering at each name.{end}"
    smell: Tallow and throat lozenges.
    people: [quince]
    first:
      - text: >-
          {if convinced}Doctor Quince is back at her lectern, packing.{elif snuffed}"Doctor Quince," says the woman in black. "That was two days' preparation. I
          hope you have a reason."{elif laid or rescued}"Doctor Quince," says the woman in black. "Forty went
          like lambs. The last one simply would not."{else}The woman in black holds up one finger and
          finishes a name. "Doctor Quince. I can spare you the gaps. Why should I stop?"{end}
    things:
      pillars: {aliases: [pillar, weathercock, dome, floor, weather, arrow], text: The pillars are carved with the price of oats., tags: [cover, fixed]}
      salt: {name: ring of salt, aliases: [ring, circle], text: "The salt keeps out the dead, and
        has been very hard on the slugs.", tags: [fixed]}
      lectern: {aliases: [stand], text: The lectern folds. She has laid ghosts in eleven counties
        with it., tags: [fixed]}
      book: {aliases: [names, list, ribbons, pages, index], text: The book has forty-one names in
        the reeve's handwriting. The last is underlined until the paper has gone through., tags: [fixed]}
      candle: {aliases: [flame, wick, tallow, ritual, rite], text: "{if snuffed or laid or
        rescued}The candle is out, and cannot be lit twice.{else}The candle has one red ring for
        each name. A pinch would do it, if she were looking the other way.{end}", tags: [fixed]}
      bag:
        name: black bag
        aliases: [lozenges, sandwiches, spectacles]
        text: The bag holds lozenges, spare spectacles, and sandwiches cut very small.
        tags: [fixed]
        search:
          - >-
            "Professional secrets," says Doctor Quince, and shuts it with her foot. You had time to
            see egg.
    actions:
      - say: [pinch out the candle, blow out the candle, put out the candle, snuff the candle,
              sneak up to the candle]
        if: not snuffed and not laid and not rescued
        else: The rite is over. She would like to keep her things.
        test: {stat: dex, bonus: 1}
        success: [She is turning a page. She reads half a name in the dark before she notices., {draw: snuff}]
      - say: [steal the book, take the book, take the candle, cross out Abel's name]
        if: not snuffed and not laid and not rescued
        else: The rite is over. She would like to keep her things.
        test: {stat: dex, bonus: 1}
        success: [She snatches it back so fast that her own sleeve puts out the flame., {draw: snuff}]
      - say: [knock over the candle, kick the candle, smash the candle, cut the candle, shoot the candle, break the circle, scuff the salt, kick over the lectern]
        if: not snuffed and not laid and not rescued
        do:
          - text: >-
              Over goes the candle, and the lectern after it. Everything she had gathered leaves by
              the shortest way, which is through you.
          - damage: {dice: d4, tags: ignores armor}
          - regard: {quince: -1}
          - draw: snuff
      - say: &stop [tell the doctor to stop, ask the doctor to stop, persuade the doctor to stop, stop reading, stop the ritual, you'll kill her, you have to stop,
                    tell the doctor that Nessa is alive, tell the doctor that Crake is lying, tell the doctor the sexton is innocent,
                    there is a woman alive down there, explain everything]
        if: not snuffed and not laid and not rescued and (knows diver or knows unpumped)
        do: [{draw: convince}]
      - say: *stop
        if: not snuffed and not laid and not rescued and not knows diver and not knows unpumped
        test: {stat: cha}
        success: [{draw: convince}]
      - say: [take a sandwich, eat a sandwich, ask for a sandwich]
        do:
          - '"They are counted," says Doctor Quince.'
      - say: [step into the ring of salt, step over the salt, enter the circle]
        do:
          - >-
            Nothing happens. "Congratulations," says Doctor Quince. "You are alive."
    hints:
      - {if: not snuffed and not laid and not rescued, text: "Tell the doctor to stop, pinch out the candle, or kick it over."}
    exits:
      west: {to: market_roof, aliases: [ridge, market roof, out, roof]}

people:
  quince:
    name: Doctor Quince
    aliases: [doctor, quince, woman, woman in black, exorcist, priestess, ritualist]
    pronoun: she
    text: Thin and exact, with rain on her spectacles and a lozenge in her cheek.
    want: She wants to do a proper job, and has begun to wonder whether this is one.
    shrug: >-
      "I do not know, and I never guess. I was given forty-one names and a roof. The sexton could
      tell you, if he is asked nicely."
    enemy: exorcist
    attacked:
      - if: not snuffed and not laid and not rescued
        then: [She snatches up the candlestick to defend herself and that is the end of the flame., {draw: snuff}]
    topics:
      rite:
        say: [the rite, the ritual, the laying, what are you doing, the candle, the book, the names,
              the spell, reading, what happened, start again]
        text: >-
          "This is a common laying. One flame, forty-one names, and each goes to its rest. {if
          snuffed or laid or rescued}It cannot be done twice.{else}It is perfectly painless, unless
          they are in the middle of something.{end}"
        more: '"The sexton is last on the list. When his name is read he must put down whatever he is doing, for good."'
      sexton:
        say: [the sexton, abel, thole, the last name, the ghost, hurt him, weakness, the dead,
              the drowned, middle of something, Abel's ghost, deal with the ghost, deal with Abel,
              advice about the sexton]
        text: >-
          "The sexton is the odd one. Most ghosts repeat their deaths, but he has taken up something
          new, with one foot. No blade will touch him until his own bell has sounded. I should try
          conversation."
        more: '"Up, down, up, down, for two days. I have never known a ghost to take exercise."'
        do: [{clue: unrung}]
      crake:
        say: [Crake, the reeve, who hired you, who sent you, employer, proof, last name first]
        text: '"The reeve engaged me by express. He asked whether I could do the last name first. I thought it showed feeling."'
        more: '"Half in advance, and he would not come and watch. They usually like to watch."'
      bell: {say: [the bell, the tolling, the noise, the tower, bubbles], text: '"Between ourselves, that bell is not on my list. I have forty-one dead, and none of them is doing that."'}
      reason:
        say: [Nessa, the cooper, alive, a living woman, the diving bell, the bellows, the pump, air, breathing, daughter, my reason, drown, suffocate, stop]
        if: (knows diver or knows unpumped) and not rescued
        do: [{draw: convince}]
      cooper: {say: [Nessa, the cooper, daughter], if: rescued or not (knows diver or knows unpumped), text: '"The cooper is living? Then I would not have met her."'}
      doubts:
        say: [her doubts]
        if: not convinced and not rescued
        secret: true
        evasion: '"I never discuss a client."'
        do: [{draw: convince}]
      herself:
        say: [herself, yourself, who you are, your name, quince, doctor, how are you]
        text: '"Doctor of Obsequies. Eleven counties, and no complaints from either side."'
      verger: {say: [the verger, the guard, bodyguard, staff], text: '"My verger is Mr Obb. He
        carries the bag and discourages relatives. I hope you left him usable."'}
      advice: {say: [advice, what should I do, help, come with me, heal, the way, where next, the mourner], text: '"Back over the roofs and north to the tower. There is a woman on the stair whom I could not shift. Do not hit her. Help her up."'}
      flood:
        say: [the flood, that night, old sallow, the clapper, sull, the weirmen, the dam, boat]
        text: >-
          "I was told an accident and a drunkard. Then a captain rowed me here and took the boat
          away. One begins to form a picture."
      sorry:
        say: [the broken rite, sorry, apologise, had to, your candle, angry]
        if: snuffed
        text: '"I shall send somebody a bill. If there was a reason, I should like to hear it."'
      time:
        say: [how long the rite takes, how long, how many names, time left, wait, pause]
        if: not snuffed and not laid and not rescued
        text: >-
          "The rite lasts as long as the candle, and it cannot be paused. Well under two hours. If
          you have a reason, be quick with it."
      leaving_him_out:
        say: [leaving him out, skip his name, skip the last name, leave out the sexton,
              spare the sexton, stop at forty, cross him off]
        if: not snuffed and not laid and not rescued
        text: >-
          "It is all forty-one or none. It is not a buffet. If there is a reason for none, tell me
          what he is doing that matters so."
      fee:
        say: [her fee, paying you, paid, how much]
        text: >-
          "My fee is sixty, half in advance. He did not haggle, which I have since thought odd."
      being_used:
        say: [being used, using you, deceived, lied to you, tricked, Crake is a murderer,
              your employer is a murderer]
        text: >-
          "I have begun to wonder. {if convinced}I shall be writing to the bishop.{else}But I need
          more than a feeling. What is the sexton doing, that the reeve wants stopped?{end}"
      testify:
        say: [testifying, testify, speak against Crake, witness, tell the village]
        text: >-
          "I can say that Crake wanted the last name first. It would not hang a cat. You want
          something in his own handwriting."
      eel:
        say: [the eel, the dean]
        text: '"The eel is alive, and so outside my field. I gave it a sandwich and it went away."'
      salt:
        say: [the salt, have some salt, ward, protection, charm]
        text: >-
          "Salt only keeps them out, and you need to get in. Civility is better, and lighter to
          carry."
      trust:
        say: [winning the sexton over, trust me, talk to the sexton, calm him, what to say to him]
        text: >-
          "Find out what the sexton is minding, and tell him that you have come to help with it. The
          dead are very like the living, only more so."
      what_becomes_of_the_dead:
        say: [what becomes of the dead, happens to the ghosts, where do they go, the other forty,
              at peace]
        text: >-
          "The dead go on. I am not told where. {if snuffed}The rest will have to wait for a new
          candle, but they are good at that.{else}Most are glad to be asked.{end}"
      food:
        say: [her sandwiches, sandwich, lozenges, the bag, hungry]
        text: '"The sandwiches are egg. They are counted."'
      names_left:
        say: [how many names are left, names left, how far have you got, nearly finished]
        text: >-
          "{if snuffed or laid or rescued}None that I shall read tonight.{else}Fewer with every
          interruption that I ignore. Thole is last.{end}"
      relighting:
        say: [relighting the candle, relight it, light it again, start again, try again]
        if: snuffed
        text: >-
          "A new rite takes two days' fasting and a fresh candle. You may regard the matter as
          closed."
      company:
        say: [her coming along, come with us, join us, help us fight]
        text: >-
          "Come with you? On those slates, in these shoes? I am no use to the living. I shall stay
          here and look at my list."
      medicine:
        say: [medicine, heal me, patch me up, my wounds, a physician]
        text: >-
          "I am not that kind of doctor. You would have to be a great deal worse."
      speaking:
        say: [speaking with the dead, talk to the dead, can they hear you, medium]
        text: >-
          "Anybody can talk to the dead. The skill is in getting them to go."
      shown_proof:
        say: [the ledger, the iron clapper, Sull's letter]
        if: has ledger or has clapper or has letter
        text: >-
          She looks it over as she would a death certificate. "And he gave me the names in his own
          hand, without once looking them up. {if convinced or rescued}The bishop shall hear of
          this, and then the assizes.{else}That is a very bad man. What is the sexton doing, that he
          wants so much to have stopped?{end}"
      shown_pledge:
        say: [the framed pledge]
        if: has pledge
        text: >-
          "I was told a drunkard. I did think that he kept remarkably good time."
      foot:
        say: [the sexton's foot, one foot, exercise]
        text: >-
          "The sexton's foot goes up, down, up, down, like a man at a treadle. I cannot think what a
          ghost would want to work. Can you?"
      church_bell:
        say: [the sexton's own bell, ring his bell, which bell]
        text: >-
          "His is the church bell, at the top of the tower. It has not stirred since I came. I
          should look to see whether it has all its parts."

tables:
  snuff:
    - - set: snuffed
      - text: The names stop. All round you the water lets out a breath, and the drowned stay where they are, owing you one.
      - if: in market_roof
        then: ['The woman in black shuts her book on one finger and looks round for whoever did that. "Well, really," she calls.']
      - if: in cupola and not convinced
        then: ['"That was two days'' preparation," says Doctor Quince. "I hope you have a reason."']
      - achieve: rite
  convince:
    - - if: convinced
        then: ['"You have made your point. Run."']
        else:
          - set: convinced
          - text: >-
              The doctor looks from you to the tower, and you see her count the bubbles. She takes
              off her spectacles. "One foot," she says. "It is a bellows. Oh, that wicked little
              man. There is someone alive down there." She presses a bottle on you from her bag.
          - clue: diver
          - give: healing_potion
          - regard: {quince: 2}
          - if: not snuffed and not laid
            then: [She wets her fingers and puts out the candle herself., {draw: snuff}]
          - if: not defeated verger
            then:
              - text: '"Mr Obb," she calls, "this person is to be let by. Go and find us a boat."'
              - remove: {enemy: verger, scene: market_roof}
