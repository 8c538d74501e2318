- id: aqidat-al-awamm
  name:
    ar: عقيدة العوام
    en: Aqidat al-Awamm
    translit: ʻAqīdat al-ʻawāmm
  genres:
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - The Creed of the Common People
  review:
    status: model-labelled
