- id: mazid-fath-al-bari
  name:
    ar: مزيد فتح الباري بشرح البخاري
    en: Mazid Fath al-Bari
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - مزيد فتح الباري
  editions:
    - shamela: 523
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
