- id: al-nasikh-wa-al-mansukh-abd-allah-ibn-al-husayn-al-rassi
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
    translit: al-Nāsikh wa-al-mansūkh
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: openiti
      at: 0310CabdAllahIbnHusaynRassi.NasikhWaMansukh
      for:
        - name
        - author
  review:
    status: model-labelled
