- id: mirsad-al-ibad
  name:
    ar: مرصاد العباد
    en: Mirsad al-Ibad
    translit: Mirṣād al-ʻibād
  language: fa
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Path of God's Bondsmen from Origin to Return
  review:
    status: model-labelled
