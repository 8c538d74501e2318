- id: tahdhib-al-lugha
  name:
    ar: تهذيب اللغة
    en: Tahdhib al-Lugha
  genres:
    - dictionaries
  prominence: 4
  editions:
    - shamela: 7031
  review:
    status: model-labelled

- id: al-zahir-al-azhari
  name:
    ar: الزاهر في غريب ألفاظ الشافعي
    en: al-Zahir fi Gharib Alfaz al-Shafi'i
  genres:
    - dictionaries
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الزاهر
  editions:
    - shamela: 11319
  review:
    status: model-labelled
