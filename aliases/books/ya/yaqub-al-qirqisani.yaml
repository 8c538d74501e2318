- id: al-anwar-wa-al-maraqib
  name:
    ar: الأنوار والمراقب
    en: al-Anwar wa-l-Maraqib
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
