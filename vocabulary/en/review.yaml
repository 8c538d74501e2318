right:
  - right
  - correct
  - ok
  - "yes"
  - "true"
  - ✓
  - ✔
  - ☑
  - ✅
  - √
wrong:
  - wrong
  - incorrect
  - "no"
  - ✗
  - ✘
  - ❌
remove:
  - remove
  - delete
unsure:
  - unsure
  - not sure
  - "false"
  - unknown
  - not known
same:
  - ibid
  - same
  - ditto
  - 〃
  - //
  - "\""
  - ibidem
  - idem
  - op. cit.
  - loc. cit.
  - as above
  - see above
nothing:
  - nothing
  - nil
  - not applicable
  - no source
