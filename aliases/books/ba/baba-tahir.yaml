- id: rubaiyyat-baba-tahir
  name:
    ar: رباعيات بابا طاهر
    en: Ruba'iyyat Baba Tahir
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
