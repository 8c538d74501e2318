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
  sources:
    - work: kashf
      at: 2/1655
      for:
        - name
        - author
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 6/122
      for:
        - name
        - author
  review:
    status: model-labelled
