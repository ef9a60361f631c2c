# Patterns matched from the first word of a clause that has no verb of the hero's.

questions:
  study:
    look: >
      what do|can i|we see, what is here, what is around, what else is here, where am i,
      where are we, what does [@here] look like, what is in [@here], who is here, who else is here, who is|else * [@place|@here] $,
      what are my surroundings, what else do|can i see, what is going on, what is happening
    examine: >
      what does * look like, what do * look like, what is in|inside|on|under|behind,
      what is written, what does * say, what is that|this, what are these|those, what kind|sort of,
      what is the, how big|deep|tall|high|wide|far|old|heavy,
      what do|can i|we see in|on|inside|through|behind|under,
      is [@portal|@container|@thing] locked|open|trapped|unlocked,
      what color|colour|brand|make|size|shape|time,
      is|are [@portal|@container|@thing|@furniture|@vehicle|@mechanism|@object] _,
      was|were|has|have|does|do|did [@portal|@container|@furniture|@vehicle|@mechanism|@garment|@document|@goods|@food|body|corpse|wound] *,
      is|are [body|corpse|wound|blood|ink|stain|print] *, what does|do * say|show|read,
      how did * die, what killed, what caliber|calibre, how was * killed|broken|opened,
      how long has|have|ago
    search: >
      is|are there, is anything|anyone|anybody|something|someone, what do|can i|we find|notice|spot,
      what else do|can i find|notice, where is the exit, does anything, where does|do * lead|go, are
      we being
    listen: what do|can i|we hear, what is that noise|sound
    smell: what do|can i|we smell, what does * smell
    assess: >
      is|are [@here|@place] trapped|safe|rigged|bugged|watched|dangerous|clear|secure|empty|booby,
      does|do * seem|look|appear|sound, is|are * lying|nervous|armed|hiding|bluffing|sincere|honest,
      is|are * telling the truth, what here is, what should i be on the lookout, what happened here,
      what is about to happen, who is really in control, how hurt|wounded|injured|badly,
      where is * weak|blind point|spot, who is on|at|behind|inside|outside|guarding [@portal|@place|@vehicle|@barrier],
      which way do|did|does * go|lead|run|head, what can i tell, how many [@being], how does * look|seem|react, who is in charge,
      is|are * packing|carrying|alone|dead|alive|breathing|asleep|awake|watching|following|hurt|scared|afraid|drunk|loaded|hostile|friendly|guarded|warm|fresh,
      who is watching|following, where|how|what|is|are|does * @foe,
      what is [@being] doing|wearing|carrying|holding, how is [@being] acting|taking|holding,
      is|are he|she|they _ $, is|are he|she|they still, does|do he|she|they react|flinch|blink|hesitate|notice,
      how does|do he|she|they take, what is up|down ahead|there, how fast,
      has|have|did he|she|they|anyone|anybody see|seen|notice|noticed|spot|spotted, what do i make of, am i being followed|watched|tailed, does|do * hold|add up, does * check out
  recall:
    recall: >
      what do|would|might i|we know|remember|recall, what have i|we heard|read|learned,
      what can i|we remember|recall, does * ring a|any bell, what else do i|we know|remember,
      was|is * in * mug|briefing|dossier, is * familiar, is|are|was * i remember|recognize|know, what is [word|story|scuttlebutt] on, would|does my * tell|cover|include|help, has * come up, what is known, is|are * i have heard|seen|read, would * like me know, what did * say, what was * again, is * i would know|recognize|have, does * look|seem|sound familiar, does * mean anything, where have i seen|heard,
      how much do i|we know, what did i learn|hear, did * ever mention|say|teach|tell,
      what did * teach, what was|have i * told, does * remind me
  none:
    chatter: >
      does|do my * soak|stop|count|help|add|apply|work|absorb|stack, does|do * count|stack|apply against|with|as|here,
      does|do|is|are|can * in this system|game|edition, how many dice|die, what if,
      how many dice|die do|does, what page,
      how do you spell|pronounce, how many * point|xp, is|are there [@rules], what is [range|damage|penalty|difficulty|odds|plan|deal|rule],
      what is [@rules], is there * bonus|penalty|rule|modifier,
      does|do * look|seem|sound right|good|okay|fair, what is the point|matter,
      how many * do|does i|we|it have|get|hold

fragments:
  melee:
    strike: >
      [@arm] to|into|through|at|on|against, [uppercut|jab|haymaker|hook|fist|knee|elbow|boot|right|left] to, [@arm] $ * in|to [@body], [attack] on,
      [@arm] under|between|across|in [@body]
  ranged:
    shoot: >
      [@launcher|@missile] to|into|through|at|on, [@launcher] $ * on|at, [shot|round] at|into|to,
      @number round|shot at|into|to,
      @number round|shot * at|into|through,
      headshot, barrel $, full auto, covering|suppressing fire, one|two in|to [@body],
      @number in|to [@body|chest]
  study:
    look: l $, [look] around, perception, [perception|investigation|insight] $
    search: >
      any sign|signs|trace|clue|print|track|trap|witness|mark,
      anything in|on|under|behind|unusual|odd|else|interesting|useful,
      anyone|anybody here|around|in|inside|watching|following|on|at|near|behind|outside|about|home,
      any [@object|@being|@vehicle|@portal|@hazard|@mechanism],
      any * in|on|under|behind|near|around|here,
      anything|anyone|anybody $
    examine: >
      [look|glance|peek|gander|squint] at|behind|under|inside|in|into|through|over|out|round
    assess: insight
  talk:
    greet: >
      hello, hi, hey $, howdy, greetings, good morning|evening|day|afternoon|night, goodbye, bye,
      farewell, well met, hiya
    thank: thanks, my apologies|thanks
  go:
    go: >
      in|out|up|down|off|back|away|on|onward i|we go|march, up|down|into|through|over|across _ i|we go,
      onward, onwards, off to, to [@place], into [@place], through [@portal|@place], over|across [@exit], next stop,
      back|down|up|out|over|across|off|on|straight to|into [@place|@here],
      north|south|east|west|upriver|downriver|upstream|downstream along|through|across|to|toward|by|over|down|up,
      back to [@place], over to [@place|@being], down|up [@place], on to [@place|@name], onward to
  exert:
    climb: over [@barrier]
  take:
    take: >
      [@object] is|are coming|going with|in|into, [@object] coming with, into my pocket, [@object] is|are mine
  flee:
    flee: out of here|there, gone $
  use:
    equip: with|using [@object] $, [@garment|vision] on|off $
    reload: fresh|new [mag|magazine|clip|belt] $
  heal:
    heal: first aid
  wait:
    wait: z $
