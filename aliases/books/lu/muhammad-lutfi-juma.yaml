- id: al-shihab-al-rasid
  name:
    ar: الشهاب الراصد
    en: al-Shihab al-Rasid
    translit: al-Shihāb al-rāṣid
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-falasifat-al-islam
  name:
    ar: تاريخ فلاسفة الإسلام في المشرق والمغرب
    en: Tarikh Falasifat al-Islam fi al-Mashriq wa-l-Maghrib
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1372MuhammadLutfiJumca.TarikhFalasifatIslam
  sources:
    - work: kahhala
      at: 11/166
      for:
        - name
        - author
    - work: openiti
      at: 1372MuhammadLutfiJumca.TarikhFalasifatIslam
      for:
        - name
        - author
  review:
    status: model-labelled
