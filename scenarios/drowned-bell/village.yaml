scenes:
  green:
    title: New Sallow Green
    tags: [safe]
    text: >-
      Thirty identical houses stand in the rain around a memorial stone, and the boats lie keel up
      on the shore. The inn is east, the cooperage west, a lane with a shop south, and the road runs
      north to the dam. Far out in the mere stands the top of a church tower. {if rescued}The water
      is quiet, and a crowd has gone down to the landing.{elif tolling >= 3}You have to hold your
      breath to hear the bell now.{elif tolling >= 1}The bell tolls on, raggedly.{else}The bell
      tolls: three strokes and a rest.{end}
    sound: "{if rescued}A crowd, down by the water.{else}Three strokes and a rest. It is a flat, small sound for a church bell.{end}"
    smell: Wet thatch and barley.
    lore: The Water Company paid every household for its drowned home, if anyone was left to claim it.
    known: true
    aliases: [village, green, square, town, new sallow]
    people: [crake]
    first:
      - text: >-
          A man in a good coat hurries over, holding a purse where you can see it. "Crake. I am
          reeve here. A hundred coins to stop that bell. Ask me about the job."
      - goal: silence
      - if: is thief
        then: [He keeps touching his left coat pocket. You could pick it in your sleep.]
    things:
      stone:
        name: memorial stone
        aliases: [memorial, names, inscription, name, chalk, chalk marks, monument, chiselled name, letters]
        text: >-
          The stone says ERECTED BY REEVE CRAKE, in large letters, then forty names in small ones.
          The forty-first has been chiselled off. Somebody keeps chalking it back: ABEL THOLE.
      houses: {aliases: [village, homes, thatch, doors, green], text: "The houses are Company built.
        The reeve's is the same as the rest, three times over."}
      windows:
        aliases: [window]
        text: In the nearest window, a family of five is sitting round a table. They look back.
      mere:
        aliases: [water, lake, reservoir]
        text: >-
          The mere is a mile of grey water.{if not rescued} Beside the tower, bubbles are rising in
          one steady spot.{end}
      tower:
        name: church tower
        aliases: [church, bell, belfry, steeple, spire]
        text: The belfry stands well clear of the water. Odd, then, that the tolling should come from underneath.
      purse: {if: not rescued, aliases: [coat, pocket, pockets], text: His coat and his purse are
        both well lined. You get the purse afterwards.}
      bubbles: {if: not rescued, text: "The bubbles come in a gust, a pause, a gust. Marsh gas does
        not keep time."}
      rain: {aliases: [sky, weather, clouds], text: The rain has set in like a lodger.}
      road: {aliases: [mud, ground, ruts, tracks], text: "Something round and very heavy has been
        rolled across the road, from the cooperage to the water.", lore: "A barrel, and a big one. It went down to the water two nights ago, by the rain in the ruts."}
      villagers: {aliases: [people, crowd, locals, faces], text: "{if rescued}They are all going down to the landing.{else}Grey faces at windows, with pillows tied over their ears.{end}"}
      boats:
        aliases: [boat, shore]
        text: A dozen boats lie keel up on the shore, each with a neat round hole in it.
        tags: [fixed]
        search:
          - >-
            The boats have auger holes, all the same size, and all bored from the inside. This was a
            night's work for several men.
      dam:
        aliases: [wall, sluices]
        text: >-
          The dam is a black wall across the north end of the valley, a quarter of an hour's walk
          away.
        tags: [fixed]
      boots:
        name: reeve's boots
        aliases: [boot, shoes, weed, pondweed, welt]
        if: not rescued
        text: >-
          The reeve's boots are good leather, dried too fast by a fire. There is green weed in the
          welt.
        tags: [fixed]
      strokes:
        article: the
        aliases: [tolling, ringing, rhythm, stroke, pattern, sound]
        if: not rescued
        text: >-
          Three strokes, evenly spaced, and then about ten breaths. It is less like a knell than
          like somebody at a door.
        tags: [fixed]
    actions:
      - &call_on_nessa
        say: [go to Nessa, visit Nessa, go and find Nessa]
        if: not visited cooperage
        do: [goto: cooperage]
      - say: [accept the job, take the job, agree to help, I'll do it,
              alright I'll do it, I accept, accept the deal, you've got yourself a deal, it's a deal,
              you have a deal, deal, agreed, shake on it, count me in]
        if: not rescued
        do:
          - text: >-
              "Splendid. {if knows pin}The pin, remember, and no winding.{else}North through the
              dam, then over the roofs to the tower. The bell hangs from a windlass there. Knock out
              the pin and let it sink. Do not wind it up.{end}"
          - clue: pin
      - say: [demand more money, can you pay more, haggle over the price, haggle over the fee,
              I want more money, I want half the money up front, I want half now,
              make it a hundred and fifty, make it two hundred, double it, a hundred is not enough,
              I want half up front, I want an advance, pay me in advance]
        if: not rescued and not haggled
        else: '{if rescued}He has gone down to the landing.{else}"A hundred and fifty," says Crake, "and not a coin more."{end}'
        test: {stat: cha, bonus: 1}
        once: false
        success: [{draw: better_terms}]
        partial: [{draw: better_terms}]
        failure: ['"A hundred, and afterwards," says Crake. The bell tolls and he flinches. He could
          be asked again.']
      - say: [look for tracks, check the mud for tracks, search for footprints]
        do: [Something round and very heavy was rolled from the cooperage to the water. Nothing was rolled back.]
      - say: [swim to the tower, swim across the mere, take a boat, borrow a boat]
        do: [Every boat has been holed and the water is cold enough to kill. The way to the tower is through the dam.]
      - say: [pick the reeve's pocket, pickpocket the reeve, steal the purse, steal from the reeve,
              steal the key, slip my hand into his pocket, slip my hand into his coat pocket,
              pick his pocket, reach into his coat pocket, search his pocket,
              slip a hand into the pocket, slip two fingers into his pocket,
              slip my fingers into his pocket, dip into his pocket]
        if: not rescued and is thief
        once: true
        again: The rest of him is lining.
        do: &lifted
          - text: >-
              Crake is waiting for the third stroke, and feels nothing. The purse is on a chain, but
              the pocket gives up some change, a latchkey and a note: "She is still knocking. That
              will be five hundred. Sull."
          - coins: 8
          - give: latchkey
          - clue: hush
      - say: [pick the reeve's pocket, pickpocket the reeve, steal the purse, steal from the reeve,
              steal the key, slip my hand into his pocket, slip my hand into his coat pocket,
              pick his pocket, reach into his coat pocket, search his pocket,
              slip a hand into the pocket, slip two fingers into his pocket,
              slip my fingers into his pocket, dip into his pocket]
        if: not rescued and not is thief
        test: {stat: dex, bonus: -1}
        success: *lifted
        failure: ['He finds your hand in his pocket and shakes it. "Afterwards," he says.', {regard: {crake: -1}}]
      - say: [refuse the job, decline the job, turn down the offer, not interested, leave town]
        if: not rescued
        do: ['"Then I wish you a good night''s sleep," says Crake. The bell tolls. You see what he means.']
      - say: [chalk the name on the stone, pray at the memorial, lay flowers at the stone,
              pray for the drowned]
        do: [You give the forty-one a moment. Crake looks at his shoes.]
      - say: [knock on a door, talk to the villagers]
        do: ['"Ask at the inn," says a voice through a pillow. "Dorrit knows everything, and says a third of it."']
      - say: [I have questions first, think it over, maybe, I'll think about it,
              let me think about it, I'll ask around first, I need to think]
        if: not rescued
        do: ['"By all means. Ask me about the job, or the pay. Only it is getting no quieter."']
      - say: [follow the ruts, follow the tracks]
        do:
          - >-
            They run from the cooperage door straight into the mere, past the holed boats. Nothing
            was rolled back.
      - say: [walk down to the shore, go to the water's edge, go down to the boats]
        do:
          - >-
            It is thirty steps. A dozen boats lie keel up, each with a neat round hole in it.{if not
            rescued} Far out by the tower, bubbles are rising in one spot.{end}
      - say: [count the strokes, time the strokes, listen to the rhythm]
        if: not rescued
        do:
          - >-
            Three strokes, evenly spaced, and then about ten breaths. It is less like a knell than
            like somebody at a door.
      - say: [mend a boat, patch a boat, plug the hole in the boat, repair a boat]
        do:
          - >-
            It would take a day and a pot of pitch, and somebody has bought up all the pitch. The
            way to the tower is through the dam.
      - say: [fly to the tower, fly across the mere, fly over the water]
        if: is druid
        do:
          - >-
            You get fifty yards before the rain beats you down. Nothing is flying today, not even
            the cormorants. The way is through the dam.
      - say: [erase the chalk, deface the stone]
        if: not rescued
        do:
          - >-
            The name is still legible afterwards. Twenty years of chalk have got into the grain. "I
            have tried that," says Crake.
      - say: [shout across the water, call out to the tower, shout at the tower]
        if: not rescued
        do:
          - >-
            It is a mile, into the rain. Three strokes come back, as they would have anyway. "Please
            do not encourage it," says Crake.
    exits:
      north: {to: dam, aliases: [road, dam], minutes: 15, text: "The road climbs for a quarter of an hour, to a black wall across the valley."}
      east: {to: inn, aliases: [inn, tavern, pub], text: "THE SECOND BEST, says the sign. There is smoke from the chimney."}
      west: {to: cooperage, aliases: [cooperage, workshop], text: "A workshop, with its doorway sawn wider. Somebody inside is sweeping."}
      down: {to: landing, aliases: [landing], if: rescued, hidden: true}
      south: {to: lane, aliases: [lane], text: "A straight lane, with a pump, a shop and the reeve's house."}

  inn:
    title: The Second Best
    tags: [safe, tavern]
    text: >-
      The best inn in Sallow is under thirty feet of water, and this one has never pretended
      otherwise. There is a peat fire, a bed, and a row of tankards on hooks above the
      bar{if not witness}, with one hook empty{end}. The door to the green is west.
    sound: "{if rescued}The fire, settling.{else}The tankards hum faintly at every stroke.{end}"
    smell: Peat and eel pie.
    known: true
    aliases: [inn, tavern, pub, second best, Dorrit's, alehouse]
    hirelings: [wystan, nib, corvina]
    rumors:
      - '"The reeve had his furniture up the hill by noon that day," says a carter. "I carried it."'
      - '"There''s a little man in the lead mine," says a very drunk miner. "Knock three times."'
    people: [dorrit, gudgeon]
    first:
      - text: >-
          "Bed's free, since nobody can sleep in it," says Dorrit, the landlady. "Everything else
          costs." By the fire a long woman called Gudgeon
          is sharpening an eel spear. "They holed my boat," she says. "If you're for the dam, hire
          me. I come free."
      - if: is bard
        then: ['Dorrit has spotted your trade. "Sing for the inn. Anything that isn''t in threes."']
    sells: [eel_pie, liniment]
    things:
      fire: {name: peat fire, aliases: [hearth, peat], text: The fire is more smoke than argument., tags: [fixed]}
      bed: {text: "The bed is dry and soft. A night in it would mend you{if rescued or
        drained}.{elif knows diver}, and Nessa would spend it breathing bad air.{else}, and cost the
        bell a night.{end}"}
      tankards:
        aliases: [hooks, hook, empty hook, mugs, tankard, row]
        text: >-
          There is a tankard for each regular.{if witness} Garth's hangs in the middle.{else} The
          empty hook is the only one she dusts.{end}
      spear: {name: eel spear, aliases: [whetstone], text: The spear has five barbed tines. Gudgeon
        does not lend it., tags: [fixed]}
      bar:
        aliases: [counter, knocker, taps, lease]
        text: The bar is a door that floated up from the old town. It still has its knocker.
        tags: [fixed]
        search: ["Dorrit moves, without hurry, so as to be between you and the cash box."]
      room: {name: taproom, aliases: [tables, table, chairs, stools, patrons, regulars, customers, drinkers], text: "The regulars have gone home to lie awake in private."}
      menu: {aliases: [price list], text: "Eel pie at two coins, and a bottle of liniment at six. Do not confuse them.", tags: [fixed]}
    actions:
      - *call_on_nessa
      - say: [order a drink, order a beer, order an ale, buy a drink, buy an ale, have a beer,
              drink some ale, a pint please, an ale please, a beer please, a pint, pour me a drink,
              I'll have an ale, something to drink, a mug of ale, order some wine, order a whisky]
        do: ['Dorrit draws you a half and waves the coin away. "It''s mostly mere."']
      - say: [warm my hands, warm my hands at the fire, dry off, sit by the fire,
              warm myself at the fire]
        do: [You steam gently. The tankards hum.]
      - say: [rent a bed, rent a room, I need a room, I'd like a room]
        do:
          - text: >-
              "Help yourself," says Dorrit.{if not rescued and not drained} "Only that bell's weaker than
              it was last night. If you want to catch it at it, I'd not lie in."{end}
      - say: [sing for Dorrit, sing for my supper, play for the room, sing a song for the inn,
              play a tune, sing a song, sing for the room, entertain the room, strike up a song,
              play the lute, play them a song, play them a lullaby, play a lullaby, sing a lullaby,
              play a jig, play a reel, play a ballad, sing a ballad, play them something]
        once: true
        again: Dorrit is still humming the last one.
        do:
          - if: is bard
            then:
              - text: >-
                  You pitch it so that the bell keeps time, and for five minutes nobody minds it. Dorrit
                  blows her nose and
                  reaches down the wedding brandy, and something stronger.
              - give: brandy
              - give: healing_potion
            else: ['"That''s two noises, then," says Dorrit.']
      - say: [buy Gudgeon a drink, buy Dorrit a drink]
        do: ['"To boats," says Gudgeon. Dorrit drinks to the empty air above the bar.']
      - say: [promise to bring the tankard, I'll bring you the tankard, I'll fetch the tankard]
        if: not witness and not has tankard
        do:
          - >-
            "Don't go drowning for it." She has stopped polishing. "But if you're passing."
          - goal: tankard
      - say: [buy a round, buy everyone a drink, stand a round]
        if: not rescued
        do:
          - >-
            The house is Gudgeon, who lifts her mug an inch. Dorrit waves the coin away.
      - say: [hang my cloak on the empty hook, hang something on the empty hook]
        if: not witness and not has tankard
        do:
          - >-
            "Not that one," says Dorrit, without turning round.
      - say: [knock on the bar, use the knocker]
        do:
          - >-
            "Nobody's lived there for twenty years," says Dorrit. "What'll it be?"
      - say: [put peat on the fire, stoke the fire, poke the fire]
        do:
          - >-
            The fire takes it as a criticism, and smokes.
    exits:
      west: {to: green, aliases: [out, door, green, outside]}
    lore: The Best stood at the head of Church Street, and was the only inn in Old Sallow.

  cooperage:
    title: The Cooperage
    aliases: [workshop, cooper's, cooper's shop, Nessa's house]
    tags: [safe]
    text: >-
      The sign says NESSA THOLE, and the doorway has been sawn wider to let something out. A drawing
      is pinned over the bench, among scraps of copper. There is chalk writing on the wall and a
      pair of boots by the cot. The green is east.
    smell: Pitch, tallow and new oak.
    known: true
    sound: "{if rescued}Whistling, badly.{else}The broom, which stops at every third stroke.{end}"
    people: [wick]
    first: ['A bareheaded boy is sweeping a clean floor. This is Wick the apprentice, and he has been crying. {if rescued}"You got her up!"{else}"We''re shut. She''s away. I wasn''t there."{end}',
            {if: is paladin, then: [He stares at your holy symbol. This is a boy who would believe an oath.]}]
    search:
      - text: Inside the left boot are the cooper's savings. People who leave for the coast take those.
      - clue: boots
    things:
      drawing:
        aliases: [plan, plans, sketch, barrel]
        text: >-
          The drawing shows a barrel taller than a man, clad in copper, with one small window and no
          bottom.
        search:
          - >-
            The drawing shows a barrel taller than a man, clad in copper, with one small window and
            no bottom.
          - clue: barrel
      chalk:
        name: chalk writing
        aliases: [writing, wall]
        text: "The chalk on the wall says: ONE for DOWN. TWO for HOLD. THREE for UP."
        search:
          - >-
            The chalk on the wall says: ONE for DOWN. TWO for HOLD. THREE for UP. Under that: WICK,
            LEARN THIS.
          - clue: signals
      boots:
        aliases: [boot, savings, coins]
        text: The boots are Nessa's only pair, with her savings in the left one.
        lore: >-
          Nobody has worn them for two days. The last trail from them goes barefoot to the door, and
          down toward the water.
      bench:
        aliases: [workbench, copper, scraps, tools, offcuts, hose, trimmings, saw]
        text: On the bench are copper offcuts, and the trimmings of a great length of leather hose.
        search:
          - >-
            The bench yields rivets, an awl, and a sum on a shaving: so much air, divided by so many
            breaths. She has checked it three times.
      cot:
        aliases: [bed]
        text: The cot was made up neatly by someone who expected to be back.
        search: ["Under the pillow is a stub of chalk, worn to the size of a tooth."]
      sign: {aliases: [doorway, saw cuts, cuts], text: "The sign reads NESSA THOLE, COOPER. NOTHING
        OF MINE LEAKS. The saw cuts beneath it are a few days old, and streaked with copper."}
      broom: {aliases: [floor, sawdust], text: "The floor has been swept so often that it is getting thinner.", tags: [fixed]}
      hands: {name: blisters, aliases: [palms, blister, wick's hands], text: "Wick's blisters cross
        both palms. You get those from a pump handle, not a broom."}
      casks:
        aliases: [barrels, staves, hoops, oak, pitch, tallow]
        text: Ordinary casks, all half finished. She dropped everything for one big job.
        search: [The casks are all empty. None of them would leak if it were not.]
    actions:
      - say: [examine the drawing, search the drawing, read the drawing, study the plans]
        do:
          - text: >-
              The drawing shows a barrel taller than a man, clad in copper, with one small window
              and no bottom.
          - clue: barrel
      - say: [read the chalk writing, examine the chalk writing, look at the wall]
        do:
          - text: >-
              The chalk on the wall says: ONE for DOWN. TWO for HOLD. THREE for UP. Under that:
              WICK, LEARN THIS.
          - clue: signals
      - say: [take the savings, take the coins, take the money, borrow a few coins, steal the savings, take the boots]
        do: ['Wick gets there first and sits on the boots. "She''ll want those," he says{if knows unpumped or rescued}.{else}, and then, "At the coast."{end}']
      - say: [examine the boots, search the boots]
        do:
          - text: >-
              The boots are Nessa's only pair, with her savings in the left one. It is a long way to
              the coast.
          - clue: boots
      - say: [swear an oath to Wick, give Wick my oath, swear on my honour, swear an oath]
        if: is paladin and not rescued
        once: true
        again: Once is what makes it an oath.
        do:
          - text: >-
              Nobody has ever sworn Wick a real oath, and he stands up straight to receive it.
              "She's in the barrel," he says. "Under the tower. It's her knocking. I was on the pump
              and I ran." He gives you what he had been saving for her.
          - clue: unpumped
          - clue: diver
          - give: healing_potion
          - regard: {wick: 2}
          - xp: 1
      - say: [knock three times on the bench, knock three times, knock on a cask]
        do:
          - >-
            {if rescued}"Up!" says Wick, and grins.{else}Wick drops the broom, and both his arms
            start winding before he can stop them.{end}
      - say: [take the broom, help Wick sweep, sweep the floor]
        do:
          - >-
            He hangs on to it. "It's got to be nice for her," he says.
    exits:
      east: {to: green, aliases: [out, door, green, outside]}
    lore: >-
      Nessa Thole's casks are known three valleys off. It is said that one went over the weir and
      came out dry inside.

  landing:
    title: The Landing
    aliases: [jetty]
    tags: [safe]
    text: >-
      Most of New Sallow is on the jetty, and the crowd has gone very quiet. Reeve Crake stands at the
      front with his purse. Nessa's skiff is tied up below, and the green is up the bank.
    first:
      - send: {nessa: landing}
      - text: >-
          Nessa climbs the ladder on her own. Crake comes to meet you, smiling for the crowd.
          "Three hundred," he murmurs, "if she is raving."
    enter:
      - if: witness
        then: [{send: {dorrit: landing}}, "Dorrit has come down without her apron, and stands where Crake can see her."]
      - if: faced
        then: ['Nobody on the jetty has gone home, least of all Crake.']
        else: [{set: faced}, {draw: reckoning}]
    sound: Sixty people not coughing.
    smell: Wet wool.
    things:
      crowd: {aliases: [villagers, people], text: The villagers have hated the wrong man for twenty
        years. They will want a reason to stop.}
      purse: {text: The purse has put on weight.}
      jetty: {aliases: [ladder, bank, planks, landing], text: "The jetty is Company built, like
        everything else."}
      skiff: {aliases: [boat], text: The skiff is the only boat in Sallow without a hole in it. She
        built it., tags: [fixed]}
      mere: {aliases: [water, lake, tower], text: "The mere is flat and silent. People keep glancing
        at it, like a tooth that has stopped."}
      mallet: {text: The mallet is worn to the shape of two days., tags: [fixed]}
    actions:
      - say: [give Dorrit the tankard, give the tankard to Dorrit, return the tankard]
        if: has tankard
        do:
          - >-
            You find Dorrit in the crowd, and she holds it in both hands. "I saw Crake carry a sack
            out of the church that night. Lease or no lease, I'll say so when you ask."
          - take: tankard
          - set: witness
          - clue: seen
          - achieve: tankard
          - send: {dorrit: landing}
      # With proof, the speech is the accusation. Without it, the player is warned first.
      - say: [accuse the reeve, expose the reeve, denounce Crake, tell the crowd the truth,
              show the ledger, show the clapper, hold up the ledger, hold up the clapper,
              read the ledger aloud, read the ledger to the crowd, tell everyone what Crake did,
              Crake stole the clapper, Crake cut the clapper, Crake left Nessa to die,
              Crake kept the money, Crake took your money,
              Crake is a murderer, Crake drowned them, Abel rang the bell,
              Dorrit tell them what you saw, call on Dorrit]
        obvious: true
        do:
          - if: has ledger or has clapper or rung or witness
            then: [{achieve: justice}, {goto: truth}]
            else: [{draw: reckoning}]
      - say: [address the crowd, talk to the crowd, confront the reeve, take the purse,
              take the three hundred]
        do: [{draw: reckoning}]
      - say: [ring the church bell, ring the bell]
        do:
          - >-
            {if rung}They have heard the church bell. It is why they are here.{else}The church bell
            is out in the tower, a quarter of an hour off by the skiff.{end}
      - say: [tell Crake I quit, refuse the purse, refuse the money, throw the purse in the water]
        do:
          - >-
            He goes on holding it out, for the look of the thing. The crowd is waiting to hear why
            you will not take it.
      - say: [push Crake into the water, throw Crake in the mere, shove the reeve off the jetty]
        do:
          - >-
            Two men catch your arms. He is still the man who built their houses. Tell them what he
            did first.
      - say: [call to Wick, shout for Wick, look for Wick, look for Dorrit]
        do:
          - >-
            Wick is at the cooperage, doing her boots.{if not witness} Dorrit has stayed behind her
            bar.{end}
    exits:
      up: {to: green, aliases: [green]}
      tower: {to: chamber, aliases: [skiff, boat], minutes: 15}

tables:
  better_terms:
    - - set: haggled
      - text: >-
          "Twenty now, then. And let us call it a hundred and fifty in all, if you are quick." He
          gives way too quickly for a man who likes money.
      - coins: 20
  reckoning:
    - - ask:
          question: >-
            Everyone is looking at you. {if has ledger or has clapper or rung or witness}You can prove
            what Crake did.{elif has cushion or has letter or has pledge or knows hush or knows rite_paid}What you have
            would make them wonder, but he could explain it away. It would take his books from the
            dam, the clapper, or Dorrit's word.{else}You have no proof but Nessa's word.{end}{if knows seen and not witness} Dorrit
            will say nothing in public until she has Garth's tankard.{end} What do you tell them?
          options:
            accuse:
              say: [Accuse Crake, accuse, proof, prove, truth, ledger, clapper, expose,
                    tell them everything, read out the ledger, she is not raving, murderer,
                    he left her to die, denounce, Crake stole, Crake cut, Crake left her,
                    Crake kept, Crake drowned, took your money, Abel rang, people of Sallow,
                    hold up the ledger, hold up the clapper]
              do:
                - if: has ledger or has clapper or rung or witness
                  then: [{achieve: justice}, {goto: truth}]
                  else: [{goto: coast}]
            sell:
              say: [Take the purse and say she is raving, purse, take the money, lie for him]
              do: [{set: bought}, {coins: 300}, {goto: paid}]
            wait:
              say: [Nothing yet, not yet, wait, later, nothing]
              do: [The crowd waits. You can accuse the reeve when you are ready.]
