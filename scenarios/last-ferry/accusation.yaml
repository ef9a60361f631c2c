mystery:
  culprit: amory
  suspects: [nora, dutch, crane, amory]
  proof: case_made
  # The one accusation is never spent on a thin case without a warning.
  if: case_made or insisted
  else: >-
    {if in station}Bloom holds up a hand and leaves his pen where it is.{else}You ring it through to
    Sergeant Bloom, who does not write it down.{end} "You get one of these, and I'd hate to see it
    wasted. {if not knows dead_men}I need to know why. What had Lisko found out? {elif not
    motive_shown}Dead men drawing pensions is a reason. Show me who swore they were alive, or where
    the money went.{end} {if not gun_traced}I need a gun, and whose it is{if knows three_guns}. I
    can't arrest three{end}.{end} {if not alibi_broken}I've got four alibis, and I need a hole in
    the right one.{end} Come back with that." You can hold off and keep digging, or say "on my head
    be it" and take your chance.
  solved:
    - achieve: killer
    - text: >-
        You give it to Sergeant Bloom in order. {if knows dead_men}Eleven dead men drew pensions{if
        knows certified}, and a Warden who does not exist signed for them{end}.{else}Amory had
        something to hide.{end} Lisko found out, and asked an old friend to explain. {if knows
        engraved}The .32 that answered has Amory's name on it.{elif knows dutch_gun and knows
        crane_gun}A .32 answered, and Amory's is the only one in town that will fire.{else}A .32
        answered, and Sayer was told to sink it.{end} {if knows deer and knows amory_story}Amory had
        his ticket punched, {if knows gate}walked off by the freight gate{else}slipped ashore{end},
        and swore to a quiet crossing on the one night that the Marguerite stopped for a deer.{elif
        knows voice and knows home_early}The killer sent for a launch, to be home when the police
        rang, and the only one they rang across the water was Amory.{else}A ticket only shows that
        Amory got as far as the ramp.{end} {if knows sayer_talked}Sayer ran him across afterwards{if
        diary_read}, and wrote it in a diary{end}. {end}Bloom gets his hat.
    - {if: has satchel or money_safe, then: [goto: paid_in_full], else: [goto: arrest]}
  unproven:
    - text: >-
        Sergeant Bloom hears you out.
        {if not motive_shown}"Why would he? I asked you for a reason."
        {elif not alibi_broken}"He's got a punched ticket, and you haven't shown me he wasn't on
        that boat."
        {else}"With what? You can't put a gun in his hand."{end}
        You have nothing to say to that, and he is through listening.
    - goto: unproven
  wrong: [goto: wrong_name]
  innocent:
    nora: [set: nora_named, goto: wrong_name]
    dutch: [set: dutch_named, goto: wrong_name]

actions:
  - say: [say the gun is Amory's, the gun is Amory's, it was Amory's gun, that leaves Amory's gun,
          that leaves the doctor's gun, that leaves Amory]
    if: gun_traced and not knows his_gun and clear and not in station
    do:
      - You go over the three pistols once more, looking for a way round it. There is none.
      - clue: his_gun
  - say: [on my head be it, say on my head be it]
    if: not case_made and not insisted and clear
    do:
      - set: insisted
      - Sergeant Bloom will hear your next accusation, proof or no proof. There will not be another.

triggers:
  - if: knows dead_men and (knows certified or knows money or knows sayer_talked)
    do: [set: motive_shown]
  # Short of facing Sayer, neither the alibi nor the gun can be had from one place.
  - if: >-
      (knows amory_story and knows deer) or (knows voice and knows home_early)
      or knows sayer_talked
    do: [set: alibi_broken]
  - if: knows his_gun
    do: [set: gun_traced]
  # The subtraction is left to the player, who makes it by naming the owner or by accusing him.
  - if: >-
      (knows casing or knows wound) and knows three_guns and not knows his_gun
      and ((knows dutch_gun and knows crane_gun) or knows sayer_talked)
    do:
      - set: gun_traced
      - You know enough about the town's three pistols to work out whose was in the pay office.
  # Motive, gun and alibi make a case. Hard evidence of the gun excuses a weakness elsewhere.
  - if: >-
      gun_traced and ((motive_shown and alibi_broken)
      or (knows engraved and (motive_shown or alibi_broken))
      or ((knows casing or knows wound) and knows dead_men and alibi_broken))
    do:
      - set: case_made
      - >-
        There may be more to find, but what is in your journal would do for Sergeant Bloom, when you
        care to accuse somebody.
