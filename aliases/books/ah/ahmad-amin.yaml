- id: fajr-al-islam
  name:
    ar: فجر الإسلام
    en: Fajr al-Islam
    translit: Fajr al-Islām
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Dawn of Islam
  ids:
    openiti: 1373AhmadAmin.FajrIslam
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: duha-al-islam
  name:
    ar: ضحى الإسلام
    en: Duha al-Islam
    translit: Ḍuḥá al-Islām
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Forenoon of Islam
      - The Morning of Islam
  relations:
    continuation-of:
      - fajr-al-islam
  ids:
    openiti: 1373AhmadAmin.DuhaIslam
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zuhr-al-islam
  name:
    ar: ظهر الإسلام
    en: Zuhr al-Islam
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: fayd-al-khatir
  name:
    ar: فيض الخاطر
    en: Fayd al-Khatir
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled
