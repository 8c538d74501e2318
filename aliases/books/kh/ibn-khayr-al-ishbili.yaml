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
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 1
  ids:
    openiti: 0575IbnKhayrIshbili.Fahrasa
  sources:
    - work: kahhala
      at: 9/294
      for:
        - author
  review:
    status: model-labelled
