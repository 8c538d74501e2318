- id: al-inba-fi-tarikh-al-khulafa
  name:
    ar: الإنباء في تاريخ الخلفاء
    en: al-Inba fi Tarikh al-Khulafa
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12289
      editor: قاسم السامرائي
      publisher: دار الآفاق العربية
      place: القاهرة
      year: 1421/2001
  ids:
    openiti: 0580IbnCimrani.InbaFiTarikhKhulafa
  sources:
    - work: openiti
      at: 0580IbnCimrani.InbaFiTarikhKhulafa
      for:
        - author
    - work: shamela
      at: "12289"
      for:
        - name
        - author
  review:
    status: model-labelled
