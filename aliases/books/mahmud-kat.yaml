- id: tarikh-al-fattash
  name:
    ar: تاريخ الفتاش
    en: Tarikh al-Fattash
    translit: Tārīkh al-fattāsh
  attribution: disputed
  attribution_note: The printed text includes the work of later hands.
  genres:
    - history
  prominence: 3
  review:
    status: model-labelled
