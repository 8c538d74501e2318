- id: taysir-al-aziz-al-hamid
  name:
    ar: تيسير العزيز الحميد في شرح كتاب التوحيد
    en: Taysir al-Aziz al-Hamid
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - تيسير العزيز الحميد
  editions:
    - shamela: 2378
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
