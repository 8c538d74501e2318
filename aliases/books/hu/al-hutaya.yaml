- id: diwan-al-hutaya
  name:
    ar: ديوان الحطيئة
    en: Diwan al-Hutay'a
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/251
      for:
        - author
    - work: kahhala
      at: 3/129
      for:
        - author
  review:
    status: model-labelled
