- id: diwan-al-shushtari
  name:
    ar: ديوان الششتري
    en: Diwan al-Shushtari
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 1/510
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqalid-al-wujudiyya
  name:
    ar: المقاليد الوجودية
    en: al-Maqalid al-Wujudiyya
    translit: al-Maqālīd al-wujūdīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/712
      for:
        - name
        - author
    - work: idah
      at: 2/535
      for:
        - name
        - author
    - work: kahhala
      at: 7/135
      for:
        - name
        - author
  review:
    status: model-labelled
