- id: hashiyata-qalyubi-wa-amira
  name:
    ar: حاشيتا قليوبي وعميرة
    en: Hashiyata Qalyubi wa-Amira
    translit: Ḥāshiyatā Qalyūbī wa-ʻAmīrah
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
      publisher: دار الفكر
      place: بيروت
      year: 1415/1995
      volumes: 4
  relations:
    gloss-on:
      - kanz-al-raghibin
  ids:
    openiti: 1069ShihabDinQalyubi.HashiyatKanzRaghibin
  note: Two glosses printed together; the second is by Ahmad al-Burullusi, called Amira (died 957).
  sources:
    - work: shamela
      at: "21843"
      for:
        - name
        - author
  review:
    status: model-labelled
