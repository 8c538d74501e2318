- id: nisab-al-ihtisab
  name:
    ar: نصاب الاحتساب
    en: Nisab al-Ihtisab
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 9679
  review:
    status: model-labelled
