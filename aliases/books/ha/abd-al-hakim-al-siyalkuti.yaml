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
  sources:
    - work: hadiyya
      at: 1/504
      for:
        - author
  review:
    status: model-labelled
