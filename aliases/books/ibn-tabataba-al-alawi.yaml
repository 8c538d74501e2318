- id: iyar-al-shir
  name:
    ar: عيار الشعر
    en: Iyar al-Shi'r
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 6911
  review:
    status: model-labelled
