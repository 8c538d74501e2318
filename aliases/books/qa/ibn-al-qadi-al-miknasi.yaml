- id: durrat-al-hijal
  name:
    ar: درة الحجال في أسماء الرجال
    en: Durrat al-Hijal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 132965
      editor: محمد الأحمدي أبو النور
      publisher: دار التراث
      place: القاهرة
      year: 1391/1971
      volumes: 3
  relations:
    continuation-of:
      - wafayat-al-ayan
  ids:
    openiti: 1025IbnQadiMaknasi.DurratHijal
  sources:
    - work: hadiyya
      at: 1/154
      for:
        - name
        - author
  review:
    status: model-labelled
