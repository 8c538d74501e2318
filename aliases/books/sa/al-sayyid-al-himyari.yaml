- id: diwan-al-sayyid-al-himyari
  name:
    ar: ديوان السيد الحميري
    en: Diwan al-Sayyid al-Himyari
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/206
      for:
        - author
    - work: kahhala
      at: 2/294
      for:
        - author
  review:
    status: model-labelled
