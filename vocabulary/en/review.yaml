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
same:
  - ibid
  - same
  - ditto
  - 〃
  - //
  - "\""
