- id: wafa-al-wafa
  name:
    ar: وفاء الوفاء بأخبار دار المصطفى
    en: Wafa al-Wafa
  genres:
    - history
    - geography
  prominence: 3
  aliases:
    short-title:
      - وفاء الوفاء
  editions:
    - shamela: 23695
  review:
    status: model-labelled

- id: khulasat-al-wafa
  name:
    ar: خلاصة الوفا بأخبار دار المصطفى
    en: Khulasat al-Wafa
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    short-title:
      - خلاصة الوفا
  editions:
    - shamela: 31372
  relations:
    abridgement-of:
      - wafa-al-wafa
  review:
    status: model-labelled
