- names:
    - ابن عقيل
    - Ibn Aqil
  type: author
  ask:
    - ibn-aqil-al-nahwi
    - abu-al-wafa-ibn-aqil
