- id: kanz-al-kuttab-wa-muntakhab-al-adab
  name:
    ar: كنز الكتاب ومنتخب الأدب
    en: Kanz al-Kuttab wa-Muntakhab al-Adab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 13666
  ids:
    openiti: 0651Bunasi.KanzKuttab
  sources:
    - work: openiti
      at: 0651Bunasi.KanzKuttab
      for:
        - author
  review:
    status: model-labelled
