frame:
  - selon
  - d'après
view:
  - avis de
  - opinion de
  - position de
  - chez
  - avis des
  - opinion des
  - position des
words:
  - dit
  - disent
  - pense
  - pensent
  - écrit
on:
  - sur
in:
  - dans
compare:
  - comparer
  - comparez
and:
  - et
  - ou
by:
  - de
filler:
  - le
  - la
  - les
  - l'imam
asks:
  - que
  - quel
  - quelle
  - comment
  - pourquoi
people:
  - savants
works:
  - livres
  - ouvrages
school:
  - école
  - rite
law:
  - droit
link:
  - de
  - du
