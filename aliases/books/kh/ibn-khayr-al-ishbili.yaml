- id: fahrasat-ibn-khayr
  name:
    ar: فهرسة ابن خير
    en: Fahrasat Ibn Khayr
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 16626
      editor: بشار عواد معروف
      canonical: true
      reason: A critical edition.
    - shamela: 10726
      editor: محمد فؤاد منصور
      publisher: العلمية
  ids:
    openiti: 0575IbnKhayrIshbili.Fahrasa
  review:
    status: model-labelled
