- names:
    - ابن عقيل
    - Ibn Aqil
  type: author
  ask:
    - ibn-aqil-al-nahwi
    - abu-al-wafa-ibn-aqil

- names:
    - محمد بن أحمد بن سعيد
  type: author
  ask:
    - ibn-aqila-al-makki
    - muhammad-ibn-ahmad-al-tamimi-al-maqdisi
