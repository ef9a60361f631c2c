# The Sexton is someone to talk to until he is provoked, and then he is the enemy `sexton`.
people:
  abel:
    name: the Sexton
    aliases: [abel, thole, abel thole, ghost, father, dead man, drowned man]
    pronoun: he
    attitude: neutral
    text: >-
      A big man made mostly of river, with rope burns round both wrists. He has not missed a stroke
      of the bellows in two days.
    lore: The dead who leave a duty undone cannot be harmed until it is done. His was to ring the church bell.
    greeting: '{if trusted}"Wind," he says.{else}"Not. The pin," he says.{end} Water comes out with the words.'
    want: He keeps looking down the chain.
    shrug: >-
      {if trusted}He shakes his head, and water flies. "Don't. Know. Wind. Her up."{else}He shakes
      his head slowly. "Only know. The pump. Why. Have you. Come?"{end}
    enemy: sexton
    attacked: [{unset: trusted}]
    topics:
      hose:
        say: &nessa [Nessa, sprat, his daughter, your girl, the cooper, help, save her, rescue, bring her up,
                     the diving bell, the chain, the windlass, the hose, what he wants, what you want, promise]
        if: not trusted and not knows diver and not knows sprat
        text: '"She''s. Tired," he says, in time with the bellows. "Listen." He tips his head at the hose.'
      errand:
        say: *nessa
        if: not trusted and (knows diver or knows sprat)
        do: [{draw: promise}]
      nessa:
        say: *nessa
        if: trusted
        text: '"Went down. To find me. Hurry."'
      # What a plain parley wins, when the player gives no words.
      plea:
        if: not trusted
        secret: true
        evasion: '"Why. Have you. Come?"'
        text: He searches your face, and finds no purse in it. "My Nessa's. Down there. Alive."
        do: [{clue: diver}, {draw: win_trust}]
      bellows:
        say: [the bellows, pumping, the air, what are you doing, humming, why are you pumping,
              keep pumping]
        text: '"Boy ran. Can''t pump. And wind. Both."'
        more: '"If I. Stop. She stops."'
      flood:
        say: &flood [the flood, the bell, that night, ring, rang, the clapper, innocent, fault, the truth]
        if: absolved or not (knows clapper or knows seen or knows dumb_bell)
        text: '"I rang," he says. "I rang. And rang."'
      innocence:
        say: *flood
        if: not absolved and (knows clapper or knows seen or knows dumb_bell)
        do: [{draw: absolve}]
      himself:
        say: [himself, who you are, yourself, your name, dead, Abel Thole, are you Abel,
              are you the sexton]
        text: '"Thole. Sexton. Was."'
      crake:
        say: [Crake, the reeve, the ledger, Sull, the pin]
        text: '"Crake came. For the pin. I had. A rope."'
        more: '"He''ll send. Others. He sent. You."'
      dean:
        say: [the eel, the dean, what to feed it, feed it]
        text: '"The eel. Hungry. Always. Feed it. Pie."'
      advice:
        say: [what should I do, advice, the counterweight, the weight, how, anything I should know,
              before I wind, watch out for, how do we raise her, how to get her up]
        text: '"{if not trusted}Swear. You came. For her. Then. {end}Hook. The weight. Then wind. Mind. The eel."'
      rite: {say: [the doctor, quince, the rite, the candle, the names], text: '{if snuffed}"Stopped. Thank you."{elif laid}"Called me. Said. Not yet."{else}"Pulls. At me. Put it. Out."{end}'}
      kin:
        say: [Dorrit, the stone, the memorial, the village, the mourner, the drowned]
        text: '"Tell them. Sorry. I was. Late."'
      rope: {say: [the rope, his wrists, the burns, pain, rest, tired], text: '"Tied on. So I. Couldn''t stop."'}
      alive:
        say: [whether she is alive, alive, breathing, how long, still there]
        text: '"She''s. Alive. Not. For long."'
      what_becomes_of_him:
        say: [what becomes of him, what happens to you, afterwards, at peace, go on, free]
        text: '"Her up. Then. Sleep."'
      taking_over:
        say: [taking over, take over, take a turn, let me pump, let me wind]
        text: '"No. Mine. You. Wind."'
      who_is_down_there:
        say: [who is down there, down there, on the chain, who is knocking, in the water]
        if: not trusted and not knows diver and not knows sprat
        text: '"Mine," he says. "Listen." He tips his head at the hose.'
      not_touching_the_pin:
        say: [not touching the pin, not here for the pin, won't touch the pin, not Crake's]
        if: not trusted
        text: The rope sinks an inch. "Then. Who. For?"
      weirmen:
        say: [the weirmen, kill the weirmen, killed those men, drowned them, two men]
        text: >-
          "Weirmen. Came. For the pin. I said. Don't."
      ready:
        say: [keeping going, don't stop, ready, hold on, together, you pump, nearly there,
              keep it up, carry on]
        text: '"Never. Stopped. {if trusted}Wind.{else}Who. Are you. For?{end}"'
      clearing_his_name:
        say: [clearing his name, clear your name, tell the village, everyone will know,
              name on the stone, Crake will pay, justice]
        text: The bellows miss half a beat. "Her. First."
      message:
        say: [a message for her, tell her anything, message, say to her, last words]
        text: '"Tell her. Good. Barrel."'
      wick:
        say: [Wick, the boy, Wick sent me]
        text: '"Wick. Good boy. Frightened. Not. His fault."'
      marl:
        say: [Marl, his sister, sends her love]
        text: '"Marl." Something like a smile goes by, under the surface. "Still. That broth?"'
      sober:
        say: [whether he was drunk, were you drunk, drunk, the pledge, drink]
        text: '"Never. A drop." The water runs off him. "Till. This."'
      who_sent_you:
        say: [who sent you, Crake sent me, hired me, paid me, don't work for him,
              not working for Crake]
        text: >-
          {if trusted}"Know. You came. Anyway."{else}The rope lifts, and waits. "For. The pin? Or.
          For her?"{end}
      vigil:
        say: [his vigil, kept her alive, two days, kept her breathing, let me finish]
        text: '"Two days. Is nothing. {if trusted}Wind.{else}You. For her?{end}"'
      pain:
        say: [whether it hurts, does it hurt, being dead, in pain, suffering]
        text: >-
          "Cold," he says. "Mostly. Not. Important."
      earshot:
        say: [whether she can hear, can she hear us, talk to her, speak to her]
        if: not rescued
        text: >-
          "Hose," he says. "Speak. Down it. I. Daren't."
      known:
        say: [whether she knows, does she know it's you, know who is pumping, told her]
        if: not rescued
        text: >-
          He shakes his head. "Hummed. Once. She stopped. Knocking. So I. Stopped."
      winding:
        say: [which way to wind, which way, turn it, how to wind, the handle]
        if: not rescued
        text: >-
          "Toward. You," he says. "Weight. Helps."
      ringing_it:
        say: [ringing the church bell, ring the bell, ring it for you, want me to ring]
        text: >-
          "After," he says. "Her first. Then. I'd like. To hear it."
      thief:
        say: [who took the clapper, who stole it, who cut it out, who did it]
        text: >-
          "Never saw. Two keys. Mine." He pumps. "And. The reeve's."
      shown_cap:
        say: [the red cap]
        if: has cap
        text: >-
          "The boy's. Pumped. Three hours. Give it. Back."

tables:
  promise:
    - - text: >-
          The Sexton watches your eyes, and they do not go to the pin. It takes a while to sink so
          deep. "My. {if knows sprat}Sprat{else}Daughter{end}," he says, and looks down the chain.
          "Went down. To find me. In a barrel."
      - clue: diver
      - draw: win_trust
  absolve:
    - - if: not absolved
        then:
          - set: absolved
          - text: >-
              You watch it reach him, a fathom at a time: he rang, and it was the bell that failed.
              In twenty years nobody has believed that, himself included. "I thought. I didn't. Pull
              hard enough," he says.
      - if: not trusted or attitude abel == -2
        then:
          - text: 'He looks down the chain. "{if knows diver}Now. Her.{else}My Nessa''s. In there. Alive.{end}"'
          - clue: diver
          - draw: win_trust
  win_trust:
    - - if: not trusted
        then: [{set: trusted}, {xp: 1}]
      - remove: sexton
      - send: {abel: chamber}
      - regard: {abel: 3}
      - text: The Sexton lets his rope fall and bends to the bellows again. "Wind," he says.
  provoke:
    - - text: Your hand passes too near the pin, and the rope throws you back. "Not. Her. Too."
      - damage: d4
      - if: attitude abel > -2
        then:
          - text: He thinks you are Crake's. You could still tell him otherwise.
          - regard: {abel: -3}
          - send: abel
          - spawn: {enemy: sexton, range: near}
