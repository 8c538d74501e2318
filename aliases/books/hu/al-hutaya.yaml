- id: diwan-al-hutaya
  name:
    ar: ديوان الحطيئة
    en: Diwan al-Hutay'a
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
