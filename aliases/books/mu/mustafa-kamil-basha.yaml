- id: ajab-ma-kana
  name:
    ar: أعجب ما كان في الرق عند الرومان
    en: A'jab ma Kana fi al-Riqq inda al-Ruman
    translit: Aʻjab mā kāna fī al-riqq ʻinda al-Rūmān
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1326MustafaKamil.AcjabMaKanFiRiqq
  sources:
    - work: kahhala
      at: 12/269
      for:
        - name
        - author
    - work: openiti
      at: 1326MustafaKamil.AcjabMaKanFiRiqq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masala-al-sharqiyya
  name:
    ar: المسألة الشرقية
    en: al-Mas'ala al-Sharqiyya
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1326MustafaKamil.MasalaSharqiyya
  sources:
    - work: kahhala
      at: 12/269
      for:
        - name
        - author
    - work: openiti
      at: 1326MustafaKamil.MasalaSharqiyya
      for:
        - name
        - author
  review:
    status: model-labelled
