see:
  - vgl.
  - siehe

editor:
  - hrsg.
  - hg.
  - hrsg. von
  - herausgegeben von
  - übers.

publisher:
  - Verlag

place:
  - Wien
  - Halle

printing:
  - Aufl.
  - Nachdruck

volume:
  - Bd.
  - Band
