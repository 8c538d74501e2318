- names:
    - علي بن أحمد بن محمد
  type: author
  ask:
    - al-wahidi
    - ali-al-jamali-al-zanbili
    - ali-ibn-ahmad-al-azizi
    - ali-al-kizawani

- names:
    - ابن الوردي
    - Ibn al-Wardi
  type: author
  ask:
    - zayn-al-din-ibn-al-wardi
    - siraj-al-din-ibn-al-wardi

- names:
    - محمد بن محمد بن يحيى
  type: author
  ask:
    - abu-al-wafa-al-buzjani
    - muhammad-zabara

- names:
    - الحسن بن علي بن أحمد
  type: author
  ask:
    - ibn-waki-al-tinnisi
    - hasan-al-madabighi

- names:
    - ابن ولاد
  type: author
  default: ibn-wallad
  others:
    - muhammad-ibn-wallad-al-tamimi
  reason: This author is much better known than the other of that name.
