- id: al-sahm-al-musib-fi-al-radd-ala-al-khatib
  name:
    ar: السهم المصيب في الرد على الخطيب
    en: al-Sahm al-Musib fi al-Radd ala al-Khatib
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - السهم المصيب في كبد الخطيب
  editions:
    - shamela: 747
      publisher: العلمية
  relations:
    study-of:
      - tarikh-baghdad
  review:
    status: model-labelled
