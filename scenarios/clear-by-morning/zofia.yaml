people:
  zofia:
    name: Zofia
    aliases: [landlady, innkeeper, woman, barkeep, bartender, widow, owner]
    pronoun: she
    attitude: friendly
    text: Sixty, square, and not surprised by anything since 1944.
    want: She wants somebody to take the Colonel's brandy up, and she would like the Colonel to choke on it.
    shrug: >-
      She thinks, wiping a bottle. "That I don't know. I only know what goes up in the cable car,
      and who comes down to drink. Old Matis at the boiler would know. Tell him that I sent you."
    topics:
      observatory:
        say: [the observatory, news, mountain, Vrana, summit, gossip, rumours, strange, tonight]
        text: >-
          "Since Christmas the observatory is all soldiers. And tonight, half of them given leave,
          and the Colonel gone off to the lake with his half-track. To fish, he says. In the dark."
        more: >-
          "It is like a house where they are expecting a guest, and have put the dog out."
      brandy:
        say: [the brandy, crate, delivery, bottles, boy, mumps, take it up, I could carry it,
              I could take it, I'll carry it, I'll take it, give it here, let me take it]
        text: >-
          "Nobody goes up without a pass, but that crate is the Colonel's, and it goes up without
          one. My boy has mumps. Somebody must carry it."
        do:
          - if: not has brandy and not passed
            then: [draw: errand]
      hradek:
        say: [the Professor, Hradek, director]
        text: >-
          "The Professor is a lovely man. He comes down on Saturdays, and has never paid for a
          drink. In bed by ten, and all August at the seaside with his wife. I don't think he knows
          where they keep the thermometer."
        do: [clue: seaside, clue: sleeper]
        more: >-
          "Last week he asked me how one addresses a duke."
      lazar:
        say: [Captain Lazar, Lazar, captain, judo, newspaper, cutting, knee, Tokyo]
        text: >-
          "That is Captain Lazar in the newspaper. He threw my stove, once, to settle a bet. But he
          takes the cellar steps one at a time. The left knee is all wire."
        do: [clue: knee]
        more: >-
          "He is not cruel. He is just very interested in how people come apart."
      colonel:
        say: [the Colonel, Stroyan, commander, who is in charge, no love for the Colonel,
              hate the Colonel, dislike the Colonel, against the Colonel, grudge]
        text: >-
          "Colonel Stroyan runs it all. Small, grey, smells of peppermints, and tonight he is off at
          the lake. He had my husband questioned about a stag. It took eleven days."
        more: >-
          "Josef came home, and sat by that stove until spring."
      husband:
        say: [her husband, stag, rifle, hunting, poacher, need a gun, any weapons, boathouse,
              where is the boathouse]
        text: >-
          "My husband Josef shot that stag. The Colonel had him in for it, and he came home, but he
          did not last. They never found his rifle, because it is in the boathouse on the lake,
          under the last pylon. It has a telescope. Somebody should get the good of it."
        do: [clue: rifle]
        more: >-
          "It pulls a hair to the left. So did he."
      staff:
        say: [the staff, who works there, Matis, stoker, anyone I can trust, ally, friend up there,
              contact]
        text: >-
          "Old Matis does the boiler, and hates them all. The Professor, the Captain, the Colonel
          and thirty boys. Oh, and Miss Benes. I forget her, everybody does."
        more: '"She reads the weather. Nine years, and she has not been down for one dance."'
      dusan:
        say: [the corporal, Dusan, station, pass, bribe, bribed, say to the corporal,
              tell the corporal, my story, cousin, does the corporal drink]
        text: >-
          "Dusan has two hundred days to his pension. Give him any reason at all and he will be
          grateful for it. {if has brandy}Say groceries, and let your mouth hang open.{else}Twenty
          dollars is a reason.{end}"
      soldiers:
        say: [the soldiers, guards, garrison, how many, security, alarm, guards change, shift,
              patrols, soldiers in the village, day shift]
        text: >-
          "Thirty soldiers, by the bread order, and half of them on leave tonight. Children. They
          change at seven. Down here there is only Dusan."
        more: >-
          "Leave, in February, by the Colonel's order. He has never given anybody anything."
      reasons:
        say: [why she helps, why help, betray, report me, trust you, why are you helping]
        text: >-
          "Why do I help? Ask me about my husband, and then ask me that again."
      lodging:
        say: [a room, bed, traveller, lodging, food, uniform, clothes, disguise, borrow]
        text: >-
          "No rooms, no supper, and nothing of Josef's would fit you. If you want to look as if you
          belong, carry the Colonel's brandy."
      drink:
        say: [a drink, plum brandy, beer, owe you, how much, pay for the drink]
        text: >-
          She pours a plum brandy and waves your money away. It goes down like a lit fuse.
      cold:
        say: [the cold]
        text: '"It is February. Stand by the stove, and do not drip on the cat."'
      forecast:
        say: [the forecast, clear by morning, morning, password]
        text: >-
          "How should I know the weather? Listen at three, like everybody else."
      ways:
        say: [the icefall, ridge, gate, another way, road, another way up, other way up,
              without being seen, unseen, back door, back way, sneak in, map, Englishman]
        text: >-
          "Nobody watches the icefall, because it killed an Englishman. It comes out in the cellar.
          The road has a tower at the end of it, and the glacier is only for coming down."
        more: >-
          "In 1936. His pegs are still there, and they were good pegs."
      herself:
        say: [herself, inn, village, phone, telephone, still up, open late]
        text: >-
          "Zofia. I have no rooms, no opinions and no telephone, and I do not sleep. You were never
          here, and you left the door open."
      readings:
        say: [the night readings, readings, three o'clock, who reads the instruments, instruments,
              at night, who takes the readings, broadcast, radio, weather, night observer]
        text: >-
          "The Professor takes no readings, he is snoring by ten. It is Miss Benes, out in the hut.
          Every night at three, that little voice. I set the clock by her."
        more: '"Except on Tuesday. On Tuesday it was a man, with a cold."'
        do: [{clue: sleeper}]
      ilka:
        say: [Miss Benes, Ilka, Benes, the woman, her voice, never comes down, never leaves,
              anyone up there who never, his assistant, the assistant, is she in trouble,
              is she in danger]
        text: >-
          "Miss Benes is thin, with two cardigans, and she never comes down. She had a brother who
          was taken east. Nine years in the instrument hut, out past the yard, and all she sends for
          is geranium food."
        more: >-
          "Her brother asked a question at a meeting. Since Christmas they don't let her down at
          all, and I don't think that she has noticed."
      barometer:
        say: [Barometer, spy, agent, defector, messages]
        text: >-
          "I have a barometer in the passage. It says Change, and it has said so since the war." She
          really does not know.
      tuesday:
        say: [Tuesday, last Tuesday, dentist]
        text: >-
          "Tuesday they brought Miss Benes down to the dentist, with two soldiers. For one tooth.
          And a man read the weather."
        more: >-
          "A man with a cold, who smelled of peppermints even on the radio."
      vow:
        say: [her share in this, thank you, repay, be careful, will you get in trouble, come with us,
              how can I repay]
        text: '"If they ask, you stole the crate. Do the Colonel some harm, and we are even."'
      whereabouts:
        say: [where the Colonel is, Colonel tonight, where is the Colonel, half-track, fishing]
        text: >-
          "The Colonel went to the lake at nine, with the half-track. To fish, he says. He took no
          rod."
        more: >-
          "He is waiting for something to come down to that lake. I hope it is not you."
      border:
        say: [the way over the border, border, over the border, lake is watched, lake,
              another way out, on foot]
        text: >-
          "You cannot cross the border on foot. Mines, and then the river. It is the lake or
          nothing, and if the lake is watched, ask me about my husband's rifle."
      trap:
        say: [whether it is a trap, trap, ambush, expecting me, set up, guards given leave,
              on leave]
        text: >-
          "The guard sent on leave, and the Colonel fishing with no rod? I only keep an inn. But I
          would not take the first thing that I was offered up there."
        more: >-
          "The first thing will have a beard."
      going_up:
        say: [the way up, get up to the observatory, get in, get up, get up the mountain, cable car,
              last cable car, advice, can you help, help me get up, anything you can do to help,
              help me]
        text: >-
          {if has brandy or passed}"The cable car, across the street. It runs all night, and you
          have all that Dusan needs."{else}"The cable car runs all night, but nobody goes up without
          a pass. Except the Colonel's brandy, and my boy who takes it has mumps." She looks at the
          crate, and at your arms.{end}
        do:
          - if: not has brandy and not passed
            then:
              - ask:
                  question: Carry the brandy up for her?
                  options:
                    carry: {say: ["Yes, take the crate", "yes", carry it, give it here], do: [draw: errand]}
                    later: {say: [Not yet, "no", later], do: ['"It will keep. It is brandy."']}
      change:
        say: [any change in the Professor, Professor lately, Professor been like, acting strange,
              seemed worried, nervous]
        text: >-
          "The Professor is happy as a dog with two tails. He has had a new suitcase, and last week
          he asked me how one addresses a duke."
      strangers:
        say: [strangers, visitors, newcomers, anyone asking, foreigners]
        text: >-
          "The last stranger here was the Colonel, and now there is you. And I have not seen you."
      candle:
        say: [the candle at the shrine, candle, shrine, saint]
        text: >-
          "The candle is for Josef. The saint is abolished, so it cannot be against the law."
      storage:
        say: [somewhere to store your kit, look after this, store my kit, keep this for me,
              leave my rifle here, leave my gear here]
        text: >-
          "They search here every Friday, for the drink. What you brought, you carry."
      refuge:
        say: [a place to hide, hide me, shelter, goes wrong, come back here]
        text: >-
          "They would look here first. If it goes wrong, go to Matis in the boiler room. If it goes
          right, do not stop to tell me."
      hours:
        say: [whether she is open, still open, are you open, closing time, up so late]
        text: >-
          "We are shut. I count the bottles because he does, and I like to get a different answer."
      willing:
        say: [whether Miss Benes would go, would she leave, would she come, came for her,
              is she happy, wants to leave, can she be trusted, would Miss Benes come away,
              come away with me, would Miss Benes leave]
        text: >-
          "Nobody has ever asked Miss Benes anywhere. She would want to finish what she was doing,
          and then I think that she would."
      aeroplane:
        say: [the aeroplane, plane, hear a plane, see a plane]
        text: >-
          "I heard no aeroplane. Nor did anybody else, they are all very good at it."
      cat:
        say: [the cat, cat called, cat's name]
        text: >-
          "The cat is Minister. He does nothing, and sits in the warm."
      informers:
        say: [informers, informer, anyone listening, anyone else in the house, are we alone,
              safe to talk]
        text: >-
          "There is only the cat. The village informer goes to bed at nine, and makes it up in the
          morning."
      descent:
        say: [the way down, get down, come down again, get away, escape]
        text: >-
          "You come down by the cable car, unless they stop it. Then there is a sledge, for the
          glacier. Both come out near Josef's boathouse."
      brother:
        say: [Miss Benes's brother, her brother, brother, happened to her brother, taken east]
        text: >-
          "Her brother asked a question at a meeting. They put him on a train, and she went up the
          mountain, where you can see the line."
      wife:
        say: [the Professor's wife, his wife, wife, married]
        text: >-
          "His wife is a fur coat, in the capital. She has never been up. She says that it is bad
          for her ears."
      escort:
        say: [the Colonel's men, men did the Colonel take, who went with him, men at the lake]
        text: >-
          "The Colonel took a driver, a gunner, and a thin one with a long case. That was not a rod
          either."
      condolence:
        say: [your sympathy, sorry about your husband, sorry about Josef, condolences]
        text: >-
          "Be sorry at the Colonel," she says, and moves a bottle an inch.
      tastes:
        say: [what the Captain drinks, Captain drink, Lazar drink]
        text: >-
          "The Captain drinks milk. He is in training, he does not know for what."
      glacier:
        say: [the glacier, come down the glacier, sledge, crevasse]
        text: >-
          "There is a rescue sledge in the shed at the top, and one crevasse on the way. Josef went
          over the snow bridge. Sober people follow the poles."
      lure:
        say: [drawing the Colonel off, draw him off, lure him away, distract the Colonel, diversion]
        text: >-
          "The Colonel sat four days outside my woodshed. You will not move him. But that half-track
          is a pig to start in the cold, so be quicker than it is."
      ice:
        say: [the ice on the lake, ice, how thick, ice hold]
        text: >-
          "The ice is a foot thick. It bears a horse and cart. I would not take a half-track on it,
          and I hope that he does."
      landing:
        say: [another place to land, anywhere else to land, plane could land, landing place,
              airstrip]
        text: >-
          "For an aeroplane that I did not hear? There is the lake. Everything else here is on its
          side."
      long_case:
        say: [the man with the long case, thin one, long case, marksman, sniper]
        text: >-
          "The man with the long case is an army marksman. He asked me which roof had the best view
          of the lake, and I was fool enough to say the ice house."
      leave_ends:
        say: [when the leave ends, men on leave come back, soldiers come back, leave end]
        text: >-
          "The men are back from leave at four o'clock, and in a foul temper. I should be gone by
          then."
      finding_matis:
        say: [finding Matis, find Matis, where is Matis, trust Matis, can Matis be trusted,
              boiler room, where do I take the brandy]
        text: >-
          "Matis is across the yard at the top, and down the coal chute. Matis was a judge, until he
          was fair to somebody. Trust him, and never mind where the brandy ends up."
      kept:
        say: [why Miss Benes is kept up there, let her down, kept up there, not allowed down]
        text: >-
          "Nobody says why she is kept up there. It began when the Colonel came. He does not keep a
          thing unless he means to use it."
      dog:
        say: [the dog, guard dog, wolfhound]
        text: >-
          "There is one dog, in the shed at the top. They let him out when they close the mountain.
          He eats better than the boys."
      loaded:
        say: [the state of Josef's rifle, rifle loaded, ammunition, cartridges, does it still work]
        text: >-
          "Josef's rifle has eight in it, and I oil it every All Souls. Look in the rafters."
        do: [clue: rifle]
