people:
  crake:
    name: Reeve Crake
    aliases: [reeve, crake, man, mayor]
    pronoun: he
    attitude: neutral
    text: A soft, tidy man in the only good coat in town. He flinches just before each third stroke.
    want: "{if rescued}He wants you to take the purse.{else}He wants the bell stopped, and soon.{end}"
    shrug: >-
      "I really could not say." He looks as if he is sorry not to have a story ready. "{if
      rescued}Do think about the three hundred.{else}Dorrit at the inn knows everybody's business.
      Mine is only the bell, and the pin.{end}"
    attacked:
      - text: Half the village steps between you. He is the man who built them new houses.
    topics:
      job:
        say: [the job, work, the task, what needs to be done, what you need, the details,
              what should I do, advice, how to stop it, the mission, the problem, the trouble,
              want me to do, what exactly, instructions]
        if: not rescued
        text: >-
          "Go through the dam and over the roofs to the church tower. You will find a windlass, with
          the bell hanging off it on a chain. Knock out the pin and let it sink in the mud. Do not
          wind it up. One does not want a cursed thing brought into the air."
        more: '"The pin is iron, and about so long. One tap. You need not look down, or listen to anything."'
        do: [{clue: pin}]
      pay:
        say: [the pay, the reward, the purse, money, the fee, coins, payment, how much, does it pay,
              how much is the pay, are you paying, you offering]
        if: not rescued
        text: '"{if haggled}A hundred and fifty, less your twenty,{else}A hundred,{end} the moment it stops. From my own pocket. One feels responsible."'
        more: '"It is more than the Company would give. I have not troubled the Company."'
      # His first secret, so that any plain attempt to talk him round is a haggle.
      raise:
        say: [a higher fee, an advance, more, half up front, up front, in advance, deposit]
        if: not haggled and not rescued
        secret: true
        evasion: '"A hundred is the figure, and paid afterwards," he says, without conviction.'
        do: [{draw: better_terms}]
      tolling:
        say: [the tolling, the bell, the noise, when it started, begin, two nights ago,
              how long has it been ringing]
        if: not rescued
        text: >-
          "The bell began two nights ago, toward midnight. Always in threes. It means nothing, of
          course. The dead are not clever."
        more: '"I was in bed at the time. All night. Anyone will tell you so, if I speak to them first."'
      ringer:
        say: [who rang it, who rang the bell last]
        text: >-
          "It is Thole's ghost that rings. Who else? He was the last to touch it, for evensong, the
          day before the water." He wipes his hand on his coat. "The last living."
      flood:
        say: [the flood, old sallow, that night, the drowned, the dead, the warning,
              twenty years ago, what happened, old town]
        text: >-
          "The Company shut the gates a day early. I sent word to the sexton, naturally. I happened
          to be up the hill myself, with my furniture."
        more: '"Forty-one. It was very quick, I am told. I have always been told that it was very quick."'
      nerves:
        say: [his nerves, nervous, afraid, worried, flinch, sleep, hiding]
        text: >-
          "My nerves are only lack of sleep. We are all the same." The third stroke comes, and he is
          not the same.
      others:
        say: [who else has tried, anyone else, others, why me, go yourself, gone to look,
              anyone gone, been to look, investigate, anyone tried, your own people,
              villagers do it, why a stranger, why an outsider, do it yourself]
        if: not rescued
        text: >-
          "Nobody local will go to the tower. And a stranger moves on afterwards, which is restful."
      company:
        say: [the Company, the houses, the village]
        text: '"The Water Company paid for every roof, and I saw to the sharing out. It was a great deal of arithmetic."'
      dangers:
        say: [the dangers, the risk, anything else, what I should know]
        if: not rescued
        text: >-
          "The dangers are slight. Some damp. An eel, they say. The inn is just east, and has
          liniment and a woman with a spear. The shop is down the lane."
      sexton:
        say: [the sexton, the ghost, abel, thole, drunk, who is ringing it, who is ringing the bell,
              ringing it now, why he did not ring, why didn't he ring, never rang, fail to ring,
              who was the sexton, who was Thole]
        text: >-
          "The sexton was Abel Thole. Dead drunk, the one night he was needed. Now he rings, twenty
          years late. I try to forgive him."
        more: '"Nobody saw him drink, which shows how sly he was about it."'
      weirmen:
        say: [the weirmen, the dam]
        text: >-
          "Captain Sull commands the weirmen, who keep the dam. My own men, until this week. He has
          holed every boat and shut himself in over a matter of wages. You need not be gentle, and
          you need not listen to him."
        more: '"Two on the gate, the captain below, and a dog. He will say wild things about me. It is a bargaining position."'
      nessa:
        say: [Nessa, the cooper, the daughter, the cooperage, the coast, where she went,
              where did she go, gone, anyone missing, gone missing, disappeared, anyone left,
              sexton's family, sexton have any family, Thole's family, Thole's daughter, relatives]
        if: not rescued
        text: '"The sexton''s girl? Gone to the coast, I believe. She was always an unsettled person."'
        more: '"She left no word. They don''t, that sort. I have been meaning to have the cooperage cleared."'
        do: [{clue: left}]
      windlass:
        say: [the windlass]
        if: knows pin and not rescued
        secret: true
        evasion: '"How do I know what is in the tower? It is a reeve''s business to know."'
        text: >-
          "I went out there, that is all. Two nights ago. Before it started." He hears himself. "Just
          after, I mean."
      proof:
        say: [the ledger, the clapper, diving bell]
        if: (knows ledger or knows clapper or knows diver) and not rescued
        text: >-
          He lowers his voice. "Who will they believe, with the dead still ringing in their ears?
          The offer stands. It is only a pin."
      doctor:
        say: [the light on the mere, the doctor, quince, the rite, the candle, exorcist, the receipt, priest]
        text: >-
          "Doctor Quince is a specialist. Belt and braces. You need not disturb her; in fact I would
          rather you did not."
        more: '"She is on the old market roof, doing something with a candle. It is all quite orthodox."'
      furniture:
        say: [his furniture, the hill, the parrot, lucky]
        text: '"My furniture was being aired. One is allowed to be fortunate."'
      reeve:
        say: [himself, yourself, who you are, your name]
        text: >-
          "I have been reeve these twenty-six years, of both Sallows. I have given my life to this
          place. Well. My time."
      why_not_wind_it_up:
        say: [why not wind it up, winding, raise it, the curse, sink it, cursed,
              stay underwater, stay down, so keen]
        if: not rescued
        text: >-
          "The bell must not be wound up, because it is cursed. It may cry out, or seem to. It may
          say anything. That is how you will know."
      wick: {say: [Wick, the boy, the apprentice], text: '"Wick is a fanciful child. I should not
        upset him with questions."'}
      neighbours:
        say: [Dorrit, the landlady, Gudgeon, Tench, Yan, Marl, the lease, Gudgeon trustworthy]
        text: >-
          "The villagers are the salt of the earth, and terrible gossips. The shop is down the lane.
          I should buy what you need and not chat."
      moor:
        say: [the moor, the mine, another way]
        text: >-
          "There is an old mine, if you have all night. And do leave the sluices alone. The barley
          is insured, but not by me."
      hurry: {say: [how long, deadline, hurry, time, market day], if: not rescued, text: '"I should like it stopped tonight, for choice. It may stop by itself, of course. But one would like to be sure."'}
      note: {say: [the note, she is still knocking, five hundred, blackmail], if: knows hush or visited dam, text: '"The captain has a peculiar sense of humour," says Crake, who has gone the colour of lard.'}
      joining: {say: [coming along, come with me, join me], text: '"Come with you? With my chest? I
        shall be with you in spirit." He wishes he had put it differently.'}
      raving:
        say: [Nessa, raving, the purse, three hundred]
        if: rescued
        text: >-
          "Poor girl. Bad air does such things to the mind. Three hundred, and everybody sleeps."
      going_out_there:
        say: [going out there, been there, have you been, the punt, how you know,
              know about the pin, know about the windlass, know so much, seen it yourself,
              been to the tower, how do you know about the windlass]
        if: not rescued
        text: >-
          "Out at the tower? I? One hears things." There is green weed in the welt of his boot.
      trust:
        say: [trust, lying, liar, suspicious, the catch, honest, why you want it stopped,
              not telling me, aren't you telling me, holding back, keeping from me]
        text: >-
          "I want the village to sleep. Is that so strange? You need not like me. The coins are
          perfectly sincere."
      stone:
        say: [the memorial, the stone, chiselled name, forty-first name, chiselled off,
              missing name, scratched out, who chiselled]
        text: >-
          "There were forty victims and one culprit. The families felt that he should not be among
          them on the stone. I lent the chisel."
        more: '"It was a very expensive stone. It seemed a pity to have him on it."'
      chalk:
        say: [the chalk, chalking, chalks, who keeps chalking, writing it back]
        text: >-
          "The sexton's daughter chalks his name back, every time it rains. One has tried to be
          patient. {if rescued}I suppose that it will start again.{else}It ought to wash off for
          good, now that she has gone.{end}"
        more: '"Nessa, the cooper. She never would accept it about her father."'
      threes:
        say: [three strokes, threes, pattern, rhythm, signal, message, mean anything,
              ring in threes, special about three, why three, the number three]
        if: not rescued
        text: >-
          "Three strokes is simply a number. It is certainly not a signal, and I hope that nobody
          has been saying so."
      sure:
        say: [whether it is a ghost, sure, certain, really a ghost, someone alive, alive,
              living person, trapped, someone down there, sure it's a ghost, sure it is a ghost,
              know it's a ghost]
        if: not rescued
        text: >-
          "Somebody alive? Under thirty feet of water?" He laughs, and it goes on a little too long.
          "It is marsh gas and a dead drunkard. Knock out the pin."
      boats:
        say: [the boats, boat, borrow a boat, row, holed]
        text: >-
          "The boats are holed, every one, by Sull's men. So wanton. It does mean that nobody can go
          out there and be upset."
      help:
        say: [finding help, hire someone, guide, companion, men, supplies, equipment, the inn,
              the shop, buy, somewhere to sleep, anyone who could come, someone to come with me,
              anyone to help]
        if: not rescued
        text: >-
          "The inn is just east, and has a bed, liniment and a woman with a spear. Tench keeps the
          shop, down the lane. At your own expense, I am afraid."
      eel:
        say: [the eel, the dean, monsters, creatures]
        text: >-
          "They call the eel the Dean. It is said to be twenty feet long, but they say that of
          everything. Dorrit has some theory about pies."
      kin:
        say: [his family, wife, married, children, lose anyone, lost anyone]
        text: >-
          "I never married. I was fortunate enough to lose nobody at all." It does not sound as well
          aloud as he expected.
      dispute:
        say: [the weirmen's wages, pay the weirmen, matter of wages, owe the weirmen, larger number]
        text: >-
          "The weirmen were paid what was agreed. Then the captain thought of a larger number. One
          cannot encourage that."
      warning:
        say: [send word, messenger, who you told, ring it yourself, warn them yourself,
              why not warn, who did you send, warn the sexton, tell the sexton]
        text: >-
          "I warned Thole myself, at the church, at dusk. I was there only a moment. I was not
          carrying anything."
      church:
        say: [the church bell, belfry, above the water, underneath, under water, how can it ring,
              ring under water, bell under water, toll under water]
        if: not rescued
        text: >-
          "The church bell fell, I suppose. Or there are two. I am not a campanologist, I only want
          it stopped."
      threat:
        say: [the threat to Wick, threatened, drown his mother, left her there, left her to die,
              murder, you were there, saw you]
        if: (knows unpumped or knows seen or knows diver) and not rescued
        text: >-
          The purse has stopped jingling. "People say all kinds of things when they have not slept.
          I should want to see it in writing, and I keep the writing."
      route:
        say: [the way to the tower, the tower, the way, directions, get to the tower, get there,
              how far]
        if: not rescued
        text: >-
          "The tower is north up the road to the dam, down through it, and out by the water gate.
          From there it is planks and rooftops all the way. Under an hour, if nobody detains you."
      why_it_has_begun_now:
        say: [why it has begun now, why now, after twenty years, after so long]
        if: not rescued
        text: >-
          "Who can say why it has begun now? An anniversary, perhaps. Nobody has been out there
          disturbing anything, if that is what you mean."
      where_he_was_that_night:
        say: [where he was that night, where were you, how you survived, escape the flood]
        text: >-
          "On the night of the flood I was up the hill, as it happened, seeing to my furniture. I
          have often reproached myself with my luck."
      gates:
        say: [why the gates shut early, gates early, shut the gates, a day early]
        text: >-
          "The Company had a bonus riding on the date that the gates shut. They told me at noon, and
          I naturally passed it on."
      fight:
        say: [fighting the ghost, ghost attacks, attacks me, fight it, kill a ghost, hurt it]
        if: not rescued
        text: >-
          "I should not stay to fight the ghost. Steel is said to go through him. Just get to the
          pin, and be quick."
      bubbles:
        say: [the bubbles, bubbling]
        if: not rescued
        text: '"The bubbles are marsh gas," he says, before you have finished pointing.'
      what_you_might_hear:
        say: [what you might hear, listen, hear down there, what would I hear, voices, cry out,
              look down]
        if: not rescued
        text: >-
          "You will hear nothing down there! Nothing at all. Only the dead are said to imitate
          voices. Women's, sometimes. Asking for things. One must be firm."
      survivors:
        say: [the survivors, survive, anyone survive, who lived]
        text: >-
          "A hundred and six of us survived. We were up the hill or light sleepers. You see them all
          round you, being grateful."
      cornered:
        say: [the clapper, the ledger, confess, the truth, why did you do it, how could you]
        if: rescued
        text: >-
          "I never touched the water," he says, very low, still smiling at the crowd. "It was only a
          strap. Three hundred. Four."
      pin:
        say: [the pin, what the pin does, knock out the pin, why the pin, what happens to the bell]
        if: not rescued
        text: >-
          "There is an iron pin, in the side of the windlass in the tower. Knock it out and the
          chain runs, and the bell goes down into the mud, where it can do no harm. On no account
          wind."
        more: '"One tap. You need not look down, or listen to anything."'
        do: [{clue: pin}]
      rigging:
        say: [who put the windlass there, windlass in a church, why there is a windlass,
              bell on a chain, who put the bell, whose windlass, who built the windlass, the chain,
              hanging on a chain]
        if: not rescued
        text: >-
          "The windlass is some old church arrangement, I expect. For cleaning it." He has thought
          about this, and it was better in his head.
      boots:
        say: [his boots, boot, weed, pondweed, green weed, wet feet, shoes]
        if: not rescued
        text: >-
          He puts one boot behind the other. "The lane is very badly drained." It is the kind that
          grows on church towers.
      whether_it_has_rung_before:
        say: [whether it has rung before, rung before, happened before, first time, ever before]
        if: not rescued
        text: >-
          "It has never rung before. Twenty years of perfect quiet, and I had hoped for twenty
          more."
      harm:
        say: [what harm it does, hurt anyone, harmed anyone, anyone died, just a noise, so bad,
              ignore it]
        if: not rescued
        text: >-
          "The bell has kept everybody awake. People who do not sleep lie and think, and one does
          not want that in a village."
      ghosts:
        say: [believing in ghosts, believe in ghosts, nobody to ring it, ring by itself,
              ghost ring a bell, seen the ghost, anyone seen]
        if: not rescued
        text: >-
          "I did not believe in ghosts, until this week. But there is certainly something in that
          tower, and it is not at all reasonable." He rubs his chest.
      garrison:
        say: [getting past the weirmen, how many weirmen, how many men, let me through, let me in,
              get past, guards, letter, pass, password, key to the dam, your authority,
              mention your name]
        if: not rescued
        text: >-
          "There are two weirmen on the gate, the captain below, and a dog. A letter from me would
          only put the price up. I believe there is a drain of some sort, under the spillway."
      sull:
        say: [Captain Sull, who is Sull, the captain]
        text: >-
          "Sull is commander of the weirmen, up at the dam. A fencing master, until too many pupils
          were hurt. He will say wild things about me. It is a bargaining position."
      ruts:
        say: [the ruts, rolled across the road, tracks in the road, something heavy,
              marks in the mud]
        if: not rescued
        text: >-
          "The ruts were made by a cask, I expect. We have a cooper. Had." He moves so as to stand
          on the ruts.
      depth:
        say: [the mere, how deep, the water, the lake, reservoir, swim, cold]
        text: >-
          "The mere is thirty feet over the church floor, and cold enough to stop a clock. And there
          is the eel. I should go by the roofs."
      sluices:
        say: [the sluices, drain the lake, drain the mere, lower the water, open the gates,
              the barley]
        text: >-
          "Opening the sluices would put the whole mere on our barley, a week from harvest. And
          uncover things. Do leave the sluices alone."
      reservoir:
        say: [why the dam was built, why the valley was flooded, why flood the town, dam for,
              who built the dam, in the first place]
        text: >-
          "The city wanted water, and the Company wanted the city's money. We were all to be moved
          and paid. It was quite a good scheme, but for one day."
      bodies:
        say: [the bodies, recovered, buried, graves, funeral, still down there]
        text: >-
          "The drowned were left where they lay. I felt that it would be morbid to have people going
          down and looking."
      afterwards:
        say: [collecting your fee, where will I find you, afterwards, when it is done, what proof,
              how will you know, come back]
        if: not rescued
        text: >-
          "I shall be here, and I shall hear it stop. You need bring nothing back. I would much
          rather you did not."
      salvage:
        say: [keeping what you find, keep anything, salvage, loot, treasure]
        if: not rescued
        text: >-
          "Keep what you like, outside the dam. Anything in the counting room is Company property,
          and very dull."
      pocket:
        say: [his pocket, in your pocket, keep touching, patting]
        if: not rescued
        text: >-
          "It is only a handkerchief in my pocket." He stops touching it, and his hand does not know
          where to go.
      house:
        say: [his house, big house, house so large, rich, wealth, good coat, your money from,
              where do you live, your house]
        text: >-
          "A reeve must entertain. I have been careful, and I came into a little money about twenty
          years ago."
      name_on_the_stone:
        say: [his name on the stone, your name so big, large letters, erected]
        text: '"The mason charged by the name, and not by the inch. It seemed a waste not to."'
      whom_to_ask:
        say: [whom to ask, who should I talk to, who else knows, ask around, anyone know more]
        if: not rescued
        text: >-
          "There is no need to ask anybody. Dorrit at the inn only gossips, and the boy at the
          cooperage is fanciful. Particularly not the boy."
      size_of_the_fee:
        say: [the size of the fee, round number, generous, so much money, a lot of money,
              why pay so much]
        if: not rescued
        text: >-
          "The fee is what a night's sleep is worth, to a hundred and six people. All you do for it
          is go to the tower and knock out one pin."
        do: [{clue: pin}]
      carrying:
        say: [what he was carrying, carrying, carry, the sack, something long, never asked,
              who said anything about, carrying anything, never asked if you were carrying anything,
              nobody mentioned carrying, not carrying anything]
        if: not rescued
        text: >-
          "I was carrying nothing. An umbrella. A long umbrella, in a sack, because of the wet." He
          has begun to perspire. "It is twenty years ago."
      church_visit:
        say: [why he was at the church, at the church, doing at the church, at dusk,
              in the belfry that night]
        text: >-
          "I was at the church to warn Thole. I may have gone up to the belfry, to look for him. He
          was not there, so naturally I did not stay."
      luck:
        say: [why he moved his furniture, move your furniture, furniture out, knew in advance,
              you knew, convenient, time to move, furniture on the hill, furniture up the hill]
        text: >-
          "I had been told at noon, and walnut cannot be hurried. There was all evening for the
          people. It was Thole's job to fetch them."
      alibi:
        say: [where he was two nights ago, all night, where were you when it started, vouch for you,
              speak to them first, were you in bed]
        if: not rescued
        text: '"The night it began I was in bed. Asleep. Alone, but I am well known for it."'
      what_sull_will_say:
        say: [what Sull will say, wild things, say about you, why not listen, bargaining position,
              what does Sull know]
        if: not rescued
        text: >-
          "Sull will say that I was in a boat. That I said certain things. You see the kind of
          imagination that one is dealing with."
      whose_voice_it_might_be:
        say: [whose voice it might be, a woman's voice, why a woman, which woman, what woman,
              asking for what, asking for things]
        if: not rescued
        text: '"I meant no woman in particular! I only took an example."'
      cleared:
        say: [clearing the cooperage, cleared, not coming back, so sure she is gone,
              how do you know she left, who saw her leave, told you she left]
        if: not rescued
        text: >-
          "One hears that the cooper has left. Somebody saw somebody on the coast road. I do not
          think that she will be back, that is all."
      drunk:
        say: [how he knows Thole was drunk, know he was drunk, proof he was drunk,
              who saw him drink, who says he was drunk, sure he was drunk]
        text: >-
          "What other explanation is there, but drink? I warned him and he did not ring. I was the
          first to see it, and people were grateful to be told."
      curse:
        say: [what the curse is, what curse, what kind of curse, who cursed it,
              who says it is cursed]
        if: not rescued
        text: >-
          "The curse is of the usual kind. I am not an authority. It is quite enough to know that it
          gets worse if wound."
      shares:
        say: [the sharing out, the dead's share, money for the dead, unclaimed, who got the money,
              arithmetic, see the accounts, compensation]
        text: >-
          "Where there was no claimant, the money is held in trust. The books are at the dam, and
          quite unreadable."
      defence:
        say: [what he has to say, anything to say, explain yourself, deny it, answer her,
              you left her, tried to kill her]
        if: rescued
        text: >-
          "I am as delighted as anyone," he tells the crowd. "Poor girl, she hardly knows what she
          is saying." To you, without moving his lips, "Four hundred."
      owed:
        say: [what he owes you, owe me, my hundred, my fee, bell has stopped, pay up]
        if: rescued
        text: '"You were to sink it. But I am not a petty man. Three hundred, and she is raving."'
      blame:
        say: [who is to blame, to blame, whose fault, responsible]
        text: >-
          "Thole is to blame. It is on the stone, or rather it is not. One man had one rope to
          pull."
      what_is_at_the_tower:
        say: [what is at the tower, waiting for me, at the tower, find there, what to expect,
              why armed, someone armed]
        if: not rescued
        text: >-
          "You will meet the weirmen first, who are armed. Then an eel. Then, I am told, a sort of
          presence, with a rope. You need only get past it as far as the pin."
      how_well_he_knew_thole:
        say: [how well he knew Thole, know Thole, know the sexton, know him well, what was he like]
        text: >-
          "One nodded to Thole. A large, slow, literal man. He would never have thought to look up
          and see whether anything was the matter with the bell."
      grudge:
        say: [what Nessa believed, Nessa think, Nessa believe, her petitions, inquiry, hate Nessa]
        text: >-
          "The cooper believed that her father was sober. She petitioned me about it annually. Grief
          takes people in very clerical ways."
      abels_kin:
        say: [did he have family, his daughter, Abel's children]
        text: >-
          "Thole left a daughter, the cooper. She has gone to the coast. And a sister on the moor,
          who does not count."
      houses:
        say: [the village houses, houses look the same, identical houses, how many people live here]
        text: >-
          "Thirty houses, and all from one drawing. The Company had a great deal of the one window."
      tools:
        say: [what tools you will need, tools, equipment, what should I bring, a hammer]
        if: not rescued
        text: >-
          "Bring anything that will knock out a pin. A boot would do. I should not burden yourself
          with rope."
      slip:
        say: [what was the matter with the bell, something the matter with the bell,
              anything wrong with the bell, odd thing to say]
        text: >-
          "Nothing was the matter with the bell. It was an excellent bell, complete in every part."
          He hears that, too. "It is a figure of speech."
      chest:
        say: [his chest, rubbing your chest, your health]
        text: >-
          "My chest has a weakness. The damp gets on it." Where his collar has slipped there is a
          long red weal, with the twist of a rope in it.
      pitch:
        say: [the pitch, buy all the pitch]
        text: >-
          "The pitch is for my roof. One likes to be ahead of the weather." His roof is thatched.
      drain:
        say: [the drain under the spillway, what drain, the spillway, the culvert]
        if: not rescued
        text: >-
          "The drain is down the steps beside the gatehouse. There is a grating, with a padlock. I
          bought the padlock, so it should not detain you."
      uncovering:
        say: [what would be uncovered, uncover, what things]
        text: >-
          "Draining the mere would uncover mud. People's doorsteps. Nothing that anybody would be
          the better for seeing."
      sister:
        say: [Thole's sister, his sister, sister on the moor]
        text: >-
          "Thole's sister is Marl. She lives in a hole on the moor and bears grudges. I sent her a
          ham once, and had no acknowledgement."
      shown_clapper:
        say: [the iron clapper]
        if: has clapper and not rescued
        text: >-
          Crake steps back as if the clapper were hot. "Scrap iron. I have never seen it, and it was
          locked up." The purse comes forward again. "It is only a pin."
      shown_letter:
        say: [Sull's letter]
        if: has letter
        text: >-
          He reads the letter as far as "lasting". "A mare," he says. "The captain is boarding a
          mare for me." Nobody in Sallow has a mare.
      shown_cushion:
        say: [the reeve's cushion]
        if: has cushion
        text: >-
          "That cushion was stolen. From the punt. Which I was not in." His hand has gone out for it
          all the same.
      shown_pledge:
        say: [the framed pledge]
        if: has pledge
        text: >-
          "Anybody can sign a thing," says Crake. "I have signed all sorts."
      shown_cap:
        say: [the red cap]
        if: has cap
        text: >-
          "Boys are always losing their caps. I hope that he has not been talking, with his head
          uncovered."
      shown_latchkey:
        say: [the reeve's latchkey]
        if: has latchkey
        text: >-
          He pats his pocket. "I must have dropped my latchkey. Leave it under the mat, and do not
          listen to the bird."
