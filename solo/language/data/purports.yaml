# What a speech is for, whatever it is about. `a|b` is a choice of words.

# These count at the start of a clause. The longest wins, and any other bare verb gives an order.
opening:
  plan: >
    i|we will, i|we am|are going to, i am gonna, i|we shall, let me, i promise|swear, i mean|intend to, we are leaving|going|getting,
    nobody is going to, no one is going to, you will be, leave him|her|them|that to me
  offer: >
    would you like|care, do you want|fancy a|an|some|my|me, care for, want a|an|some|me, fancy a|an|some, can|may|shall i get|offer|fetch|carry|buy you|that|your,
    let me carry|help|get|buy|fetch|pour, i can carry|help|fetch, have a|an|some|one|my
  charge: you were|never|did|knew|lied|took|left|killed|stole, confess, admit
  reproach: you should|could|might have, you should not have, you ought to have, how could you, shame on you
  report: >
    i found|saw|seen|heard|met|talked|spoke|read, i have|just found|saw|seen|heard|met|talked|spoke|spoken|read|been
  introduction: my name, the name is, i have a few questions, i have some questions
  self: i am|was, i used to, i have always|never
  grumble: >
    my feet|head|back|leg|legs|hands|arm|boots|stomach, i am tired|cold|freezing|frozen|starving|hungry|exhausted|soaked|sick,
    i hate, i do not like, i could do with, this place gives|is, it is freezing|cold|dark|hot
  calming: sit, stay, keep, hold still|on, look at|away, listen, stand back, dry your, breathe, calm, slow down, wait, get some, try to|not, be quiet|careful|brave
  stay: do not move, freeze, stay put|there|where|here
  handing: here you go|are, there you go|are, here it is, take it, it is yours, all yours
  claim: it|this|that|here is my|our, i|we am|are a|an|the|his|her|your, i|we am|are not a|an
  inquiry: how much, where, who, which, when, what is
  again: pardon, what was that, come again, what did you say, what did you just say

# These count wherever they stand.
anywhere:
  again: say|repeat that|it again, go over that|it again, repeat that|it
  vow: promise, swear, my word, no further, not tell
  leave: mind if i|we
  haggle: too much|dear|steep, how about, knock, discount, cheaper, lower, expensive, robbery, haggle, bargain, beat him|her down, more than i have|can
  pricing: >
    how much to, how much would|will it, how much do you want|charge, how much for the|a|that name|information|answer|rest|look|peek|story, what would|will|does it cost,
    what would|will it take to, your price, what do you charge, what is it worth to you, can you be bought,
    will|would you take|accept|settle less|half|two|three|five|ten|twenty|fifty
  dismissal: >
    get lost, get out of here, get out of my sight, go home|away, run along, clear|be off, scram, beat it, off you go, off with you,
    you can|may go|leave, you are free to go|leave, let him|her|them|it|you go
  food: food, feed, meat, ration, rations, jerky, scrap, scraps, treat, bread, bone, eat
  money: pay, coin, coins, gold, silver, money, cash, purse, dollar, dollars, buck, bucks, sixpence, shilling, shillings, penny
  prompt: tell, talk, speak

# Verbs that ask for words, so that a command made of one is as good as a question.
telling: >
  tell say explain describe talk speak answer name give show remind think remember recall go start account confess admit
  ask see imagine suppose let walk fill spill brief list repeat summarise summarize enlighten

# What makes a charge only a suspicion.
hedges: >
  think thinking reckon suspect guess bet believe suppose wonder feeling hunch maybe perhaps probably possibly might could theory

# Verbs that put something before another's eyes.
tendering: >
  slide|slip|put|lay|set|place|drop|push|toss|throw|flip|slap|plunk|count|peel|fan|wave|waggle|dangle|flourish|shove|thrust|stick|leave|tuck|produce,
  hold up|out, pull|take|fish|dig|get out

# What makes a display of it.
pointedly: >
  under his|her|their nose, in his|her|their face, at him|her|them, in front of him|her|them, before his|her|their eyes,
  where he|she|they can see, for him|her|them to see, so he|she|they can see, meaningfully, pointedly

# Banknotes, by what they are called.
notes: five ten twenty fifty hundred note greenback

credentials: badge licence license card paper warrant credential identification id permit pass ticket invitation
