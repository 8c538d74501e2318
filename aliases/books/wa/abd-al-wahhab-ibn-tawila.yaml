- id: wa-jaa-al-nabi-al-muntazar
  name:
    ar: وجاء النبي المنتظر
    en: Wa-Ja'a al-Nabi al-Muntazar
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1561
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled
