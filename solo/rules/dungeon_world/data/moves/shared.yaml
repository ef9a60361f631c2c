# Moves that more than one class has. The format is in docs/custom-moves.md.
armored: {text: Clumsy armor does not slow you., rule: armored}
multiclass_dabbler:
  text: Learn a move of another class, as if you were a level lower.
  level: 2
  among: any moves
  choose: 1
multiclass_initiate:
  text: Learn a second move of another class.
  level: 2
  requires: multiclass_dabbler
  among: any moves
  choose: 1
multiclass_master:
  text: Learn a third move of another class.
  level: 6
  requires: multiclass_initiate
  among: any moves
  choose: 1
