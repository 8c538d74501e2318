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
  aliases:
    english-title:
      - The Timbuktu Chronicles
    english-gloss:
      - The Chronicle of the Seeker
  review:
    status: model-labelled
