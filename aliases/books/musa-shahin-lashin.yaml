- id: fath-al-munim
  name:
    ar: فتح المنعم شرح صحيح مسلم
    en: Fath al-Mun'im
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - فتح المنعم
  editions:
    - shamela: 13960
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled
