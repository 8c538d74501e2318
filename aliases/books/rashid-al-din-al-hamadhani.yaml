- id: jami-al-tawarikh-rashid-al-din
  name:
    ar: جامع التواريخ
    en: Jami al-Tawarikh
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - Compendium of Chronicles
  review:
    status: model-labelled
