- id: athar-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: آثار الشيخ محمد بن عبد الوهاب
    en: Athar al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7477
  review:
    status: model-labelled
