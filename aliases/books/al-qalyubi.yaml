- id: hashiyata-qalyubi-wa-amira
  name:
    ar: حاشيتا قليوبي وعميرة
    en: Hashiyata Qalyubi wa Amira
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - حاشية القليوبي
      - قليوبي وعميرة
      - حاشية قليوبي وعميرة
  editions:
    - shamela: 21843
  relations:
    gloss-on:
      - kanz-al-raghibin
  note: Two glosses printed together; the second is by Ahmad al-Burullusi, called Amira (died 957).
  review:
    status: model-labelled
