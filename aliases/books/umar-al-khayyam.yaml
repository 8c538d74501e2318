- id: rubaiyyat-al-khayyam
  name:
    ar: رباعيات الخيام
    en: Ruba'iyyat al-Khayyam
  genres:
    - poetry
  prominence: 5
  aliases:
    short-title:
      - الرباعيات
    english-title:
      - Rubaiyat of Omar Khayyam
  editions:
    - shamela: 12857
  note: Written in Persian; Shamela's row is an Arabic translation.
  review:
    status: model-labelled
