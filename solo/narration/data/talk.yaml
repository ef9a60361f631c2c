# Who is speaking, and what they say when they do not know.
talk.speaker quote: "{person} ~says:"
talk.speaker deed: ["{person} ~turns to you.", "{person} ~looks up."]
talk.unknown:
  - "{person} ~thinks about it, but can tell you nothing about {matter}."
  - "{person} ~has nothing to tell you about {matter}."
  - "About {matter}, {person} ~knows no more than you do."
talk.stumped:
  - "{person} ~thinks it over, and honestly cannot say."
  - "{person} ~has no answer to that one."
talk.only_adds: "{person} cannot help you with {matter}, but ~does have this to add."
