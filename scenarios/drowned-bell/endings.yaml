scenes:
  truth:
    title: The Forty-First Name
    ending: win
    text: >-
      {if has ledger}You read the ledger aloud, household by household, with the date.{elif has
      clapper}You drop the clapper on the jetty, and say whose strongbox it was in.{elif rung}They
      all heard the true bell. You tell them whose strongbox its tongue was in.{else}You tell them
      why no bell rang, and ask who saw Crake leave the church.{end}{if has pledge} Abel's pledge
      goes from hand to hand.{end}{if has letter} Sull's letter is read out twice, for those at the
      back.{end}{if has cushion} You hand Crake his cushion, and ask how it came to be in a wrecked
      punt.{end}{if witness} "I saw him carry the sack," says Dorrit, and goes on saying it.{end}
      Crake starts to explain, and finds that he has backed to the end of the planks. They let him
      live, for the assizes. {if drained}It is a hungry winter without the barley, and some never
      forgive you, but they bury their dead.{else}The barley comes in, and his money is shared out
      with it.{end} Nessa cuts her father's name back into the stone herself.{if defeated sexton}
      She asks you once who was working the bellows, and sees your face, and does not ask
      again.{end}{if tolling >= 3} She was down too long, and never again has the wind to climb the
      dam.{end}{if convinced} Doctor Quince reads the forty-one names over the graves, in the right
      order, for nothing.{end}{if hung} The church bell is brought ashore, clapper and all, and rung
      for Abel Thole, who rang it first.{elif has clapper} The clapper goes back in the bell, and
      the first thing that it rings for is Abel Thole.{end}{if carried} One of the forty-one is
      found in the belfry, quite dry.{end}{if fed and not mourns bailiff} Bailiff moves into the
      inn, and loses sight of his ribs.{end}{if wages_sworn} You put in Sull's claim, as you swore
      to, and the assizes award him a dozen boats to mend.{elif parleyed} Sull sends his
      congratulations from another county, with a bill.{end}{if has tankard} You give Dorrit the
      tankard that evening, and she hangs it up without a word.{end}{if has cap} Wick gets his cap
      back, and is not seen without it for a year.{end}
    enter: &fallen
      - if: mourns gudgeon
        then:
          - >-
            Gudgeon is brought home in the first boat to be mended. Her spear goes up over Dorrit's
            bar, and nobody is allowed to sharpen it.
      - if: mourns yan
        then: ["Yan is carried over the moor by his own road, and rested on the Coffin Stone."]
      - if: mourns bailiff
        then: [For weeks you go on saving your crusts for the dog.]

  coast:
    title: The Road to the Coast
    ending: win
    text: >-
      You say it all, and Nessa says it louder. "Two days without air," says Crake sadly, and you
      watch the village choose the story it already has.{if drained} Then he asks who drowned the
      barley.{end}{if knows seen} Dorrit, who could have told them, is looking at an empty
      hook.{end} You leave together, with Wick trotting behind{if has cap} in his red cap{end}{if
      has tankard}, and leave Garth's tankard on Dorrit's step{end}. She is alive, and has gone back
      for her boots. At the top of the hill she turns for a last look at the dam. "Everything leaks
      in the end," she says.
    enter: *fallen

  paid:
    title: Paid in Full
    ending: lose
    text: >-
      {if bought}You say that bad air gives people fancies. Nessa does not shout; she only looks at
      you as they lead her off to be cared for in the reeve's back room.{else}The chain runs out, and
      the hose follows it. {if knows diver}It takes longer than you had hoped.{else}One great bubble
      comes up, and in it a candle end and a cooper's mallet, its handle still warm.{end}{end} Crake
      counts the money twice, and it is all there. New Sallow sleeps beautifully. You never do again:
      in every inn, in every town, someone is knocking, three strokes and a rest.

  too_late:
    title: A Quiet Night
    ending: lose
    text: >-
      One stroke. You wait for the second. You are still waiting when the birds start up.
      {if knows diver}Nessa Thole built well, and her barrel never leaked; it only ran out of
      air.{else}In spring a copper-clad barrel washes against the dam, with the cooper inside it and a
      mallet in her hand. She had been knocking to be pulled up.{end} Reeve Crake pays for the
      funeral, and everyone says how like him that is.
