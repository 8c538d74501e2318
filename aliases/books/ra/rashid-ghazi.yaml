- id: muntaha-al-manafi
  name:
    ar: منتهى المنافع في أنواع الصنائع
    en: Muntaha al-Manafi fi Anwa al-Sana'i
    translit: Muntahá al-manāfiʻ fī anwāʻ al-ṣanāʼiʻ
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/368
      for:
        - name
        - author
    - work: idah
      at: 2/574
      for:
        - name
        - author
    - work: kahhala
      at: 4/160
      for:
        - name
        - author
  review:
    status: model-labelled
