ditto:
  - ditto
  - do.
  - idem
  - ibid.
  - ibid
  - same as above

nothing:
  - n/a
  - na
  - 'null'
  - none
  - nan

no-year:
  - unknown
  - n.d.
