- id: al-nazarat
  name:
    ar: النظرات
    en: al-Nazarat
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 11400
  review:
    status: model-labelled

- id: al-abarat
  name:
    ar: العبرات
    en: al-Abarat
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 26382
  review:
    status: model-labelled
