people:
  gudgeon:
    name: Gudgeon
    aliases: [eel catcher, fisher, fisherwoman, hireling, long woman]
    pronoun: she
    attitude: friendly
    text: Six feet of oilskin and grievance, with a five-tined spear. Eels, when she has a boat.
    want: She wants a word with whoever holed her boat, and would come along for nothing to have it.
    shrug: >-
      "Don't know," says Gudgeon. "{if rescued}Don't need to. Ashore, and shout at the reeve.{elif
      in chamber}Ask him. He's been here longer.{elif in inn}I know eels, boats and the inside of
      that dam. Try me on those.{else}It'll be plainer at the tower. Things generally are, close
      up.{end}"
    hire: {skills: {warrior: 1, protector: 1}, loyalty: 2, cost: victory, fee: 0, hp: 8, armor: 1}
    topics:
      boat:
        say: [her boat, the weirmen, who holed it, boats]
        text: >-
          "Every boat in Sallow was holed, the same night the bell began. That's not about wages.
          That's so nobody goes and looks."
        more: '"Auger holes, from the inside. Sull''s men did it, and Sull does nothing unpaid."'
      dean:
        say: [the eel, the dean, dangers, the mere]
        text: >-
          "The Dean's had three of my spears," says Gudgeon. "Throw it food and it goes home. Pie
          for choice. I've never had the humility."
        more: '"Twenty feet, white collar, lives in the nave. One pie would do it."'
      bell:
        say: [the bell, the tolling, make of all this, bubbles, the noise, what happened]
        text: >-
          {if rescued}"Knew that bell wasn't a ghost. Well. Not only."{elif knows diver}"Two days in
          a barrel. Walk faster."{else}"There's bubbles by that tower. I never knew the dead to need
          to breathe out."{end}
        more: '"Same spot, day and night. I''d have rowed out to look, and there you are."'
      nessa:
        say: [Nessa, the cooper, eelskins, the hose, the coast, the barrel]
        text: '"Nessa bought all my eelskins last month, to patch a hose. You don''t take a hose to the coast."'
        more: '"Forty yards of it, airtight. She asked me how deep the nave was."'
      crake:
        say: [Crake, the reeve, the flood, the job, trust]
        text: '"Crake counts his change twice and his neighbours once."'
      catcher:
        say: [herself, yourself, who you are, your name, fight, skills, eels, good in a fight,
              can you fight, any good]
        text: '"Gudgeon. I stand in the wet and stab things. It carries over to most work."'
      terms:
        say: [her price, wages, cost, help]
        text: >-
          "I cost nothing, and I pick the first weirman. Hire me and I'll get my hat."
      advice:
        say: [advice, what should I do, the plan, the way, where next, ideas, directions]
        text: >-
          {if rescued}"Ashore, and say it loud."{elif in chamber}"Talk to him. Then wind, and have a
          pie ready."{elif visited roofs and not snuffed and not laid}"I'd put that candle out. Then
          the tower."{elif visited gallery}"North, over the roofs. And I'd like a look at the
          reeve's books."{else}"Through the dam. Gatehouse if you want a fight, culvert if you want
          a cold."{end}
      places:
        say: [the moor, the mine, the knocker]
        text: >-
          "Culvert has leeches. Mine has a Knocker. Sluices have the whole village's bread under
          them. It's a lovely district."
      doctor: {say: [the doctor, quince, the rite, the candle, the verger], text: '"If the reeve''s paying for that candle, I''m against it."'}
      dead:
        say: [the drowned, the dead, old sallow]
        text: >-
          "I knew all the drowned," says Gudgeon. "I don't fish over the houses."
      neighbours:
        say: [Dorrit, the inn, Tench, Yan, Marl, the village]
        text: '"No harm in the neighbours," says Gudgeon. "Not much of anything, this week."'
      dog:
        say: [the dog, mastiff, Bailiff]
        text: >-
          "Bailiff's Sull's dog. He's not wicked, he's empty. Throw him something," says Gudgeon.
      inside:
        say: [the dam, the inside of the dam, layout, inside, how many, sentries, way through,
              guards, how many weirmen]
        text: >-
          "The dam has two on the gate, Sull under them, a dog under him. Counting room's off the
          wheel hall. North from the bottom and you're on the roofs."
      kin:
        say: [her family, family, lose anyone, married, where you were]
        text: >-
          "I lost two brothers and a mother, in Church Street. I was out after eels. I've not
          forgiven the eels."
      ready:
        say: [whether she is ready, ready, all right, hurt, scared, with me, watch my back,
              good work]
        text: >-
          "I'm wet and I've a spear," says Gudgeon. "It's all I ever am. Lead on."
      alive:
        say: [Nessa being alive, alive, diving bell, trapped, down there, Nessa's alive,
              alive under the mere]
        if: knows diver or knows unpumped or rescued
        text: >-
          "{if rescued}Tough as eel, that Nessa.{else}Then that's Nessa's bubbles, and I sat and
          watched them. Walk faster.{end}"
      ghosts:
        say: [ghosts, believe in ghosts, haunted, superstitious]
        text: >-
          "I've seen ghosts, on the roofs, of a wet night. They don't ring things. They just stand."
      sull:
        say: [Captain Sull, the captain, beat Sull, his weakness, trust Sull]
        text: >-
          "Sull's a fencer. Vain as a swan. Get the sabre off him, or offer him money, and there's
          nothing left to fight," says Gudgeon.
      culvert:
        say: [the culvert, the spillway, the grating, back way, another way in, avoid the guards,
              sneak in, without being seen, come out, a way past the weirmen, a way into the dam]
        text: >-
          "The back way's down the steps to the spillway, through a grating, and up the culvert.
          Comes out in the gallery, under the lot of them. There's a leech."
      sluices:
        say: [the sluices, the barley, the lever, drain the mere, pull the lever, flood the fields,
              without drowning the barley, need the sluices, have to pull]
        text: >-
          "No need for the sluices. The roofs will get us there dry, north from the gallery. That
          lever's the village's bread for a year, and I'd sooner just walk faster."
      mend:
        say: [mending her boat, mend, patch, repair, fix your boat, another boat, raft, swim]
        text: >-
          "No pitch to mend a boat. Reeve's bought it all. And nobody swims that mere twice, so it's
          the dam."
      why_she_comes_free:
        say: [why she comes free, come free, for nothing, no charge, in it for you, why help]
        text: >-
          "Eleven years I had that boat. I want five minutes with the man who held the auger."
      what_she_saw_that_night:
        say: [what she saw that night, see anything, night it began, two nights ago,
              on the mere that night]
        text: >-
          "Two lanterns went out to the tower that night, an hour apart. One came back, in a hurry.
          By morning I'd no boat."
      how_big_the_dean_is:
        say: [how big the Dean is, how big, how long is the eel, kill the eel, fight the eel]
        text: >-
          "The Dean's twenty feet, white collar, lives in the nave. It can be killed, I suppose, by
          somebody. A pie's quicker."
      kit:
        say: [what to bring, bring, need, supplies, buy anything, equipment, prepare]
        text: >-
          "Bring a pie for the Dean, and something for the dog. Bandages. Tench has a bow, if you
          like your trouble at a distance."
      abel:
        say: [Abel Thole, the sexton, know Abel, drunk, trust the sexton]
        text: >-
          "Abel taught me to ring, till I broke a stay. Never smelled of anything but liquorice. {if
          in chamber}He's not changed much. Talk to him.{else}I never believed the drink.{end}"
      tower:
        say: [the tower, how far, get to the tower, the church, the roofs, how long will it take,
              the water gate]
        text: >-
          "{if in chamber or in stair or in belfry}This is the tower. Ringers' room behind the low
          door, bell up top.{elif visited gallery}Tower's north over the roofs, last ridge, in at
          the window. Twenty minutes, if you don't slip.{else}Tower's through the dam and north over
          the roofs. Under an hour, if nobody argues.{end}"
      thanks:
        say: [her work, well done, nice work, thanks for that, saved my life, I owe you one]
        text: >-
          "It's only stabbing," says Gudgeon, but she stands a bit taller, which is a lot.
      ledger:
        say: [the evidence, ledger, clapper, strongbox, what Crake did, proof, murderer,
              look at this]
        if: knows ledger
        text: >-
          Gudgeon is quiet for some time. "My mother slept through that bell, and Crake wrote down
          what she came to," she says. "Don't lose any of it. I want to watch him hear it read."
      garth:
        say: [Garth, the tankard, the attic, the old inn, the Best]
        text: >-
          "Garth was Dorrit's man. The Best is east off the roofs, with the sign up. She'd give a
          lot for that pot."
      cottage:
        say: [the cottage, Sprat, wooden fish, the toy, the pledge]
        text: >-
          "The cottage is Abel's, with the thatch. Sprat's what he called Nessa. He'd know that fish
          anywhere."
      windlass:
        say: [the windlass, the pin, the counterweight, the chain, wind it up, the bellows]
        text: >-
          "Whatever the reeve says not to do with that windlass, do that. {if in chamber}Hook the
          weight on and wind. I'll take the other end.{else}Wind it up, I mean.{end}"
      leech:
        say: [the leech, leeches]
        text: '"A leech is blind. Goes by ripples. Hit it first or walk soft."'
      body:
        say: [the dead weirman, body, corpse, what killed him, rope marks]
        if: visited culvert
        text: >-
          "The dead one's Perch. Went out to the tower with Sull. No eel did that, eels don't tie
          knots."
      mourner:
        say: [the mourner, woman on the stairs, drowned woman, who is she, know her, nightgown]
        if: visited stair
        text: >-
          "That's Mrs Loach on the stair, from the bakery. She only wants to get upstairs," says
          Gudgeon. "I'll not be the one to stab her."
      plan:
        say: [how to handle it, talk or fight, sneak or fight, take them, jump them, ambush,
              your opinion, what do you think]
        text: >-
          "{if in gatehouse or in dam}They've wool in their ears and money on their minds. Walk up
          behind them, or say you've brought it.{elif in wheel_hall}He'd sooner talk than fence, and
          sooner be paid than either.{elif in market_roof}Shoot the candle. It's not armed.{elif in
          chamber}Talk. He's not raised that rope yet.{else}I think we're wet and it's north.{end}"
      joining_you:
        say: [joining you, welcome aboard, glad to have you, good to have you, partners]
        text: >-
          "Don't get fond," says Gudgeon, and gets her hat.
      spear:
        say: [her spear, the spear, sharpening, borrow your spear]
        text: >-
          "The spear's five tines, and my grandmother's. You can look."
      cold:
        say: [the weather, rain, cold, wet]
        text: '"This weather? This is dry."'
      hiding:
        say: [what she is keeping back, not telling me, aren't you telling me, holding back, hiding]
        text: >-
          "I'm keeping nothing back. I've not the figure for secrets. Dorrit's the one who saw
          something, and the cooper's boy."
      best_way_in:
        say: [the best way in, best way in, gatehouse or spillway, best way through, which way in]
        text: >-
          "Gatehouse is two fools and a fencer, and it's next to the reeve's books. Spillway's a
          padlock and a leech, and nobody sees you. I'd sooner hit a weirman."
      poison:
        say: [the poison, leech poison, poisoned, leech bite, get rid of poison, cure, antidote]
        text: >-
          "Leech poison wears off in a few minutes, if you last. Antitoxin stops it dead. Tench
          sells it, and every fisherman's kit has one."
      wick:
        say: [Wick, the boy, the apprentice]
        text: >-
          "Wick's the cooper's lad. Came home wet and won't say why. He'd tell anyone who was kind
          to him, so I've not asked."
      paymaster:
        say: [who is paying Sull, who paid for the boats, why the reeve bought the pitch]
        text: >-
          "One man in Sallow has money, and he's bought up all the pitch. Ask what he doesn't want
          rowed out to."
      what_dorrit_saw:
        say: [what Dorrit saw, what did Dorrit see]
        text: >-
          "Dorrit's never said. Promise her it goes no further, and she might."
      hose:
        say: [what the hose was for, hose for]
        text: >-
          "The hose was for air, I'd say. Nessa wanted it tight, and she wanted to know how deep the
          nave was. I told her five fathoms."
      shown_letter:
        say: [Sull's letter]
        if: has letter
        text: >-
          Gudgeon follows the letter with a finger. "Lasting wonderfully. I'll see how he lasts."
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "So that was the second lantern," says Gudgeon. "Went out to a murder, and took something
          to sit on."
      shown_pledge:
        say: [the framed pledge]
        if: has pledge
        text: >-
          "There's your drunkard," says Gudgeon. "Keep it dry. I want that passed round."
      shown_cap:
        say: [the red cap]
        if: has cap
        text: >-
          "Wick's cap," says Gudgeon. "Big men, to get that off him."
    actions:
      - say: [wind the windlass with Gudgeon, Gudgeon and I wind the windlass,
              tell Gudgeon to help me wind, tell Gudgeon to wind the windlass,
              ask Gudgeon to help with the windlass, Gudgeon and I put our backs into the windlass,
              "Gudgeon, help me wind", tell Gudgeon to grab the other handle,
              tell Gudgeon to take the handle, grab the other handle, together we haul her up,
              "Gudgeon, lend me a hand", "Gudgeon, give me a hand", we try again together]
        if: in chamber and (trusted or defeated sexton) and clear and not rescued
        do:
          - text: Gudgeon spits on her hands and takes the other end of the handle.
          - {if: hauled, then: [{draw: rescue}], else: [{draw: haul}]}

  bailiff:
    name: Bailiff
    aliases: [dog, mastiff, hound]
    tags: [animal]
    pronoun: he
    attitude: friendly
    text: Ten stone of ribs and devotion.
    greeting: He thumps his tail.
    shrug: He tips his head on one side, and agrees with you entirely.
    hire: {skills: {protector: 1}, loyalty: 2, hp: 6, joins: tamed}
    actions:
      - say: [pet the dog, scratch the dog behind the ears, stroke the dog, pat the dog, good dog,
              good boy]
        do: [He shuts his eyes and leans. It has been a long time since anybody did that.]
      - say: [feed the dog, give the dog some food, offer the dog the pie]
        do: ["He takes a corner very gently, now that he knows there will be more."]
