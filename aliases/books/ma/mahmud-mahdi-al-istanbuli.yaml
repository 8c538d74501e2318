- id: al-shaykh-muhammad-ibn-abd-al-wahhab-fi-mirat-ulama-al-sharq-wa-al-gharb
  name:
    ar: الشيخ محمد بن عبد الوهاب في مرآة علماء الشرق والغرب
    en: al-Shaykh Muhammad ibn Abd al-Wahhab fi Mir'at Ulama al-Sharq wa-l-Gharb
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7668
      year: 1400/1980
  review:
    status: model-labelled
