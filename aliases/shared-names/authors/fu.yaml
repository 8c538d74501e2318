- names:
    - ابن فطيس
  type: author
  ask:
    - ibn-futays
    - muhammad-ibn-futays-al-ilbiri
