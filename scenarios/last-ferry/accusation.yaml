mystery:
  culprit: amory
  suspects: [nora, dutch, crane, amory]
  proof: case_made
  # The one accusation is never spent on a thin case without a warning.
  if: case_made or insisted
  else: >-
    {if in station}Bloom holds up a hand before you get to the name.{else}You ring it through to
    Sergeant Bloom, who stops you before you get to the name.{end} "You get one of these, and I'd
    hate to see it wasted.
    {if not knows dead_men}I need to know why. What had Lisko found out?
    {elif not motive_shown}Dead men drawing pensions is a reason. Show me who swore they were
    alive, or
    where the money went.{end}
    {if not knows his_gun}I need a gun, and whose it is.{end}
    {if not alibi_broken}I've got four alibis, and I need a hole in the right one.{end}
    Come back with that." You can hold off and keep digging, or say "on my head be it" and
    take your chance.
  solved:
    - achieve: killer
    - text: >-
        You give it to Sergeant Bloom in order. {if knows dead_men}Eleven dead men drew pensions{if
        knows certified}, and Amory signed for them in his own green ink{end}.{else}Amory had
        something to hide.{end} Lisko found out, and poured him a coffee, and asked him to explain.
        {if knows engraved}The .32 that answered has Amory's name on it{else}Amory owns a
        .32{end}{if knows report}, so he wrote .38 in the report{end}. {if knows deer}He had his
        ticket punched, {if knows gate}walked off by the freight gate{else}slipped ashore{end}, and
        swore to a quiet crossing on the one night in thirty years that the Marguerite stopped for a
        deer. {elif knows sayer_talked}He had his ticket punched, and crossed later in Sayer's
        launch. {elif knows voice}He had his ticket punched, and at 11:22 he was on the pier
        telephone. {else}A punched ticket only shows that he got as far as the turnstile.{end} {if
        knows deer and knows sayer_talked}Sayer ran him across afterwards{if diary_read}, and wrote
        it in a diary{end}.{end} Bloom gets his hat.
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
  - say: [on my head be it, say on my head be it]
    if: not case_made and not insisted and clear
    do:
      - set: insisted
      - Sergeant Bloom will hear your next accusation, proof or no proof. There will not be another.

triggers:
  - if: knows dead_men and (knows certified or knows money or knows sayer_talked)
    do: [set: motive_shown]
  - if: knows deer or knows sayer_talked or knows voice
    do: [set: alibi_broken]
  # Motive, gun and alibi make a case. Hard evidence of the gun excuses a weakness elsewhere.
  - if: >-
      knows his_gun and ((motive_shown and alibi_broken)
      or (knows engraved and (motive_shown or alibi_broken))
      or ((knows casing or knows wound) and knows dead_men and alibi_broken))
    do:
      - set: case_made
      - >-
        A reason, a gun and a story that leaks: there may be more to find, but that much would do
        for Sergeant Bloom, when you care to accuse somebody.
