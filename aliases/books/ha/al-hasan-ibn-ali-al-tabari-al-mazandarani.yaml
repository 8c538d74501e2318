- id: asrar-al-imama
  name:
    ar: أسرار الإمامة
    en: Asrar al-Imama
    translit: Asrār al-imāmah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
    - work: idah
      at: 1/74
      for:
        - name
        - author
    - work: kahhala
      at: 3/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-maalim
  name:
    ar: نقض المعالم
    en: Naqd al-Ma'alim
    translit: Naqḍ al-Maʻālim
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/282
      for:
        - name
        - author
    - work: kahhala
      at: 3/261
      for:
        - name
        - author
  review:
    status: model-labelled
