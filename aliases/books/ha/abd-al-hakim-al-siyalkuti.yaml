- id: hashiyat-al-siyalkuti-ala-al-mutawwal
  name:
    ar: حاشية السيالكوتي على المطول
    en: Hashiyat al-Siyalkuti ala al-Mutawwal
  genres:
    - rhetoric
  prominence: 2
  relations:
    gloss-on:
      - al-mutawwal
  review:
    status: model-labelled
