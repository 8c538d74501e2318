says:
  - selon
  - d'après

said:
  - dit
  - écrit

within:
  - dans

his:
  - son
  - sa

by:
  - par

and:
  - et

indefinite:
  - un
  - une

students-of:
  - élèves de
  - disciples de

teachers-of:
  - maîtres de

derived-from:
  - commentaires de
  - commentaires du

exclude:
  - sauf
  - autres que
hereafter:
  - ci-après
  - désormais
