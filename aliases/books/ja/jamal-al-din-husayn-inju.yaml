- id: farhang-i-jahangiri
  name:
    ar: فرهنك جهانكيري
    en: Farhang-i Jahangiri
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
