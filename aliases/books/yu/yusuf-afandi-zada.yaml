- id: najah-al-qari
  name:
    ar: نجاح القاري شرح صحيح البخاري
    en: Najah al-Qari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 540
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
