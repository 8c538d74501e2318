- id: durrat-al-hijal
  name:
    ar: درة الحجال في أسماء الرجال
    en: Durrat al-Hijal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 132965
  relations:
    continuation-of:
      - wafayat-al-ayan
  ids:
    openiti: 1025IbnQadiMaknasi.DurratHijal
  review:
    status: model-labelled
