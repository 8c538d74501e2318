- id: diwan-shams-al-maghribi
  name:
    ar: ديوان شمس المغربي
    en: Diwan Shams al-Maghribi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/179
      for:
        - author
  review:
    status: model-labelled
