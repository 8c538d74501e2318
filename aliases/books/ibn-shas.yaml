- id: iqd-al-jawahir-al-thamina
  name:
    ar: عقد الجواهر الثمينة في مذهب عالم المدينة
    en: Iqd al-Jawahir al-Thamina
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - عقد الجواهر الثمينة
      - الجواهر الثمينة
  editions:
    - shamela: 14594
  review:
    status: model-labelled
