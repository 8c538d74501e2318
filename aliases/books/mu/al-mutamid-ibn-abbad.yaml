- id: diwan-al-mutamid-ibn-abbad
  name:
    ar: ديوان المعتمد بن عباد
    en: Diwan al-Mu'tamid ibn Abbad
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
