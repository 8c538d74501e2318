says:
  - laut

and:
  - und

ibid:
  - ebd.
