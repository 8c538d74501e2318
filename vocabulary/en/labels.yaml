edition:
  - ed.
  - eds.
  - trans.
  - pub.
  - publ.
  - edited by
  - translated by

edition-number:
  - st ed
  - nd ed
  - rd ed
  - th ed

by:
  - by

rank:
  - imam
