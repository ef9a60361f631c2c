# Who is speaking, and what they say when they do not know.
talk.speaker quote: "{person} ~says:"
talk.speaker deed: "{person} ~considers that."
talk.asked: "You ask {person} about {matter}."
talk.unknown:
  - "{person} ~thinks about it, but can tell you nothing about {matter}."
  - "{person} ~has nothing to tell you about {matter}."
  - "About {matter}, {person} ~knows no more than you do."
talk.stumped:
  - "{person} ~thinks it over, but cannot say."
  - "{person} ~has no answer to that one."
talk.captive: "{foe} cannot tell you much about that, and ~offers what {foe.they} can."
talk.grudging: "{foe} ~answers, without lowering {foe.their} guard."
talk.grudging surrendered: "{foe} ~is past keeping anything back."
talk.grudging calm: "{foe} ~answers, stiffly."
talk.cowed: ["{foe} ~is in no position to argue.", "{foe} ~nods, rather quickly."]
talk.unanswered: "As for {matter}, {person} ~has nothing to add."
talk.favour: "{person} would rather leave that to you."
talk.leave: "{person} ~does not mind."
talk.firm: "{person} will not come down."
talk.unstocked: "{person} ~has nothing of the kind."
talk.empty_hands: "{foe} ~watches your hands."
talk.aloud: "You say it aloud, and nobody answers."

# What a statement gets, when it raises no topic.
talk.plan:
  - "{person} ~takes you at your word, and ~leaves that to you."
  - "{person} ~nods, and will hold you to it."
talk.plan hostile: "{person} will believe that when {person.they} ~sees it."
talk.offer: "{person} ~thanks you for the offer, but ~declines."
talk.offer hostile: "{person} ~wants nothing from you."
talk.warned: ["{person} ~promises to bear that in mind.", "{person} ~takes that to heart."]
talk.warned hostile: "{person} ~takes no orders from you."
talk.bidden: "{person} ~hears what you want, but will see to that in {person.their} own time."
talk.bidden hostile: "{person} ~takes no orders from you."
talk.suspicion: "{person} ~weighs your suspicion, and would want to see it proved."
talk.reproach: "{person} ~takes the reproach, and ~offers no excuse."
talk.grumble: "{person} ~sympathises, as far as that goes."
talk.price: "{person} ~names a price: {price}."
talk.charge:
  - "{person} ~meets your eye, and ~admits nothing."
  - "{person} ~waits to see whether you can prove it."
talk.complies: ["{person} ~does as you ask, more or less.", "{person} ~nods, and ~makes the effort."]
talk.complies hostile: "{person} ~takes no orders from you."
talk.introduced: "{person} ~takes your measure, and ~waits for your questions."
talk.dismissed: "{foe} ~does not need telling twice."
talk.report:
  - "{person} ~listens closely, but can make no more of it than you."
  - "That is news to {person}, who ~asks to hear how it turns out."
talk.self:
  - "{person} ~looks you over afresh, and ~takes your word for it."
  - "{person} ~nods, as one who has heard stranger things."
talk.listens:
  - "{person} ~turns that over, and ~does not disagree."
