foe_aims:
  - "{foe} ~settles behind the sight. The next shot will be aimed."
  - "{foe} ~goes very still, and the lens finds you."
  - "{foe} ~works the bolt and ~takes aim, in no hurry."
