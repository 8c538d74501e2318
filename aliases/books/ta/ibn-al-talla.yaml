- id: aqdiyat-rasul-allah
  name:
    ar: أقضية رسول الله
    en: Aqdiyat Rasul Allah
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 9769
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1426
  ids:
    openiti: 0497IbnFarajIbnTallacQurtubi.AqdiyatRasul
  sources:
    - work: hadiyya
      at: 2/78
      for:
        - author
    - work: kahhala
      at: 11/123
      for:
        - author
  review:
    status: model-labelled
