scenes:
  clear_morning:
    title: Clear by Morning
    ending: win
    text: >-
      {if ice_blown}Behind you the half-track is going down by the stern, with the Colonel on the
      roof. {end}Dacey clears the pines by the height of a hat.{if overdue} The tank runs dry at the
      border, and you do the last mile on foot, from a turnip field.{end} At the sawmill Mrs Pell
      looks past Ilka for the Professor, and you hand her the file. She reads the four addresses
      twice. "I have dined at the third," she says, and goes to the telephone.  {if jailed}You both
      smell of potatoes. {end}{if lazar_turned}By breakfast there is word that the Colonel has had a
      fall, indoors, on a mat. {end}{if hours < 7}Ilka will not go to bed. At five she is
      standing{else}Ilka stands{end} in the doorway with her head back. The cloud is sliding off the
      border like a cloth off a table. "There," she says. "As I said."
  her_word:
    title: Her Word for It
    ending: win
    text: >-
      {if ice_blown}Behind you the half-track is going down by the stern. {end}Dacey clears the
      pines by the height of a hat.{if overdue} The tank runs dry at the border, and you do the last
      mile on foot, from a turnip field.{end} At the sawmill Mrs Pell says that she ordered a
      professor. Ilka asks for a pencil, and writes out nine years of messages from memory, starting
      with the first. Somewhere in the second winter Mrs Pell gets up and gives her the chair by the
      stove.  It takes London until June to believe it. {if lazar_turned}The Colonel, you hear, has
      had a fall, indoors, on a mat. {end}{if visited office or knows combination}Whatever was in
      the Colonel's safe is there still{else}The Colonel's office keeps its secrets, so nobody
      learns what else he has planted{end}, and things go on going wrong for no reason. But every
      February you get a postcard, with tomorrow's weather on it, and it is right.
  rearguard:
    title: Not on This Side
    ending: win
    text: >-
      You post Ilka through the door{if has file} with the file{end}, slap the fuselage, and walk
      back toward the headlamps, making as much noise as one person can. It buys forty seconds.
      Dacey needs thirty-five.


      They give you twenty years, and you serve three. On the bridge where they swap you, a woman in
      a new coat is waiting with two umbrellas. There is not a cloud in the sky. It starts as you
      reach the car.
  cuckoo:
    title: The Cuckoo
    ending: lose
    text: >-
      Not a shot is fired. The Professor is charming on the plane, charming at the sawmill, and
      charming for eleven years in an office next to Mrs Pell's, during which nothing that she
      attempts goes right. {if doubted}You put your doubts in writing, and he is asked to look into
      them.{else}You are given a medal.{end}


      At seven that morning two men walked out to the instrument hut for the night observer, whose
      name was Ilka Benes. She had never missed a night. She asked if she might finish the line.
  left_behind:
    title: Overcast
    ending: lose
    text: >-
      {if called}Dacey waits as long as he can. You hear the engine rise, and
      thin, and go behind the mountain.{else}The sky greys, and the day shift comes up with the
      dogs.{end} They find you before noon. Colonel Stroyan has had a good breakfast, and is in no
      hurry at all.


      That night a man reads the weather from the Vrana. Mrs Pell takes down the decimals, as she
      always has. They are only decimals.
